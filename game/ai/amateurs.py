"""The novice and the casual player: the solver's own turn, played with a person's idea of what boxes are worth."""

import random
from dataclasses import dataclass

import numpy as np

from game.ai.choices import Decision
from game.ai.turn import Option, Turn


@dataclass(frozen=True)
class Style:
    foresight: float  # how much of an open box's later worth is seen
    bonus_sense: float  # how much of the bonus is seen
    wobble: float  # the share by which a box's points may be misjudged


STYLES = {
    "novice": Style(foresight=0.05, bonus_sense=0.0, wobble=0.1),
    "casual": Style(foresight=0.6, bonus_sense=0.4, wobble=0.1),
}


def amateur_move(style: Style, decision: Decision, rng: random.Random) -> Option:
    """Every move serves some box, so a slip is a wrong aim and never a random die."""
    table, position = decision.table, decision.position
    outcomes = table.positions.outcomes
    points = outcomes.score + outcomes.extra
    without_bonus = table.worth(table.positions.without_bonus(position))
    fancy = np.array([1 + rng.uniform(-style.wobble, style.wobble) for _box in outcomes.of_box])
    worth = (
        points * fancy[outcomes.box]
        + style.foresight * (without_bonus - points)
        + style.bonus_sense * (table.worth(position) - without_bonus)
    )
    # Neither plans beyond the next throw.
    return Turn(outcomes, position.key, worth).best(decision.roll, min(decision.rolls_left, 1))
