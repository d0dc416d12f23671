"""True odds within one turn, for a player who goes all out for one thing."""

from functools import lru_cache

import numpy as np

from game.ai.solver.hands import NO_KEEP
from game.ai.solver.outcomes import Outcomes
from game.ai.solver.positions import Position, Positions
from game.ai.solver.turn import Turn


def going_for(positions: Positions, position: Position, wanted: np.ndarray, keep: int, throws: int) -> float:
    """The best chance of ending in a `wanted` outcome, holding `keep` for the first of the throws."""
    return float(_all_out(positions, position, wanted.tobytes()).keeps(throws)[keep])


@lru_cache(maxsize=6)
def _all_out(positions: Positions, position: Position, wanted: bytes) -> Turn:
    """The moves of one hint mostly have the same aims."""
    return Turn(positions, position, np.frombuffer(wanted, bool)[None].astype(np.float64))


def spending_on(
    outcomes: Outcomes, box: int, worth: np.ndarray, keep: int = NO_KEEP, throws: int = 0
) -> float:
    """The most `worth` to expect from a turn that must end in this box, with no joker and no saved rolls.

    By default that is a whole turn; or else the rest of one, from a keep.
    """
    hands = outcomes.hands
    rolls = worth[outcomes.plain(box)].astype(np.float64)
    for _throw in range(1, throws or outcomes.rules.rolls):
        rolls = hands.best(hands.average(rolls))
    if not throws:
        rolls = np.maximum(rolls, worth[outcomes.plain(box, first_throw=True)])
    return float(hands.average(rolls)[keep])


def scoring_in(outcomes: Outcomes, box: int, at_least: int = 1) -> np.ndarray:
    return (outcomes.box == box) & (outcomes.score >= at_least)
