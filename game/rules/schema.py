"""The house-rule format: from a parsed table to a rule set, and back."""

from collections.abc import Callable
from typing import Any

from game.i18n import _
from game.rules import limits
from game.rules.dice import DICE_COUNT, NUMBERS
from game.rules.fields import Fields, word
from game.rules.patterns import PATTERNS
from game.rules.ruleset import Box, Points, RuleSet
from game.text import BadInput, excerpt, nearest

_FLAGS = ("five_alike_is_full_house", "four_alike_is_two_pairs", "forced_order")
_SIMPLE_KEYS = ("name", "description", "rolls", "extra_bonus", "joker", "clock", *_FLAGS)
_KEYS = ("version", "based_on", "remove", "order", "bonus", "wild", "boxes", *_SIMPLE_KEYS)

# A new box with one of these ids needs no `pattern`.
_IMPLIED_PATTERNS = {name: name for name in PATTERNS} | {"yatzy": "five_of_a_kind", "chance": "any"}
# Ids of boxes that players take for patterns, and that are spelt nothing like them.
_PATTERNS_OF_BOXES = {
    "small_straight": ("run_of_four", "one_to_five"),
    "large_straight": ("run_of_five", "two_to_six"),
    "yatzy": ("five_of_a_kind",),
    "chance": ("any",),
}
_FIVE_ALIKE = 50


def from_data(data: object, rules_id: str, find_base: Callable[[str], RuleSet] | None = None) -> RuleSet:
    """Checks a parsed rule file. Without `find_base`, it must be whole."""
    _check_version(Fields(data))
    top = Fields(data, known=_KEYS)
    base = RuleSet(id=rules_id, name="", boxes=())
    if based_on := top.text("based_on", "", 255):
        if find_base is None:
            raise BadInput(_("based_on: these rules must be whole"))
        base = find_base(based_on)
    bonus = top.table("bonus", ("at", "points"))
    wild = top.table("wild", ("dice", "faces"))
    rules = RuleSet(
        id=rules_id,
        name=top.text("name", "", limits.MAX_NAME) or excerpt(rules_id, limits.MAX_NAME),
        description=top.text("description", "", limits.MAX_DESCRIPTION),
        boxes=_boxes(top, base.boxes),
        rolls=top.number("rolls", base.rolls, 1, limits.MAX_ROLLS),
        bonus_at=bonus.number("at", base.bonus_at, 1, limits.MAX_BONUS_AT),
        bonus_points=bonus.number("points", base.bonus_points, 0, limits.MAX_POINTS),
        extra_bonus=top.number("extra_bonus", base.extra_bonus, 0, limits.MAX_POINTS),
        joker=top.choice("joker", base.joker, ("none", "free", "forced")),
        five_alike_is_full_house=top.flag("five_alike_is_full_house", base.five_alike_is_full_house),
        four_alike_is_two_pairs=top.flag("four_alike_is_two_pairs", base.four_alike_is_two_pairs),
        wild_dice=wild.number("dice", base.wild_dice, 0, DICE_COUNT),
        starred_faces=_starred_faces(wild, base.starred_faces),
        forced_order=top.flag("forced_order", base.forced_order),
        clock=top.number("clock", base.clock, 0, limits.MAX_CLOCK),
    )
    _check_whole(rules, bonus, wild)
    return rules


def to_data(rules: RuleSet) -> dict[str, Any]:
    """The whole rule set, as a file holds it."""
    return {
        "version": limits.FORMAT_VERSION,
        **{key: getattr(rules, key) for key in _SIMPLE_KEYS},
        "bonus": {"at": rules.bonus_at, "points": rules.bonus_points},
        "wild": {"dice": rules.wild_dice, "faces": list(rules.starred_faces)},
        "boxes": {b.id: {"name": b.name, "pattern": b.pattern, "points": b.points} for b in rules.boxes},
    }


def to_json_data(rules: RuleSet) -> dict[str, Any]:
    """A JSON object has no order, and tools do sort its keys, so the card's order is spelled out."""
    return to_data(rules) | {"order": [box.id for box in rules.boxes]}


def _check_version(top: Fields) -> None:
    if top.number("version", limits.FORMAT_VERSION, 1, 1_000_000) > limits.FORMAT_VERSION:
        raise BadInput(_("version: these rules need a newer version of Yatzy"))


def _starred_faces(wild: Fields, default: tuple[int, ...]) -> tuple[int, ...]:
    faces = wild.values.get("faces", list(default))
    if not isinstance(faces, list) or not faces or any(type(f) is not int or f not in NUMBERS for f in faces):
        raise wild.wrong("faces", _("a list of faces from 1 to 6, such as [1, 2]"))
    return tuple(sorted(set(faces)))


def _boxes(top: Fields, inherited: tuple[Box, ...]) -> tuple[Box, ...]:
    boxes = {box.id: box for box in inherited}
    changes = top.table("boxes")
    for box_id in changes.values:
        boxes[box_id] = _box(box_id, changes.table(box_id, ("name", "pattern", "points")), boxes)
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
            message = _("{key}: a new box needs a pattern; or did you mean '{nearest}'?")
            raise BadInput(
                message.format(key=fields.path, nearest=nearest(box_id, [*boxes, *_IMPLIED_PATTERNS]))
            )
        name = box_id.replace("_", " ").title().replace(" Of A ", " of a ")[: limits.MAX_NAME]
        pattern = _pattern(fields, _IMPLIED_PATTERNS.get(box_id, "any"))
        old = Box(box_id, name.strip(), pattern, _FIVE_ALIKE if pattern == "five_of_a_kind" else "matching")
    return Box(
        box_id,
        fields.text("name", "", limits.MAX_NAME) or old.name,
        _pattern(fields, old.pattern),
        _points(fields, old.points),
    )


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


def _check_whole(rules: RuleSet, bonus: Fields, wild: Fields) -> None:
    for index in rules.upper_boxes:
        box = rules.boxes[index]
        if rules.upper_box(box.number) != index:
            message = _("boxes.{box}.pattern: only one box may count the {pattern}")
            raise BadInput(message.format(box=box.id, pattern=box.pattern))
    if rules.five_alike_box is None and (rules.extra_bonus or rules.joker != "none"):
        message = _('{key}: needs a box with the pattern "five_of_a_kind"')
        raise BadInput(message.format(key="extra_bonus" if rules.extra_bonus else "joker"))
    if "at" in bonus.values and "points" not in bonus.values and not rules.bonus_points:
        raise BadInput(_("bonus.points: is missing, so there would be no bonus"))
    if "faces" in wild.values and "dice" not in wild.values and not rules.wild_dice:
        raise BadInput(_("wild.dice: is missing, so no die would have stars"))
