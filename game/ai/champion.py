"""Playing to win."""

from functools import lru_cache

from game.ai.chances import EXACT_BOXES, against_seats, chances_by_outcome
from game.ai.table import Table
from game.ai.turn import Turn
from game.rules import Card

# What a point is worth beside the chance of winning. It settles games that are won or lost either way, and
# outweighs the far tails of an estimate, which can't be trusted.
_POINT_WHEN_EXACT = 1e-10
_POINT_WHEN_ESTIMATED = 1e-5


@lru_cache(maxsize=2)
def winning_turn(table: Table, cards: tuple[Card, ...], seat: int) -> Turn:
    card = cards[seat]
    open_boxes = len(card.open_boxes)
    position = table.positions.of(card)
    utility = against_seats(table, cards[:seat] + cards[seat + 1 :], last_round=open_boxes == 1)
    point = _POINT_WHEN_EXACT if open_boxes <= EXACT_BOXES else _POINT_WHEN_ESTIMATED
    worth = chances_by_outcome(table, card, utility) + point * table.worth(position)
    return Turn(table.positions.outcomes, position.key, worth)
