"""Why a box is good or bad to write, in words that are computed from the position."""

from collections.abc import Iterator
from itertools import islice

from game.ai.coach.wording import odds_text
from game.ai.solver.choices import Decision
from game.ai.solver.odds import spending_on
from game.ai.solver.turn import Option
from game.i18n import _, decimal, ngettext
from game.rules import NUMBERS, Card, RuleSet
from game.rules.wording import cell_name


def write_reasons(decision: Decision, outcome: int, most: int) -> list[str]:
    """What speaks for the box comes first, and its harm last."""
    box = int(decision.table.positions.outcomes.box[outcome])
    helps_bonus, about_bonus = _about_bonus(decision, box)
    harm = _locks(decision, box) or ("" if helps_bonus else about_bonus)
    reasons = _box_reasons(decision, outcome, box, about_bonus if helps_bonus else "")
    return [*islice(reasons, most - 1), harm] if harm else list(islice(reasons, most))


def _options(decision: Decision) -> dict[int, int]:
    return decision.table.rules.options(decision.card, decision.dice, decision.first_throw)


def _box_reasons(decision: Decision, outcome: int, box: int, about_bonus: str) -> Iterator[str]:
    card, rules, options = decision.card, decision.table.rules, _options(decision)
    if extra := rules.extra(card, decision.dice):
        text = _("Earns {points} extra for another five alike")
        if rules.alike_count == len(NUMBERS):
            text = _("Earns {points} extra for another six alike")
        yield text.format(points=extra)
    if len(options) == 1:
        yield _("The only box that can take these dice")
    if served := options[box] - rules.options(card, decision.dice)[box]:
        yield _("Includes {points} for making it with the first throw").format(points=served)
    if about_bonus:
        yield about_bonus
    if rules.saved_rolls and decision.rolls_left and len(card.open_boxes) > 1:
        saves = ngettext("Saves {count} roll for later", "Saves {count} rolls for later", decision.rolls_left)
        yield saves.format(count=decision.rolls_left)
    if options[box] and (times := rules.multiplier(box)) > 1:
        yield _("Counts {points} in this column").format(points=times * options[box])
    is_most = options[box] >= rules.best_score(box, first_throw=True)
    if is_most:
        yield _("The most that {box} can score").format(box=cell_name(rules, box))
    if len(options) > 1:
        yield from _beside_the_richest(decision, outcome, box, is_most)
        if options[box] < rules.best_score(box) and not (about_bonus and rules.boxes[box].number):
            yield _prospect(decision, box, options[box])


def _beside_the_richest(decision: Decision, outcome: int, box: int, is_most: bool) -> Iterator[str]:
    rules, options = decision.table.rules, _options(decision)
    points = {other: score * rules.multiplier(other) for other, score in options.items()}
    richest, any_open = max(points, key=points.__getitem__), len(options) == len(decision.card.open_boxes)
    name = cell_name(rules, richest)

    def worth(outcome: int | None) -> float:
        assert outcome is not None
        return decision.for_points.value(Option(None, outcome), decision.rolls_left)

    if points[richest] == 0:
        yield (
            _("These dice score in no open box")
            if any_open
            else _("These dice score in no box that is allowed now")
        )
    elif points[richest] == points[box]:
        if not is_most:
            yield (
                _("No open box scores more for these dice")
                if any_open
                else _("No box that is allowed now scores more")
            )
    elif worth(outcome) < worth(decision.outcome_of(richest)):
        yield _("{box} would score {points} more").format(box=name, points=points[richest] - points[box])
    elif options[richest] < rules.best_score(richest):
        yield _("Saves {box} for a better roll").format(box=name)
    else:
        yield _("{box} is worth more to keep open").format(box=name)


def _prospect(decision: Decision, box: int, score: int) -> str:
    """What is given up by writing the box now."""
    rules, outcomes = decision.table.rules, decision.table.positions.outcomes
    facts = {"box": cell_name(rules, box), "rolls": rules.rolls}
    if rules.is_locked(decision.card, box):
        needed = cell_name(rules, rules.needed_boxes[box])
        return _("{box} can't score unless {needed} holds points").format(needed=needed, **facts)
    if score == 0 and not rules.boxes[box].number:
        text = _("A whole turn spent on {box} makes it {chance} of the time")
        if rules.saved_rolls:
            text = _("{rolls} rolls spent on {box} make it {chance} of the time")
        return text.format(chance=odds_text(spending_on(outcomes, box, outcomes.score > 0)), **facts)
    text = _("A whole turn spent on {box} averages {points}")
    if rules.saved_rolls:
        text = _("{rolls} rolls spent on {box} average {points}")
    return text.format(points=decimal(spending_on(outcomes, box, outcomes.score)), **facts)


def _locks(decision: Decision, box: int) -> str:
    """The harm of a 0 in a box that another one needs."""
    rules, card = decision.table.rules, decision.card
    waiting = [
        other for other, needed in rules.needed_boxes.items() if needed == box and card.scores[other] is None
    ]
    if not waiting or _options(decision)[box]:
        return ""
    return _("But then {box} can never score").format(box=cell_name(rules, waiting[0]))


def _about_bonus(decision: Decision, box: int) -> tuple[bool, str]:
    """Whether writing the box does its column's bonus no harm, and the words for it, if there are any."""
    rules, card = decision.table.rules, decision.card
    column = rules.boxes[box].column
    if rules.column_bonus(card, column) or not rules.bonus_in_reach(card, column):
        return True, ""
    after = {
        other: rules.write(card, other, decision.dice, decision.first_throw) for other in _options(decision)
    }
    if rules.column_bonus(after[box], column):
        return True, _("Earns the bonus of {points}").format(
            points=rules.bonus_points * rules.multiplier(box)
        )
    if not rules.bonus_in_reach(after[box], column):
        if len(rules.columns) > 1:
            return False, _("But it puts this column's bonus out of reach")
        return False, _("But it puts the bonus out of reach")
    if rules.boxes[box].number:
        return _pace(rules, after[box], column)
    upper = [written for other, written in after.items() if rules.boxes[other].number]
    in_danger = upper and not any(rules.bonus_in_reach(written, column) for written in upper)
    return True, _("Keeps the bonus in reach") if in_danger else ""


def _pace(rules: RuleSet, card: Card, column: int) -> tuple[bool, str]:
    upper = rules.upper_boxes_by_column[column]
    still_open = [box for box in upper if card.scores[box] is None]
    share = sum(map(rules.best_score, still_open)) / sum(map(rules.best_score, upper))
    to_go = rules.bonus_at - rules.upper_sum(card, column)
    ahead = round(share * rules.bonus_at - to_go)
    if ahead > 0:
        text = _("Leaves {to_go} to go for the bonus, {points} ahead of pace")
    elif ahead < 0:
        text = _("But it leaves {to_go} to go for the bonus, {points} behind pace")
    else:
        text = _("Leaves {to_go} to go for the bonus, right on pace")
    return ahead >= 0, text.format(to_go=to_go, points=abs(ahead))
