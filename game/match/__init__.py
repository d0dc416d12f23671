"""The running game: what to show, in what order, and the clock."""
