"""Why a move is good or bad, in words that are computed from the position."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from game.ai.solver.choices import Decision
from game.ai.solver.odds import going_for, odds_text, scoring_in, spending_on
from game.ai.solver.turn import Option
from game.i18n import _, decimal
from game.rules import DICE_COUNT, NUMBERS, Card, RuleSet
from game.rules.wording import box_name

_MOST_REASONS = 3
_GOOD_COUNT = 3  # dice in an upper box
_WORTH_NAMING = 0.1  # the least share of a keep's points that a box must bring


def reasons_for(decision: Decision, option: Option) -> tuple[str, ...]:
    if option.keep is not None:
        return tuple(islice(_Keep(decision, option.keep).reasons(), _MOST_REASONS))
    return tuple(_write_reasons(decision, option.outcome)[:_MOST_REASONS])


def score_of_alike(rules: RuleSet, box: int, count: int) -> int:
    """The least that so many dice of an upper box's number score there."""
    number = rules.boxes[box].number
    other = next(face for face in NUMBERS if face != number)
    return rules.score(box, (number,) * count + (other,) * (DICE_COUNT - count))


class _Keep:
    """Names the boxes that perfect play makes the most of from this keep, each with its odds."""

    def __init__(self, decision: Decision, keep: int) -> None:
        self._decision, self._keep = decision, keep
        self._positions = decision.table.positions
        self._rules, self._outcomes = self._positions.rules, self._positions.outcomes
        self._endings = decision.perfect.endings(keep, decision.rolls_left)
        self._gain = self._positions.gain[decision.position.column]

    def reasons(self) -> Iterator[str]:
        outcomes = self._outcomes
        named = [reason for box in self._aims() if (reason := self._aim(box))]
        earns_bonus = self._gain > outcomes.score + outcomes.extra
        if self._endings @ earns_bonus > 0.02:
            named.insert(0, _("{chance} to earn the bonus this turn").format(chance=self._odds(earns_bonus)))
        if self._endings @ outcomes.extra > 1:
            extra = _("{chance} for five alike, which earn {points} extra")
            named.insert(
                1, extra.format(chance=self._odds(outcomes.extra > 0), points=self._rules.extra_bonus)
            )
        yield from named
        if len(named) < 2:
            yield _("Averages {points} this turn").format(points=decimal(self._endings @ self._gain))

    def _aims(self) -> list[int]:
        rules, outcomes = self._rules, self._outcomes
        points = self._endings * outcomes.score
        # Three 1s matter as much as three 6s on the way to the bonus. Fewer are a fallback, not an aim.
        for box in rules.upper_boxes:
            span = outcomes.of_box[box]
            is_aim = outcomes.score[span] >= score_of_alike(rules, box, _GOOD_COUNT)
            points[span] *= is_aim * max(NUMBERS) / rules.boxes[box].number
        by_box = np.bincount(outcomes.box, points)
        return [int(box) for box in np.argsort(-by_box) if by_box[box] > _WORTH_NAMING * by_box.sum()]

    def _aim(self, box: int) -> str:
        rules, outcomes = self._rules, self._outcomes
        name = box_name(rules.boxes[box])
        scores = outcomes.score[outcomes.plain[box, outcomes.hands.throwing(self._keep) > 0]]
        if rules.boxes[box].pattern == "any":
            return ""
        if rules.boxes[box].number and rules.boxes[box].points == "matching" and scores.min() < scores.max():
            good = score_of_alike(rules, box, _GOOD_COUNT)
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
        decision = self._decision
        return odds_text(
            going_for(self._outcomes, decision.position.key, wanted, self._keep, decision.rolls_left)
        )


def _write_reasons(decision: Decision, outcome: int) -> list[str]:
    """What speaks for the box comes first, and its harm to the bonus last."""
    box = int(decision.table.positions.outcomes.box[outcome])
    helps_bonus, about_bonus = _about_bonus(decision, box)
    if helps_bonus:
        return list(_box_reasons(decision, outcome, box, about_bonus))
    return [*islice(_box_reasons(decision, outcome, box, ""), _MOST_REASONS - 1), about_bonus]


