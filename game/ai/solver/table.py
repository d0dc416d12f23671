"""What every card of a rule set is worth. All play and all coaching rest on this one interface."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.ai.solver.positions import Position, Positions
from game.rules import Card, RuleSet

# Is told the share of some long work that is done, and may raise to cancel it.
Progress = Callable[[float], None]


class ToCome(NamedTuple):
    """The points that cards have still to come, as [saved rolls, card]."""

    means: np.ndarray
    spreads: np.ndarray  # standard deviations


class Table(ABC):
    """An exact table, or an estimate of one."""

    exact: bool

    def __init__(self, positions: Positions, mean: float, sd: float) -> None:
        self.positions = positions
        self.mean = mean  # of a whole game that is played alone, by this table
        self.sd = sd

    @abstractmethod
    def look_up(self, codes: np.ndarray, saves: int) -> ToCome:
        """For cards with equally many open boxes, and for each count of saved rolls below `saves`."""

    @abstractmethod
    def is_exact_for(self, card: Card) -> bool:
        """Whether the moves of this card's turn have exact values, as in an estimate's last rounds."""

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

    def worth(self, position: Position) -> np.ndarray:
        """[rolls left, outcome] -> its points and those to come after it. See `Turn`."""
        return self.worths(position.codes, position.saved)[..., 0]

    def worths(self, codes: np.ndarray, saved: int) -> np.ndarray:
        """`worth` for several cards at once: [rolls left, outcome, card]."""
        later, of_outcome, gain = self.positions.successors(codes)
        to_come = self.look_up(later, self.positions.saves_after(saved + 1)).means
        return np.add(gain, to_come.take(of_outcome, axis=1), dtype=np.float64)
