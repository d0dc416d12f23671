"""The window, and all the wiring."""

from game.app.launch import run
from game.app.self_check import self_check

__all__ = ["run", "self_check"]
