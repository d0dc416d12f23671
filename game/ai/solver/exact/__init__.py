"""The exact table: the value of every position, worked out backward from the full card."""
