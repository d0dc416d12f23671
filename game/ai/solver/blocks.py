"""A table cut into blocks of rows and columns, and the solving of one block from those that it leads to."""

from collections.abc import Iterator
from itertools import accumulate, pairwise

import numpy as np

from game.ai.solver.positions import Positions
from game.ai.solver.sweep import MEAN, SQUARE, Sweep, halves
from game.ai.solver.table import Table

Block = tuple[int, slice]  # the written upper boxes, and a run of rows

_BLOCK = 1248  # positions whose outcomes are priced together
_CLOSED = -1e6  # to come after writing a box that is not open


def waves(positions: Positions) -> list[list[Block]]:
    """A wave's blocks lead only to earlier waves, so they can be solved side by side."""
    if positions.rules.forced_order:
        return [[block] for block in _forced_blocks(positions)]
    return list(_free_waves(positions))


def _length(span: slice) -> int:
    return span.stop - span.start


def _free_waves(positions: Positions) -> Iterator[list[Block]]:
    for first, last in pairwise(accumulate(positions.rows_per_level, initial=0)):
        for count in reversed(range(positions.upper_bits.bit_count() + 1)):
            wave: list[Block] = []
            for upper, columns in positions.columns.items():
                if upper.bit_count() == count:
                    starts = range(first, last, _BLOCK // _length(columns))
                    wave += [(upper, slice(*span)) for span in pairwise([*starts, last])]
            yield wave


def _forced_blocks(positions: Positions) -> Iterator[Block]:
    """Only cards that are written from the top can arise. The rest of the table stays 0."""
    for count in reversed(range(len(positions.rules.boxes))):
        written = 2**count - 1
        for key in dict.fromkeys((written, written | positions.outcomes.extra_bit)):
            row = int(positions.row_of[key])
            if positions.row_keys[row] == key & ~positions.upper_bits:
                yield key & positions.upper_bits, slice(row, row + 1)


class BlockSolver:
    def __init__(self, positions: Positions) -> None:
        self._positions = positions
        self._outcomes = outcomes = positions.outcomes
        rows, columns = positions.shape
        self._pairs = np.zeros((rows + 1, columns))  # the last row is where closed boxes lead
        halves(self._pairs[-1])[MEAN] = _CLOSED
        self._sweep = Sweep(outcomes)
        self._worth = np.zeros((outcomes.count + 1) * _BLOCK)
        self._powers = ((outcomes.score + outcomes.extra)[:, None] ** np.arange(3)).astype(np.float32)
        edges = [*np.flatnonzero(np.diff(outcomes.bits, prepend=0)), outcomes.count]
        self._lower_runs = [
            slice(a, b) for a, b in pairwise(edges) if not outcomes.bits[a] & positions.upper_bits
        ]

    def pairs(self, upper: int, rows: slice) -> np.ndarray:
        """A block's place in the table."""
        return self._pairs[rows, self._positions.columns[upper]]

    def solve_block(self, upper: int, rows: slice) -> None:
        outcomes, block = self._outcomes, self.pairs(upper, rows)
        keys = self._positions.row_keys[rows] | upper
        if keys[0] & outcomes.full != outcomes.full:
            worth = self._price(upper, keys)
            special = None
            if outcomes.special:
                menus = outcomes.special_menus(keys.tolist()).transpose(1, 2, 0)
                special = worth[menus, np.arange(len(keys))].max(axis=0).reshape(-1, block.size)
            values = self._sweep.turn_values(worth.reshape(-1, block.size), upper, special)
            block[:] = values.reshape(block.shape)

    def _price(self, upper: int, keys: np.ndarray) -> np.ndarray:
        """[outcome, row, column] -> the pair for ending the turn so. Written upper boxes are left out."""
        positions, outcomes = self._positions, self._outcomes
        columns = positions.columns[upper]
        shape = (outcomes.count + 1, len(keys), _length(columns))
        worth = self._worth[: shape[0] * shape[1] * shape[2]].reshape(shape)
        worth[-1] = self._pairs[-1, 0]
        open_bits = ~keys
        if positions.rules.forced_order:
            open_bits = np.array([1 << outcomes.open_boxes(key)[0] for key in keys.tolist()])
        is_open = open_bits >> outcomes.box[:, None] & 1
        next_rows = np.where(is_open, positions.row_of[keys | outcomes.bits[:, None]], -1)
        if self._lower_runs:
            self._price_lower(worth, self._pairs[next_rows[[run.start for run in self._lower_runs]], columns])
        # An upper box leads to other columns, and its points depend on the column, for the bonus.
        moving = np.flatnonzero(outcomes.bits & positions.upper_bits & ~upper)
        next_columns = positions.next_column[columns, moving].T[:, None]
        later = self._pairs.take(next_rows[moving, :, None] * positions.shape[1] + next_columns)
        gains = np.broadcast_to(positions.gain[columns, moving].T[:, None], later.shape)
        _add_points(later.reshape(-1), gains.ravel().astype(np.float32))
        worth[moving] = later
        return worth

    def _price_lower(self, worth: np.ndarray, later: np.ndarray) -> None:
        """A run's outcomes lead to the same pair, and differ in their points: a polynomial in those."""
        terms = np.zeros((len(later), 3, 2 * later[0].size), np.float32)
        terms[:, 0] = halves(later.reshape(len(later), -1))
        np.multiply(terms[:, 0][MEAN], 2, out=terms[:, 1][SQUARE])
        terms[:, 1][MEAN] = terms[:, 2][SQUARE] = 1
        result = halves(worth.reshape(len(worth), -1))
        for run, its_terms in zip(self._lower_runs, terms, strict=True):
            np.einsum("op,pn->on", self._powers[run], its_terms, out=result[run])

    def table(self) -> Table:
        positions, values = self._positions, halves(self._pairs[:-1])
        spreads = np.empty(positions.shape, np.float16)
        step = max(2**16 // positions.shape[1], 1)
        for first in range(0, len(spreads), step):
            spreads[first : first + step] = _spread(values[first : first + step])
        start = positions.of(positions.rules.empty_card())
        sd = _spread(values[positions.row_of[start.key]])[start.column]
        return Table(positions, values[MEAN].copy(), spreads, float(sd))


def _add_points(pairs: np.ndarray, points: np.ndarray) -> None:
    values = halves(pairs)
    before = values[MEAN].copy()
    after = before + points
    values[MEAN] = after
    before += after
    before *= points
    values[SQUARE] += before


def _spread(values: np.ndarray) -> np.ndarray:
    return np.sqrt(np.maximum(values[SQUARE] - np.square(values[MEAN], dtype=np.float64), 0))
