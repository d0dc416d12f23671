"""The ways in which the computer plays."""
