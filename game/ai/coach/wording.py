"""Moves and odds in words."""

from typing import NamedTuple

from game.ai.solver.choices import Choice
from game.i18n import _, percent
from game.rules import DICE_COUNT, STAR, Dice, RuleSet, dice_text
from game.rules.dice import without
from game.rules.wording import cell_name

_LEAST_DOUBT = 1e-4


class MoveParts(NamedTuple):
    """A move for a screen that draws its dice: words, dice, and more words. Any part may be empty."""

    before: str
    dice: Dice = ()
    wild: int = 0  # how many of the last dice are wild
    after: str = ""


def describe(rules: RuleSet, choice: Choice) -> str:
    if choice.box is not None:
        return _("Write {points} in {box}").format(points=choice.points, box=cell_name(rules, choice.box))
    if not choice.keep:
        return _("Throw all five") if rules.dice == DICE_COUNT else _("Throw all six")
    return _("Keep {dice}").format(dice=kept_text(choice.keep, choice.jokers))


def move_parts(rules: RuleSet, choice: Choice) -> MoveParts:
    if not choice.keep:
        return MoveParts(describe(rules, choice))
    before, after = _("Keep {dice}").split("{dice}")
    dice = (*without(choice.keep, choice.jokers), *choice.jokers)
    return MoveParts(before.strip(), dice, len(choice.jokers), after.strip())


def kept_text(keep: Dice, jokers: Dice) -> str:
    """A wild die that shows a number is named: left loose, it could still bring a star."""
    numbered = [value for value in jokers if value != STAR]
    named = (_("wild {number}").format(number=number) for number in numbered)
    return " + ".join(filter(None, [dice_text(without(keep, numbered)), *named]))


def odds_text(chance: float) -> str:
    """A percentage that never rounds a doubt away to 0% or 100%."""
    doubt = min(chance, 1 - chance)
    if 1e-9 <= doubt < _LEAST_DOUBT:
        chance = _LEAST_DOUBT if chance == doubt else 1 - _LEAST_DOUBT
    return percent(chance, 0 if doubt < 1e-9 or doubt >= 0.095 else 1 if doubt >= 0.001 else 2)
