"""What a match tells its listeners. Whatever an event shows has been saved, and no listener can change it.

`seconds` is how long the match leaves for showing the event: 0 while the player skips. Poses and impacts
are those of a throw from the near seat, and a listener turns them to the place of the seat that throws.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.engine import Game, State

if TYPE_CHECKING:
    from game.physics import Impact, Poses


@dataclass(frozen=True)
class GameOpened:
    """A new game, or a saved one as it was left."""

    game: Game


@dataclass(frozen=True)
class TurnBegan:
    """The seat gets the cup and the dice."""

    seat: int
    state: State
    seconds: float


@dataclass(frozen=True, eq=False)
class RollBegan:
    """The loose dice go into the cup, and the cup to `poses`. Nothing here depends on what they will show."""

    seat: int
    dice: tuple[int, ...]
    poses: "Poses"
    seconds: float
    by_hand: bool = False  # the player has grabbed the cup
    tense: bool = False  # by the odds, this throw may decide the game or complete five alike


@dataclass(frozen=True, eq=False)
class DiceMoved:
    """One frame of a shake or a throw. Each impact's time counts from now."""

    seat: int
    dice: tuple[int, ...]
    poses: "Poses"
    impacts: tuple["Impact", ...]
    poured: bool  # the first die has left the cup


@dataclass(frozen=True)
class DiceLanded:
    """The dice are at rest, and line up."""

    seat: int
    before: State
    state: State
    luck: float | None  # points better than the average throw; None while the rules are being solved
    seconds: float


@dataclass(frozen=True)
class ThinkingBegan:
    seat: int
    seconds: float


@dataclass(frozen=True)
class HoldsChanged:
    """A person changes one die at a time, a rival all of them at once."""

    seat: int
    before: State
    state: State
    seconds: float


@dataclass(frozen=True)
class BoxChosen:
    """A rival, or the clock, has settled on a box. It is written when the seconds are up."""

    seat: int
    box: int
    seconds: float


@dataclass(frozen=True)
class BoxWritten:
    seat: int
    box: int
    points: int
    before: State
    state: State
    seconds: float


@dataclass(frozen=True)
class AllAlike:
    """Every die shows the same number: five alike, or six."""

    seat: int


@dataclass(frozen=True)
class BonusEarned:
    seat: int
    points: int


@dataclass(frozen=True)
class ClockTicked:
    """A whole second of a person's turn has gone."""

    seat: int
    left: int
    whole: int


@dataclass(frozen=True)
class TimeRanOut:
    seat: int


@dataclass(frozen=True)
class GameEnded:
    """The last throw stays on the table."""

    game: Game


@dataclass(frozen=True)
class Skipped:
    """Whatever is on its way jumps to its end."""


Event = (
    GameOpened
    | TurnBegan
    | RollBegan
    | DiceMoved
    | DiceLanded
    | ThinkingBegan
    | HoldsChanged
    | BoxChosen
    | BoxWritten
    | AllAlike
    | BonusEarned
    | ClockTicked
    | TimeRanOut
    | GameEnded
    | Skipped
)
Listener = Callable[[Event], None]
