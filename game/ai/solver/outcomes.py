"""The ways a turn can end, as arrays. Every score and every restriction is asked of the rule set."""

from functools import lru_cache

import numpy as np

from game.ai.solver.hands import hands_of
from game.rules import DICE_COUNT, NUMBERS, Card, RuleSet, five_alike


class Outcomes:
    """An outcome is a box, its score and the extra bonus that comes with it.

    A `key` is Card.written, with one more bit above it while five alike earn the extra bonus.
    """

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.hands = hands_of(rules)
        boxes, rolls = range(len(rules.boxes)), self.hands.rolls
        self.full = 2 ** len(boxes) - 1
        self.extra_bit = 2 ** len(boxes) if rules.extra_bonus else 0
        has_special = rules.extra_bonus or rules.joker != "none"
        # The rolls whose choices depend on more than which boxes are open.
        self.special = [row for row, dice in enumerate(rolls) if has_special and five_alike(dice)]
        self._special_number = [five_alike(rolls[row]) - 1 for row in self.special]

        plain = [[(box, rules.score(box, dice), 0) for dice in rolls] for box in boxes]
        special = [
            [(box, rules.score(box, rolls[row], joker), extra) for row in self.special]
            for extra in (0, rules.extra_bonus)
            for joker in (False, True)
            for box in boxes
        ]
        listed = sorted({(box, 0, 0) for box in boxes}.union(*plain, *special))
        index = {outcome: row for row, outcome in enumerate(listed)}
        self.box, self.score, self.extra = (np.array(column) for column in zip(*listed, strict=True))
        self.count = len(listed)  # as an outcome, it stands for "not allowed"
        self.of_box = [slice(*np.searchsorted(self.box, (box, box + 1))) for box in boxes]
        self.plain = np.array([[index[outcome] for outcome in row] for row in plain])
        self._special = np.array([[index[outcome] for outcome in row] for row in special], np.intp).reshape(
            2, 2, len(boxes), len(self.special)
        )
        self.sets_extra = (self.box == rules.five_alike_box) & (self.score > 0) & bool(rules.extra_bonus)
        self.bits = 1 << self.box | self.sets_extra * self.extra_bit

    def key_of(self, card: Card) -> int:
        earns_extra = self.extra_bit and self.rules.extra(card, (1,) * DICE_COUNT)
        return card.written | (self.extra_bit if earns_extra else 0)

    def open_boxes(self, key: int) -> tuple[int, ...]:
        """The boxes that any roll but a special one may go in."""
        return self.rules.allowed_boxes(key & self.full, NUMBERS[:DICE_COUNT])

    def menu(self, key: int) -> np.ndarray:
        """[open box, roll] -> the outcome of writing it there."""
        boxes = self.open_boxes(key)
        menu = self.plain.take(boxes, axis=0)
        if self.special:
            menu[:, self.special] = self.special_menus([key])[0].take(boxes, axis=0)
        return menu

    def possible(self, key: int) -> np.ndarray:
        """The outcomes that a turn can have."""
        return np.flatnonzero(np.bincount(self.menu(key).ravel())[: self.count])

    def special_menus(self, keys: list[int]) -> np.ndarray:
        """[key, box, special roll] -> the outcome."""
        rules, boxes = self.rules, np.arange(len(self.rules.boxes))[:, None]
        asked = [(key & self.full, (number,) * DICE_COUNT) for key in keys for number in NUMBERS]
        allowed = np.array([_bits(rules.allowed_boxes(*ask)) for ask in asked])
        joker = np.array([rules.joker_scores(*ask) for ask in asked], np.intp)
        allowed, joker = (a.reshape(len(keys), 1, -1)[..., self._special_number] for a in (allowed, joker))
        extra = np.array([key > self.full for key in keys], np.intp)[:, None, None]
        outcomes = self._special[extra, joker, boxes, np.arange(len(self.special))]
        return np.where(allowed >> boxes & 1, outcomes, self.count)


@lru_cache(maxsize=64)
def _bits(boxes: tuple[int, ...]) -> int:
    return sum(1 << box for box in boxes)
