"""Practice: themes of mistakes, puzzles, lessons, and how far a profile has come with them."""
