"""The best play of one turn, given what each way of ending it is worth."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.ai.solver.positions import STAGE, Position, Positions
from game.ai.solver.table import Table
from game.engine import Phase, State

_ROUNDING = 1e-13


class Option(NamedTuple):
    """A move: to throw again with a keep, a row of DiceHands; or, with None, to end in an outcome."""

    keep: int | None
    outcome: int = 0


class Menu(NamedTuple):
    """[box in turn, roll] -> the outcome of writing it there."""

    later: np.ndarray
    first_throw: np.ndarray

    def possible(self, count: int) -> np.ndarray:
        """Those of the `count` outcomes that the turn can have."""
        return np.flatnonzero(np.bincount(np.concatenate(self).ravel())[:count])


def menu_of(positions: Positions, position: Position) -> Menu:
    return _menu(positions, tuple(code & ~STAGE for code in position.columns))


@lru_cache(maxsize=16)
def _menu(positions: Positions, columns: tuple[int, ...]) -> Menu:
    codes, rolls = np.array([columns]), np.arange(len(positions.hands.rolls))[:, None]
    boxes = positions.in_turn(codes)[:, 0]
    later = positions.menu(codes, rolls, False)[boxes, :, 0]
    pays = positions.outcomes.first_throw_pays
    return Menu(later, positions.menu(codes, rolls, True)[boxes, :, 0] if pays else later)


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
        self._menus = menu_of(positions, position)
        not_allowed = np.full((len(worth), 1, *worth.shape[2:]), -np.inf)
        self._worth = np.concatenate([worth, not_allowed], axis=1)
        self._last_writes = np.maximum.reduce(self._worth[-1].take(self._menus.later, axis=0))
        self._keeps: list[np.ndarray] = []

    def _row(self, rolls_left: int) -> int:
        return min(rolls_left, len(self.worth) - 1)

    def _menu(self, rolls_left: int) -> np.ndarray:
        return self._menus.first_throw if rolls_left == self.throws - 1 else self._menus.later

    def keeps(self, rolls_left: int) -> np.ndarray:
        """What each keep is worth with that many throws to come, one or more."""
        for throws in range(len(self._keeps), rolls_left):
            # A slice and not `append`, so that two threads may both get here.
            self._keeps[throws : throws + 1] = [self.hands.average(self._rolls(throws, self._menus.later))]
        return self._keeps[rolls_left - 1]

    def rolls(self, rolls_left: int) -> np.ndarray:
        """What each roll is worth as it lies."""
        return self._rolls(rolls_left, self._menu(rolls_left))

    def _rolls(self, rolls_left: int, menu: np.ndarray) -> np.ndarray:
        moves = self._moves(rolls_left, menu)
        return self.hands.best(moves) if rolls_left else moves

    def _moves(self, rolls_left: int, menu: np.ndarray) -> np.ndarray:
        """The keeps' worth, where keeping a whole roll stands for writing it."""
        writes = self._last_writes
        if menu is not self._menus.later or rolls_left < len(self.worth) - 1:
            writes = np.maximum.reduce(self._worth[self._row(rolls_left)].take(menu, axis=0))
        return np.concatenate([writes, self.keeps(rolls_left)[len(writes) :]]) if rolls_left else writes

    def first_rolls(self, throws: int) -> np.ndarray:
        """What each first roll is worth in a turn that starts with so many throws."""
        return self._rolls(throws - 1, self._menus.first_throw)

    @property
    def before_rolling(self) -> float:
        return float(self.hands.first_throw @ self.first_rolls(self.throws))

    def writes(self, roll: int, rolls_left: int) -> list[Option]:
        """The boxes that the roll may go in, in the card's order."""
        menu = self._menu(rolls_left)[:, roll].tolist()
        return [Option(None, outcome) for outcome in menu if outcome != self._count]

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
        menu = self._menu(rolls_left)[:, roll]
        return Option(None, int(menu[self._worth[self._row(rolls_left)].take(menu).argmax()]))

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
        endings, batch, rolls = np.zeros(self.worth.shape), self.worth.shape[2:], len(self.hands.rolls)
        if move.keep is None:
            endings[self._row(rolls_left), move.outcome] = 1
            return endings
        kept = np.zeros((len(self.hands.hands), *batch))
        kept[move.keep] = 1
        every_roll = np.arange(rolls).reshape(-1, *(1,) * len(batch))
        for left in reversed(range(rolls_left)):
            kept, menu, row = self.hands.landing(kept), self._menu(left), self._row(left)
            if left:
                kept = _collect(self.hands.choose(self._moves(left, menu)), kept, len(self.hands.hands))
            boxes = self._worth[row].take(menu, axis=0).argmax(axis=0)
            endings[row] += _collect(menu[boxes, every_roll], kept[:rolls], self._count)
            kept[:rolls] = 0
        return endings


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
