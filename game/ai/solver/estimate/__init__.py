"""What stands in for an exact table that is too big, or not solved yet."""
