"""Chances of winning. Seats that tie share the win, so a draw between two counts half."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from game.ai.solver.hands import NO_KEEP
from game.ai.solver.positions import Position
from game.ai.solver.table import Table
from game.ai.solver.turn import Option, Turn, menu_of, move_in_hand, points_turn
from game.ai.solver.winning.bell_curves import BellCurves
from game.ai.solver.winning.futures import (
    Utility,
    all_alike,
    best_chances,
    chance_before_rolling,
    final_totals,
)
from game.engine import State
from game.rules import DICE_COUNT, Card

# To keep a decision quick, a card's futures are listed only while that is within a budget. Work is counted in
# turns worked out with five ordinary dice and three rolls.
_WORK_BY_BOXES = {4: 700, 3: 170, 2: 30}
_ORDINARY_KEEPS = 462
_AGAINST_TOTALS_BUDGET, _OWN_BUDGET, _RIVALS_BUDGET, _METER_BUDGET = 6000, 4000, 700, 340
_SIX_DICE_LOAD, _COLUMNS_LOAD, _SAVED_ROLLS_LOAD = 1.5, 4, 2  # each brings more totals that a card can have

_ROLLS_LEFT_MEASURED = 4  # counts of rolls left that get bell curves of their own
_UNLIKELY = 1e-6

# A share among n ties is the integral of x**n from 0 to 1, which this rule gives exactly for up to six seats.
_TIE_RULE = ((0.5 - 0.15**0.5, 5 / 18), (0.5, 8 / 18), (0.5 + 0.15**0.5, 5 / 18))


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


def _listed_boxes(table: Table, cards: Sequence[Card], budget: int) -> int:
    """The same for these cards' final totals, where each count of saved rolls is a future of its own."""
    loads = (_load(table, card) * table.positions.saves_after(card.saved + 1) for card in cards)
    return _affordable_boxes(sum(loads), budget)


def plays_exactly(table: Table, card: Card, rivals: Sequence[Card] = ()) -> bool:
    """Whether the card's play to win is worked out to the end. The extra bonus doubles the totals."""
    load, budget = _load(table, card), _AGAINST_TOTALS_BUDGET
    if not all(rival.full for rival in rivals):
        load, budget = load * (2 if table.rules.extra_bonus else 1), _OWN_BUDGET
    return len(card.open_boxes) <= _affordable_boxes(load, budget)


def _at_once(table: Table) -> float:
    """The chance that a turn's first throw wins the game."""
    hands = table.positions.hands
    return min(float(hands.first_throw @ all_alike(hands)), 1.0) if table.rules.first_throw_wins else 0.0


def win_chances(table: Table, state: State) -> tuple[float, ...]:
    """Each seat's chance, if all play on for the best average."""
    seats = range(len(state.cards))
    if state.won_at_once:
        return tuple(float(seat == state.turn) for seat in seats)
    exact_boxes = _listed_boxes(table, state.cards, _METER_BUDGET)
    finals = [
        _finals(table, card, *move_in_hand(table, state), exact_boxes)
        if seat == state.turn and state.faces
        else finals_between_turns(table, card, exact_boxes)
        for seat, card in enumerate(state.cards)
    ]
    on_points = [
        mine @ against_finals(finals[:seat] + finals[seat + 1 :], np.arange(len(mine)))
        for seat, mine in enumerate(finals)
    ]
    early, goes_on, at_once = [0.0 for _seat in seats], 1.0, _at_once(table)
    for turn in range(bool(state.faces), sum(len(card.open_boxes) for card in state.cards) if at_once else 0):
        early[(state.turn + turn) % len(seats)] += goes_on * at_once
        goes_on *= 1 - at_once
    return tuple(min(float(early[seat] + goes_on * on_points[seat]), 1.0) for seat in seats)


def finals_between_turns(table: Table, card: Card, exact_boxes: int) -> np.ndarray:
    """The chance of each final total, counted from 0."""
    if card.full:
        return np.bincount([table.rules.total(card)], [1.0])
    return _finals(table, card, Option(NO_KEEP), table.rules.turn_rolls(card), exact_boxes)


@lru_cache(maxsize=16)
def _finals(table: Table, card: Card, move: Option, throws: int, exact_boxes: int) -> np.ndarray:
    position, total = table.positions.of(card), table.rules.total(card)
    endings = points_turn(table, position).endings(move, throws)
    if len(card.open_boxes) <= exact_boxes:
        return final_totals(table, position, total, endings)
    likely = np.nonzero(endings > _UNLIKELY)
    return BellCurves(table, position, total, *likely).final_totals(endings[likely] / endings[likely].sum())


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
    others = [card for card in rivals if card not in replying]
    exact_boxes = _listed_boxes(table, rivals, _RIVALS_BUDGET)
    finals = [finals_between_turns(table, card, exact_boxes) for card in others]
    goes_on = (1 - _at_once(table)) ** sum(len(card.open_boxes) for card in others)

    def utility(totals: np.ndarray) -> np.ndarray:
        totals, back = np.unique(totals, return_inverse=True)
        unbeaten = np.prod([1 - _best_reply(table, card, totals) for card in replying], axis=0)
        return (goes_on * against_finals(finals, totals) * unbeaten)[back]

    return utility


def _best_reply(table: Table, card: Card, targets: np.ndarray) -> np.ndarray:
    """The most that a card's last turn can make of its chance to beat each target."""
    position = table.positions.of(card)
    margins = table.rules.total(card) + table.turn_worth(position)[:1, :, None] - targets
    turn = Turn(table.positions, position, (np.sign(margins) + 1) / 2)
    return chance_before_rolling(table.positions, turn, turn.throws)


def chances_by_outcome(table: Table, card: Card, utility: Utility, exactly: bool) -> np.ndarray:
    """[rolls left, outcome] -> the chance of winning after ending the card's turn so, playing on to win."""
    positions = table.positions
    position, total = positions.of(card), table.rules.total(card)
    possible = menu_of(positions, position).possible(positions.outcomes.count)
    chances = np.zeros((positions.saves_after(card.saved + 1), positions.outcomes.count))
    if exactly:
        chances[:, possible] = best_chances(positions, position, total, possible, utility)
    else:
        goes_on = (1 - _at_once(table)) ** (len(card.open_boxes) - 1)
        chances[:, possible] = (
            1 - goes_on + goes_on * _by_bell_curves(table, position, total, possible, utility)
        )
    return chances


def _by_bell_curves(
    table: Table, position: Position, total: int, outcomes: np.ndarray, utility: Utility
) -> np.ndarray:
    """Between a few counts of rolls left, the chance is taken to rise in step with the points to come."""
    points = points_turn(table, position).worth[:, outcomes]
    marks = np.unique(np.linspace(0, len(points) - 1, _ROLLS_LEFT_MEASURED).round().astype(int))
    curves = BellCurves(table, position, total, marks.repeat(len(outcomes)), np.tile(outcomes, len(marks)))
    chances = curves.expect(utility).reshape(len(marks), -1)
    if len(marks) == len(points):
        return chances
    above = np.maximum(marks.searchsorted(np.arange(len(points))), 1)
    low, high = points[marks[above - 1]], points[marks[above]]
    share = np.clip((points - low) / np.maximum(high - low, 1e-9), 0, 1)
    return (1 - share) * chances[above - 1] + share * chances[above]
