"""Playing to win."""

from functools import lru_cache

from game.ai.solver.chances import against_seats, chances_by_outcome, own_exact_boxes
from game.ai.solver.table import Table
from game.ai.solver.turn import Turn
from game.rules import Card

# What a point is worth beside the chance of winning. It settles games that are won or lost either way, and
# outweighs the far tails of an estimate, which can't be trusted.
_POINT_WHEN_EXACT = 1e-10
_POINT_WHEN_ESTIMATED = 1e-5


@lru_cache(maxsize=2)
def winning_turn(table: Table, cards: tuple[Card, ...], seat: int) -> Turn:
    card, rivals = cards[seat], cards[:seat] + cards[seat + 1 :]
    open_boxes, exact_boxes = len(card.open_boxes), own_exact_boxes(table, rivals)
    utility = against_seats(table, rivals, last_round=open_boxes == 1)
    point = _POINT_WHEN_EXACT if open_boxes <= exact_boxes else _POINT_WHEN_ESTIMATED
    position = table.positions.of(card)
    worth = chances_by_outcome(table, card, utility, exact_boxes) + point * table.worth(position)
    return Turn(table.positions.outcomes, position.key, worth)
