"""The best play of one turn, given what each way of ending it is worth."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.ai.solver.outcomes import Outcomes
from game.ai.solver.positions import Position
from game.ai.solver.table import Table
from game.engine import Phase, State

_ROUNDING = 1e-13


class Option(NamedTuple):
    """A move: to throw again with a keep, which is a row of Hands; or, with None, to end in an outcome."""

    keep: int | None
    outcome: int = 0


class Turn:
    """`worth` has a row for each outcome, in any unit, and may have a column for each of a batch of cards."""

    def __init__(self, outcomes: Outcomes, key: int, worth: np.ndarray) -> None:
        self.hands = outcomes.hands
        self.worth = worth
        self._outcomes = outcomes
        self._menu = outcomes.menu(key)
        not_allowed = np.full((1, *worth.shape[1:]), -np.inf)
        self._writes = np.concatenate([worth, not_allowed]).take(self._menu, axis=0)
        self._keeps = [np.maximum.reduce(self._writes)]

    def keeps(self, rolls_left: int) -> np.ndarray:
        """What each keep is worth with that many throws to come, one or more."""
        for throws in range(len(self._keeps), rolls_left + 1):
            # A slice and not `append`, so that two threads may both get here.
            self._keeps[throws : throws + 1] = [self.hands.average(self.rolls(throws - 1))]
        return self._keeps[rolls_left]

    def rolls(self, rolls_left: int) -> np.ndarray:
        """What each roll is worth as it lies."""
        return self.hands.best(self.keeps(rolls_left)) if rolls_left else self._keeps[0]

    @property
    def before_rolling(self) -> np.ndarray:
        return self.hands.first_throw @ self.rolls(self._outcomes.rules.rolls - 1)

    def options(self, roll: int, rolls_left: int) -> dict[Option, float]:
        """Every legal move and its worth: the boxes from the top, then the keeps from the largest."""
        allowed = [outcome for outcome in self._menu[:, roll].tolist() if outcome != self._outcomes.count]
        options = {Option(None, outcome): float(self.worth[outcome]) for outcome in allowed}
        if rolls_left:
            keeps = self.keeps(rolls_left)
            inside = sorted(set(self.hands.inside[:-1, roll].tolist()))
            options |= {Option(keep): float(keeps[keep]) for keep in inside}
        return options

    def value(self, option: Option, rolls_left: int) -> float:
        return float(
            self.worth[option.outcome] if option.keep is None else self.keeps(rolls_left)[option.keep]
        )

    def best(self, roll: int, rolls_left: int) -> Option:
        """The best move. Of equal ones, that which throws the fewest dice."""
        writes = self._writes[:, roll]
        box = writes.argmax()
        if rolls_left:
            inside = self.hands.inside[:-1, roll]
            values = self.keeps(rolls_left).take(inside)
            most = float(values[values.argmax()])
            as_good = most - _ROUNDING * abs(most)
            if writes[box] < as_good:
                return Option(min(inside[values >= as_good].tolist()))
        return Option(None, int(self._menu[box, roll]))

    def endings(self, keep: int, rolls_left: int) -> np.ndarray:
        """The chance of each outcome when the turn is played out from that keep."""
        batch = self.worth.shape[1:]
        kept = np.zeros((len(self.hands.hands), *batch))
        kept[keep] = 1
        rolled = self.hands.landing(kept)
        for throws in range(rolls_left - 1, 0, -1):
            kept = _collect(self.hands.choose(self.keeps(throws)), rolled, len(kept))
            rolled = self.hands.landing(kept)
        rolls = np.arange(len(rolled)).reshape(-1, *(1,) * len(batch))
        return _collect(self._menu[self._writes.argmax(axis=0), rolls], rolled, len(self.worth))


def _collect(rows: np.ndarray, chances: np.ndarray, count: int) -> np.ndarray:
    """Sums the chances by the row that each goes to, column by column."""
    width = chances[0].size
    cells = rows.reshape(len(rows), width) * width + np.arange(width)
    return np.bincount(cells.ravel(), chances.ravel(), count * width).reshape(count, *chances.shape[1:])


@lru_cache(maxsize=8)
def perfect_turn(table: Table, position: Position) -> Turn:
    """The turn of perfect solitaire play, in points to come."""
    return Turn(table.positions.outcomes, position.key, table.worth(position))


def move_in_hand(table: Table, state: State) -> tuple[Option, int]:
    """Once dice have landed: the throw that is under way, or else the best move; and its throws to come."""
    hands = table.positions.hands
    if state.phase is Phase.THROWING:
        return Option(hands.row_of(state.dice, state.held)), state.rolls_left + 1
    turn = perfect_turn(table, table.positions.of(state.card))
    return turn.best(hands.row_of(state.dice), state.rolls_left), state.rolls_left
