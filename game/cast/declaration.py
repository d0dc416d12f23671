"""What a rival's file holds."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from game.cast.lines import Lines
from game.formats import Between, Name

_Share = Annotated[float, Between(0, 1)]
_Amount = Annotated[float, Between(0, 10)]


class Way(StrEnum):
    AMATEUR = "amateur"  # a sound turn, with a person's idea of what the boxes are worth
    POINTS = "points"  # the best average score
    WIN = "win"  # the best chance to win


class Favourite(StrEnum):
    ALIKE = "alike"  # five alike, or six
    STRAIGHTS = "straights"


@dataclass(frozen=True)
class Play:
    way: Way
    # The rest shape an amateur, and mean nothing to the other ways.
    foresight: _Share = 0.0  # how much of an open box's later worth is seen
    bonus_sense: _Amount = 0.0  # how much of the bonus is seen; above 1 it is overrated
    caution: _Amount = 0.0  # the share of the points in hand that a risky throw must promise on top
    clinging: _Amount = 0.0  # how much better, at most, a keep looks for each 5 or 6 in it
    favourite: Favourite | None = None  # the hands that it goes after, and gives up last
    fondness: Annotated[float, Between(0, 1000)] = (
        0.0  # how many times over their points seem to count on top
    )
    never_risks: bool = False  # it makes no throw that could leave it fewer points than the dice offer now


@dataclass(frozen=True)
class Looks:
    portrait: Name  # in models/portraits
    model: Name | None = None  # in models/rivals
    voice: Name | None = None
    pieces: Name | None = None  # its own dice and cup


@dataclass(frozen=True)
class Character:
    id: str
    name: Name  # the same in every language
    title: Name  # this and the blurb pass through `_` where they are shown
    blurb: Name
    order: int  # a weaker rival has a lower number
    play: Play
    looks: Looks
    rating: int | None = None  # as tools.benchmarks.rating measures it
    lines: tuple[Lines, ...] = ()

    def portrait(self) -> str:
        """The picture's name, for `resource`."""
        return f"models/portraits/{self.looks.portrait}.png"
