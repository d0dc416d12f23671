"""How a rule set is played, in sentences that are made from the rule set itself."""

from collections.abc import Iterator

from game.i18n import _, ngettext
from game.rules.ruleset import RuleSet
from game.rules.wording import alike_name, box_name


def special_rules(rules: RuleSet) -> list[str]:
    """Everything but the boxes, a sentence or two each. The first is about a turn."""
    parts = (_of_a_turn, _of_columns, _of_points, _of_five_alike, _of_wild_dice, _of_the_clock, _of_winning)
    return [line for part in parts for line in part(rules)]


def _of_a_turn(rules: RuleSet) -> Iterator[str]:
    turn = ngettext(
        "Throw {dice} dice once, then write them in an open box, even for 0.",
        "Throw {dice} dice up to {rolls} times, holding any between throws. Then write one box, even for 0.",
        rules.rolls,
    )
    yield turn.format(dice=rules.dice, rolls=rules.rolls)
    if rules.saved_rolls:
        yield _("Rolls that you don't use are saved, and added to your next turn.")


def _of_columns(rules: RuleSet) -> Iterator[str]:
    if len(rules.columns) == 1:
        if rules.orders == ("down",):
            yield _("The boxes are written in order, from top to bottom.")
        if rules.orders == ("up",):
            yield _("The boxes are written in order, from bottom to top.")
        if rules.columns != (1,):
            yield _("The card counts {times} times its sum.").format(times=rules.columns[0])
        return
    columns = _("The card has {count} columns, each with every box. A turn fills one box of one column.")
    yield columns.format(count=len(rules.columns))
    if set(rules.columns) != {1}:
        worth = ", ".join(f"×{times}" for times in rules.columns)
        yield _("From the left, the columns' sums count {multipliers}.").format(multipliers=worth)
    for number, order in enumerate(rules.orders, 1):
        if order == "down":
            yield _("Column {number} is written from top to bottom.").format(number=number)
        if order == "up":
            yield _("Column {number} is written from bottom to top.").format(number=number)


def _of_points(rules: RuleSet) -> Iterator[str]:
    if rules.bonus_points and rules.upper_boxes:
        if len(rules.columns) == 1:
            bonus = _("{at} or more in the number boxes earns a bonus of {points}.")
        else:
            bonus = _(
                "{at} or more in a column's number boxes adds a bonus of {points} to that column's sum."
            )
        yield bonus.format(at=rules.bonus_at, points=rules.bonus_points)
    patterns = {box.pattern for box in rules.rows}
    if rules.five_alike_is_full_house and "full_house" in patterns:
        yield _("Five alike also count as a full house.")
    if rules.four_alike_is_two_pairs and "two_pairs" in patterns:
        yield _("Four alike also count as two pairs.")


def _of_five_alike(rules: RuleSet) -> Iterator[str]:
    if rules.five_alike_box is None:
        return
    single = len(rules.columns) == 1
    lines = []
    if rules.extra_bonus and single:
        lines.append(_("{alike} earn {points} extra every time, once {box} holds points."))
    elif rules.extra_bonus:
        lines.append(
            _(
                "{alike} earn {points} extra every time, once {box} is written in every column "
                "and holds points in one of them."
            )
        )
    if rules.joker != "none" and single:
        lines.append(_("{alike} are a joker once {box} is written."))
    elif rules.joker != "none":
        lines.append(_("{alike} are a joker once {box} is written in every column."))
    if rules.joker == "forced":
        lines.append(
            _(
                "A joker goes in its own number box if it can; else in a lower box; "
                "else as 0 in another number box."
            )
        )
    if rules.joker != "none":
        lines.append(
            _("With no box open for its own number, a joker fills a full house, a straight or pairs.")
        )
    box = box_name(rules.boxes[rules.five_alike_box])
    yield from (
        line.format(alike=alike_name(rules.alike_count), box=box, points=rules.extra_bonus) for line in lines
    )


def _of_wild_dice(rules: RuleSet) -> Iterator[str]:
    if rules.wild_dice:
        wild = ngettext(
            "{count} die is wild, with a star in place of {faces}.",
            "{count} dice are wild, with a star in place of {faces}.",
            rules.wild_dice,
        ).format(count=rules.wild_dice, faces=", ".join(map(str, rules.starred_faces)))
        yield wild + " " + _("A star stands for the number that scores most in the chosen box.")


def _of_the_clock(rules: RuleSet) -> Iterator[str]:
    if rules.clock:
        clock = _(
            "A turn has {seconds} s of thinking time. At zero the dice go in the topmost box that may "
            "take them; if you have not thrown, they are thrown once."
        )
        yield clock.format(seconds=rules.clock)


def _of_winning(rules: RuleSet) -> Iterator[str]:
    if rules.first_throw_wins:
        at_once = _("{alike} on a turn's first throw win the game at once, unless you play alone.")
        yield at_once.format(alike=alike_name(rules.dice))
    yield _("When every card is full, the highest total wins.")
