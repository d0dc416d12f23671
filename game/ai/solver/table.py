"""What every card of a rule set is worth. All play and all coaching rest on this one interface."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

import numpy as np

from game.ai.solver.exact.layout import TableLayout
from game.ai.solver.positions import STAGE_BITS, Position, Positions
from game.rules import Card, RuleSet

# Is told the share of some long work that is done, and may raise to cancel it.
Progress = Callable[[float], None]


class ToCome(NamedTuple):
    """The points that cards have still to come, as [saved rolls, card]."""

    means: np.ndarray
    spreads: np.ndarray  # standard deviations


@dataclass(eq=False, repr=False)
class Table:
    """The exact values. An `Estimate` stands in where they are too many, or not yet solved."""

    positions: Positions
    means: np.ndarray  # float32 [saved rolls, place]: the points to come in perfect solitaire play
    spreads: np.ndarray  # float16: their standard deviation
    sd: float  # of a whole game
    exact: ClassVar[bool] = True

    @cached_property
    def layout(self) -> TableLayout:
        return TableLayout(self.positions)

    @cached_property
    def mean(self) -> float:
        """Of a whole game that is played alone, by this table."""
        card = self.rules.empty_card()
        return self.rules.total(card) + self.to_come(self.positions.of(card))

    def look_up(self, codes: np.ndarray, saves: int) -> ToCome:
        """For cards with equally many open boxes, and for each count of saved rolls below `saves`."""
        where = np.minimum(np.arange(saves), self.layout.planes - 1)[:, None], self.layout.places(codes)
        return ToCome(self.means[where], self.spreads[where])

    def is_exact_for(self, card: Card) -> bool:
        """Whether the moves of this card's turn have exact values, as in an estimate's last rounds."""
        return True

    def quick_for(self, cards: Sequence[Card]) -> "Table":
        """This table, or a rougher one if looking at all these cards' turns would hold up a decision."""
        return self

    @property
    def rules(self) -> RuleSet:
        return self.positions.rules

    def expected(self, card: Card) -> float:
        """The final total to expect between turns."""
        if not card.written and not card.saved:
            return self.mean
        return self.rules.total(card) + self.to_come(self.positions.of(card))

    def to_come(self, position: Position) -> float:
        return float(self.look_up(position.codes, position.saved + 1).means[-1, 0])

    def spread(self, position: Position) -> float:
        return float(self.look_up(position.codes, position.saved + 1).spreads[-1, 0])

    def turn_worth(self, position: Position) -> np.ndarray:
        """[rolls left, outcome] -> its points and those to come after it. See `Turn`."""
        return self.turn_worths(position.codes, position.saved)[..., 0]

    def turn_worths(self, codes: np.ndarray, saved: int) -> np.ndarray:
        """`turn_worth` for several cards at once: [rolls left, outcome, card]."""
        later, of_outcome, gain = self.positions.successors(codes)
        to_come = self.look_up(later, self.positions.saves_after(saved + 1)).means
        return np.add(gain, to_come.take(of_outcome, axis=1), dtype=np.float64)

    # The first release's, for a card of one column with no saved rolls.

    def worth(self, position: Position) -> np.ndarray:
        """For each outcome of the turn: its points and those to come after it."""
        return self.turn_worth(position)[0]

    def worths(self, key: int, columns: np.ndarray) -> np.ndarray:
        """`worth` for one `Position.key` with each of several `Position.column`: [outcome, column]."""
        return self.turn_worths((key << STAGE_BITS | np.asarray(columns, np.int64))[:, None], 0)[0]
