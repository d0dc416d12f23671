"""Dice as values: 1 to 6, or a star."""

from collections import Counter
from collections.abc import Iterable

from game.i18n import _
from game.text import BadInput, excerpt

DICE_COUNT = 5  # only a default: ask RuleSet.dice
NUMBERS = (1, 2, 3, 4, 5, 6)
STAR = 0

Dice = tuple[int, ...]


def parse_dice(text: str, count: int = DICE_COUNT) -> Dice:
    """Reads `15523`, `1,5,5,2,3` or `1 5 5 2 3`, with `*` for a star."""
    marks = [mark for mark in text if mark != "," and not mark.isspace()]
    for mark in marks:
        if mark not in "123456*":
            raise BadInput(_("a die shows 1 to 6 or *, not '{mark}'").format(mark=excerpt(repr(mark)[1:-1])))
    if len(marks) != count:
        raise BadInput(_("{needed} dice are needed, not {count}").format(needed=count, count=len(marks)))
    return tuple(STAR if mark == "*" else int(mark) for mark in marks)


def dice_text(dice: Iterable[int]) -> str:
    return " ".join("*" if value == STAR else str(value) for value in dice)


def without(dice: Dice, others: Iterable[int]) -> Dice:
    return tuple((Counter(dice) - Counter(others)).elements())
