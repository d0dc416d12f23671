"""A solved rule set."""

from dataclasses import dataclass

import numpy as np

from game.ai.solver.positions import Position, Positions
from game.rules import Card, RuleSet


@dataclass(frozen=True, eq=False)
class Table:
    positions: Positions
    means: np.ndarray  # float32 [row, column]: the points still to come in perfect solitaire play
    spreads: np.ndarray  # float16: their standard deviation
    sd: float  # of a whole game
    exact: bool = True

    @property
    def rules(self) -> RuleSet:
        return self.positions.rules

    @property
    def mean(self) -> float:
        return self.expected(self.rules.empty_card())

    def expected(self, card: Card) -> float:
        """The final total to expect between turns."""
        return self.rules.total(card) + self.to_come(self.positions.of(card))

    def to_come(self, position: Position) -> float:
        return float(self.means[self.positions.row_of[position.key], position.column])

    def spread(self, position: Position) -> float:
        return float(self.spreads[self.positions.row_of[position.key], position.column])

    def worth(self, position: Position) -> np.ndarray:
        """For each outcome of the turn: its points and those to come after it."""
        to_come = self.means[self.positions.after(position)]
        return np.add(self.positions.gain[position.column], to_come, dtype=np.float64)

    def worths(self, key: int, columns: np.ndarray) -> np.ndarray:
        """`worth` for several columns at once: [outcome, column]."""
        positions = self.positions
        to_come = self.means[
            positions.row_of.take(key | positions.outcomes.bits), positions.next_column[columns]
        ]
        return np.add(positions.gain[columns].T, to_come.T, dtype=np.float64, order="C")
