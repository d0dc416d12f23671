"""What dice are worth in one box, with each star read as the number that scores most."""

from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from game.rules.card import Points
from game.rules.dice import NUMBERS, STAR, Dice
from game.rules.patterns import PATTERNS


class Payment(NamedTuple):
    """How a box pays in one turn."""

    patterns: tuple[str, ...]  # any of these hands will do
    points: Points
    plus: int


@lru_cache(maxsize=1 << 16)
def best_reading(payment: Payment, dice: Dice) -> tuple[int, Dice]:
    """The points, and the numbers that the stars stand for."""
    numbers = tuple(value for value in dice if value != STAR)
    readings = combinations_with_replacement(NUMBERS, len(dice) - len(numbers))
    return max((_points(payment, tuple(sorted(numbers + stars))), stars) for stars in readings)


@lru_cache(maxsize=1 << 16)
def _points(payment: Payment, dice: Dice) -> int:
    matching = max(sum(PATTERNS[pattern].find(dice)) for pattern in payment.patterns)
    if not matching:
        return 0
    if isinstance(payment.points, int):
        return payment.points + payment.plus
    return (matching if payment.points == "matching" else sum(dice)) + payment.plus
