"""The house-rule format: from a parsed table to a rule set, and back."""

from collections.abc import Callable
from typing import Any, get_args

from game.i18n import _
from game.rules import limits
from game.rules.card import Box, Points
from game.rules.dice import NUMBERS
from game.rules.fields import Fields, not_one_of, word
from game.rules.patterns import PATTERNS
from game.rules.ruleset import Order, RuleSet
from game.rules.sense import conflicts
from game.text import BadInput, excerpt, nearest

_FLAGS = ("five_alike_is_full_house", "four_alike_is_two_pairs", "forced_order")
_SIMPLE_KEYS = ("name", "description", "rolls", "extra_bonus", "joker", "clock", *_FLAGS)
# These are written only where they are used. The files that the first release saved carry a checksum of
# their text, which must come out the same today.
OPTIONAL_KEYS = ("dice", "saved_rolls", "columns", "column_orders", "first_throw_wins")
_OPTIONAL_BOX_KEYS = ("plus", "first_throw_plus", "needs")
_KEYS = ("version", "based_on", "remove", "order", "bonus", "wild", "boxes", *_SIMPLE_KEYS, *OPTIONAL_KEYS)
_BOX_KEYS = ("name", "pattern", "points", *_OPTIONAL_BOX_KEYS)

# A new box with one of these ids needs no `pattern`.
_IMPLIED_PATTERNS = {name: name for name in PATTERNS} | {"yatzy": "five_of_a_kind", "chance": "any"}
# Ids of boxes that players take for patterns, and that are spelt nothing like them.
_PATTERNS_OF_BOXES = {
    "small_straight": ("run_of_four", "one_to_five"),
    "large_straight": ("run_of_five", "two_to_six"),
    "full_straight": ("one_to_six",),
    "straight": ("round_run", "run_of_five"),
    "villa": ("two_triples",),
    "tower": ("four_and_two",),
    "yatzy": ("five_of_a_kind", "six_of_a_kind"),
    "chance": ("any",),
}
_USUAL_POINTS = {"five_of_a_kind": 50, "six_of_a_kind": 100}


def from_data(data: object, rules_id: str, find_base: Callable[[str], RuleSet] | None = None) -> RuleSet:
    """Checks a parsed rule file. Without `find_base`, it must be whole."""
    _check_version(Fields(data))
    top = Fields(data, known=_KEYS)
    base = RuleSet(id=rules_id, name="", boxes=())
    if based_on := top.text("based_on", "", limits.MAX_PATH):
        if find_base is None:
            raise BadInput(_("based_on: these rules must be whole"))
        base = find_base(based_on)
    bonus = top.table("bonus", ("at", "points"))
    wild = top.table("wild", ("dice", "faces"))
    columns = _columns(top, base.columns)
    rules = RuleSet(
        id=rules_id,
        name=top.text("name", "", limits.MAX_NAME) or excerpt(rules_id, limits.MAX_NAME),
        description=top.text("description", "", limits.MAX_DESCRIPTION),
        boxes=_boxes(top, base.rows),
        rolls=top.number("rolls", base.rolls, 1, limits.MAX_ROLLS),
        bonus_at=bonus.number("at", base.bonus_at, 1, limits.MAX_BONUS_AT),
        bonus_points=bonus.number("points", base.bonus_points, 0, limits.MAX_POINTS),
        extra_bonus=top.number("extra_bonus", base.extra_bonus, 0, limits.MAX_POINTS),
        joker=top.choice("joker", base.joker, ("none", "free", "forced")),
        five_alike_is_full_house=top.flag("five_alike_is_full_house", base.five_alike_is_full_house),
        four_alike_is_two_pairs=top.flag("four_alike_is_two_pairs", base.four_alike_is_two_pairs),
        wild_dice=wild.number("dice", base.wild_dice, 0, limits.MAX_DICE),
        starred_faces=_starred_faces(wild, base.starred_faces),
        forced_order=top.flag("forced_order", base.forced_order),
        clock=top.number("clock", base.clock, 0, limits.MAX_CLOCK),
        dice=top.number("dice", base.dice, limits.MIN_DICE, limits.MAX_DICE),
        saved_rolls=top.flag("saved_rolls", base.saved_rolls),
        columns=columns,
        column_orders=_column_orders(top, base.column_orders, len(columns)),
        first_throw_wins=top.flag("first_throw_wins", base.first_throw_wins),
    )
    _check_sense(rules, top)
    return rules


