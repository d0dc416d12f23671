"""The strategy page. Every figure, and every claim, is computed for the rules in play."""

import numpy as np

from game.ai.coach.reasons import score_of_alike
from game.ai.coach.wording import describe, kept_text
from game.ai.solver.chances import against_finals, finals_between_turns
from game.ai.solver.choices import advise
from game.ai.solver.hands import NO_KEEP
from game.ai.solver.odds import odds_text, spending_on
from game.ai.solver.table import Table
from game.i18n import _, decimal, ngettext, percent
from game.rules import DICE_COUNT, NUMBERS, PATTERNS, RuleSet, dice_text
from game.rules.wording import box_name

_EXAMPLE_FACES = ((1, 1, 6, 6, 6), (2, 3, 4, 4, 6))


def strategy_notes(table: Table) -> list[tuple[str, str]]:
    notes = [
        (_("The upper bonus"), _bonus(table)),
        (_("The big combinations"), _combinations(table)),
        (_("What to reroll"), _rerolls(table)),
        (_("The odds"), _odds(table)),
        (_("Risk late in the game"), _risk(table)),
    ]
    return [(title, " ".join(sentences)) for title, sentences in notes]


def _bonus(table: Table) -> list[str]:
    rules = table.rules
    if not rules.bonus_in_reach(rules.empty_card()):
        return [
            _("There is no bonus to be had in these rules."),
            _("Each box counts only for its own points."),
        ]
    facts = {"at": rules.bonus_at, "points": rules.bonus_points}
    sentences = [_("Reach {at} in the number boxes for a bonus of {points}.").format(**facts)]
    for count in range(1, DICE_COUNT + 1):
        if sum(score_of_alike(rules, box, count) for box in rules.upper_boxes) >= rules.bonus_at:
            enough = ngettext(
                "With {count} die of each number you get there; that is the pace to keep.",
                "With {count} dice of each number you get there; that is the pace to keep.",
                count,
            )
            sentences.append(enough.format(count=count))
            break
    positions = table.positions
    gain = table.mean - table.to_come(positions.without_bonus(positions.of(rules.empty_card())))
    worth = _("With the best play, the bonus adds {points} points to an average game.")
    return [*sentences, worth.format(points=decimal(gain))]


def _big_boxes(rules: RuleSet) -> list[int]:
    """The lower boxes that can be missed, the richest first."""
    boxes = [index for index, box in enumerate(rules.boxes) if not box.number and box.pattern != "any"]
    return sorted(boxes, key=rules.best_score, reverse=True)


def _chance(table: Table, box: int, keep: int, throws: int) -> str:
    outcomes = table.positions.outcomes
    return odds_text(spending_on(outcomes, box, outcomes.score > 0, keep, throws))


def _combinations(table: Table) -> list[str]:
    rules = table.rules
    pays = _("{box} pays up to {points}; a whole turn spent on it makes it {chance} of the time.")
    sentences = [
        pays.format(
            box=box_name(rules.boxes[box]),
            points=rules.best_score(box),
            chance=_chance(table, box, NO_KEEP, rules.rolls),
        )
        for box in _big_boxes(rules)[:2]
    ] or [_("This card has no combinations to chase.")]
    if rules.forced_order or len(rules.boxes) == 1:
        return [*sentences, _("You get one turn for each box, so go all out for it.")]
    positions = table.positions
    zeros = table.worth(positions.of(rules.empty_card()))[[span.start for span in positions.outcomes.of_box]]
    cheapest = _("A 0 in the first turn hurts least in {box}: about {points} points off an average game.")
    name = box_name(rules.boxes[zeros.argmax()])
    return [*sentences, cheapest.format(box=name, points=decimal(table.mean - zeros.max()))]


def _rerolls(table: Table) -> list[str]:
    rules = table.rules
    if rules.rolls == 1:
        return [
            _("There is one throw a turn, so nothing can be thrown again."),
            _("All the skill is in the choice of box."),
        ]
    sentences = []
    for dice in map(rules.values_of, _EXAMPLE_FACES):
        best = advise(table, rules.empty_card(), dice, rules.rolls - 1)[0]
        example = _("If the game opens with {dice}, the best move is “{move}”.")
        sentences.append(example.format(dice=dice_text(dice), move=describe(rules, best)))
    if rules.wild_dice < DICE_COUNT and any(
        box.points == "all" or box.pattern == "any" for box in rules.boxes
    ):
        average = 0.0
        for _throw in range(rules.rolls - 1):
            average = sum(max(face, average) for face in NUMBERS) / len(NUMBERS)
        high = _("For a high sum, keep an ordinary die that shows {first} or more after the first throw.")
        if rules.rolls > 2:
            high = _(
                "For a high sum, keep an ordinary die that shows {first} or more after the first throw, "
                "and 4 or more before the last."
            )
        sentences.append(high.format(first=int(average) + 1))
    return sentences


def _odds(table: Table) -> list[str]:
    rules, hands = table.rules, table.positions.hands
    throws = rules.rolls - 1
    sentences = []
    if rules.wild_dice:
        star = odds_text(len(rules.starred_faces) / len(NUMBERS))
        sentences.append(_("A joker shows a star {chance} of the time.").format(chance=star))
    else:
        sentences.append(
            _("One die shows the number you want {chance} of the time.").format(chance=odds_text(1 / 6))
        )
    for box in _big_boxes(rules)[:2] if throws else ():
        example = PATTERNS[rules.boxes[box].pattern].example
        # Without its 1, which a joker may not have, or else without its last die.
        short = example[1:] if example[0] == 1 else example[:-1]
        dice = rules.values_of((*short, *NUMBERS)[:DICE_COUNT])
        keep = hands.row_of(dice, tuple(die < len(short) for die in range(DICE_COUNT)))
        holding = ngettext(
            "Holding {dice} with {count} throw left gives {chance} for {box}.",
            "Holding {dice} with {count} throws left gives {chance} for {box}.",
            throws,
        )
        chance, name = _chance(table, box, keep, throws), box_name(rules.boxes[box])
        held = kept_text(hands.values[keep], hands.hands[keep][1])
        sentences.append(holding.format(dice=held, count=throws, chance=chance, box=name))
    if len(sentences) == 1:
        sentences.append(_("Dice have no memory: a number is never due."))
    return sentences


def _risk(table: Table) -> list[str]:
    finals = finals_between_turns(table, table.rules.empty_card(), exact_boxes=3)
    lead = max(round(table.sd / 10) * 5, 2)
    chance = float(finals @ against_finals([finals], np.arange(len(finals)) + lead))
    early = _(
        "Even a head start of {lead} points wins only about {chance} of games, so early on, play for points."
    )
    if chance > 0.9:
        early = _(
            "These rules leave little to luck: a head start of {lead} points wins about {chance} of games."
        )
    return [
        early.format(lead=lead, chance=percent(chance)),
        _(
            "In the last rounds only the win counts: when behind, go for the long shot "
            "that would be enough; when ahead, take the sure points."
        ),
    ]
