"""Many games at once, played alone by a model: the cards that come up, and how well it does."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.ai.solver.estimate.look_ahead import look_ahead, priced
from game.ai.solver.estimate.model import Model
from game.ai.solver.hands import NO_KEEP, DiceHands
from game.ai.solver.pairs import MEAN, halves
from game.ai.solver.positions import Positions
from game.ai.solver.sweep import Sweep
from game.rules import NUMBERS

_MOST_SAVED = 30  # more are worth next to nothing, and would only take time
_VALUES_AT_A_TIME = 600_000
_SLIPS = 0.15  # of the turns of a game that explores end in a box picked at random


class Played(NamedTuple):
    cards: np.ndarray  # [open boxes - 1, game, column] -> the code before that turn
    # For each game that did not explore, its total with every turn's luck taken out.
    totals: np.ndarray
    sd: float  # of the same games, luck and all


def batch_size(sweep: Sweep, positions: Positions, saves: int) -> int:
    """How many cards to look ahead from at once: enough to be quick, few enough to keep memory small."""
    values = (saves + positions.rules.rolls) * (len(positions.hands.hands) + positions.outcomes.count)
    return max(_VALUES_AT_A_TIME // values // sweep.width, 1) * sweep.width


def play(
    model: Model, sweep: Sweep, explores: np.ndarray, rng: np.random.Generator, tick: Callable[[int], None]
) -> Played:
    """A game for each of `explores`. `tick` is told how many more turns have been played."""
    positions, rules, games = model.positions, model.positions.rules, len(explores)
    codes = positions.of(rules.empty_card()).codes.repeat(games, axis=0)
    saved, totals = np.zeros(games, np.intp), np.full(games, float(rules.total(rules.empty_card())))
    cards, luck = [], np.zeros(games)
    for _round in rules.boxes:
        cards.append(codes.copy())
        waiting = np.argsort(-saved, kind="stable")
        while len(waiting):
            some, waiting = np.split(waiting, [batch_size(sweep, positions, saved[waiting[0]] + 1)])
            slips = explores[some] & (rng.random(len(some)) < _SLIPS)
            turn = _play_turn(model, sweep, codes[some], saved[some], slips, rng)
            codes[some], saved[some], points, lucky = turn
            totals[some] += points - lucky
            luck[some] += lucky
            tick(len(some))
    return Played(np.array(cards[::-1]), totals[~explores], float((totals + luck)[~explores].std()))


def _play_turn(
    model: Model,
    sweep: Sweep,
    codes: np.ndarray,
    saved: np.ndarray,
    slips: np.ndarray,
    rng: np.random.Generator,
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """The codes and saved rolls after the turn, its points, and its luck."""
    positions, hands, rules = model.positions, model.positions.hands, model.positions.rules
    successors, saves, games = positions.successors(codes), int(saved.max()) + 1, np.arange(len(codes))
    pairs = priced(successors, model.look_up(successors.codes, positions.saves_after(saves)))
    keeps = np.empty((saves + rules.rolls - 1, len(hands.hands), len(codes)), np.float32)
    before = look_ahead(sweep, codes, pairs, keeps).means[saved, games]
    worth = halves(pairs)[MEAN]

    kept, left = np.full(len(codes), len(hands.hands) + NO_KEEP), saved + rules.rolls
    outcome, ending = np.zeros(len(codes), np.intp), np.zeros(len(codes))
    going, first_throw = games, True
    while len(going):
        left[going] -= 1
        rolls = _thrown(hands, kept[going], rng)
        menu = positions.menu(codes[going], rolls[None], first_throw)[:, 0]
        allowed = menu < positions.outcomes.count
        writes = np.where(
            allowed, worth[np.minimum(left[going], len(worth) - 1), menu * allowed, going], -np.inf
        )
        inside, each = hands.inside[:-1, rolls], np.arange(len(going))
        throws = np.where(left[going] > 0, keeps[left[going], inside, going], -np.inf)
        kept[going] = inside[throws.argmax(axis=0), each]
        box = np.where(slips[going], rng.random(menu.shape) + allowed, writes).argmax(axis=0)
        outcome[going], ending[going] = menu[box, each], writes[box, each]
        going, first_throw = going[throws.max(axis=0) > writes.max(axis=0)], False
    saved = np.minimum(left, _MOST_SAVED) * rules.saved_rolls
    return positions.after(codes, outcome), saved, successors.gain[outcome, games], ending - before


def _thrown(hands: DiceHands, kept: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """The rolls that these keeps become, one die at a time."""
    rows = kept.copy()
    for level, larger in zip(hands.levels[:0:-1], hands.larger[::-1], strict=True):
        short = np.flatnonzero(rows >= level.start)
        rows[short] = larger[rng.integers(len(NUMBERS), size=len(short)), rows[short] - level.start]
    return rows
