"""The game in words, for a player who does not see it. They come from the labels that are drawn."""