def _box_reasons(decision: Decision, outcome: int, box: int, about_bonus: str) -> Iterator[str]:
    card, rules = decision.card, decision.table.rules
    options = rules.options(card, decision.dice)
    score, richest = options[box], max(options, key=options.__getitem__)
    if extra := rules.extra(card, decision.dice):
        yield _("Earns {points} extra for another five alike").format(points=extra)
    if len(options) == 1:
        yield _("The only box that can take these dice")
    if about_bonus:
        yield about_bonus
    if score >= rules.best_score(box):
        yield _("The most that {box} can score").format(box=box_name(rules.boxes[box]))
    if len(options) == 1:
        return
    richest_name = box_name(rules.boxes[richest])
    if options[richest] == 0:
        yield _("These dice score in no open box")
    elif options[richest] == score:
        if score < rules.best_score(box):
            yield _("No open box scores more for these dice")
    elif decision.perfect.worth[outcome] < decision.perfect.worth[decision.outcome_of(richest)]:
        yield _("{box} would score {points} more").format(box=richest_name, points=options[richest] - score)
    elif options[richest] < rules.best_score(richest):
        yield _("Saves {box} for a better roll").format(box=richest_name)
    else:
        yield _("{box} is worth more to keep open").format(box=richest_name)
    if score < rules.best_score(box) and not (about_bonus and rules.boxes[box].number):
        yield _prospect(decision, box, score)


def _prospect(decision: Decision, box: int, score: int) -> str:
    """What is given up by writing the box now."""
    rules, outcomes = decision.table.rules, decision.table.positions.outcomes
    name = box_name(rules.boxes[box])
    if score == 0 and not rules.boxes[box].number:
        chance = odds_text(spending_on(outcomes, box, outcomes.score > 0))
        return _("A whole turn spent on {box} makes it {chance} of the time").format(box=name, chance=chance)
    average = decimal(spending_on(outcomes, box, outcomes.score))
    return _("A whole turn spent on {box} averages {points}").format(box=name, points=average)


def _about_bonus(decision: Decision, box: int) -> tuple[bool, str]:
    """Whether writing the box does the bonus no harm, and the words for it, if there are any."""
    rules, card = decision.table.rules, decision.card
    if rules.bonus(card) or not rules.bonus_in_reach(card):
        return True, ""
    after = {other: rules.write(card, other, decision.dice) for other in rules.options(card, decision.dice)}
    if rules.bonus(after[box]):
        return True, _("Earns the bonus of {points}").format(points=rules.bonus_points)
    if not rules.bonus_in_reach(after[box]):
        return False, _("But it puts the bonus out of reach")
    if rules.boxes[box].number:
        return _pace(rules, after[box])
    upper = [written for other, written in after.items() if rules.boxes[other].number]
    return True, _("Keeps the bonus in reach") if upper and not any(map(rules.bonus_in_reach, upper)) else ""


def _pace(rules: RuleSet, card: Card) -> tuple[bool, str]:
    still_open = [box for box in rules.upper_boxes if card.scores[box] is None]
    share = sum(map(rules.best_score, still_open)) / sum(map(rules.best_score, rules.upper_boxes))
    to_go = rules.bonus_at - rules.upper_sum(card)
    ahead = round(share * rules.bonus_at - to_go)
    if ahead > 0:
        text = _("Leaves {to_go} to go for the bonus, {points} ahead of pace")
    elif ahead < 0:
        text = _("But it leaves {to_go} to go for the bonus, {points} behind pace")
    else:
        text = _("Leaves {to_go} to go for the bonus, right on pace")
    return ahead >= 0, text.format(to_go=to_go, points=abs(ahead))
