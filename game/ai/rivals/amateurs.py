"""The novice and the casual player: a sound turn, played with a person's idea of what the boxes are worth."""

import random
from dataclasses import dataclass

from game.ai.solver.choices import Decision
from game.ai.solver.turn import Option, Turn
from game.rules import DICE_COUNT, five_alike

_HIGH = 5


@dataclass(frozen=True)
class Habits:
    foresight: float  # how much of an open box's later worth is seen
    bonus_sense: float  # how much of the bonus is seen
    caution: float  # the share of the points in hand that a risky throw must promise on top
    clinging: float  # how much better, at most, a keep looks for each 5 or 6 in it


HABITS = {
    "novice": Habits(foresight=0.0, bonus_sense=0.0, caution=0.75, clinging=1.3),
    "casual": Habits(foresight=0.55, bonus_sense=0.35, caution=0.05, clinging=0.15),
}


def amateur_move(habits: Habits, decision: Decision, rng: random.Random) -> Option:
    """Every keep serves some open box, so a slip is a poor aim and never a random die."""
    table, position, roll = decision.table, decision.position, decision.roll
    outcomes = table.positions.outcomes
    points = outcomes.score + outcomes.extra
    without_bonus = table.worth(table.positions.without_bonus(position))
    bonus = table.worth(position) - without_bonus
    worth = points + habits.foresight * (without_bonus - points) + habits.bonus_sense * bonus
    turn = Turn(outcomes, position.key, worth)
    write = turn.best(roll, 0)
    # Neither plans beyond the next throw.
    keep = turn.best(roll, min(decision.rolls_left, 1))
    if keep.keep is None:
        return write
    hands, in_hand = outcomes.hands, worth[write.outcome]
    kept = hands.values[keep.keep]
    if len(kept) == DICE_COUNT - 1 and five_alike(kept):
        return keep

    def could_lose(keep: int) -> bool:
        return bool(turn.rolls(0)[hands.throwing(keep) > 0].min() < in_hand)

    keeps = {
        option.keep: value
        for option, value in turn.options(roll, 1).items()
        if option.keep is not None and value > in_hand
    }
    if could_lose(keep.keep) and turn.value(keep, 1) <= in_hand + habits.caution * points[write.outcome]:
        # Too timid for the risk, but never for a throw that costs nothing.
        keeps = {row: value for row, value in keeps.items() if not could_lose(row)}
    floor, clinging = turn.rolls(0).min(), rng.uniform(0, habits.clinging)
    appeal = {
        Option(row): (value - floor) * (1 + clinging * sum(die >= _HIGH for die in hands.values[row]))
        for row, value in keeps.items()
    }
    return max(appeal, key=appeal.__getitem__, default=write)
