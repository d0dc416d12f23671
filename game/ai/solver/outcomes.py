"""The ways a turn can end, as arrays. Every score is asked of the rule set."""

import numpy as np

from game.ai.solver.hands import hands_of
from game.rules import RuleSet


class Outcomes:
    """An outcome is a box, its score and the extra bonus that comes with it.

    Every column of the card has the same `width` outcomes, and they are numbered column after column.
    """

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.hands = hands_of(rules)
        rows, rolls, columns = range(len(rules.rows)), self.hands.rolls, len(rules.columns)
        self.first_throw_pays = any(box.first_throw_plus for box in rules.rows)
        firsts = (False, True) if self.first_throw_pays else (False,)
        has_special = rules.extra_bonus or rules.joker != "none"
        # For a special roll, which may be a joker or earn the extra bonus, the number that is alike; else 0.
        self.alike = np.array([rules.alike_number(dice) if has_special else 0 for dice in rolls])
        self.special = np.flatnonzero(self.alike)

        # [first throw, joker, row, roll] -> the score
        scores = np.empty((len(firsts), 2, len(rows), len(rolls)), np.int64)
        for first in firsts:
            scores[int(first)] = [[rules.score(row, dice, False, first) for dice in rolls] for row in rows]
            for roll in self.special.tolist() if rules.joker != "none" else ():
                scores[int(first), 1, :, roll] = [rules.score(row, rolls[roll], True, first) for row in rows]
        # Row, score and extra bonus in one number, which sorts as the outcomes do.
        span = 2 * (int(scores.max()) + 1)
        zeros = np.array(rows) * span
        has_extra = np.array([0, 1])[:, None, None, None] * (self.alike > 0) * (rules.extra_bonus > 0)
        tags = zeros[:, None] + 2 * scores[:, None] + has_extra
        listed = np.unique(np.concatenate([tags.ravel(), zeros, zeros + has_extra.max()]))

        self.width = len(listed)
        self.count = self.width * columns  # as an outcome, it stands for "not allowed"
        self.column = np.repeat(np.arange(columns), self.width)
        self.row = np.tile(listed // span, columns)
        self.box = self.column * len(rows) + self.row
        self.score = np.tile(listed % span // 2, columns)
        self.extra = np.tile(listed % 2 * rules.extra_bonus, columns)
        self.multiplier = np.array(rules.columns)[self.column]
        self.points = self.score * self.multiplier + self.extra  # added to the total, but for a bonus
        self.of_box = [slice(*np.searchsorted(self.box, (box, box + 1))) for box in range(len(rules.boxes))]
        # The outcome with the same box and extra bonus, and no score.
        as_zero = np.array([span.start for span in self.of_box])[self.box] + (self.extra > 0)
        self.as_zero = np.append(as_zero, self.count)
        # [first throw, earns the extra bonus, joker, row, roll] -> the outcome in the first column
        self.of_roll = np.searchsorted(listed, tags)

    def plain(self, box: int, first_throw: bool = False) -> np.ndarray:
        """Each roll's outcome in a box that is not locked, with no joker and no extra bonus."""
        column, row = divmod(box, len(self.rules.rows))
        return self.of_roll[-1 if first_throw else 0, 0, 0, row] + column * self.width
