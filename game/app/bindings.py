"""What each key and gamepad button means, by Panda3D's name for it."""

from collections.abc import Hashable
from enum import Enum, auto
from typing import NamedTuple

from game.rules.limits import MAX_DICE
from game.ui.kit.actions import Action
from game.ui.play.shortcuts import HoldKey, Shortcut


class Switch(Enum):
    """What works on every screen."""

    FULLSCREEN = auto()
    MUTE = auto()


class Meaning(NamedTuple):
    action: Action | None
    shortcut: Hashable = None


_ARROWS = {"up": Action.UP, "down": Action.DOWN, "left": Action.LEFT, "right": Action.RIGHT}

KEYS = {
    **{f"arrow_{name}": Meaning(action) for name, action in _ARROWS.items()},
    **{str(place + 1): Meaning(None, HoldKey(place)) for place in range(MAX_DICE)},
    "page_up": Meaning(Action.PAGE_UP),
    "page_down": Meaning(Action.PAGE_DOWN),
    "space": Meaning(Action.PRESS, Shortcut.ROLL),
    "enter": Meaning(Action.ACCEPT),
    "escape": Meaning(Action.BACK),
    "backspace": Meaning(Action.ERASE),
    "tab": Meaning(Action.NEXT),
    "h": Meaning(None, Shortcut.HINT),
}
SWITCHES = {"f11": Switch.FULLSCREEN, "m": Switch.MUTE}
GAMEPAD = {
    **{f"dpad_{name}": Meaning(action) for name, action in _ARROWS.items()},
    "face_a": Meaning(Action.ACCEPT),
    "face_b": Meaning(Action.BACK),
    "face_x": Meaning(Action.PRESS, Shortcut.ROLL),
    "face_y": Meaning(None, Shortcut.HINT),
    "start": Meaning(Action.MENU),
    "lshoulder": Meaning(Action.PREVIOUS),
    "rshoulder": Meaning(Action.NEXT),
}
REPEATING = (*_ARROWS.values(), Action.ERASE, Action.PAGE_UP, Action.PAGE_DOWN)
