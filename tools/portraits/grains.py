"""The reliefs of fur, wool and cloth."""

import numpy as np
from scipy.ndimage import map_coordinates

from tools.portraits.canvas import Grain, Plane

_NOISE = np.random.default_rng(5).standard_normal((128, 128)).astype(np.float32)


def _noise(u: Plane, v: Plane) -> Plane:
    return map_coordinates(_NOISE, [u, v], order=1, mode="grid-wrap")


def fur(crown_x: float, crown_y: float, fineness: float = 1.0) -> Grain:
    """Locks and hairs that lie away from a point."""

    def grain(x: Plane, y: Plane) -> Plane:
        distance = np.hypot(x - crown_x, y - crown_y)
        angle = np.arctan2(x - crown_x, crown_y - y) + 0.02 * _noise(x / 5, y / 5)
        locks = _noise(angle * 19 * fineness, distance / 4.5)
        hairs = _noise(angle * 55 * fineness + 40, distance / 2.4)
        return (0.6 * locks + 0.55 * hairs) * np.clip(distance / 20, 0, 1)

    return grain


def knit(x: Plane, y: Plane) -> Plane:
    """Stocking stitch: columns of small Vs, bowed over the chest."""
    column = np.abs(x / 3.2 % 1 - 0.5) * 2
    row = (y + x**2 / 170) / 2.1 + 0.8 * column
    return 5 * np.sqrt(np.abs(np.sin(np.pi * column) * np.sin(np.pi * row))) - 3


def ribbing(x: Plane, y: Plane) -> Plane:
    return 5 * np.abs(np.sin(x * 1.25 * (1.5 - y / 160))) - 3 + 0.4 * _noise(x * 2, y * 2)


def tweed(x: Plane, y: Plane) -> Plane:
    return 1.2 * np.sin((y + np.abs(x % 5 - 2.5)) * 4.6) + 0.5 * _noise(x * 2, y * 2)


def nap(x: Plane, y: Plane) -> Plane:
    return 0.5 * _noise(x * 2.2, y * 2.2)
