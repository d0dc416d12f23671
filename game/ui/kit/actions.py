"""What any key or button means to a menu, whichever device it is on."""

from enum import Enum, auto


class Action(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    PREVIOUS = auto()
    NEXT = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    ACCEPT = auto()
    PRESS = auto()  # as ACCEPT, but a page may ignore it: the same key skips what came before
    ERASE = auto()
    BACK = auto()
    MENU = auto()


class Device(Enum):
    KEYS = auto()
    POINTER = auto()
    GAMEPAD = auto()


VERTICAL = (Action.UP, Action.DOWN)
HORIZONTAL = (Action.LEFT, Action.RIGHT)
STEPS = {Action.UP: -1, Action.DOWN: 1, Action.LEFT: -1, Action.RIGHT: 1, Action.PREVIOUS: -1, Action.NEXT: 1}
