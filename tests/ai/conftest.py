import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product

import numpy as np
import pytest

from game import ai
from game.engine import Phase, State, computer
from game.rules import NUMBERS, PATTERNS, Box, Card, RuleSet, built_in

solved = cache(ai.solve)


def _sorted(dice, jokers):
    return tuple(sorted(dice[: 5 - jokers])) + tuple(sorted(dice[5 - jokers :]))


LOOSE = 9


@cache
def _throws(jokers, starred):
    """Rolls, keeps, and the chances between them, by throwing every face of every loose die."""
    rules = RuleSet("", "", (), wild_dice=jokers, starred_faces=starred)
    rolls = sorted({_sorted(rules.values_of(faces), jokers) for faces in product(NUMBERS, repeat=5)})
    inside = [
        [_sorted(keep, jokers) for keep in product(*((value, LOOSE) for value in roll))][1:] for roll in rolls
    ]
    keeps = {keep: row for row, keep in enumerate(sorted({keep for each in inside for keep in each}))}
    columns = {roll: column for column, roll in enumerate(rolls)}
    chances = np.zeros((len(keeps), len(rolls)))
    for keep, row in keeps.items():
        faces = [[rules.value_of(d, f) for f in NUMBERS] if v == LOOSE else [v] for d, v in enumerate(keep)]
        counts = Counter(_sorted(dice, jokers) for dice in product(*faces))
        chances[row, [columns[roll] for roll in counts]] = np.array([*counts.values()]) / counts.total()
    return rolls, keeps, chances, np.array([[keeps[keep] for keep in each] for each in inside])


class BruteForce:
    """Expectimax over cards, with nothing from game.ai. It makes the most of `utility(final total)`."""

    def __init__(self, rules, utility=None):
        self.rules, self.utility = rules, utility
        self.rolls, self.keeps, self.chances, self.inside = _throws(rules.wild_dice, rules.starred_faces)
        self._known = {}

    def value(self, card):
        rules, total = self.rules, self.rules.total(card)
        if card.full:
            return self.utility(total) if self.utility else total
        base = 0 if self.utility else total
        upper = min(rules.upper_sum(card), rules.bonus_at) if rules.bonus_points else 0
        key = card.written, upper, rules.extra(card, (1,) * 5), total - base
        if key not in self._known:
            self._known[key] = self.keep_value(self.writes(card), (LOOSE,) * 5, rules.rolls) - base
        return self._known[key] + base

    def writes(self, card):
        rules, value = self.rules, cache(self.value)
        return [
            max(value(rules.write(card, box, dice)) for box in rules.allowed_boxes(card.written, dice))
            for dice in self.rolls
        ]

    def keep_value(self, writes, keep, throws):
        values = np.array(writes, float)
        for _ in range(throws - 1):
            values = np.maximum(writes, (self.chances @ values)[self.inside].max(axis=1))
        return self.chances[self.keeps[_sorted(keep, self.rules.wild_dice)]] @ values

    def of_choices(self, card, dice, rolls_left, choices):
        writes = self.writes(card)
        return [
            self.value(self.rules.write(card, choice.box, dice))
            if choice.box is not None
            else self.keep_value(writes, self.kept(dice, choice.held), rolls_left)
            for choice in choices
        ]

    @staticmethod
    def kept(dice, held):
        return tuple(value if keep else LOOSE for value, keep in zip(dice, held, strict=True))


@pytest.fixture(scope="session")
def brute_force():
    return BruteForce


@pytest.fixture(scope="session")
def table_for():
    """The table of a rule set or of a built-in id, solved once for all tests."""
    return lambda rules: solved(built_in(rules) if isinstance(rules, str) else rules)


@pytest.fixture(scope="session")
def classic(table_for):
    return table_for("classic")


@pytest.fixture(scope="session")
def cut_down():
    def make(rules_id, *box_ids, **changes):
        rules = built_in(rules_id)
        return replace(rules, boxes=tuple(box for box in rules.boxes if box.id in box_ids), **changes)

    return make


@pytest.fixture(scope="session")
def random_rules():
    def make(seed, boxes=3):
        rng = random.Random(seed)
        patterns = [*rng.sample(list(PATTERNS)[:6], rng.randint(0, 2)), *["five_of_a_kind"] * (seed % 3 > 0)]
        patterns = [*patterns, *rng.choices(list(PATTERNS)[6:], k=boxes)][:boxes]
        rng.shuffle(patterns)
        has_five = "five_of_a_kind" in patterns
        return RuleSet(
            f"random{seed}",
            "Random",
            tuple(
                Box(f"box{i}", f"Box {i}", pattern, rng.choice(["matching", "matching", "all", 7, 40]))
                for i, pattern in enumerate(patterns)
            ),
            rolls=1 + seed % 5,
            bonus_at=rng.randint(1, 25),
            bonus_points=rng.choice([0, 20, 35, 50]),
            extra_bonus=rng.choice([0, 100]) * has_five,
            joker=rng.choice(["none", "free", "forced"]) if has_five else "none",
            five_alike_is_full_house=rng.random() < 0.5,
            four_alike_is_two_pairs=rng.random() < 0.5,
            wild_dice=(0, 0, 0, 1, 0, 2, 0, 5, 0, 4, 3)[seed % 11],
            starred_faces=((1,), (2, 5), NUMBERS, (1, 2, 3, 6))[seed % 4],
            forced_order=seed % 7 == 4,
        )

    return make


@pytest.fixture(scope="session")
def card_with():
    def make(rules, *open_ids, **scores):
        """Those boxes are open; the others hold what is given, or 0."""
        return Card(tuple(None if box.id in open_ids else scores.get(box.id, 0) for box in rules.boxes))

    return make


@pytest.fixture(scope="session")
def choosing():
    def make(rules, faces, rolls_left, *cards, turn=0):
        return State(rules, cards or (rules.empty_card(),), turn, Phase.CHOOSING, rolls_left, faces)

    return make


@pytest.fixture(scope="session")
def play():
    def run(table, *levels, seed=0):
        dice = random.Random(seed)
        players = [computer(level) for level in levels]
        return ai.play_game(table, players, lambda n: tuple(dice.choices(NUMBERS, k=n)), random.Random(seed))

    return run
