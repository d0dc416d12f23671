"""The rivals' talk. It listens to the match, and nothing that it does can change a game."""

from game.match.banter.banter import Banter

__all__ = ["Banter"]
