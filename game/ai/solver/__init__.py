"""What each move is worth: exact tables, estimates, and the play of one turn on either."""
