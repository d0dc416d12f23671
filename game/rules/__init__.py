"""Patterns, rule sets as data, and scoring."""

from game.rules.card import Box, Card
from game.rules.countries import usual_rules
from game.rules.dice import DICE_COUNT, NUMBERS, STAR, Dice, dice_text, parse_dice
from game.rules.files import to_toml
from game.rules.library import (
    BUILT_IN,
    BUILT_IN_KEYS,
    DEFAULT,
    built_in,
    find_rules,
    house_rules,
    is_built_in,
    rules_key,
)
from game.rules.patterns import PATTERNS, five_alike
from game.rules.ruleset import RuleSet
from game.rules.schema import from_data, to_data, to_json_data

__all__ = [
    "BUILT_IN",
    "BUILT_IN_KEYS",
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
    "is_built_in",
    "parse_dice",
    "rules_key",
    "to_data",
    "to_json_data",
    "to_toml",
    "usual_rules",
]
