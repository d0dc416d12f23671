"""The totals that a card may end with, and the chance of beating several such cards."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

# A share among n ties is the integral of x**n from 0 to 1, which this rule gives exactly for up to six seats.
_TIE_RULE = ((0.5 - 0.15**0.5, 5 / 18), (0.5, 8 / 18), (0.5 + 0.15**0.5, 5 / 18))


class Finals(NamedTuple):
    """Only totals that have a chance are listed, since house rules can score millions."""

    totals: np.ndarray  # rising
    chances: np.ndarray

    def below(self, totals: np.ndarray) -> np.ndarray:
        """The chance of ending with less than each of these."""
        return np.concatenate([[0], np.cumsum(self.chances)])[self.totals.searchsorted(totals)]


def against_finals(rivals: Sequence[Finals], totals: np.ndarray) -> np.ndarray:
    """The chance of winning with each total."""
    chances = np.zeros(len(totals))
    bounds = [(finals.below(totals), finals.below(totals + 1)) for finals in rivals]
    for point, weight in _TIE_RULE:
        chances += weight * np.prod([below + point * (at_most - below) for below, at_most in bounds], axis=0)
    return chances
