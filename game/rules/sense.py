"""Rules whose keys are each right, and that still make no sense together."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.i18n import _
from game.rules.card import Box
from game.rules.dice import NUMBERS
from game.rules.patterns import PATTERNS
from game.rules.ruleset import RuleSet
from game.rules.wording import box_name


class Conflict(NamedTuple):
    """The reason names boxes as the card does, so that it suits the editor as well as a file."""

    keys: Sequence[str]  # the keys of a rule file that take part, the likeliest culprit first
    reason: str


def conflicts(rules: RuleSet) -> Iterator[Conflict]:
    yield from _of_dice(rules)
    yield from _of_columns(rules)
    for box in rules.rows:
        yield from _of_pattern(rules, box)
        if box.needs:
            yield from _of_needs(rules, box)
    if rules.five_alike_box is None and (rules.extra_bonus or rules.joker != "none"):
        key = "extra_bonus" if rules.extra_bonus else "joker"
        yield Conflict([key, "remove", "boxes"], _("the extra bonus and the joker need a box for five alike"))


def _of_dice(rules: RuleSet) -> Iterator[Conflict]:
    if rules.wild_dice > rules.dice:
        reason = _("{wild} wild dice are more than the {count} dice of the game")
        yield Conflict(["wild.dice", "dice"], reason.format(wild=rules.wild_dice, count=rules.dice))
    if rules.saved_rolls and rules.rolls == 1:
        yield Conflict(["saved_rolls", "rolls"], _("a turn of one roll leaves none to save"))
    if rules.first_throw_wins and rules.starred_faces == NUMBERS and rules.wild_dice >= rules.dice - 1:
        keys = ["first_throw_wins", "wild.faces", "wild.dice", "dice"]
        yield Conflict(keys, _("with so many stars, the first throw would always win"))


def _of_columns(rules: RuleSet) -> Iterator[Conflict]:
    if rules.forced_order and set(rules.column_orders) not in ({"free"}, {"down"}):
        reason = _("forced_order makes every column go down; set it to false for other orders")
        yield Conflict(["column_orders", "forced_order"], reason)
    ids = {box.id for box in rules.rows}
    for box in rules.boxes[len(rules.rows) :]:
        if box.id in ids:
            reason = _("the id {id} belongs to {box} in column {column}; give the other box another id")
            details = {"id": box.id, "box": box_name(box), "column": box.column + 1}
            yield Conflict([f"boxes.{box.id}", "columns"], reason.format(**details))


def _of_pattern(rules: RuleSet, box: Box) -> Iterator[Conflict]:
    if PATTERNS[box.pattern].fewest_dice > rules.dice:
        reason = _("{box} takes six dice, and the game has five").format(box=box_name(box))
        yield Conflict([f"boxes.{box.id}.pattern", "dice", f"boxes.{box.id}"], reason)
    rivals = [other for other in reversed(rules.rows) if box.number and other.number == box.number]
    if len(rivals) > 1:
        keys = [f"boxes.{other.id}{ending}" for ending in (".pattern", "") for other in rivals]
        yield Conflict(
            keys, _("only one box may count the dice that show {number}").format(number=box.number)
        )


def _of_needs(rules: RuleSet, box: Box) -> Iterator[Conflict]:
    key = f"boxes.{box.id}.needs"
    rows = {row.id: row for row in rules.rows}
    if box.needs not in rows:
        reason = _("{box} needs the box {id}, which is not on the card")
        yield Conflict([key, "remove"], reason.format(box=box_name(box), id=box.needs))
        return
    chain = [box]
    while chain[-1].needs in rows and chain[-1] not in chain[:-1]:
        chain.append(rows[chain[-1].needs])
    if box in chain[1:]:
        reason = _("{box} could never score, because what it needs leads back to itself")
        yield Conflict([f"boxes.{link.id}.needs" for link in chain], reason.format(box=box_name(box)))
    needed = rows[box.needs]
    too_late = "down" if rules.rows.index(needed) > rules.rows.index(box) else "up"
    if set(rules.orders) == {too_late}:
        reason = _("{box} could never score, because it is written before {needed}, which it needs")
        keys = [key, "column_orders", "forced_order", "order"]
        yield Conflict(keys, reason.format(box=box_name(box), needed=box_name(needed)))
