"""A table cut into blocks, and the solving of one block from those that it leads to."""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from game.ai.solver.exact.layout import TableLayout
from game.ai.solver.pairs import CLOSED, MEAN, SQUARE, add_points, halves
from game.ai.solver.positions import STAGE_BITS
from game.ai.solver.sweep import Sweep

_BLOCK = 1248  # cards whose outcomes are priced together
_FEWEST = 96  # where saved rolls make each card many


class Block(NamedTuple):
    """Every one of some codes with every one of some stages. All have the same upper boxes written."""

    codes: np.ndarray  # [n, column], without stages
    stages: np.ndarray  # [m, column]

    @property
    def size(self) -> int:
        return len(self.codes) * len(self.stages)


def _combinations(choices: list[np.ndarray]) -> np.ndarray:
    return np.stack(np.meshgrid(*choices, indexing="ij"), axis=-1).reshape(-1, len(choices))


def _block_size(layout: TableLayout) -> int:
    return max(_BLOCK // layout.planes, _FEWEST)


def blocks(layout: TableLayout) -> Iterator[Block]:
    """Each leads only to earlier ones. Cards that break a column's order are left out."""
    positions, size = layout.positions, _block_size(layout)
    keys = _combinations(layout.keys)
    levels = np.zeros(len(keys), np.uint8)
    for bit in positions.written_bits:
        levels += (keys & bit != 0).sum(axis=1, dtype=np.uint8)
    upper_sets = sorted(product(*layout.upper_sets), key=lambda sets: -sum(map(int.bit_count, sets)))
    ordered = {
        column: layout.written_in_order(order)
        for column, order in enumerate(positions.rules.orders)
        if order != "free"
    }
    for level in np.unique(levels)[::-1]:
        level_keys = keys[levels == level]
        for sets in upper_sets:
            codes = level_keys | np.array(sets) << STAGE_BITS
            for column, possible in ordered.items():
                codes = codes[np.isin(codes[:, column] & possible[-1], possible)]
            stages = _combinations([np.array(positions.upper.stages[bits]) for bits in sets])
            for first in range(0, len(stages), size):
                some = stages[first : first + size]
                step = size // len(some)
                yield from (Block(codes[start : start + step], some) for start in range(0, len(codes), step))


class BlockSolver:
    def __init__(self, layout: TableLayout) -> None:
        self._layout = layout
        self._positions = positions = layout.positions
        self._outcomes = outcomes = positions.outcomes
        self.pairs = np.zeros((layout.planes, layout.size + 1))  # the last place is where closed boxes lead
        self.pairs[:, -1] = CLOSED
        self._sweep = Sweep(positions)
        # For each count of rolls that a turn can leave, the plane that it leads to.
        self._later = [
            self.pairs[min(left, layout.planes - 1)] for left in range(positions.saves_after(layout.planes))
        ]
        self._buffers = np.zeros((2, len(self._later) * (outcomes.width + 1) * _block_size(layout)))
        self._powers = (outcomes.points[:, None] ** np.arange(3)).astype(np.float32)
        steps = positions.steps[positions.steps < outcomes.width]
        self._step_count = len(steps)
        self._step_of = steps.searchsorted(np.arange(outcomes.width), "right") - 1
        self._lower = np.flatnonzero(positions.upper.bits >> outcomes.row[steps] & 1 == 0)
        runs = [slice(*span) for span in pairwise([*steps, outcomes.width])]
        self._lower_runs = [runs[step] for step in self._lower]

    def solve(self, block: Block) -> None:
        layout, positions = self._layout, self._positions
        if not positions.open_count(block.codes):
            return
        keys = [layout.key_digit(column, part) for column, part in enumerate(block.codes.T)]
        stages = [digits[part] for digits, part in zip(layout.stage_digits, block.stages.T, strict=True)]
        key_sum, stage_sum = np.sum(keys, axis=0), np.sum(stages, axis=0)
        is_open = positions.open_steps(block.codes).reshape(len(keys), self._step_count, -1)
        written = int(np.bitwise_and.reduce(block.codes[0])) >> STAGE_BITS & positions.upper.bits
        shape = (len(self._later), self._outcomes.width + 1, len(block.codes), len(block.stages))
        worth, other = (buffer[: shape[0] * shape[1] * block.size].reshape(shape) for buffer in self._buffers)
        for column, codes in enumerate(block.codes.T):
            after = codes | positions.sets[positions.steps[: self._step_count], None]
            next_keys = key_sum - keys[column] + layout.key_digit(column, after)
            next_keys[~is_open[column]] = layout.size
            places = _Places(next_keys, stage_sum, stage_sum - stages[column])
            self._price(other if column else worth, column, block.stages[:, column], places, written)
            if column:
                np.maximum(worth, other, out=worth)
        values = self._sweep.turn_values(block.codes, worth, written)
        self.pairs[:, (key_sum[:, None] + stage_sum).ravel()] = values

    def _price(self, worth: np.ndarray, column: int, stages: np.ndarray, to: "_Places", written: int) -> None:
        """Fills in the pairs for ending the turn in one column. The `written` upper rows are left out."""
        outcomes, upper, first = self._outcomes, self._positions.upper, column * self._outcomes.width
        lower_places = to.keys[self._lower, :, None] + to.same_stage
        # An upper box leads to other stages, and its points depend on the stage, for the bonus.
        moving = np.flatnonzero((upper.bits & ~written) >> outcomes.row[: outcomes.width] & 1)
        where = stages, moving[:, None]
        next_stages = to.other_stages + self._layout.stage_digits[column][upper.next[where]]
        upper_places = to.keys[self._step_of[moving], :, None] + next_stages[:, None]
        bonus = outcomes.rules.bonus_points * outcomes.rules.columns[column]
        gains = (outcomes.points[first + moving, None] + bonus * upper.earns[where]).astype(np.float32)
        gains = np.broadcast_to(gains[:, None], upper_places.shape).ravel()
        for plane, result in zip(self._later, worth, strict=True):
            result[-1] = CLOSED
            if self._lower_runs:
                self._price_lower(result, self._powers[first:], plane.take(lower_places, mode="clip"))
            later = plane.take(upper_places, mode="clip")
            add_points(later.reshape(-1), gains)
            result[moving] = later

    def _price_lower(self, worth: np.ndarray, powers: np.ndarray, later: np.ndarray) -> None:
        """A step's outcomes lead to the same pair, and differ in their points: a polynomial in those."""
        terms = np.zeros((len(later), 3, 2 * later[0].size), np.float32)
        terms[:, 0] = halves(later.reshape(len(later), -1))
        np.multiply(terms[:, 0][MEAN], 2, out=terms[:, 1][SQUARE])
        terms[:, 1][MEAN] = terms[:, 2][SQUARE] = 1
        result = halves(worth.reshape(len(worth), -1))
        for run, its_terms in zip(self._lower_runs, terms, strict=True):
            np.einsum("op,pn->on", powers[run], its_terms, out=result[run])


class _Places(NamedTuple):
    """The parts of the places that writing in one column leads to."""

    keys: np.ndarray  # [step, code]; past the table's end for a closed box
    same_stage: np.ndarray  # for each of the block's stages, what all its columns add
    other_stages: np.ndarray  # what all columns but this one add
