import random
from collections import Counter
from dataclasses import replace
from functools import cache, partial
from itertools import product

import numpy as np
import pytest

from game import ai
from game.engine import Phase, State, computer
from game.rules import NUMBERS, PATTERNS, Box, Card, RuleSet, built_in, five_alike
from game.rules.sense import conflicts


@cache
def solved(rules):
    return ai.get_table(rules, None)


def _sorted(dice, wild):
    plain = len(dice) - wild
    return tuple(sorted(dice[:plain])) + tuple(sorted(dice[plain:]))


LOOSE = 9


@cache
def _throws(count, wild, starred):
    """Rolls, keeps, and the chances between them, by throwing every face of every loose die."""
    rules = RuleSet("", "", (), dice=count, wild_dice=wild, starred_faces=starred)
    rolls = sorted({_sorted(rules.values_of(faces), wild) for faces in product(NUMBERS, repeat=count)})
    inside = [
        [_sorted(keep, wild) for keep in product(*((value, LOOSE) for value in roll))][1:] for roll in rolls
    ]
    keeps = {keep: row for row, keep in enumerate(sorted({keep for each in inside for keep in each}))}
    columns = {roll: column for column, roll in enumerate(rolls)}
    chances = np.zeros((len(keeps), len(rolls)))
    for keep, row in keeps.items():
        faces = [[rules.value_of(d, f) for f in NUMBERS] if v == LOOSE else [v] for d, v in enumerate(keep)]
        counts = Counter(_sorted(dice, wild) for dice in product(*faces))
        chances[row, [columns[roll] for roll in counts]] = np.array([*counts.values()]) / counts.total()
    return rolls, keeps, chances, np.array([[keeps[keep] for keep in each] for each in inside])


