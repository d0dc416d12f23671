"""A table that answers from a model, and exactly once few boxes are open."""

import math
import threading
from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np

from game.ai.solver.estimate.look_ahead import look_ahead, priced
from game.ai.solver.estimate.model import Model
from game.ai.solver.positions import distinct
from game.ai.solver.sweep import Sweep
from game.ai.solver.table import Table, ToCome
from game.rules import Card

# By the boxes that stay open after a turn: about the most cards to solve, with one column and with more.
_CARDS_TO_SOLVE = {3: (350, 1700), 2: (100, 170), 1: (32, 32)}
_BUDGET = 7e6  # keeps to value, which is some tens of milliseconds
_BATCH = 16


class Estimate(Table):
    exact = False

    def __init__(self, model: Model, mean: float, sd: float, budget: float = _BUDGET) -> None:
        no_cards = np.empty((0, 0))
        super().__init__(model.positions, no_cards, no_cards, sd)
        self.model, self.mean, self._budget = model, mean, budget
        self._sweeping = threading.Lock()

    def look_up(self, codes: np.ndarray, saves: int) -> ToCome:
        if self._work(self.positions.open_count(codes), saves) > self._budget:
            return self.model.look_up(codes, saves)
        return _solved_once(self, codes.astype(np.int64).tobytes(), saves)

    def is_exact_for(self, card: Card) -> bool:
        return self._turn_work(card) <= self._budget

    def quick_for(self, cards: Sequence[Card]) -> Table:
        work = sum(self._turn_work(card) for card in cards if self.is_exact_for(card))
        return self if len(cards) == 1 or work <= self._budget / 2 else self._unsolved

    @cached_property
    def _unsolved(self) -> "Estimate":
        return Estimate(self.model, self.mean, self.sd, budget=0)

    def _turn_work(self, card: Card) -> float:
        return self._work(len(card.open_boxes) - 1, self.positions.saves_after(card.saved + 1))

    def _work(self, open_boxes: int, saves: int) -> float:
        """Of solving the cards that one turn can leave."""
        rules = self.rules
        if open_boxes not in _CARDS_TO_SOLVE:
            return math.inf if open_boxes > 0 else 0
        # With saved rolls, each throw also has boxes of its own to choose from.
        throws = 2 * (saves + open_boxes * (rules.rolls - 1)) if rules.saved_rolls else rules.rolls
        work = len(self.positions.hands.hands) + self.positions.outcomes.count
        return _CARDS_TO_SOLVE[open_boxes][len(rules.columns) > 1] * work * throws

    @cached_property
    def _sweep(self) -> Sweep:
        return Sweep(self.positions, _BATCH)

    def solved(self, codes: np.ndarray, saves: int) -> ToCome:
        if not self.positions.open_count(codes):
            return ToCome(*np.zeros((2, saves, len(codes))))
        codes, back = distinct(codes)
        successors = self.positions.successors(codes)
        later = self.solved(successors.codes, self.positions.saves_after(saves))
        with self._sweeping:
            means, spreads = look_ahead(self._sweep, codes, priced(successors, later))
        return ToCome(means[:, back], spreads[:, back])


@lru_cache(maxsize=8)
def _solved_once(estimate: Estimate, codes: bytes, saves: int) -> ToCome:
    """A turn's points and its bell curves ask about the same cards."""
    return estimate.solved(np.frombuffer(codes, np.int64).reshape(-1, len(estimate.rules.columns)), saves)
