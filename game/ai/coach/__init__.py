"""Hints, warnings, the meter, reviews and strategy notes."""
