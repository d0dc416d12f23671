"""What a player has done over time. All of it is worked out from stored results."""
