"""What dice are cut from. A pattern is a tone at every point in space, so it runs on round the edges."""

from collections.abc import Callable

import numpy as np
from scipy.ndimage import gaussian_filter, map_coordinates

from game.scene.render.looks import DicePattern
from tools.models.dice import FACES, face_axes
from tools.models.mesh import Array
from tools.models.paint import coordinates, inside

_CELL = 128
_CELLS = 8  # a face's number is its cell's
_BLOCK = 32


def _noise(points: Array, size: float | tuple[float, float, float], seed: int) -> Array:
    """Of unit deviation, with features about that size."""
    block = gaussian_filter(np.random.default_rng(seed).standard_normal((_BLOCK,) * 3), 1.0, mode="wrap")
    places = np.moveaxis(points * 2.5 / np.asarray(size), -1, 0)
    return map_coordinates(block / block.std(), places, order=3, mode="grid-wrap")


def _cloud(points: Array, size: float, seed: int) -> Array:
    return sum((_noise(points, size / 2**n, seed + n) * 0.45**n for n in range(4)), np.zeros(()))


def _marble(points: Array) -> Array:
    vein = np.abs(np.sin(points @ (2.6, 1.7, 3.1) + 0.62 * _cloud(points, 0.6, 3)))
    return 0.92 + 0.06 * _cloud(points, 0.3, 9) - 0.7 * np.exp(-vein / 0.09) - 0.3 * np.exp(-vein / 0.5)


def _wood(points: Array) -> Array:
    from_pith = np.hypot(points @ (0.2, 1, 0) + 0.9, points @ (0.25, 0, 1) - 0.2)
    season = (7 * from_pith + 0.2 * _noise(points, (1.2, 0.3, 0.3), 1)) % 1
    return 0.85 - 0.7 * season**2 * inside(season - 0.9, 0.14) + 0.1 * _noise(points, (0.5, 0.025, 0.025), 2)


def _edges(points: Array) -> Array:
    """1 along the die's edges and 0 in the middle of its faces."""
    return (2 * np.sort(np.abs(points), axis=-1)[..., 1]) ** 4


_PATTERNS: dict[DicePattern, Callable[[Array], Array]] = {
    "swirl": lambda points: 0.62 + 0.36 * np.sin(points @ (5, 2, 4) + 1.1 * _cloud(points, 0.7, 1)),
    "marble": _marble,
    "wood": _wood,
    "speckle": lambda points: 1 - inside(1.45 - _noise(points, 0.035, 4) - 0.2 * _noise(points, 0.4, 5), 0.5),
    "frost": lambda points: (
        0.2 + 0.85 * _edges(points) + 0.07 * _noise(points, 0.02, 6) + 0.1 * _cloud(points, 0.5, 7)
    ),
    "stripes": lambda points: 1 - inside(0.35 - np.sin(points @ (14, 14, 14)), 0.35),
    "brushed": lambda points: 0.5 + 0.45 * _edges(points) + 0.13 * _noise(points, (0.6, 0.014, 0.014), 8),
    "nebula": lambda points: (
        0.3 + 0.2 * _cloud(points, 0.6, 11) + inside(2.2 - _noise(points, 0.022, 12), 0.5)
    ),
}


def dice_pattern(name: DicePattern) -> Array:
    """The faces in a row, from the dark colour at 0 to the light one at 1."""
    x, y = coordinates(_CELL, _CELL, 1, 1)
    on_top = np.stack([x, y, np.full_like(x, 0.5)], axis=-1)
    faces = [int(np.clip(cell, min(FACES), max(FACES))) for cell in range(_CELLS)]
    return np.hstack([_PATTERNS[name](on_top @ face_axes(face)) for face in faces])
