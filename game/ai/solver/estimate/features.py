"""What an estimate sees of a card: a few dozen features, and products of two of them."""

from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from game.ai.solver.positions import STAGE, Positions
from game.rules import NUMBERS, STAR

# A column's bonus is seen as the chance of making it if each die hit its number with these chances.
HIT_CHANCES = (0.3, 0.42, 0.52, 0.62, 0.72, 0.85)


class _Feature(NamedTuple):
    column: int
    row: int | None  # None for a chance of the bonus
    upper: bool


class Features:
    """The first is always 1. Then come the open boxes, the flags and the chances of the bonus."""

    def __init__(self, positions: Positions) -> None:
        self._positions = positions
        rules, upper = positions.rules, positions.upper
        self._bonus = (
            _bonus_chances(positions) if upper.target else np.zeros((len(upper.sums), 0), np.float32)
        )
        columns = range(len(rules.columns))
        listed = [
            _Feature(column, row, row in upper.rows) for column in columns for row in range(len(rules.rows))
        ]
        listed += [_Feature(column, row, False) for column in columns for row in positions.flagged]
        self.first_bonus = 1 + len(listed)
        listed += [_Feature(column, None, True) for column in columns for _chance in self._bonus.T]
        self.count = 1 + len(listed)
        tiers: list[list[tuple[int, int]]] = [[(0, index) for index in range(self.count)], [], [], []]
        for (i, one), (j, other) in combinations_with_replacement(enumerate(listed, 1), 2):
            if i != j or one.row is None:
                tiers[_tier(one, other)].append((i, j))
        # [2, term]: the features that each multiplies. Those that matter most come first.
        self.terms = np.array([term for tier in tiers for term in tier]).T
        self._tier_ends = np.cumsum([len(tier) for tier in tiers]).tolist()

    def term_count(self, most: int) -> int:
        """As many whole tiers of terms as that allows."""
        return max(end for end in self._tier_ends if end <= most or end == self.count)

    def of(self, codes: np.ndarray) -> np.ndarray:
        """[card, feature]"""
        positions, cards = self._positions, len(codes)
        parts = (
            np.ones(cards, np.float32),
            codes[..., None] & positions.written_bits == 0,
            codes[..., None] & positions.flag_bits[positions.flagged] != 0,
            self._bonus[codes & STAGE],
        )
        return np.concatenate([part.reshape(cards, -1) for part in parts], axis=1, dtype=np.float32)


def _tier(one: _Feature, other: _Feature) -> int:
    same_column = one.column == other.column
    if one.row == other.row is not None or (same_column and one.upper and other.row is None):
        return 1
    return 2 if same_column or one.row == other.row else 3


def _bonus_chances(positions: Positions) -> np.ndarray:
    """[stage, hit chance] -> the chance of the bonus; 0 once it is settled."""
    outcomes, upper, hands = positions.outcomes, positions.upper, positions.hands
    hit = np.array(HIT_CHANCES)[:, None]
    # For each set of written upper boxes, the chance of each sum in the others. The last stands for more too.
    rest = {upper.bits: np.eye(1, upper.target + 1).repeat(len(hit), axis=0)}
    for row in upper.rows:
        number = positions.rules.rows[row].number
        hits = np.array([dice.count(number) + dice.count(STAR) for dice in hands.rolls])
        weights = hands.first_throw * ((len(NUMBERS) - 1) * hit / (1 - hit)) ** hits
        scores = np.minimum(outcomes.score[outcomes.plain(row)], upper.target)
        chances = [np.bincount(scores, each / each.sum()) for each in weights]
        rest |= {bits & ~(1 << row): _added(sums, chances) for bits, sums in rest.items()}
    table = np.zeros((len(upper.sums), len(hit)), np.float32)
    for bits, stages in upper.stages.items():
        at_least = rest[bits][:, ::-1].cumsum(axis=1)[:, ::-1]
        table[stages[1:]] = at_least[:, upper.target - upper.sums[stages[1:]]].T
    return table


def _added(sums: np.ndarray, scores: list[np.ndarray]) -> np.ndarray:
    both = np.array([np.convolve(*pair) for pair in zip(sums, scores, strict=True)])
    last = sums.shape[1] - 1
    return np.column_stack([both[:, :last], both[:, last:].sum(axis=1)])
