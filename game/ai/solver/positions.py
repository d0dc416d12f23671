"""Where a card stands in a table, and where each outcome takes it.

A row is the written lower boxes and whether the extra bonus is on. A column is the written upper boxes and
their sum. Sums that can't occur have no column, and all sums that settle the bonus, either way, share one.
"""

from typing import NamedTuple

import numpy as np

from game.ai.solver.outcomes import Outcomes
from game.rules import Card, RuleSet


class Position(NamedTuple):
    key: int
    column: int


class Positions:
    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.outcomes = Outcomes(rules)
        self.hands = self.outcomes.hands
        self.upper_bits = rules.upper_bits
        self._lay_out_rows()
        self._lay_out_columns()
        self.shape = (len(self.row_keys), len(self.gain))

    def _lay_out_rows(self) -> None:
        rules, outcomes = self.rules, self.outcomes
        every_key = np.arange(outcomes.full + outcomes.extra_bit + 1)
        keys = every_key[every_key & self.upper_bits == 0]
        if rules.five_alike_box is not None:
            keys = keys[(keys <= outcomes.full) | (keys >> rules.five_alike_box & 1 == 1)]
        written = np.sum([keys >> box & 1 for box in range(len(rules.boxes))], axis=0)
        # Fuller cards first: the order in which they are solved.
        self.row_keys = keys[np.argsort(-written, kind="stable")]
        self.rows_per_level: list[int] = np.bincount(written)[::-1].tolist()
        rows = np.zeros(len(every_key), np.int32)
        rows[self.row_keys] = np.arange(len(keys))
        self.row_of = rows[every_key & ~self.upper_bits]

    def _lay_out_columns(self) -> None:
        rules, outcomes = self.rules, self.outcomes
        at = rules.bonus_at if rules.bonus_points else 0
        scores = {box: set(outcomes.score[outcomes.of_box[box]].tolist()) for box in rules.upper_boxes}
        sums = {0: {0}}
        for box, possible in scores.items():
            sums |= {
                bits | 1 << box: {a + b for a in so_far for b in possible if a + b < at}
                for bits, so_far in sums.items()
            }

        self.columns: dict[int, slice] = {}  # by written upper boxes; the settled column comes first
        self._column_of: dict[int, np.ndarray] = {}
        column_sums: list[int] = []
        for bits, so_far in sums.items():
            most = sum(max(possible) for box, possible in scores.items() if not bits >> box & 1)
            live = sorted(total for total in so_far if total < at <= total + most)
            first = len(column_sums)
            column_sums += [at, *live]
            self.columns[bits] = slice(first, len(column_sums))
            self._column_of[bits] = np.full(at + 1, first)
            self._column_of[bits][live] = range(first + 1, len(column_sums))

        counted = np.where(outcomes.bits & self.upper_bits, outcomes.score, 0)
        before = np.array(column_sums)[:, None]
        after = np.minimum(before + counted, at)
        # [column, outcome] -> the points it adds to the total, and the column it leads to.
        bonus = rules.bonus_points * ((before < at) & (after == at))
        self.gain = (outcomes.score + outcomes.extra + bonus).astype(np.int16)
        self.next_column = np.empty(after.shape, np.int16)
        for bits, columns in self.columns.items():
            for box, span in enumerate(outcomes.of_box):
                target = self._column_of[bits | 1 << box & self.upper_bits]
                self.next_column[columns, span] = target[after[columns, span]]

    def of(self, card: Card) -> Position:
        by_sum = self._column_of[card.written & self.upper_bits]
        column = by_sum[min(self.rules.upper_sum(card), len(by_sum) - 1)]
        return Position(self.outcomes.key_of(card), int(column))

    def without_bonus(self, position: Position) -> Position:
        """The same open boxes, with no bonus left to play for."""
        return Position(position.key, self.columns[position.key & self.upper_bits].start)

    def after(self, position: Position) -> tuple[np.ndarray, np.ndarray]:
        """The row and the column that each outcome leads to."""
        return self.row_of.take(position.key | self.outcomes.bits), self.next_column[position.column]
