"""Amateurs: a sound turn, played with a person's idea of what the boxes are worth."""

import random

from game.ai.solver.choices import Decision
from game.ai.solver.turn import Option, Turn
from game.cast import Play
from game.rules import five_alike

_HIGH = 5


def _one_throw_ahead(play: Play, decision: Decision) -> Turn:
    """The turn as the amateur sees it, with at most one roll left."""
    table, position, left = decision.table, decision.position, decision.rolls_left
    points = table.positions.outcomes.points
    without_bonus = table.worths(table.positions.without_bonus(position.codes), position.saved)[..., 0]
    bonus = decision.for_points.worth - without_bonus
    worth = points + play.foresight * (without_bonus - points) + play.bonus_sense * bonus
    throws = min(left, 1) + (1 if decision.first_throw else 2)
    return Turn(table.positions, position, worth.take([left - 1, left], axis=0, mode="clip"), throws)


def amateur_move(play: Play, decision: Decision, rng: random.Random) -> Option:
    """Every keep serves some open box, so a slip is a poor aim and never a random die."""
    outcomes, roll, left = decision.table.positions.outcomes, decision.roll, min(decision.rolls_left, 1)
    turn = _one_throw_ahead(play, decision)
    write, keep = turn.best_write(roll, left), turn.best(roll, left)
    if keep.keep is None:
        return write
    hands, in_hand = outcomes.hands, turn.value(write, left)
    kept = hands.values[keep.keep]
    if len(kept) == hands.dice - 1 and five_alike(kept):
        return keep

    def could_lose(keep: int) -> bool:
        return bool(turn.rolls(0)[hands.throwing(keep) > 0].min() < in_hand)

    keeps = {
        option.keep: value
        for option, value in turn.options(roll, 1).items()
        if option.keep is not None and value > in_hand
    }
    if (
        could_lose(keep.keep)
        and turn.value(keep, 1) <= in_hand + play.caution * outcomes.points[write.outcome]
    ):
        # Too timid for the risk, but never for a throw that costs nothing.
        keeps = {row: value for row, value in keeps.items() if not could_lose(row)}
    floor, clinging = turn.rolls(0).min(), rng.uniform(0, play.clinging)
    appeal = {
        Option(row): (value - floor) * (1 + clinging * sum(die >= _HIGH for die in hands.values[row]))
        for row, value in keeps.items()
    }
    return max(appeal, key=appeal.__getitem__, default=write)
