"""Where each card stands in an exact table, and whether such a table is within reach.

A column of the card is a key, which is its written lower boxes and its flags, and a stage of `UpperSums`. A
card's place is a number whose digits are its columns' keys and stages.
"""

from functools import cached_property
from math import prod

import numpy as np

from game.ai.solver.positions import STAGE, STAGE_BITS, Positions

# Solving takes 14 bytes a value, and about two seconds for each 1e9 of work.
_MOST_VALUES, _MOST_KEYS, _MOST_WORK = 50e6, 2**22, 2e11
_VALUES_UNASKED, _WORK_UNASKED = 25e6, 5e10
_BLOCK_WORK = 1e5  # what a throw costs in even the smallest block


class TableLayout:
    def __init__(self, positions: Positions) -> None:
        self.positions = positions
        rules, upper = positions.rules, positions.upper
        self.key_bits = ~(STAGE | upper.bits << STAGE_BITS)
        # A table has a plane for each count of saved rolls that a game can reach.
        self.planes = (rules.rolls - 1) * len(rules.boxes) + 1 if rules.saved_rolls else 1
        # For each column, the sets of written upper boxes that its order can lead to.
        self.upper_sets = [
            [bits for bits in upper.stages if order == "free" or bits in self._in_order(order, upper.bits)]
            for order in rules.orders
        ]
        self._stages = [
            np.concatenate([upper.stages[bits] for bits in upper_sets]) for upper_sets in self.upper_sets
        ]
        self._key_counts = [self._key_count(order) for order in rules.orders]
        sizes = [keys * len(stages) for keys, stages in zip(self._key_counts, self._stages, strict=True)]
        self._strides = [prod(sizes[column + 1 :]) for column in range(len(sizes))]
        self.size = prod(sizes)
        # Fewer where a column has an order, since only some of its keys go with each stage.
        self.cards = prod(
            size if order == "free" else self._ordered_count(order)
            for size, order in zip(sizes, rules.orders, strict=True)
        )

    @property
    def work(self) -> float:
        """Keeps that are valued in solving it."""
        rules = self.positions.rules
        throws = 2 * self.planes + rules.rolls if rules.saved_rolls else rules.rolls
        blocks = prod(map(len, self.upper_sets)) * (len(rules.boxes) - len(rules.upper_boxes) + 1)
        return (self.cards * len(self.positions.hands.hands) + blocks * _BLOCK_WORK) * throws

    @property
    def fits(self) -> bool:
        """Whether it can be solved within 1 GiB and some minutes."""
        small = self.size * self.planes <= _MOST_VALUES and prod(self._key_counts) <= _MOST_KEYS
        return small and self.work <= _MOST_WORK

    @property
    def is_solved_unasked(self) -> bool:
        """A larger table that fits is solved only when that is what the player asks for."""
        return self.fits and self.size * self.planes <= _VALUES_UNASKED and self.work <= _WORK_UNASKED

    def _in_order(self, order: str, rows: int) -> list[int]:
        """The sets of these rows that are written at some time in an ordered column."""
        count = len(self.positions.rules.rows)
        firsts = (2**n - 1 if order == "down" else 2**count - 2 ** (count - n) for n in range(count + 1))
        return sorted({bits & rows for bits in firsts})

    def written_in_order(self, order: str) -> np.ndarray:
        """What a code's written bits can be in an ordered column."""
        return np.array(self._in_order(order, -1)) << STAGE_BITS

    def _flag_count(self, written: int) -> int:
        """How many keys have these lower boxes. A key can't tell which upper boxes are written."""
        may_hold_points = written | self.positions.upper.bits
        return 2 ** sum(may_hold_points >> row & 1 for row in self.positions.flagged)

    def _key_count(self, order: str) -> int:
        positions = self.positions
        if order != "free":
            return sum(map(self._flag_count, self._in_order(order, ~positions.upper.bits)))
        lower = [row for row in range(len(positions.rules.rows)) if row not in positions.upper.rows]
        return self._flag_count(0) * prod(3 if row in positions.flagged else 2 for row in lower)

    def _ordered_count(self, order: str) -> int:
        upper = self.positions.upper
        sets = self._in_order(order, -1)
        return sum(self._flag_count(bits) * len(upper.stages[bits & upper.bits]) for bits in sets)

    @cached_property
    def keys(self) -> list[np.ndarray]:
        """Each column's keys, sorted."""
        return [self._keys(order) for order in self.positions.rules.orders]

    def _keys(self, order: str) -> np.ndarray:
        positions = self.positions
        if order == "free":
            keys = np.zeros(1, np.int64)
            for bit in positions.written_bits[positions.written_bits & self.key_bits != 0]:
                keys = np.concatenate([keys, keys | bit])
        else:
            keys = np.unique(self.written_in_order(order) & self.key_bits)
        for row in positions.flagged:
            written = keys[~keys & positions.written_bits[row] & self.key_bits == 0]
            keys = np.concatenate([keys, written | positions.flag_bits[row]])
        return np.sort(keys)

    def key_digit(self, column: int, codes: np.ndarray) -> np.ndarray:
        """What the keys in these codes of one column add to a card's place."""
        stride = len(self._stages[column]) * self._strides[column]
        return self.keys[column].searchsorted(codes & self.key_bits) * stride

    @cached_property
    def stage_digits(self) -> list[np.ndarray]:
        """For each column, what each stage adds to a card's place."""
        every_stage = np.arange(len(self.positions.upper.sums))
        return [
            stages.searchsorted(every_stage) * stride
            for stages, stride in zip(self._stages, self._strides, strict=True)
        ]

    def places(self, codes: np.ndarray) -> np.ndarray:
        places = np.zeros(len(codes), np.int64)
        for column, part in enumerate(codes.T):
            places += self.key_digit(column, part) + self.stage_digits[column][part & STAGE]
        return places
