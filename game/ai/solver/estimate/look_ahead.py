"""One turn of best play for any batch of cards, on top of what the cards after it are worth."""

import numpy as np

from game.ai.solver.pairs import CLOSED, add_points, paired, unpaired
from game.ai.solver.positions import Successors
from game.ai.solver.sweep import Sweep
from game.ai.solver.table import ToCome


def priced(successors: Successors, to_come: ToCome) -> np.ndarray:
    """[rolls left, outcome, card] -> the pair for ending the turn so."""
    later = paired(*to_come)
    worth = np.column_stack([later, np.full(len(later), CLOSED)]).take(successors.of_outcome, axis=1)
    add_points(worth.reshape(len(worth), -1), successors.gain.astype(np.float32).ravel())
    return worth


def look_ahead(sweep: Sweep, codes: np.ndarray, worth: np.ndarray, keeps: np.ndarray | None = None) -> ToCome:
    """What the cards have to come before the turn, if `worth` is what `priced` gives."""
    by_column = worth.reshape(len(worth), codes.shape[1], -1, len(codes))
    best = np.empty((len(worth), by_column.shape[2] + 1, len(codes)))
    by_column.max(axis=1, out=best[:, :-1])
    best[:, -1] = CLOSED
    return ToCome(*unpaired(sweep.turn_values(codes, best[..., None], keeps=keeps)))
