"""Chances of winning. Seats that tie share the win, so a draw between two counts half."""

from collections.abc import Sequence
from functools import lru_cache, partial

import numpy as np

from game.ai.solver.bell_curves import BellCurves
from game.ai.solver.futures import Utility, after_turn, best_chances, final_totals
from game.ai.solver.hands import NO_KEEP
from game.ai.solver.table import Table
from game.ai.solver.turn import Option, Turn, move_in_hand, perfect_turn
from game.engine import State
from game.rules import Card

EXACT_BOXES = 4

# To keep a decision quick, a card's futures are listed only while that is within a budget. Work is counted in
# turns worked out with ordinary dice and three rolls.
_WORK_BY_BOXES = {4: 700, 3: 170, 2: 30}
_ORDINARY_KEEPS = 462
_OWN_BUDGET, _RIVALS_BUDGET, _METER_BUDGET = 4000, 700, 340

# A share among n ties is the integral of x**n from 0 to 1, which this rule gives exactly for up to six seats.
_TIE_RULE = ((0.5 - 0.15**0.5, 5 / 18), (0.5, 8 / 18), (0.5 + 0.15**0.5, 5 / 18))


def _affordable_boxes(table: Table, cards: int, budget: int) -> int:
    """With how many open boxes so many cards can be worked out exactly, in the time a decision may take."""
    load = cards * len(table.positions.hands.hands) / _ORDINARY_KEEPS * max(table.rules.rolls / 3, 1)
    return max((boxes for boxes, work in _WORK_BY_BOXES.items() if work * load <= budget), default=1)


def own_exact_boxes(table: Table, rivals: Sequence[Card]) -> int:
    """Finished rivals are quick to play against, whatever the dice. The extra bonus doubles the totals."""
    if all(card.full for card in rivals):
        return EXACT_BOXES
    return _affordable_boxes(table, 2 if table.rules.extra_bonus else 1, _OWN_BUDGET)


def win_chances(table: Table, state: State) -> tuple[float, ...]:
    """Each seat's chance, if all play on for the best average."""
    exact_boxes = _affordable_boxes(table, len(state.cards), _METER_BUDGET)
    finals = [
        _finals(table, card, *move_in_hand(table, state), exact_boxes)
        if seat == state.turn and state.faces
        else finals_between_turns(table, card, exact_boxes)
        for seat, card in enumerate(state.cards)
    ]
    return tuple(
        min(float(mine @ against_finals(finals[:seat] + finals[seat + 1 :], np.arange(len(mine)))), 1.0)
        for seat, mine in enumerate(finals)
    )


def finals_between_turns(table: Table, card: Card, exact_boxes: int) -> np.ndarray:
    """The chance of each final total, counted from 0."""
    if card.full:
        return np.bincount([table.rules.total(card)], [1.0])
    return _finals(table, card, Option(NO_KEEP), table.rules.rolls, exact_boxes)


@lru_cache(maxsize=16)
def _finals(table: Table, card: Card, move: Option, throws: int, exact_boxes: int) -> np.ndarray:
    position, total = table.positions.of(card), table.rules.total(card)
    if move.keep is None:
        endings = np.bincount([move.outcome], [1.0], table.positions.outcomes.count)
    else:
        endings = perfect_turn(table, position).endings(move.keep, throws)
    if len(card.open_boxes) <= exact_boxes:
        return final_totals(table, after_turn(table.positions, position, total), endings)
    outcomes = np.flatnonzero(endings)
    return BellCurves(table, position, total, outcomes).final_totals(endings[outcomes])


def against_finals(rivals: Sequence[np.ndarray], totals: np.ndarray) -> np.ndarray:
    """The chance of winning with each total, when the rivals' totals have those chances."""
    chances = np.zeros(len(totals))
    sums = [np.concatenate([[0], np.cumsum(finals)]) for finals in rivals]
    bounds = [(up_to.take(totals, mode="clip"), up_to.take(totals + 1, mode="clip")) for up_to in sums]
    for point, weight in _TIE_RULE:
        chances += weight * np.prod([below + point * (at_most - below) for below, at_most in bounds], axis=0)
    return chances


def against_total(target: int) -> Utility:
    return lambda totals: (np.sign(totals - target) + 1) / 2


def against_seats(table: Table, rivals: Sequence[Card], last_round: bool) -> Utility:
    """Rivals play for the best average; but in the last round, those still to throw play to win."""
    replying = [card for card in rivals if last_round and not card.full]
    exact_boxes = _affordable_boxes(table, len(rivals), _RIVALS_BUDGET)
    finals = [finals_between_turns(table, card, exact_boxes) for card in rivals if card not in replying]
    if not replying:
        return partial(against_finals, finals)
    return lambda totals: (
        against_finals(finals, totals)
        * np.prod([1 - _best_reply(table, card, totals) for card in replying], axis=0)
    )


def _best_reply(table: Table, card: Card, targets: np.ndarray) -> np.ndarray:
    """The most that a card's last turn can make of its chance to beat each target."""
    position = table.positions.of(card)
    margins = table.rules.total(card) + table.worth(position)[:, None] - targets
    return Turn(table.positions.outcomes, position.key, (np.sign(margins) + 1) / 2).before_rolling


def chances_by_outcome(
    table: Table, card: Card, utility: Utility, exact_boxes: int = EXACT_BOXES
) -> np.ndarray:
    """The chance of winning after each outcome of the card's turn, playing on to win."""
    positions = table.positions
    position, total = positions.of(card), table.rules.total(card)
    possible = positions.outcomes.possible(position.key)
    chances = np.zeros(positions.outcomes.count)
    if len(card.open_boxes) <= exact_boxes:
        chances[possible] = best_chances(positions, after_turn(positions, position, total)[possible], utility)
    else:
        chances[possible] = BellCurves(table, position, total, possible).expect(utility)
    return chances
