"""Which rows and cells the card has. A card too wide for every seat shows one seat's columns at a time."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.rules import RuleSet
from game.ui.play.layout import MOST_CELLS


class SumRow(Enum):
    BONUS = auto()
    EXTRA = auto()
    SAVED_ROLLS = auto()
    TOTAL = auto()
    CHANCE = auto()


Row = int | SumRow  # a number counts in `rules.rows`


class Cell(NamedTuple):
    seat: int
    column: int


@dataclass(frozen=True)
class CardPlan:
    rows: tuple[Row, ...]
    seats: tuple[int, ...]  # whose boxes are shown
    columns: int
    tabbed: bool  # the other seats are tabs, with their totals

    @classmethod
    def of(cls, rules: RuleSet, seats: int, looked_at: int, with_chances: bool) -> "CardPlan":
        rows: list[Row] = list(range(len(rules.rows)))
        upper = [row for row, box in enumerate(rules.rows) if box.number]
        if rules.bonus_points and upper:
            rows.insert(max(upper) + 1, SumRow.BONUS)
        wanted = {
            SumRow.EXTRA: rules.extra_bonus,
            SumRow.SAVED_ROLLS: rules.saved_rolls,
            SumRow.TOTAL: True,
            SumRow.CHANCE: with_chances,
        }
        rows += [row for row, shown in wanted.items() if shown]
        tabbed = seats * len(rules.columns) > MOST_CELLS
        return cls(tuple(rows), (looked_at,) if tabbed else tuple(range(seats)), len(rules.columns), tabbed)

    @property
    def cells(self) -> list[Cell]:
        return [Cell(seat, column) for seat in self.seats for column in range(self.columns)]

    @property
    def height(self) -> int:
        """In rows. Columns have one more, for their headings."""
        return len(self.rows) + (self.columns > 1)

    def box_at(self, row: int, column: int) -> int:
        return column * sum(isinstance(each, int) for each in self.rows) + row
