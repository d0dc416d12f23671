"""Amateurs: a sound turn, played with a person's idea of what the boxes are worth."""

import random
from collections.abc import Callable

import numpy as np

from game.ai.solver.choices import Decision
from game.ai.solver.outcomes import Outcomes
from game.ai.solver.turn import Option, Turn
from game.cast import Favourite, Play
from game.rules import PATTERNS, Box, five_alike

_HIGH = 5
_SHORTEST_STRAIGHT = 4
_SPARING = 0.5  # of a favourite box's best score: what a 0 in it seems to cost on top


def _is_favourite(box: Box, favourite: Favourite) -> bool:
    if favourite is Favourite.ALIKE:
        return box.pattern in ("five_of_a_kind", "six_of_a_kind")
    example = PATTERNS[box.pattern].example
    return box.pattern != "any" and len(set(example)) == len(example) >= _SHORTEST_STRAIGHT


def _fondness(play: Play, outcomes: Outcomes) -> np.ndarray | int:
    """What each outcome seems worth on top, for being in a favourite box."""
    if play.favourite is None:
        return 0
    rules = outcomes.rules
    best = np.array(
        [rules.best_score(row) * _is_favourite(box, play.favourite) for row, box in enumerate(rules.rows)]
    )
    return np.where(outcomes.score > 0, play.fondness, -_SPARING) * best[outcomes.row] * outcomes.multiplier


def _one_throw_ahead(decision: Decision, worth: np.ndarray) -> Turn:
    """The turn with at most one roll left."""
    left = decision.rolls_left
    throws = min(left, 1) + (1 if decision.first_throw else 2)
    return Turn(
        decision.table.positions, decision.position, worth.take([left - 1, left], axis=0, mode="clip"), throws
    )


def _could_lose(turn: Turn, roll: int) -> Callable[[int], bool]:
    """Whether a keep can lead to a roll that is worth less than this one."""
    in_hand = turn.value(turn.best_write(roll, 1), 1)
    return lambda keep: bool(turn.rolls(0)[turn.hands.throwing(keep) > 0].min() < in_hand)


def _points_in_hand(decision: Decision) -> Turn:
    """Any roll scores in a box like Chance, so that counts only when nothing else is left."""
    rules, outcomes = decision.table.rules, decision.table.positions.outcomes
    counts = np.array([box.pattern != "any" for box in rules.boxes])
    if not counts[list(rules.boxes_in_turn(decision.card.written))].any():
        counts[:] = True
    return _one_throw_ahead(decision, (outcomes.points * counts[outcomes.box])[None].astype(np.float64))


def amateur_move(play: Play, decision: Decision, rng: random.Random) -> Option:
    """Every keep serves some open box, so a slip is a poor aim and never a random die."""
    outcomes, roll, left = decision.table.positions.outcomes, decision.roll, min(decision.rolls_left, 1)
    hands, points, without_bonus = outcomes.hands, outcomes.points, decision.worth_without_bonus()
    later, bonus = without_bonus - points, decision.for_points.worth - without_bonus
    worth = points + play.foresight * later + play.bonus_sense * bonus + _fondness(play, outcomes)
    turn = _one_throw_ahead(decision, worth)
    write, keep = turn.best_write(roll, left), turn.best(roll, left)
    if keep.keep is None:
        return write
    in_hand = turn.value(write, 1)
    keeps = {
        option.keep: value
        for option, value in turn.options(roll, 1).items()
        if option.keep is not None and value > in_hand
    }
    kept, could_lose = hands.values[keep.keep], _could_lose(turn, roll)
    if play.never_risks:
        risks_points = _could_lose(_points_in_hand(decision), roll)
        keeps = {row: value for row, value in keeps.items() if not risks_points(row)}
    elif len(kept) == hands.dice - 1 and five_alike(kept):
        return keep
    elif could_lose(keep.keep) and turn.value(keep, 1) <= in_hand + play.caution * points[write.outcome]:
        # Too timid for the risk, but never for a throw that costs nothing.
        keeps = {row: value for row, value in keeps.items() if not could_lose(row)}
    floor, clinging = turn.rolls(0).min(), rng.uniform(0, play.clinging)
    appeal = {
        Option(row): (value - floor) * (1 + clinging * sum(die >= _HIGH for die in hands.values[row]))
        for row, value in keeps.items()
    }
    return max(appeal, key=appeal.__getitem__, default=write)
