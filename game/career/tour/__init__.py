"""The Tour: its tables as data, and a player's progress from their results. docs/tour.md explains it."""
