"""The best play of one turn, given what each way of ending it is worth."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.ai.solver.menu import Menu, menus_of
from game.ai.solver.positions import Position, Positions
from game.ai.solver.table import Table
from game.engine import Phase, State

_ROUNDING = 1e-13

# A long game can save hundreds of rolls. Even six alike comes within 80 throws in all but two turns of a
# million, so a plan looks no further than that, or up to a stride more so that one serves for several throws.
_HORIZON, _STRIDE = 80, 8


class Option(NamedTuple):
    """A move: to throw again with a keep, a row of DiceHands; or, with None, to end in an outcome."""

    keep: int | None
    outcome: int = 0


def _floor(rolls_left: int) -> int:
    """The rolls left at which a plan that is made now takes the turn to end."""
    return max(rolls_left - _HORIZON, 0) // _STRIDE * _STRIDE


class Turn:
    """`worth` is [rolls left, outcome], in any unit, and may have a third axis for a batch of cards.

    Its last row serves for any more rolls left, so it has just one where they make no difference.
    """

    def __init__(self, positions: Positions, position: Position, worth: np.ndarray, throws: int = 0) -> None:
        """`throws` are those that the turn starts with, if not the position's own."""
        self.hands = positions.hands
        self.worth = worth
        self.throws = throws or positions.rules.rolls + position.saved
        self._count = positions.outcomes.count
        self._menus = menus_of(positions, position)
        self._last_writes = self._menus.later.most(worth[-1])
        # By rolls left and the plan's floor. Two threads may both fill an entry, with the same values.
        self._keeps: dict[tuple[int, int], np.ndarray] = {}
        self._plans: dict[tuple[int, int], np.ndarray] = {}

    def _row(self, rolls_left: int) -> int:
        return min(rolls_left, len(self.worth) - 1)

    def _menu(self, rolls_left: int) -> Menu:
        return self._menus.first_throw if rolls_left == self.throws - 1 else self._menus.later

    def keeps(self, rolls_left: int) -> np.ndarray:
        """What each keep is worth with that many throws to come, one or more."""
        floor = _floor(rolls_left)
        if (rolls_left, floor) not in self._keeps:
            for left in range(floor, rolls_left):
                if (left + 1, floor) not in self._keeps:
                    rolls = self._writes(left, self._menus.later)
                    if left > floor:
                        rolls = self.hands.best(_or_written(self._keeps[left, floor], rolls))
                    self._keeps[left + 1, floor] = self.hands.average(rolls)
        return self._keeps[rolls_left, floor]

    def rolls(self, rolls_left: int) -> np.ndarray:
        """What each roll is worth as it lies."""
        return self._rolls(rolls_left, self._menu(rolls_left))

    def _rolls(self, rolls_left: int, menu: Menu) -> np.ndarray:
        if not rolls_left:
            return self._writes(0, menu)
        return self.hands.best(_or_written(self.keeps(rolls_left), self._writes(rolls_left, menu)))

    def _writes(self, rolls_left: int, menu: Menu) -> np.ndarray:
        if menu is self._menus.later and rolls_left >= len(self.worth) - 1:
            return self._last_writes
        return menu.most(self.worth[self._row(rolls_left)])

    def first_rolls(self, throws: int) -> np.ndarray:
        """What each first roll is worth in a turn that starts with so many throws."""
        return self._rolls(throws - 1, self._menus.first_throw)

    @property
    def before_rolling(self) -> float:
        return float(self.hands.first_throw @ self.first_rolls(self.throws))

    def writes(self, roll: int, rolls_left: int) -> list[Option]:
        """The boxes that the roll may go in, in the card's order."""
        return [Option(None, outcome) for outcome in self._menu(rolls_left).outcomes(roll).tolist()]

    def options(self, roll: int, rolls_left: int) -> dict[Option, float]:
        """Every legal move and its worth: the writes, then the keeps from the largest."""
        options = {write: self.value(write, rolls_left) for write in self.writes(roll, rolls_left)}
        if rolls_left:
            keeps = self.keeps(rolls_left)
            inside = sorted(set(self.hands.inside[:-1, roll].tolist()))
            options |= {Option(keep): float(keeps[keep]) for keep in inside}
        return options

    def value(self, option: Option, rolls_left: int) -> float:
        if option.keep is None:
            return float(self.worth[self._row(rolls_left), option.outcome])
        return float(self.keeps(rolls_left)[option.keep])

    def best_write(self, roll: int, rolls_left: int) -> Option:
        outcomes = self._menu(rolls_left).outcomes(roll)
        return Option(None, int(outcomes[self.worth[self._row(rolls_left)].take(outcomes).argmax()]))

    def best(self, roll: int, rolls_left: int) -> Option:
        """The best move. Of equal ones, that which throws the fewest dice."""
        write = self.best_write(roll, rolls_left)
        if rolls_left:
            inside = self.hands.inside[:-1, roll]
            values = self.keeps(rolls_left).take(inside)
            most = float(values[values.argmax()])
            as_good = most - _ROUNDING * abs(most)
            if self.value(write, rolls_left) < as_good:
                return Option(min(inside[values >= as_good].tolist()))
        return write

    def endings(self, move: Option, rolls_left: int) -> np.ndarray:
        """In the shape of `worth`, the chance of each way to end when the turn is played on from a move."""
        endings, keeps = np.zeros(self.worth.shape), len(self.hands.hands)
        if move.keep is None:
            endings[self._row(rolls_left), move.outcome] = 1
            return endings
        kept, floor = np.zeros((keeps, *self.worth.shape[2:])), _floor(rolls_left)
        kept[move.keep] = 1
        if rolls_left > 1:
            self.keeps(rolls_left)
        for left in reversed(range(floor, rolls_left)):
            flow = _collect(self._plan(left, floor), self.hands.landing(kept), keeps + self._count)
            kept = flow[:keeps]
            endings[self._row(left)] += flow[keeps:]
        return endings

    def _plan(self, rolls_left: int, floor: int) -> np.ndarray:
        """Each roll's best move: a keep, or an outcome that is numbered after all the keeps."""
        if (rolls_left, floor) not in self._plans:
            menu = self._menu(rolls_left)
            plan = len(self.hands.hands) + menu.best(self.worth[self._row(rolls_left)])
            if rolls_left > floor:
                writes = self._writes(rolls_left, menu)
                keeps = self.hands.choose(_or_written(self._keeps[rolls_left, floor], writes))
                plan = np.where(keeps < len(writes), plan, keeps)
            self._plans[rolls_left, floor] = plan
        return self._plans[rolls_left, floor]


def _or_written(keeps: np.ndarray, writes: np.ndarray) -> np.ndarray:
    """The keeps' worth, where keeping a whole roll stands for writing it."""
    return np.concatenate([writes, keeps[len(writes) :]])


def _collect(rows: np.ndarray, chances: np.ndarray, count: int) -> np.ndarray:
    """Sums the chances by the row that each goes to, column by column."""
    width = chances[0].size
    cells = rows.reshape(len(rows), width) * width + np.arange(width)
    return np.bincount(cells.ravel(), chances.ravel(), count * width).reshape(count, *chances.shape[1:])


@lru_cache(maxsize=14)
def points_turn(table: Table, position: Position) -> Turn:
    """The turn of a player who wants the best average, in points to come."""
    return Turn(table.positions, position, table.turn_worth(position))


def move_in_hand(table: Table, state: State) -> tuple[Option, int]:
    """Once dice have landed: the throw that is under way, or else the best move; and its throws to come."""
    hands = table.positions.hands
    if state.phase is Phase.THROWING:
        return Option(hands.row_of(state.dice, state.held)), state.rolls_left + 1
    turn = points_turn(table, table.positions.of(state.card))
    return turn.best(hands.row_of(state.dice), state.rolls_left), state.rolls_left
