"""The points to come as a weighted sum of a card's terms, with other weights for each round."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from game.ai.solver.estimate.features import HIT_CHANCES, Features
from game.ai.solver.odds import spending_on
from game.ai.solver.positions import Positions
from game.ai.solver.table import ToCome
from game.rules import RuleSet

# Saved rolls have weights at these counts, and straight lines between them.
_KNOTS = (0, 1, 3, 6, 10, 15, 21)
# Beyond the last, each roll is worth less than the one before, and endless ones no more than this many.
_FADING = 12

_USUAL_HIT_CHANCE = 0.52


def knots(rules: RuleSet) -> tuple[int, ...]:
    return _KNOTS if rules.saved_rolls else (0,)


def _faded(rolls: np.ndarray) -> np.ndarray:
    return _FADING * rolls / (rolls + _FADING)


@lru_cache(maxsize=64)
def _between_knots(saves: int) -> np.ndarray:
    """[saved rolls, knot] -> its share."""
    marks, over = np.array(_KNOTS), np.maximum(np.arange(saves) - _KNOTS[-1], 0)
    at = np.arange(saves) - over + _faded(over)
    below = np.minimum(marks.searchsorted(at, "right"), len(marks) - 1) - 1
    beyond = ((at - marks[below]) / np.diff(marks)[below])[:, None]
    one = np.eye(len(marks))
    return ((1 - beyond) * one[below] + beyond * one[below + 1]).astype(np.float32)


@dataclass(frozen=True, eq=False)
class Model:
    positions: Positions
    features: Features
    weights: np.ndarray  # float32 [open boxes, mean or spread, knot, term]

    def look_up(self, codes: np.ndarray, saves: int) -> ToCome:
        weights, count = self.weights[self.positions.open_count(codes)], self.features.count
        first, second = self.features.terms[:, : weights.shape[-1]]
        square = np.zeros((count, *weights.shape[:2], count), np.float32)
        square[first, :, :, second] = weights.transpose(2, 0, 1)
        seen = self.features.of(codes)
        partial = (seen @ square.reshape(count, -1)).reshape(len(codes), -1, count)
        values = np.einsum("nkf,nf->kn", partial, seen).reshape(*weights.shape[:2], -1)
        means, spreads = _between_knots(saves) @ values if self.positions.rules.saved_rolls else values
        return ToCome(means, np.maximum(spreads, 0))


def first_guess(positions: Positions) -> Model:
    """Needs no training: an open box is worth about what a turn spent on it brings."""
    rules, outcomes, features = positions.rules, positions.outcomes, Features(positions)
    rows, boxes = range(len(rules.rows)), len(rules.boxes)
    times = np.repeat(rules.columns, len(rows))

    def by_box(worth: np.ndarray, throws: int) -> np.ndarray:
        return np.tile([spending_on(outcomes, row, worth, throws=throws) for row in rows], len(rules.columns))

    alone, longer = (by_box(outcomes.score, rules.rolls + more) * times for more in (0, 1))
    variances = np.maximum(by_box(outcomes.score**2, rules.rolls) * times**2 - alone**2, 0)
    open_boxes, saved = np.arange(1, boxes + 1)[:, None, None], np.array(knots(rules))
    weights = np.zeros((boxes + 1, 2, len(saved), features.count), np.float32)
    # With more boxes open, dice that miss one may suit another, which is like having a further throw.
    weights[1:, 0, :, 1 : boxes + 1] = alone + (longer - alone) * (open_boxes - 1) / (open_boxes + 2)
    weights[1:, 0, :, 0] = (longer - alone).mean() * _faded(saved)
    weights[1:, 1, :, 1 : boxes + 1] = variances / np.sqrt(open_boxes * variances.mean() + 1e-9)
    if positions.upper.target:
        usual = features.first_bonus + HIT_CHANCES.index(_USUAL_HIT_CHANCE)
        weights[1:, 0, :, usual :: len(HIT_CHANCES)] = rules.bonus_points * np.array(rules.columns)
    return Model(positions, features, weights)
