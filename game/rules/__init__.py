"""Patterns, rule sets as data, and scoring."""

from game.rules.dice import DICE_COUNT, NUMBERS, STAR, Dice, dice_text, parse_dice
from game.rules.files import to_toml
from game.rules.library import BUILT_IN, DEFAULT, built_in, find_rules, house_rules
from game.rules.patterns import PATTERNS, five_alike
from game.rules.ruleset import Box, Card, RuleSet
from game.rules.schema import from_data, to_data, to_json_data

__all__ = [
    "BUILT_IN",
    "DEFAULT",
    "DICE_COUNT",
    "NUMBERS",
    "PATTERNS",
    "STAR",
    "Box",
    "Card",
    "Dice",
    "RuleSet",
    "built_in",
    "dice_text",
    "find_rules",
    "five_alike",
    "from_data",
    "house_rules",
    "parse_dice",
    "to_data",
    "to_json_data",
    "to_toml",
]
