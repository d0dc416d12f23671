"""The shape of a card's final total while too many boxes are open to work it out."""

import numpy as np

from game.ai.positions import Position
from game.ai.table import Table

_CELLS = 256
_REACH = 5  # standard deviations


class Estimate:
    """The final total after each of some outcomes of a turn."""

    def __init__(self, table: Table, position: Position, total: int, outcomes: np.ndarray) -> None:
        rows, columns = (part[outcomes] for part in table.positions.after(position))
        self._means = total + table.worth(position)[outcomes]
        self._spreads = table.spreads[rows, columns].astype(np.float64) + 0.5
        self._low = max(int((self._means - _REACH * self._spreads).min()), 0)
        high = int((self._means + _REACH * self._spreads).max())
        self._step = (high - self._low) // _CELLS + 1
        self._totals = self._low + np.arange(((high - self._low) // self._step + 1) * self._step)

    def _chances(self) -> np.ndarray:
        centres = self._totals[:: self._step] + (self._step - 1) / 2
        z = (centres - self._means[:, None]) / np.maximum(self._spreads, self._step)[:, None]
        density = np.exp(-0.5 * z * z)
        return density / density.sum(axis=1, keepdims=True)

    def expect(self, utility):
        return self._chances() @ utility(self._totals).reshape(-1, self._step).mean(axis=1)

    def final_totals(self, weights):
        return np.concatenate(
            [np.zeros(self._low), np.repeat(weights @ self._chances() / self._step, self._step)]
        )
