"""Why dice are worth keeping, in words that are computed from the position."""

from itertools import islice

import numpy as np

from game.ai.coach.wording import odds_text
from game.ai.solver.choices import Decision
from game.ai.solver.odds import going_for, scoring_in
from game.ai.solver.turn import Option
from game.i18n import _, decimal, ngettext
from game.rules import NUMBERS, RuleSet
from game.rules.wording import cell_name

_MISSES = 2  # dice that may show another number in a good upper box
_WORTH_NAMING = 0.1  # the least share of a keep's points that a box must bring


def score_of_alike(rules: RuleSet, box: int, count: int) -> int:
    """The least that so many dice of an upper box's number score there."""
    number = rules.boxes[box].number
    other = next(face for face in NUMBERS if face != number)
    return rules.score(box, (number,) * count + (other,) * (rules.dice - count))


def keep_reasons(decision: Decision, keep: int, most: int) -> list[str]:
    aims = _Aims(decision, keep)
    reasons = aims.reasons(most)
    if not (decision.table.rules.saved_rolls and aims.gave_odds and decision.rolls_left > 1):
        return reasons[:most]
    # The best play would often stop sooner, to save some.
    spending = ngettext(
        "Chances are for using the {count} roll left",
        "Chances are for using all {count} rolls left",
        decision.rolls_left,
    )
    return [*reasons[: most - 1], spending.format(count=decision.rolls_left)]


class _Aims:
    """Names the boxes that play for the best average makes the most of from this keep, each with its odds."""

    def __init__(self, decision: Decision, keep: int) -> None:
        self._decision, self._keep = decision, keep
        self._positions = decision.table.positions
        self._rules, self._outcomes = self._positions.rules, self._positions.outcomes
        self._endings = decision.for_points.endings(Option(keep), decision.rolls_left).sum(axis=0)
        self.gave_odds = False

    def reasons(self, most: int) -> list[str]:
        rules, outcomes = self._rules, self._outcomes
        named = list(islice(filter(None, map(self._aim, self._boxes())), most))
        earns_bonus = self._positions.earns_bonus(self._decision.position.codes)[:, 0]
        if self._endings @ earns_bonus > 0.02:
            bonus = _("{chance} to earn the bonus this turn")
            if len(rules.columns) > 1:
                bonus = _("{chance} to earn a bonus this turn")
            named.insert(0, bonus.format(chance=self._odds(earns_bonus)))
        if self._endings @ outcomes.extra > 1:
            extra = _("{chance} for five alike, which earn {points} extra")
            if rules.alike_count == len(NUMBERS):
                extra = _("{chance} for six alike, which earn {points} extra")
            named.insert(1, extra.format(chance=self._odds(outcomes.extra > 0), points=rules.extra_bonus))
        if len(named) < 2:
            gain = outcomes.points + earns_bonus * rules.bonus_points * outcomes.multiplier
            named.append(_("Averages {points} this turn").format(points=decimal(self._endings @ gain)))
        return named

    def _good_score(self, box: int) -> int:
        return score_of_alike(self._rules, box, self._rules.dice - _MISSES)

    def _boxes(self) -> list[int]:
        """The richest first. Of a row that several columns have open, only the likeliest box is named."""
        rules, outcomes = self._rules, self._outcomes
        points = self._endings * outcomes.score * outcomes.multiplier
        # Three 1s matter as much as three 6s on the way to the bonus. Fewer are a fallback, not an aim.
        for box in rules.upper_boxes:
            span = outcomes.of_box[box]
            points[span] *= (
                (outcomes.score[span] >= self._good_score(box)) * max(NUMBERS) / rules.boxes[box].number
            )
        by_box = np.bincount(outcomes.box, points).reshape(len(rules.columns), -1)
        by_row = by_box.sum(axis=0)
        rows = (int(row) for row in np.argsort(-by_row) if by_row[row] > _WORTH_NAMING * by_row.sum())
        return [int(by_box[:, row].argmax()) * len(by_row) + row for row in rows]

    def _aim(self, box: int) -> str:
        rules, outcomes = self._rules, self._outcomes
        name = cell_name(rules, box)
        scores = outcomes.score[outcomes.plain(box)[outcomes.hands.throwing(self._keep) > 0]]
        if rules.boxes[box].pattern == "any":
            return ""
        if rules.boxes[box].number and rules.boxes[box].points == "matching" and scores.min() < scores.max():
            good = self._good_score(box)
            chance = self._odds(scoring_in(outcomes, box, max(good, scores.min() + 1)))
            if scores.min() >= good:
                text = _("Keeps {points} for {box}, with {chance} for more")
                return text.format(points=scores.min(), box=name, chance=chance)
            return _("{chance} for {points} or more in {box}").format(chance=chance, points=good, box=name)
        if scores.min() == scores.max() > 0:
            return _("Keeps {points} for {box}").format(points=scores.min(), box=name)
        if scores.min() > 0:
            return _("Keeps at least {points} for {box}").format(points=scores.min(), box=name)
        return _("{chance} for {box}").format(chance=self._odds(scoring_in(outcomes, box)), box=name)

    def _odds(self, wanted: np.ndarray) -> str:
        decision, self.gave_odds = self._decision, True
        return odds_text(
            going_for(self._positions, decision.position, wanted, self._keep, decision.rolls_left)
        )
