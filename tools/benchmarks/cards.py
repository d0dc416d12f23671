"""House rules that the benchmarks of the computer's play share."""

from dataclasses import replace

from game.rules import Box, RuleSet, built_in, limits
from game.rules.ruleset import Order


def finnish_maxi() -> RuleSet:
    return replace(built_in("maxi"), name="Finnish Maxi", saved_rolls=False, bonus_at=75, bonus_points=50)


def ordered_columns() -> RuleSet:
    orders: tuple[Order, ...] = ("down", "free", "up")
    return replace(built_in("classic"), name="Down, free and up", columns=(1, 1, 1), column_orders=orders)


def largest() -> RuleSet:
    """The most boxes, dice, rolls and keeps that the rules allow, with every rule that adds work."""
    rules = built_in("maxi")
    patterns = ("all_odd", "all_even", "run_of_four", "round_run")
    more = (Box(pattern, pattern, pattern, "all", first_throw_plus=5, needs="chance") for pattern in patterns)
    return replace(
        rules,
        name="The largest card",
        boxes=(*rules.boxes, *more)[: limits.MAX_BOXES],
        columns=tuple(range(1, limits.MAX_COLUMNS + 1)),
        rolls=limits.MAX_ROLLS,
        wild_dice=3,
        extra_bonus=100,
        joker="forced",
    )
