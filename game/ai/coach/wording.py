"""A move in words."""

from typing import NamedTuple

from game.ai.solver.choices import Choice
from game.i18n import _
from game.rules import STAR, Dice, RuleSet, dice_text
from game.rules.dice import without
from game.rules.wording import box_name


class MoveParts(NamedTuple):
    """A move for a screen that draws its dice: words, dice, and more words. Any part may be empty."""

    before: str
    dice: Dice = ()
    jokers: int = 0  # how many of the last dice are jokers
    after: str = ""


def describe(rules: RuleSet, choice: Choice) -> str:
    if choice.box is not None:
        return _("Write {points} in {box}").format(
            points=choice.points, box=box_name(rules.boxes[choice.box])
        )
    if not choice.keep:
        return _("Throw all five")
    return _("Keep {dice}").format(dice=kept_text(choice.keep, choice.jokers))


def move_parts(rules: RuleSet, choice: Choice) -> MoveParts:
    if not choice.keep:
        return MoveParts(describe(rules, choice))
    before, after = _("Keep {dice}").split("{dice}")
    dice = (*without(choice.keep, choice.jokers), *choice.jokers)
    return MoveParts(before.strip(), dice, len(choice.jokers), after.strip())


def kept_text(keep: Dice, jokers: Dice) -> str:
    """A joker that shows a number is named: left loose, it could still bring a star."""
    numbered = [value for value in jokers if value != STAR]
    named = (_("joker {number}").format(number=number) for number in numbered)
    return " + ".join(filter(None, [dice_text(without(keep, numbered)), *named]))
