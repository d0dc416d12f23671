"""The novice and the casual player: the solver's own turn, played with a person's idea of what boxes are worth."""

import random
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from game.ai.choices import Decision
from game.ai.positions import Position
from game.ai.table import Table
from game.ai.turn import Option, Turn


@dataclass(frozen=True)
class Style:
    foresight: float  # how much of an open box's later worth is seen
    bonus_sense: float  # how much of the bonus is seen
    wobble: float  # points by which a move may be misjudged


STYLES = {
    "novice": Style(foresight=0.25, bonus_sense=0.0, wobble=0.3),
    "casual": Style(foresight=0.7, bonus_sense=0.5, wobble=0.6),
}


def amateur_move(style: Style, decision: Decision, rng: random.Random) -> Option:
    turn = _turn(style, decision.table, decision.position)
    # Neither plans beyond the next throw.
    seen = turn.options(decision.roll, min(decision.rolls_left, 1))
    return max(seen, key=lambda option: seen[option] + rng.uniform(-style.wobble, style.wobble))


@lru_cache(maxsize=2)
def _turn(style: Style, table: Table, position: Position) -> Turn:
    outcomes = table.positions.outcomes
    points: np.ndarray = outcomes.score + outcomes.extra
    without_bonus = table.worth(table.positions.without_bonus(position))
    later = style.foresight * (without_bonus - points)
    bonus = style.bonus_sense * (table.worth(position) - without_bonus)
    return Turn(outcomes, position.key, points + later + bonus)
