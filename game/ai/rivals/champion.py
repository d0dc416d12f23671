"""Playing to win."""

from functools import lru_cache

from game.ai.solver.table import Table
from game.ai.solver.turn import Turn, points_turn
from game.ai.solver.winning.budgets import plays_exactly
from game.ai.solver.winning.chances import against_seats, chances_by_outcome
from game.rules import Card

# What a point is worth beside the chance of winning. It settles games that are won or lost either way, and
# outweighs the far tails of an estimate, which can't be trusted.
_POINT_WHEN_EXACT = 1e-10
_POINT_WHEN_ESTIMATED = 1e-5


@lru_cache(maxsize=2)
def winning_turn(table: Table, cards: tuple[Card, ...], seat: int) -> Turn:
    card, rivals = cards[seat], cards[:seat] + cards[seat + 1 :]
    exactly, position = plays_exactly(table, card, rivals), table.positions.of(card)
    utility = against_seats(table, rivals, last_round=len(card.open_boxes) == 1)
    points = (_POINT_WHEN_EXACT if exactly else _POINT_WHEN_ESTIMATED) * points_turn(table, position).worth
    return Turn(table.positions, position, chances_by_outcome(table, card, utility, exactly) + points)