def to_data(rules: RuleSet) -> dict[str, Any]:
    """The whole rule set, as a file holds it."""
    usual = RuleSet("", "", ())
    used = {key: value for key in OPTIONAL_KEYS if (value := getattr(rules, key)) != getattr(usual, key)}
    if set(rules.column_orders) == {"free"}:
        used.pop("column_orders", None)
    return {
        "version": limits.FORMAT_VERSION,
        **{key: getattr(rules, key) for key in _SIMPLE_KEYS},
        **{key: list(value) if isinstance(value, tuple) else value for key, value in used.items()},
        "bonus": {"at": rules.bonus_at, "points": rules.bonus_points},
        "wild": {"dice": rules.wild_dice, "faces": list(rules.starred_faces)},
        "boxes": {box.id: _box_data(box) for box in rules.rows},
    }


def _box_data(box: Box) -> dict[str, Any]:
    return {key: value for key in _BOX_KEYS if (value := getattr(box, key))}


def to_json_data(rules: RuleSet) -> dict[str, Any]:
    """A JSON object has no order, and tools do sort its keys, so the card's order is spelled out."""
    return to_data(rules) | {"order": [box.id for box in rules.rows]}


def _check_version(top: Fields) -> None:
    if top.number("version", limits.FORMAT_VERSION, 1, 1_000_000) > limits.FORMAT_VERSION:
        raise BadInput(_("version: these rules need a newer version of Yatzy"))


def _starred_faces(wild: Fields, default: tuple[int, ...]) -> tuple[int, ...]:
    expected = _("a list of faces from 1 to 6, such as [1, 2]")
    return tuple(sorted(set(wild.numbers("faces", default, min(NUMBERS), max(NUMBERS), expected))))


def _columns(top: Fields, default: tuple[int, ...]) -> tuple[int, ...]:
    expected = _("a list of up to {limit} multipliers from 1 to {high}, such as [1, 2, 3]")
    expected = expected.format(limit=limits.MAX_COLUMNS, high=limits.MAX_MULTIPLIER)
    columns = top.numbers("columns", default, 1, limits.MAX_MULTIPLIER, expected)
    if len(columns) > limits.MAX_COLUMNS:
        raise top.wrong("columns", expected)
    return columns


def _column_orders(top: Fields, inherited: tuple[Order, ...], columns: int) -> tuple[Order, ...]:
    if not top.has("column_orders") and set(inherited) == {"free"}:
        return ()
    given = top.choices("column_orders", get_args(Order), _('a list such as ["down", "free", "up"]'))
    orders = tuple(given) if top.has("column_orders") else inherited
    if len(orders) != columns:
        message = _("column_orders: needs one order for each of the columns: {columns}, not {count}")
        raise BadInput(message.format(columns=columns, count=len(orders)))
    return orders


def _boxes(top: Fields, inherited: tuple[Box, ...]) -> tuple[Box, ...]:
    boxes = {box.id: box for box in inherited}
    changes = top.table("boxes")
    for box_id in changes.values:
        boxes[box_id] = _box(box_id, changes.table(box_id, _BOX_KEYS), boxes)
    for box in boxes.values():
        if box.needs and box.needs not in boxes:
            raise not_one_of(f"boxes.{box.id}.needs", box.needs, boxes)
    for box_id in top.words("remove", boxes):
        del boxes[box_id]
    if not 1 <= len(boxes) <= limits.MAX_BOXES:
        message = _("boxes: a card has 1 to {limit} boxes, not {count}; add based_on or change [boxes]")
        raise BadInput(message.format(limit=limits.MAX_BOXES, count=len(boxes)))
    first = top.words("order", boxes)
    return tuple(boxes[box_id] for box_id in dict.fromkeys([*first, *boxes]))


