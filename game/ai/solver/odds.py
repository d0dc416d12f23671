"""True odds within one turn, for a player who goes all out for one thing."""

import numpy as np

from game.ai.solver.hands import NO_KEEP
from game.ai.solver.outcomes import Outcomes
from game.ai.solver.turn import Turn
from game.i18n import percent


def going_for(outcomes: Outcomes, key: int, wanted: np.ndarray, keep: int, throws: int) -> float:
    """The best chance of ending in a `wanted` outcome, holding `keep` for the first of the throws."""
    return float(Turn(outcomes, key, wanted.astype(np.float64)).keeps(throws)[keep])


def spending_on(
    outcomes: Outcomes, box: int, worth: np.ndarray, keep: int = NO_KEEP, throws: int = 0
) -> float:
    """The most `worth` to expect from a turn that must end in this box, with no joker's help.

    By default that is a whole turn; or else the rest of one, from a keep.
    """
    hands = outcomes.hands
    keeps = hands.average(worth[outcomes.plain[box]].astype(np.float64))
    for _throw in range(1, throws or outcomes.rules.rolls):
        keeps = hands.average(hands.best(keeps))
    return float(keeps[keep])


def scoring_in(outcomes: Outcomes, box: int, at_least: int = 1) -> np.ndarray:
    return (outcomes.box == box) & (outcomes.score >= at_least)


def odds_text(chance: float) -> str:
    """A percentage that never rounds a doubt away to 0% or 100%."""
    doubt = min(chance, 1 - chance)
    return percent(chance, 0 if doubt < 1e-9 or doubt >= 0.095 else 1 if doubt >= 0.001 else 2)
