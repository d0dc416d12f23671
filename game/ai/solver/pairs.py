"""A pair is the mean square and the mean of the points to come, as two float32 in a float64.

Sums see two numbers. Maxima see one, whose high half is the mean, so the best move's mean square comes along
for free. That needs a little-endian machine, as every platform of the game is.
"""

import numpy as np

SQUARE, MEAN = np.s_[..., 0::2], np.s_[..., 1::2]


def halves(pairs: np.ndarray) -> np.ndarray:
    return pairs.view(np.float32)


def paired(means: np.ndarray, spreads: np.ndarray) -> np.ndarray:
    pairs = np.empty(means.shape)
    halves(pairs)[MEAN] = means
    halves(pairs)[SQUARE] = np.square(means) + np.square(spreads)
    return pairs


def unpaired(pairs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The means and the standard deviations."""
    means = halves(pairs)[MEAN]
    return means, np.sqrt(np.maximum(halves(pairs)[SQUARE] - np.square(means, dtype=np.float64), 0))


def add_points(pairs: np.ndarray, points: np.ndarray) -> None:
    values = halves(pairs)
    before = values[MEAN].copy()
    after = before + points
    values[MEAN] = after
    before += after
    before *= points
    values[SQUARE] += before


# To come after writing a box that is not open.
CLOSED = float(paired(np.array([-1e9]), np.zeros(1))[0])