def _box(box_id: str, fields: Fields, boxes: dict[str, Box]) -> Box:
    if not box_id.replace("_", "").isalnum() or len(box_id) > limits.MAX_NAME:
        message = _("{key}: a box's id is at most {limit} letters, digits and underscores")
        raise BadInput(message.format(key=fields.path, limit=limits.MAX_NAME))
    old = boxes.get(box_id)
    if old is None:
        if "pattern" not in fields.values and box_id not in _IMPLIED_PATTERNS:
            raise _no_pattern(box_id, fields.path, boxes)
        name = box_id.replace("_", " ").title().replace(" Of A ", " of a ")[: limits.MAX_NAME]
        pattern = _pattern(fields, _IMPLIED_PATTERNS.get(box_id, "any"))
        old = Box(box_id, name.strip(), pattern, _USUAL_POINTS.get(pattern, "matching"))
    return Box(
        box_id,
        fields.text("name", "", limits.MAX_NAME) or old.name,
        _pattern(fields, old.pattern),
        _points(fields, old.points),
        fields.number("plus", old.plus, 0, limits.MAX_POINTS),
        fields.number("first_throw_plus", old.first_throw_plus, 0, limits.MAX_POINTS),
        word(fields.text("needs", old.needs, limits.MAX_NAME)),
    )


def _no_pattern(box_id: str, key: str, boxes: dict[str, Box]) -> BadInput:
    row, _underscore, column = box_id.rpartition("_")
    if row in boxes and column.isdigit():
        message = _("{key}: a new box needs a pattern; to change '{nearest}' in every column, use that id")
        return BadInput(message.format(key=key, nearest=row))
    if near := nearest(box_id, [*boxes, *_IMPLIED_PATTERNS]):
        message = _("{key}: a new box needs a pattern; or did you mean '{nearest}'?")
        return BadInput(message.format(key=key, nearest=near))
    return BadInput(_('{key}: a new box needs a pattern, such as pattern = "any"').format(key=key))


def _pattern(fields: Fields, default: str) -> str:
    given = word(str(fields.values.get("pattern")))
    if given in _PATTERNS_OF_BOXES:
        message = _("{key}: '{given}' is not known; did you mean '{nearest}'?")
        meant = "' / '".join(_PATTERNS_OF_BOXES[given])
        raise BadInput(message.format(key=fields.name("pattern"), given=given, nearest=meant))
    return fields.choice("pattern", default, PATTERNS)


def _points(fields: Fields, default: Points) -> Points:
    value = fields.values.get("points", default)
    if isinstance(value, str) and not value.strip().isdigit():
        return fields.choice("points", value, ("matching", "all"))
    if type(value) is not int or not 1 <= value <= limits.MAX_POINTS:
        expected = _('"matching", "all" or a whole number from 1 to {high} without quotes')
        raise fields.wrong("points", expected.format(high=limits.MAX_POINTS))
    return value


def _check_sense(rules: RuleSet, top: Fields) -> None:
    for conflict in conflicts(rules):
        # The rules that a file is based on made sense, so the fault is with a key that this file gives.
        key = next(filter(top.has, conflict.keys), conflict.keys[0])
        raise BadInput(f"{key}: {conflict.reason}")
    if top.has("bonus.at") and not top.has("bonus.points") and not rules.bonus_points:
        raise BadInput(_("bonus.points: is missing, so there would be no bonus"))
    if top.has("wild.faces") and not top.has("wild.dice") and not rules.wild_dice:
        raise BadInput(_("wild.dice: is missing, so no die would have stars"))
