"""The short sounds, by name. They are declared here so that the screens and the speakers can both use them."""

from enum import StrEnum


class Cue(StrEnum):
    CLICK = "click"
    REFUSE = "refuse"
    ACHIEVEMENT = "achievement"
    TURN = "turn"
    HOLD = "hold"
    RELEASE = "release"
    WRITE = "write"
    ZERO = "zero"
    BONUS = "bonus"
    ALL_ALIKE = "five_alike"
    TICK = "tick"
    LAST_TICK = "last_tick"
    TIME_UP = "time_up"
    WIN = "win"
    LOSE = "lose"
    DRAW = "draw"
