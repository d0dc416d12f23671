"""A table that answers from a model, and exactly once few boxes are open."""

import threading
from functools import cached_property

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

    def __init__(self, model: Model, mean: float, sd: float) -> None:
        no_cards = np.empty((0, 0))
        super().__init__(model.positions, no_cards, no_cards, sd)
        self.model, self.mean = model, mean
        self._sweeping = threading.Lock()

    def look_up(self, codes: np.ndarray, saves: int) -> ToCome:
        if not self._is_quick(self.positions.open_count(codes), saves):
            return self.model.look_up(codes, saves)
        with self._sweeping:
            return self._solved(codes, saves)

    def is_exact_for(self, card: Card) -> bool:
        return self._is_quick(len(card.open_boxes) - 1, self.positions.saves_after(card.saved + 1))

    def _is_quick(self, open_boxes: int, saves: int) -> bool:
        rules = self.rules
        if open_boxes not in _CARDS_TO_SOLVE:
            return open_boxes <= 0
        # With saved rolls, each throw also has boxes of its own to choose from.
        throws = 2 * (saves + open_boxes * (rules.rolls - 1)) if rules.saved_rolls else rules.rolls
        work = len(self.positions.hands.hands) + self.positions.outcomes.count
        return _CARDS_TO_SOLVE[open_boxes][len(rules.columns) > 1] * work * throws <= _BUDGET

    @cached_property
    def _sweep(self) -> Sweep:
        return Sweep(self.positions, _BATCH)

    def _solved(self, codes: np.ndarray, saves: int) -> ToCome:
        if not self.positions.open_count(codes):
            return ToCome(*np.zeros((2, saves, len(codes))))
        codes, back = distinct(codes)
        successors = self.positions.successors(codes)
        later = self._solved(successors.codes, self.positions.saves_after(saves))
        means, spreads = look_ahead(self._sweep, codes, priced(successors, later))
        return ToCome(means[:, back], spreads[:, back])