class BruteForce:
    """Expectimax over cards, with nothing from game.ai. It makes the most of `utility(final total)`."""

    def __init__(self, rules, utility=None):
        self.rules, self.utility = rules, utility
        starred = rules.starred_faces if rules.wild_dice else ()
        self.rolls, self.keeps, self.chances, self.inside = _throws(rules.dice, rules.wild_dice, starred)
        self._known, self._offers = {}, {}

    def _kind(self, card):
        """All that the rules ask of a card when dice are written."""
        rules = self.rules
        needed = (*rules.needed_boxes.values(), *rules.five_alike_boxes * bool(rules.extra_bonus))
        return card.written, tuple(bool(card.scores[box]) for box in needed)

    def value(self, card):
        rules, total = self.rules, self.rules.total(card)
        if card.full:
            return self.utility(total) if self.utility else total
        base = 0 if self.utility else total
        columns = range(len(rules.columns) * bool(rules.bonus_points))
        upper = tuple(min(rules.upper_sum(card, column), rules.bonus_at) for column in columns)
        key = self._kind(card), upper, card.saved, total - base
        if key not in self._known:
            throws = rules.turn_rolls(card)
            first = self._with_a_choice(partial(self.writes, card), throws - 1)
            if self.utility and rules.first_throw_wins:
                first = np.where([five_alike(dice) for dice in self.rolls], 1, first)
            self._known[key] = self.chances[self.keeps[(LOOSE,) * rules.dice]] @ first - base
        return self._known[key] + base

    def _write(self, card, box, dice, rolls_left):
        return self.rules.write(card, box, dice, rolls_left == self.rules.turn_rolls(card) - 1, rolls_left)

    def writes(self, card, rolls_left):
        """What each roll is worth if it is written now. Rolls with the same score in a box are tried once."""
        key = self._kind(card), rolls_left == self.rules.turn_rolls(card) - 1
        if key not in self._offers:
            examples, offers = {}, np.full((len(self.rolls), len(card.scores)), -1)
            for row, dice in enumerate(self.rolls):
                extra = self.rules.extra(card, dice)
                for box, score in self.rules.options(card, dice, key[1]).items():
                    offers[row, box] = examples.setdefault((box, score, extra), (len(examples), box, dice))[0]
            self._offers[key] = examples.values(), offers
        examples, offers = self._offers[key]
        values = [self.value(self._write(card, box, dice, rolls_left)) for _index, box, dice in examples]
        return np.array([*values, -np.inf])[offers].max(axis=1)

    def _with_a_choice(self, writes, rolls_left):
        values = writes(0)
        for left in range(1, rolls_left + 1):
            values = np.maximum(writes(left), (self.chances @ values)[self.inside].max(axis=1))
        return values

    def keep_value(self, writes, keep, throws):
        """`writes` gives each roll's worth for a count of rolls left."""
        return self.chances[self.row_of(keep)] @ self._with_a_choice(writes, throws - 1)

    def row_of(self, keep):
        return self.keeps[_sorted(keep, self.rules.wild_dice)]

    def of_choices(self, card, dice, rolls_left, choices):
        writes = cache(partial(self.writes, card))
        return [
            self.value(self._write(card, choice.box, dice, rolls_left))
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
    """The best table of a rule set or of a built-in id, made once for all tests."""
    return lambda rules: solved(built_in(rules) if isinstance(rules, str) else rules)


@pytest.fixture(scope="session")
def estimate_for():
    """The estimate that the window starts with: a built-in set's own, or else a first guess."""
    return cache(
        lambda rules: next(ai.stronger_tables(built_in(rules) if isinstance(rules, str) else rules, None))
    )


@pytest.fixture(scope="session")
def classic(table_for):
    return table_for("classic")


@pytest.fixture(scope="session")
def cut_down():
    def make(rules_id, *box_ids, **changes):
        rules = built_in(rules_id)
        return replace(rules, boxes=tuple(box for box in rules.boxes if box.id in box_ids), **changes)

    return make


def _lower_patterns(dice):
    return [name for name, pattern in PATTERNS.items() if not pattern.number and pattern.fewest_dice <= dice]


def _family_rules(rng, seed, rows, columns):
    dice, wild = 5 + (seed % 4 == 1), (0, 0, 1, 0, 0, 0, 2)[seed % 7]
    alike = ["six_of_a_kind" if dice == 6 and rng.random() < 0.5 else "five_of_a_kind"] * (seed % 5 != 2)
    patterns = [
        *alike,
        *rng.sample(list(PATTERNS)[:6], rng.randint(1, 2)),
        *rng.choices(_lower_patterns(dice), k=rows),
    ]
    boxes = [
        Box(
            f"box{row}",
            f"Box {row}",
            pattern,
            rng.choice(["matching", "matching", "all", 7, 40]),
            plus=rng.choice([0, 0, 3]),
            first_throw_plus=rng.choice([0, 0, 9]),
            needs=f"box{rng.randrange(rows)}" * (rng.random() < 0.35),
        )
        for row, pattern in enumerate(rng.sample(patterns[:rows], rows))
    ]
    return RuleSet(
        f"family{seed}",
        "Family",
        tuple(boxes),
        rolls=rng.choice([1, 2, 2, 3]),
        bonus_at=rng.randint(1, 18),
        bonus_points=rng.choice([0, 20, 35]),
        extra_bonus=rng.choice([0, 100]) * bool(alike),
        joker=rng.choice(["none", "free", "forced"]) if alike else "none",
        wild_dice=wild * (dice == 5),
        dice=dice,
        saved_rolls=seed % 5 < 2,
        columns=tuple(rng.choices([1, 2, 3], k=columns)),
        column_orders=tuple(rng.choices(["free", "free", "down", "up"], k=columns)),
        first_throw_wins=rng.random() < 0.4,
    )


@pytest.fixture(scope="session")
def family_rules():
    """Random legal rules with six dice, saved rolls, columns, orders, `plus`, first throws and `needs`."""

    @cache
    def make(seed, rows=0, columns=0):
        rng, shape = random.Random(seed), ((3, 1), (2, 2), (1, 3), (3, 1), (2, 2), (2, 2))[seed % 6]
        while any(conflicts(rules := _family_rules(rng, seed, rows or shape[0], columns or shape[1]))):
            pass
        return rules

    return make


@pytest.fixture(scope="session")
def random_rules():
    def make(seed, boxes=3):
        rng = random.Random(seed)
        patterns = [*rng.sample(list(PATTERNS)[:6], rng.randint(0, 2)), *["five_of_a_kind"] * (seed % 3 > 0)]
        patterns = [*patterns, *rng.choices(_lower_patterns(5), k=boxes)][:boxes]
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
        return State(
            rules,
            cards or (rules.empty_card(),),
            turn,
            Phase.CHOOSING,
            rolls_left,
            faces,
            (False,) * len(faces),
        )

    return make


@pytest.fixture(scope="session")
def play():
    def run(table, *levels, seed=0):
        dice = random.Random(seed)
        players = [computer(level) for level in levels]
        return ai.play_game(table, players, lambda n: tuple(dice.choices(NUMBERS, k=n)), random.Random(seed))

    return run
