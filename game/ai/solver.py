"""Backward induction over every position of a rule set.

Each value is a pair of float32: the mean square and the mean of the points to come. Sums treat the pair as two
numbers. Maxima treat it as one float64, whose high half is the mean, so the best move's mean square comes along
at no cost. That needs a little-endian machine, as Panda3D does.
"""

from collections.abc import Callable, Iterator
from itertools import accumulate, pairwise

import numpy as np

from game.ai.positions import Positions
from game.ai.sweep import Sweep
from game.ai.table import Table
from game.rules import RuleSet

Progress = Callable[[float], None]

_BLOCK = 2048  # positions whose outcomes are priced together
_SQUARE, _MEAN = np.s_[..., 0::2], np.s_[..., 1::2]


def solve(rules: RuleSet, progress: Progress | None = None) -> Table:
    """`progress` is told the share that is done, and may raise to cancel."""
    positions = Positions(rules)
    pairs = np.zeros(positions.shape)
    sweep = Sweep(positions.outcomes)
    done = 0
    for upper, rows in _blocks(positions):
        block = pairs[rows, positions.columns[upper]]
        keys = positions.row_keys[rows] | upper
        if keys[0] & positions.outcomes.full != positions.outcomes.full:
            worth = _worth(positions, pairs, upper, rows)
            block[:] = sweep.turn_values(worth, upper, keys).reshape(block.shape)
        done += block.size
        if progress:
            progress(done / pairs.size)
    return _table(positions, pairs.view(np.float32))


def _blocks(positions: Positions) -> Iterator[tuple[int, slice]]:
    """Written upper boxes and a run of rows, each after all that it leads to."""
    for first, last in pairwise(accumulate(positions.rows_per_level, initial=0)):
        for upper, columns in reversed(positions.columns.items()):
            step = _BLOCK // (columns.stop - columns.start)
            for start in range(first, last, step):
                yield upper, slice(start, min(start + step, last))


def _worth(positions: Positions, pairs: np.ndarray, upper: int, rows: slice) -> np.ndarray:
    """[outcome, row, column] -> the pair for ending the turn that way. A box that is not open gives 0."""
    outcomes, columns = positions.outcomes, positions.columns[upper]
    keys = positions.row_keys[rows] | upper
    worth = np.zeros((outcomes.count + 1, len(keys), columns.stop - columns.start))
    open_bits = ~keys
    if positions.rules.forced_order:
        open_bits = np.array([1 << outcomes.open_boxes(key)[0] for key in keys.tolist()])
    for box, span in enumerate(outcomes.of_box):
        is_open = np.flatnonzero(open_bits >> box & 1)
        if not len(is_open):
            continue
        if positions.upper_bits >> box & 1:
            later = pairs[rows.start + is_open].take(positions.next_column[columns, span].T, axis=1)
            later = np.ascontiguousarray(later.swapaxes(0, 1))
        else:
            later = pairs[positions.row_of[keys[is_open] | outcomes.bits[span, None]], columns]
        gain = positions.gain[columns, span].T[:, None].astype(np.float32)
        halves = later.view(np.float32)
        halves[_SQUARE] += gain * (gain + 2 * halves[_MEAN])
        halves[_MEAN] += gain
        worth[span, is_open] = later
    return worth


def _table(positions: Positions, halves: np.ndarray) -> Table:
    spreads = np.empty(positions.shape, np.float16)
    step = max(2**16 // positions.shape[1], 1)
    for start in range(0, len(spreads), step):
        spreads[start : start + step] = _spread(halves[start : start + step])
    start = positions.of(positions.rules.empty_card())
    sd = _spread(halves[positions.row_of[start.key]])[start.column]
    return Table(positions, halves[_MEAN].copy(), spreads, float(sd))


def _spread(halves: np.ndarray) -> np.ndarray:
    return np.sqrt(np.maximum(halves[_SQUARE] - np.square(halves[_MEAN], dtype=np.float64), 0))
