"""How much of a chance of winning can be worked out in the time that a decision may take."""

from collections.abc import Sequence

from game.ai.solver.table import Table
from game.rules import DICE_COUNT, Card

# A card's futures are listed only while that is within a budget. Work is counted in turns worked out with
# five ordinary dice and three rolls.
_WORK_BY_BOXES = {4: 700, 3: 170, 2: 30}
_ORDINARY_KEEPS = 462
_AGAINST_TOTALS_BUDGET, _OWN_BUDGET = 6000, 4000
RIVALS_BUDGET, METER_BUDGET = 700, 340
_SIX_DICE_LOAD, _COLUMNS_LOAD, _SAVED_ROLLS_LOAD = 1.5, 4, 2  # each brings more totals that a card can have

# These are counted in keeps to value. Built-in sets exceed them only if many seats hoard rolls.
_NEXT_TURNS_BUDGET, _REPLIES_BUDGET = 300_000, 3_000_000
_KEEPS_FOR_AN_OUTCOME = 60  # what its bell curves cost
_KEEPS_FOR_A_THROW = 1500  # what following one costs with even the fewest keeps


def _load(table: Table, card: Card) -> float:
    """How many times as much work this card's futures are as those of an ordinary game."""
    rules = table.rules
    throws = _SAVED_ROLLS_LOAD * (rules.turn_rolls(card) + rules.rolls) if rules.saved_rolls else rules.rolls
    load = len(table.positions.hands.hands) / _ORDINARY_KEEPS * max(throws / 3, 1)
    return (
        load
        * (_SIX_DICE_LOAD if rules.dice > DICE_COUNT else 1)
        * (_COLUMNS_LOAD if rules.columns[1:] else 1)
    )


def _affordable_boxes(load: float, budget: int) -> int:
    """With how many open boxes that load can be worked out exactly, in the time a decision may take."""
    return max((boxes for boxes, work in _WORK_BY_BOXES.items() if work * load <= budget), default=1)


def listed_boxes(table: Table, cards: Sequence[Card], budget: int) -> int:
    """The same for these cards' final totals, where each count of saved rolls is a future of its own."""
    loads = (_load(table, card) * table.positions.saves_after(card.saved + 1) for card in cards)
    return _affordable_boxes(sum(loads), budget)


def plays_exactly(table: Table, card: Card, rivals: Sequence[Card] = ()) -> bool:
    """Whether the card's play to win is worked out to the end. The extra bonus doubles the totals."""
    load, budget = _load(table, card), _AGAINST_TOTALS_BUDGET
    if not all(rival.full for rival in rivals):
        load, budget = load * (2 if table.rules.extra_bonus else 1), _OWN_BUDGET
    return len(card.open_boxes) <= _affordable_boxes(load, budget)


def _throw_work(table: Table) -> int:
    return len(table.positions.hands.hands) + _KEEPS_FOR_A_THROW


def affordable_throws(table: Table, cards: Sequence[Card]) -> int:
    """For each of these cards, if all their next turns are to be followed."""
    return _NEXT_TURNS_BUDGET // (_throw_work(table) * len(cards))


def next_turns_are_quick(table: Table, cards: Sequence[Card]) -> bool:
    """Whether these cards' next turns can be followed, with bell curves for each way to end them."""
    curves = _KEEPS_FOR_AN_OUTCOME * table.positions.outcomes.count * len(cards)
    return _throw_work(table) * sum(map(table.rules.turn_rolls, cards)) + curves <= _NEXT_TURNS_BUDGET


def replies_are_quick(table: Table, throws: int) -> bool:
    """`throws` are those of all the last turns that are played to win, once for each target."""
    return len(table.positions.hands.hands) * throws <= _REPLIES_BUDGET
