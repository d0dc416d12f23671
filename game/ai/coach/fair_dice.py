"""Whether counts of faces look like fair dice: Pearson's chi-square test."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

# Fair dice fall below this once in a hundred looks.
_UNUSUAL = 0.01
# With fewer than five throws a face, the test says nothing.
_FEWEST_DICE = 30


@dataclass(frozen=True)
class Verdict:
    p_value: float  # how often fair dice stray at least this far

    @property
    def ordinary(self) -> bool:
        return self.p_value >= _UNUSUAL


@dataclass(frozen=True)
class Fairness(Verdict):
    total: int
    expected: float  # of each face


def fairness(counts: Sequence[int]) -> Fairness:
    total = sum(counts)
    expected = total / len(counts)
    if total < _FEWEST_DICE:
        return Fairness(1.0, total, expected)
    statistic = sum((count - expected) ** 2 for count in counts) / expected
    return Fairness(_chi_square_tail(statistic, len(counts) - 1), total, expected)


def compare_fairness(first: Sequence[int], second: Sequence[int]) -> Verdict:
    """Whether two sets of counts could come from the same dice."""
    m, n = sum(first), sum(second)
    if min(m, n) < _FEWEST_DICE:
        return Verdict(1.0)
    seen = [(a, b) for a, b in zip(first, second, strict=True) if a + b]
    statistic = sum((a * n - b * m) ** 2 / (a + b) for a, b in seen) / (m * n)
    return Verdict(_chi_square_tail(statistic, len(seen) - 1))


def _chi_square_tail(statistic: float, degrees: int) -> float:
    if statistic == 0:
        return 1.0
    half, odd = statistic / 2, degrees % 2
    powers = (step + odd / 2 for step in range(degrees // 2))
    series = sum(math.exp(power * math.log(half) - half - math.lgamma(power + 1)) for power in powers)
    return min(series + odd * math.erfc(math.sqrt(half)), 1.0)
