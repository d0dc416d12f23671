"""Yatzy. docs/architecture.md says what later releases keep working."""

__version__ = "2.0.0"
