"""The exact chance of every score from every position when the expert plays on. About 2 GB for 15 boxes.

It serves cards of one column, with no saved rolls.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.ai.solver.hands import NO_KEEP
from game.ai.solver.positions import STAGE_BITS, Position
from game.ai.solver.table import Table
from game.ai.solver.turn import Option, Turn
from game.rules import Card


def points_to_come(table: Table) -> np.ndarray:
    """[place in the table, points] -> the chance."""
    positions, layout, rules = table.positions, table.layout, table.rules
    most = (
        sum(rules.best_score(box, first_throw=True) for box in range(len(rules.boxes))) + rules.bonus_points
    )
    most += rules.extra_bonus * (len(rules.boxes) - 1)
    # Each position's chances end in enough zeros that the next one's, read early, come out shifted.
    margin = int(positions.outcomes.points.max()) + rules.bonus_points
    width = most + 1 + margin
    flat = np.zeros(margin + layout.size * width, np.float32)
    chances, shifted = flat[margin:].reshape(-1, width), sliding_window_view(flat, most + 1)
    for key in layout.keys[0][::-1]:
        for upper, stages in reversed(positions.upper.stages.items()):
            codes = (key | upper << STAGE_BITS | np.array(stages))[:, None]
            if not positions.open_count(codes):
                chances[layout.places(codes), 0] = 1
                continue
            turn = Turn(positions, Position((int(codes[0, 0]),)), table.turn_worths(codes, 0))
            endings = turn.endings(Option(NO_KEEP), rules.rolls)[0]
            used = np.flatnonzero(endings.any(axis=1))
            later, of_outcome, gain = positions.successors(codes)
            starts = margin + layout.places(later)[of_outcome[used]] * width - gain[used]
            weights = endings[used].T[:, None].astype(np.float32)
            chances[layout.places(codes), : most + 1] = (weights @ shifted[starts.T])[:, 0]
    return chances[:, : most + 1]


def wins_by_outcome(table: Table, odds: np.ndarray, card: Card, rival: Card) -> np.ndarray:
    """The chance of winning after each outcome of the card's turn, if both then play as the expert."""
    positions, layout, rules = table.positions, table.layout, table.rules
    theirs = odds[layout.places(positions.of(rival).codes)[0]].astype(np.float64)
    beaten = np.concatenate([[0], np.cumsum(theirs) - theirs / 2, [1]])
    later, of_outcome, gain = positions.successors(positions.of(card).codes)
    leads = rules.total(card) - rules.total(rival) + gain
    wins = beaten.take(1 + leads + np.arange(len(theirs)), mode="clip")
    return np.einsum("op,op->o", odds[layout.places(later)[of_outcome[:, 0]]], wins)
