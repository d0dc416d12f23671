"""The relief of felt."""

import numpy as np
from scipy.ndimage import map_coordinates

from tools.portraits.canvas import Plane

_NOISE = np.random.default_rng(5).standard_normal((128, 128)).astype(np.float32)


def _noise(u: Plane, v: Plane) -> Plane:
    return map_coordinates(_NOISE, [u, v], order=1, mode="grid-wrap")


def nap(x: Plane, y: Plane) -> Plane:
    return 0.5 * _noise(x * 2.2, y * 2.2)
