"""Lessons, puzzles and replays at the table, and the page that leads to them."""

from game.ui.practice.page import PracticePage

__all__ = ["PracticePage"]
