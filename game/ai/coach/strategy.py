"""The strategy page. Every figure, and every claim, is computed for the rules in play."""

from dataclasses import replace

from game.ai.coach.keep_reasons import score_of_alike
from game.ai.coach.wording import describe, kept_text, odds_text
from game.ai.solver.choices import advise
from game.ai.solver.hands import NO_KEEP
from game.ai.solver.odds import spending_on
from game.ai.solver.positions import Position
from game.ai.solver.table import Table
from game.ai.solver.winning.chances import win_chances
from game.engine import start
from game.i18n import _, decimal, ngettext, percent
from game.rules import NUMBERS, PATTERNS, RuleSet, dice_text
from game.rules.wording import box_name, cell_name

_EXAMPLE_FACES = ((1, 1, 6, 6, 6, 2), (2, 3, 4, 4, 6, 6))


def strategy_notes(table: Table) -> list[tuple[str, str]]:
    notes = [
        (_("The upper bonus"), _bonus(table)),
        (_("The big combinations"), _combinations(table)),
        (_("What to reroll"), _rerolls(table)),
        (_("The odds"), _odds(table)),
        (_("Risk late in the game"), _risk(table)),
    ]
    return [(title, " ".join(sentences)) for title, sentences in notes]


def _start(table: Table) -> Position:
    return table.positions.of(table.rules.empty_card())


def _points(table: Table, points: float) -> str:
    """An estimate is not good to a tenth of a point."""
    return decimal(points, 1 if table.exact else 0)


def _bonus(table: Table) -> list[str]:
    rules = table.rules
    if not rules.bonus_in_reach(rules.empty_card()):
        return [
            _("There is no bonus to be had in these rules."),
            _("Each box counts only for its own points."),
        ]
    reach = _("Reach {at} in the number boxes for a bonus of {points}.")
    if len(rules.columns) > 1:
        reach = _("Reach {at} in a column's number boxes for a bonus of {points} in that column.")
    sentences = [reach.format(at=rules.bonus_at, points=rules.bonus_points)]
    for count in range(1, rules.dice + 1):
        if sum(score_of_alike(rules, box, count) for box in rules.upper_boxes_by_column[0]) >= rules.bonus_at:
            enough = ngettext(
                "With {count} die of each number you get there; that is the pace to keep.",
                "With {count} dice of each number you get there; that is the pace to keep.",
                count,
            )
            sentences.append(enough.format(count=count))
            break
    without = table.look_up(table.positions.without_bonus(_start(table).codes), 1).means[0, 0]
    worth = _("With the best play, the bonus adds {points} points to an average game.")
    if len(rules.columns) > 1:
        worth = _("With good play, the bonuses add about {points} points to an average game.")
    elif not table.exact:
        worth = _("With good play, the bonus adds about {points} points to an average game.")
    return [*sentences, worth.format(points=_points(table, max(table.to_come(_start(table)) - without, 0)))]


def _big_boxes(rules: RuleSet) -> list[int]:
    """The lower boxes that can be missed and that wait for no other, the richest first."""
    lower = (
        row for row, box in enumerate(rules.rows) if not (box.number or box.needs or box.pattern == "any")
    )
    return sorted(lower, key=rules.best_score, reverse=True)


def _chance(table: Table, box: int, keep: int, throws: int) -> str:
    outcomes = table.positions.outcomes
    return odds_text(spending_on(outcomes, box, outcomes.score > 0, keep, throws))


def _combinations(table: Table) -> list[str]:
    rules = table.rules
    pays = _("{box} pays up to {points}; a whole turn spent on it makes it {chance} of the time.")
    if rules.saved_rolls:
        pays = _("{box} pays up to {points}; {rolls} rolls spent on it make it {chance} of the time.")
    sentences = [
        pays.format(
            box=box_name(rules.boxes[box]),
            points=rules.best_score(box, first_throw=True) * max(rules.columns),
            rolls=rules.rolls,
            chance=_chance(table, box, NO_KEEP, rules.rolls),
        )
        for box in _big_boxes(rules)[:2]
    ] or [_("This card has no combinations to chase.")]
    in_turn = rules.boxes_in_turn(0)
    if len(in_turn) == 1:
        return (
            sentences
            if rules.saved_rolls
            else [*sentences, _("You get one turn for each box, so go all out for it.")]
        )
    worth = table.turn_worth(_start(table))[0]
    zeros = {box: worth[table.positions.outcomes.of_box[box].start] for box in in_turn}
    box = max(zeros, key=zeros.__getitem__)
    cheapest = _("A 0 in the first turn hurts least in {box}: about {points} points off an average game.")
    points = _points(table, max(table.to_come(_start(table)) - zeros[box], 0))
    return [*sentences, cheapest.format(box=cell_name(rules, box), points=points)]


def _rerolls(table: Table) -> list[str]:
    rules = table.rules
    if rules.rolls == 1:
        return [
            _("There is one throw a turn, so nothing can be thrown again."),
            _("All the skill is in the choice of box."),
        ]
    example = _("If the game opens with {dice}, the best move is “{move}”.")
    if not table.is_exact_for(rules.empty_card()):
        example = _("If the game opens with {dice}, the coach suggests “{move}”.")
    sentences = []
    for faces in _EXAMPLE_FACES:
        dice = rules.values_of(faces[: rules.dice])
        best = advise(table, rules.empty_card(), dice, rules.rolls - 1)[0]
        sentences.append(example.format(dice=dice_text(dice), move=describe(rules, best)))
    if rules.saved_rolls:
        roll = table.to_come(_start(table)._replace(saved=1)) - table.to_come(_start(table))
        saving = _("Early on, a saved roll is worth about {points} points, so throw again only to gain more.")
        sentences.append(saving.format(points=_points(table, roll)))
    elif rules.wild_dice < rules.dice and any(
        box.points == "all" or box.pattern == "any" for box in rules.rows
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
        sentences.append(_("A wild die shows a star {chance} of the time.").format(chance=star))
    else:
        sentences.append(
            _("One die shows the number you want {chance} of the time.").format(chance=odds_text(1 / 6))
        )
    for box in _big_boxes(rules)[:2] if throws else ():
        example = PATTERNS[rules.boxes[box].pattern].example
        # Without its 1, which a wild die may not have, or else without its last die.
        short = example[1:] if example[0] == 1 else example[:-1]
        dice = rules.values_of((*short, *NUMBERS)[: rules.dice])
        keep = hands.row_of(dice, tuple(die < len(short) for die in range(rules.dice)))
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
    lead, state = max(round(table.sd / 10) * 5, 2), start(table.rules, 2)
    chance = win_chances(table, state._replace(cards=(replace(state.card, extra=lead), state.card)))[0]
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
