"""Chances of winning. Seats that tie share the win, so a draw between two counts half."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from game.ai.solver.hands import NO_KEEP
from game.ai.solver.menu import menus_of
from game.ai.solver.positions import Position, distinct
from game.ai.solver.table import Table
from game.ai.solver.turn import Option, Turn, move_in_hand, points_turn
from game.ai.solver.winning import budgets
from game.ai.solver.winning.bell_curves import BellCurves
from game.ai.solver.winning.finals import Finals, against_finals
from game.ai.solver.winning.futures import (
    Utility,
    all_alike,
    best_chances,
    chance_before_rolling,
    final_totals,
)
from game.engine import State
from game.rules import Card

_ROLLS_LEFT_MEASURED = 4  # counts of rolls left that get bell curves of their own
_UNLIKELY = 1e-6


def _at_once(table: Table) -> float:
    """The chance that a turn's first throw wins the game."""
    hands = table.positions.hands
    return min(float(hands.first_throw @ all_alike(hands)), 1.0) if table.rules.first_throw_wins else 0.0


def win_chances(table: Table, state: State) -> tuple[float, ...]:
    """Each seat's chance, if all play on for the best average."""
    seats = range(len(state.cards))
    if state.won_at_once:
        return tuple(float(seat == state.turn) for seat in seats)
    exact_boxes = budgets.listed_boxes(table, state.cards, budgets.METER_BUDGET)
    waiting = [card for seat, card in enumerate(state.cards) if seat != state.turn or not state.faces]
    finals = finals_between_turns(table, waiting, exact_boxes)
    if state.faces:
        finals.insert(state.turn, _finals(table, state.card, *move_in_hand(table, state), exact_boxes))
    on_points = [
        mine.chances @ against_finals(finals[:seat] + finals[seat + 1 :], mine.totals)
        for seat, mine in enumerate(finals)
    ]
    early, goes_on, at_once = [0.0 for _seat in seats], 1.0, _at_once(table)
    for turn in range(bool(state.faces), sum(len(card.open_boxes) for card in state.cards) if at_once else 0):
        early[(state.turn + turn) % len(seats)] += goes_on * at_once
        goes_on *= 1 - at_once
    return tuple(min(float(early[seat] + goes_on * on_points[seat]), 1.0) for seat in seats)


def finals_between_turns(table: Table, cards: Sequence[Card], exact_boxes: int) -> list[Finals]:
    """The more work the cards are together, the less closely each is looked at."""
    playing = [card for card in cards if not card.full]
    table, rules = table.quick_for(playing), table.rules
    follows = budgets.next_turns_are_quick(table, playing)

    def finals(card: Card) -> Finals:
        if card.full:
            return Finals(np.array([rules.total(card)]), np.ones(1))
        if len(card.open_boxes) == 1:
            spare = max(budgets.affordable_throws(table, playing) - rules.rolls, 0)
            card = replace(card, saved=min(card.saved, spare))
        elif not follows and len(card.open_boxes) > exact_boxes:
            return BellCurves.of_card(table, card).finals(np.ones(1))
        return _finals(table, card, Option(NO_KEEP), rules.turn_rolls(card), exact_boxes)

    return [finals(card) for card in cards]


@lru_cache(maxsize=16)
def _finals(table: Table, card: Card, move: Option, throws: int, exact_boxes: int) -> Finals:
    position, total = table.positions.of(card), table.rules.total(card)
    endings = points_turn(table, position).endings(move, throws)
    if len(card.open_boxes) <= exact_boxes:
        return final_totals(table, position, total, endings)
    likely = np.nonzero(endings > _UNLIKELY)
    curves = BellCurves.after_turn(table, position, total, *likely)
    return curves.finals(endings[likely] / endings[likely].sum())


def against_total(target: int) -> Utility:
    return lambda totals: (np.sign(totals - target) + 1) / 2


def against_seats(table: Table, rivals: Sequence[Card], last_round: bool) -> Utility:
    """Rivals play for the best average; but in the last round, those still to throw play to win."""
    exact_boxes = budgets.listed_boxes(table, rivals, budgets.RIVALS_BUDGET)

    def utility(totals: np.ndarray) -> np.ndarray:
        totals, back = np.unique(totals, return_inverse=True)
        replies = [_Reply(table, card, totals) for card in rivals if last_round and not card.full]
        if not budgets.replies_are_quick(table, sum(reply.throws for reply in replies)):
            replies = []
        others = [card for card in rivals if card.full or not replies]
        goes_on = (1 - _at_once(table)) ** sum(len(card.open_boxes) for card in others)
        unbeaten = np.prod([1 - reply.chances() for reply in replies], axis=0)
        ahead = against_finals(finals_between_turns(table, others, exact_boxes), totals)
        return (goes_on * ahead * unbeaten)[back]

    return utility


class _Reply:
    """A card's last turn, played to beat each of some targets."""

    def __init__(self, table: Table, card: Card, targets: np.ndarray) -> None:
        self._positions = positions = table.positions
        self._position = positions.of(card)
        possible = menus_of(positions, self._position).possible(positions.outcomes.count)
        totals = table.rules.total(card) + table.turn_worth(self._position._replace(saved=0))[0, possible]
        # Targets that the same outcomes beat, such as all that are out of reach, are worked out once.
        stakes, self._back = distinct((np.sign(totals - targets[:, None]) + 1) / 2)
        self._worth = np.zeros((1, positions.outcomes.count, len(stakes)))
        self._worth[0, possible] = stakes.T
        self.throws = table.rules.turn_rolls(card) * len(stakes)

    def chances(self) -> np.ndarray:
        turn = Turn(self._positions, self._position, self._worth)
        return chance_before_rolling(self._positions, turn, turn.throws)[self._back]


def chances_by_outcome(table: Table, card: Card, utility: Utility, exactly: bool) -> np.ndarray:
    """[rolls left, outcome] -> the chance of winning after ending the card's turn so, playing on to win."""
    positions = table.positions
    position, total = positions.of(card), table.rules.total(card)
    possible = menus_of(positions, position).possible(positions.outcomes.count)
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
    curves = BellCurves.after_turn(
        table, position, total, marks.repeat(len(outcomes)), np.tile(outcomes, len(marks))
    )
    chances = curves.expect(utility).reshape(len(marks), -1)
    if len(marks) == len(points):
        return chances
    above = np.maximum(marks.searchsorted(np.arange(len(points))), 1)
    low, high = points[marks[above - 1]], points[marks[above]]
    share = np.clip((points - low) / np.maximum(high - low, 1e-9), 0, 1)
    return (1 - share) * chances[above - 1] + share * chances[above]
