"""The exact chance of every score from every position when the expert plays on. About 2 GB for 15 boxes."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.ai import Table
from game.ai.solver.hands import NO_KEEP
from game.ai.solver.positions import Position
from game.ai.solver.turn import Turn
from game.rules import Card


def points_to_come(table: Table) -> np.ndarray:
    """[row, column, points] -> the chance."""
    positions, rules = table.positions, table.rules
    outcomes = positions.outcomes
    most = sum(map(rules.best_score, range(len(rules.boxes)))) + rules.bonus_points
    most += rules.extra_bonus * (len(rules.boxes) - 1)
    # Each position's chances end in enough zeros that the next one's, read early, come out shifted.
    margin = int(positions.gain.max())
    width = most + 1 + margin
    flat = np.zeros(margin + table.means.size * width, np.float32)
    chances, shifted = flat[margin:].reshape(*positions.shape, width), sliding_window_view(flat, most + 1)
    for row, lower in enumerate(positions.row_keys.tolist()):
        for upper, span in reversed(positions.columns.items()):
            key = lower | upper
            if key & outcomes.full == outcomes.full:
                chances[row, span, 0] = 1
                continue
            endings = Turn(outcomes, key, table.worths(key, np.r_[span])).endings(NO_KEEP, rules.rolls)
            used = np.flatnonzero(endings.any(axis=1))
            later = positions.row_of[key | outcomes.bits[used]].astype(np.int64) * positions.shape[1]
            starts = margin + (later + positions.next_column[span, used]) * width - positions.gain[span, used]
            weights = endings[used].T[:, None].astype(np.float32)
            chances[row, span, : most + 1] = (weights @ shifted[starts])[:, 0]
    return chances[..., : most + 1]


def wins_by_outcome(table: Table, odds: np.ndarray, card: Card, rival: Card) -> np.ndarray:
    """The chance of winning after each outcome of the card's turn, if both then play as the expert."""
    positions, rules = table.positions, table.rules
    theirs = _at(table, odds, positions.of(rival)).astype(np.float64)
    beaten = np.concatenate([[0], np.cumsum(theirs) - theirs / 2, [1]])
    position = positions.of(card)
    leads = rules.total(card) - rules.total(rival) + positions.gain[position.column].astype(np.int64)
    wins = beaten.take(1 + leads[:, None] + np.arange(len(theirs)), mode="clip")
    return np.einsum("op,op->o", odds[positions.after(position)], wins)


def _at(table: Table, odds: np.ndarray, position: Position) -> np.ndarray:
    return odds[table.positions.row_of[position.key], position.column]
