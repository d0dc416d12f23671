"""What a key or a button means during a game, and the names of the card's and the dice's controls."""

from dataclasses import dataclass
from enum import Enum, auto


class Shortcut(Enum):
    ROLL = auto()
    HINT = auto()
    WHY_NOT = auto()


@dataclass(frozen=True)
class HoldKey:
    place: int  # from the left, as the dice are shown


@dataclass(frozen=True)
class DieControl:
    die: int


@dataclass(frozen=True)
class BoxControl:
    box: int


@dataclass(frozen=True)
class SeatControl:
    seat: int
