"""Every roll and every keep of the dice, and the two sweeps that carry values between them.

A keep is worth the mean of the six keeps with one more die. A roll is worth the most of the keeps inside it,
which is a running maximum the other way. Values have one row per keep; further axes are a batch.
"""

from functools import cached_property, lru_cache
from itertools import accumulate, combinations_with_replacement, pairwise

import numpy as np

from game.rules import NUMBERS, Dice, RuleSet

# The ordinary dice and the wild ones, each sorted. They score alike, but are thrown again with other odds.
Hand = tuple[Dice, Dice]

NO_KEEP = -1  # the row of the empty keep

_TAG = 2**13 - 1  # more than any dice have keeps
_FEW_ROLLS = 500  # up to here, one look at every keep of every roll is quicker than a sweep


class Ragged:
    """For each row of a result, a list of source rows. The longest lists must come first."""

    def __init__(self, lists: list[list[int]]) -> None:
        layers = [[rows[i] for rows in lists if len(rows) > i] for i in range(len(lists[0]))]
        self.rows = np.array([row for layer in layers for row in layer])
        self.spans = list(pairwise(accumulate(map(len, layers), initial=0)))

    def raise_to_max(self, result: np.ndarray, source: np.ndarray) -> None:
        gathered = source.take(self.rows, axis=0)
        for start, stop in self.spans:
            np.maximum(result[: stop - start], gathered[start:stop], out=result[: stop - start])


