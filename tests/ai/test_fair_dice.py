import pytest
from scipy import stats

from game import ai

COUNTS = [
    (10, 12, 8, 11, 9, 10),
    (5, 5, 5, 5, 5, 25),
    (1700, 1650, 1602, 1688, 1711, 1590),
    (0, 0, 30, 31, 0, 9),
]


@pytest.mark.parametrize("counts", COUNTS)
def test_fairness_agrees_with_scipy(counts):
    result = ai.fairness(counts)
    assert result.p_value == pytest.approx(stats.chisquare(counts).pvalue)
    assert (result.total, result.expected) == (sum(counts), sum(counts) / 6)


@pytest.mark.parametrize("counts", COUNTS)
def test_a_comparison_agrees_with_scipy(counts):
    other = (0, 0, 20, 17, 0, 22)
    seen = [pair for pair in zip(counts, other, strict=True) if any(pair)]
    assert ai.compare_fairness(counts, other).p_value == pytest.approx(stats.chi2_contingency(seen).pvalue)


def test_what_is_ordinary():
    assert ai.fairness(COUNTS[0]).ordinary
    assert not ai.fairness(COUNTS[1]).ordinary
    assert ai.fairness((7,) * 6).p_value == 1
    assert not ai.fairness((10**6, 0, 0, 0, 0, 0)).ordinary


def test_a_few_dice_prove_nothing():
    assert ai.fairness((0,) * 6).ordinary
    assert ai.fairness((5, 0, 0, 0, 0, 0)).ordinary
    assert ai.compare_fairness((0,) * 6, COUNTS[1]).ordinary
