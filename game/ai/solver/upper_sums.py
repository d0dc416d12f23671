"""How far one column of a card is on its way to the bonus."""

import numpy as np

from game.ai.solver.outcomes import Outcomes


class UpperSums:
    """A stage is the written upper boxes and their sum.

    Sums that can't occur have no stage, and all sums that settle the bonus, either way, share one.
    """

    def __init__(self, outcomes: Outcomes) -> None:
        rules, first_column = outcomes.rules, slice(outcomes.width)
        self.rows = rules.upper_boxes_by_column[0]
        self.bits = sum(1 << row for row in self.rows)
        self.target = target = rules.bonus_at if rules.bonus_points else 0
        scores = {row: set(outcomes.score[outcomes.of_box[row]].tolist()) for row in self.rows}
        sums = {0: {0}}
        for row, possible in scores.items():
            sums |= {
                bits | 1 << row: {a + b for a in so_far for b in possible if a + b < target}
                for bits, so_far in sums.items()
            }

        self.stages: dict[int, range] = {}  # by written upper boxes; the settled stage comes first
        self._stage_of: dict[int, np.ndarray] = {}
        stage_sums: list[int] = []
        for bits, so_far in sums.items():
            most = sum(max(possible) for row, possible in scores.items() if not bits >> row & 1)
            live = sorted(total for total in so_far if total < target <= total + most)
            first = len(stage_sums)
            stage_sums += [target, *live]
            self.stages[bits] = range(first, len(stage_sums))
            self._stage_of[bits] = np.full(target + 1, first)
            self._stage_of[bits][live] = range(first + 1, len(stage_sums))
        self.sums = np.array(stage_sums)
        self.settled = np.concatenate([np.full(len(stages), stages[0]) for stages in self.stages.values()])

        counted = outcomes.score[first_column] * (self.bits >> outcomes.row[first_column] & 1)
        after = np.minimum(self.sums[:, None] + counted, target)
        # [stage, outcome of the first column] -> whether it earns the bonus, and the stage that it leads to
        self.earns = (self.sums[:, None] < target) & (after == target)
        self.next = np.empty(after.shape, np.int16)
        for bits, stages in self.stages.items():
            part = slice(stages.start, stages.stop)
            for row, span in enumerate(outcomes.of_box[: len(rules.rows)]):
                self.next[part, span] = self._stage_of[bits | 1 << row & self.bits][after[part, span]]

    def stage_of(self, written: int, upper_sum: int) -> int:
        return int(self._stage_of[written & self.bits][min(upper_sum, self.target)])