class DiceHands:
    """Rows are ordered by size: the rolls first, the empty keep last."""

    def __init__(self, dice: int, wild_dice: int, wild_faces: Dice) -> None:
        self.dice = dice
        self._ordinary = dice - wild_dice
        self._wild_faces = wild_faces
        levels = [self._of_size(size) for size in range(dice, -1, -1)]
        self.hands = [hand for level in levels for hand in level]
        self.index = {hand: row for row, hand in enumerate(self.hands)}
        self.values = [tuple(sorted(plain + wild)) for plain, wild in self.hands]
        self.rolls = self.values[: len(levels[0])]
        # Rolls that differ only in which dice are wild are one showing. Here is a roll for each.
        _values, self.showings, showing_of = np.unique(self.rolls, True, True, axis=0)
        self.showing_of = showing_of.ravel()
        self.levels = [slice(*span) for span in pairwise(accumulate(map(len, levels), initial=0))]
        self.larger = [
            np.array([self._with_one_more(hand) for hand in level]).T.copy() for level in levels[1:]
        ]
        self.smaller = [
            Ragged([[self.index[less] for less in dict.fromkeys(_with_one_less(hand))] for hand in level])
            for level in levels[:-1]
        ]

    def _of_size(self, size: int) -> list[Hand]:
        hands = [
            (plain, wild)
            for wilds in range(max(size - self._ordinary, 0), min(size, self.dice - self._ordinary) + 1)
            for plain in combinations_with_replacement(NUMBERS, size - wilds)
            for wild in combinations_with_replacement(sorted(set(self._wild_faces)), wilds)
        ]
        return sorted(hands, key=lambda hand: -len(set(hand[0])) - len(set(hand[1])))

    def _with_one_more(self, hand: Hand) -> list[int]:
        plain, wild = hand
        if len(plain) < self._ordinary:
            return [self.index[tuple(sorted((*plain, face))), wild] for face in NUMBERS]
        return [self.index[plain, tuple(sorted((*wild, face)))] for face in self._wild_faces]

    def row_of(self, dice: Dice, held: tuple[bool, ...] | None = None) -> int:
        """The row of the held dice; by default, of the whole roll."""
        held = held or (True,) * self.dice
        kept = [value for value, keep in zip(dice, held, strict=True) if keep]
        ordinary = sum(held[: self._ordinary])
        return self.index[tuple(sorted(kept[:ordinary])), tuple(sorted(kept[ordinary:]))]

    def held_for(self, keep: int, dice: Dice, already: tuple[bool, ...]) -> tuple[bool, ...]:
        """The dice that make a keep. Among equal dice, those that are held already stay held."""
        wanted = [list(part) for part in self.hands[keep]]
        held = [False] * self.dice
        for die in sorted(range(self.dice), key=already.__getitem__, reverse=True):
            part = wanted[die >= self._ordinary]
            if dice[die] in part:
                part.remove(dice[die])
                held[die] = True
        return tuple(held)

    @cached_property
    def inside(self) -> np.ndarray:
        """[subset of the dice, roll] -> the keep. The last subset is the roll itself."""
        without = np.zeros((self.dice, len(self.hands)), np.intp)
        for row, hand in enumerate(self.hands):
            less = _with_one_less(hand)
            without[: len(less), row] = [self.index[smaller] for smaller in less]
        keeps = np.arange(len(self.rolls))[None]
        for die in reversed(range(self.dice)):
            keeps = np.concatenate([without[die, keeps], keeps])
        return keeps

    @cached_property
    def first_throw(self) -> np.ndarray:
        return self.throwing(NO_KEEP)

    def throwing(self, keep: int) -> np.ndarray:
        """The chance of each roll when the other dice are thrown."""
        kept = np.zeros(len(self.hands))
        kept[keep] = 1
        return self.landing(kept)

    def landing(self, kept: np.ndarray) -> np.ndarray:
        """From the chance of each keep, the chance of each roll that follows."""
        flow = kept.reshape(len(kept), -1).copy()
        for level, smaller, shares in zip(self.levels[-2::-1], self.smaller[::-1], self._shares, strict=True):
            arriving = flow.take(smaller.rows, axis=0)
            arriving *= shares
            for start, stop in smaller.spans:
                flow[level][: stop - start] += arriving[start:stop]
        return flow[: len(self.rolls)].reshape(-1, *kept.shape[1:])

    @cached_property
    def _shares(self) -> list[np.ndarray]:
        """For each link in `smaller`, from the smallest keeps up: the chance that one die takes it."""
        shares = []
        for (level, below), smaller, larger in zip(
            pairwise(self.levels), self.smaller, self.larger, strict=True
        ):
            targets = np.concatenate([level.start + np.arange(stop - start) for start, stop in smaller.spans])
            shares.append((larger[:, smaller.rows - below.start] == targets).mean(axis=0)[:, None])
        return shares[::-1]

    def average(self, roll_values: np.ndarray) -> np.ndarray:
        """What each keep is worth with one throw to come. A roll's row keeps its value."""
        values = np.empty((len(self.hands), *roll_values.shape[1:]), roll_values.dtype)
        values[: len(self.rolls)] = roll_values
        for level, larger in zip(self.levels[1:], self.larger, strict=True):
            np.divide(np.add.reduce(values.take(larger, axis=0)), len(NUMBERS), out=values[level])
        return values

    def best(self, keep_values: np.ndarray) -> np.ndarray:
        """What each roll is worth when the best keep inside it is chosen."""
        if keep_values.ndim == 1 and len(self.rolls) <= _FEW_ROLLS:
            return np.maximum.reduce(keep_values.take(self.inside))
        values = keep_values.copy()
        for level, smaller in zip(self.levels[-2::-1], self.smaller[::-1], strict=True):
            smaller.raise_to_max(values[level], values)
        return values[: len(self.rolls)]

    def choose(self, keep_values: np.ndarray) -> np.ndarray:
        """The row of each roll's best keep. It rides through `best` in the last bits of the value."""
        tags = (_TAG - np.arange(len(self.hands))).reshape(-1, *(1,) * (keep_values.ndim - 1))
        tagged = keep_values.view(np.int64) & ~_TAG | tags
        return _TAG - (self.best(tagged.view(np.float64)).view(np.int64) & _TAG)


def _with_one_less(hand: Hand) -> list[Hand]:
    plain, wild = hand
    less = [(plain[:i] + plain[i + 1 :], wild) for i in range(len(plain))]
    less += [(plain, wild[:i] + wild[i + 1 :]) for i in range(len(wild))]
    return less


_hands = lru_cache(maxsize=4)(DiceHands)


def hands_of(rules: RuleSet) -> DiceHands:
    return _hands(
        rules.dice, rules.wild_dice, tuple(rules.value_of(rules.dice - 1, face) for face in NUMBERS)
    )
