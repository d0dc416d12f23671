"""The short sounds, by name. They are declared here so that screens and speakers can both use them."""

from enum import StrEnum


class Cue(StrEnum):
    CLICK = "click"
    REFUSE = "refuse"
    ACHIEVEMENT = "achievement"
    TURN = "turn"
    BUILD_UP = "build_up"
    CUP_DOWN = "cup_down"
    HOLD = "hold"
    RELEASE = "release"
    WRITE = "write"
    ZERO = "zero"
    COUNT = "count"
    BONUS = "bonus"
    ALL_ALIKE = "five_alike"
    PULSE = "pulse"
    TICK = "tick"
    LAST_TICK = "last_tick"
    TIME_UP = "time_up"
    WIN = "win"
    LOSE = "lose"
    DRAW = "draw"
