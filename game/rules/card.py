"""The boxes of a scorecard, and what one seat has written in them."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from game.rules.patterns import PATTERNS

Points = int | Literal["matching", "all"]


@dataclass(frozen=True)
class Box:
    id: str
    name: str
    pattern: str
    points: Points
    plus: int = 0  # on top, when the hand is made
    first_throw_plus: int = 0  # on top of that, when a turn's first throw makes it
    needs: str = ""  # the id of a box of the same column that must hold points first
    column: int = 0

    @property
    def number(self) -> int:
        """1 to 6 for an upper box, which counts toward the bonus; 0 for a lower one."""
        return PATTERNS[self.pattern].number

    def in_column(self, column: int) -> "Box":
        """The copy of a box of the first column that stands in another."""
        ending = f"_{column + 1}" if column else ""
        return replace(self, id=self.id + ending, needs=self.needs and self.needs + ending, column=column)


@dataclass(frozen=True)
class Card:
    """One seat's scores, in the order of the rule set's boxes and before any column's multiplier.

    None is an open box.
    """

    scores: tuple[int | None, ...]
    extra: int = 0
    saved: int = 0  # the rolls left over when this seat last wrote a box

    @cached_property
    def written(self) -> int:
        """Bit i is set when box i is written."""
        return sum(1 << index for index, score in enumerate(self.scores) if score is not None)

    @property
    def open_boxes(self) -> tuple[int, ...]:
        return tuple(index for index, score in enumerate(self.scores) if score is None)

    @property
    def full(self) -> bool:
        return None not in self.scores
