"""Where one card may take each roll, and the best of those boxes."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.ai.solver.positions import STAGE, Position, Positions


class Menu:
    """Rolls that show the same values, and the columns of a row, are each looked at once.

    `worth` is by outcome, and may have a second axis for a batch of cards.
    """

    def __init__(self, positions: Positions, codes: np.ndarray, first_throw: bool) -> None:
        hands, self._count = positions.hands, positions.outcomes.count
        self._showing = hands.showing_of
        in_turn = positions.in_turn(codes).reshape(codes.shape[1], -1).any(axis=0)
        # [row in turn, showing] -> the outcome in the first column
        self._by_row = positions.row_menu(codes, hands.showings[:, None], first_throw)[in_turn, :, 0]
        self._in_column = positions.in_columns(codes)

    def outcomes(self, roll: int) -> np.ndarray:
        """Of writing the roll in each box that may take it, in the card's order."""
        outcomes = self._in_column.take(self._by_row[:, self._showing[roll]], axis=1)
        return outcomes[outcomes != self._count]

    def possible(self) -> np.ndarray:
        """The outcomes of all the rolls, and "not allowed"."""
        return self._in_column[:, np.flatnonzero(np.bincount(self._by_row.ravel()))].ravel()

    def _offers(self, worth: np.ndarray) -> np.ndarray:
        not_allowed = np.full((1, *worth.shape[1:]), -np.inf)
        return np.concatenate([worth, not_allowed]).take(self._in_column, axis=0)

    def most(self, worth: np.ndarray) -> np.ndarray:
        """What each roll is worth in its best box."""
        offers = np.maximum.reduce(self._offers(worth))
        return np.maximum.reduce(offers.take(self._by_row, axis=0)).take(self._showing, axis=0)

    def best(self, worth: np.ndarray) -> np.ndarray:
        """Each roll's outcome in its best box."""
        offers = self._offers(worth.reshape(len(worth), -1))
        rows = offers.max(axis=0).take(self._by_row.T, axis=0).argmax(axis=1)
        first = self._by_row[rows, np.arange(len(rows))[:, None]]
        columns = offers.argmax(axis=0)[first, np.arange(first.shape[1])]
        return self._in_column[columns, first].take(self._showing, axis=0).reshape(-1, *worth.shape[1:])


class Menus(NamedTuple):
    later: Menu
    first_throw: Menu

    def possible(self, count: int) -> np.ndarray:
        """Those of the `count` outcomes that the turn can have."""
        return np.flatnonzero(np.bincount(np.concatenate([menu.possible() for menu in self]))[:count])


def menus_of(positions: Positions, position: Position) -> Menus:
    return _menus(positions, tuple(code & ~STAGE for code in position.columns))


@lru_cache(maxsize=16)
def _menus(positions: Positions, columns: tuple[int, ...]) -> Menus:
    codes = np.array([columns])
    later = Menu(positions, codes, False)
    return Menus(later, Menu(positions, codes, True) if positions.outcomes.first_throw_pays else later)
