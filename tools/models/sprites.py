"""The sheet of flat pictures: glows, marks, confetti and the candle's flame."""

import numpy as np

from game.scene.render import Shape
from tools.models import paint
from tools.models.mesh import Array
from tools.models.paint import inside

_CELL = 128


def sheet() -> Array:
    """One row of white shapes on black."""
    x, y = paint.coordinates(_CELL, _CELL, 2, 2)
    radius, soft = np.hypot(x, y), 3 / _CELL
    fading = np.clip(1 - radius, 0, 1)
    frame = np.abs(paint.box_distance(x, y, 0.76, 0.76, 0.26))
    rays = np.exp(-np.abs(x * y) * 90) * fading
    along = np.clip((0.92 - y) / 1.8, 0, 1)
    flame_width = 0.85 * np.sqrt(np.maximum(along**2.2 * (1 - along**3), 0))
    pointer = np.array([(0, -0.62), (0.66, 0.5), (0, 0.22), (-0.66, 0.5)])
    shapes = {
        Shape.GLOW: fading**2 * (0.6 * np.exp(-5 * radius**2) + 0.4),
        Shape.SPARK: np.clip(1.6 * rays + np.exp(-28 * radius**2) + 0.25 * fading**3, 0, 1),
        Shape.FRAME: np.maximum(inside(frame - 0.035, soft), 0.35 * inside(frame - 0.06, 0.18)),
        Shape.POINTER: inside(paint.polygon_distance(x, y, pointer) - 0.1, 2 * soft),
        Shape.PAPER: inside(paint.box_distance(x, y, 0.72, 0.72, 0.1), 0.2),
        Shape.STAR: inside(paint.polygon_distance(x, y, paint.star_outline(5, 0.8, 0.36)) - 0.04, 0.1),
        Shape.FLAME: inside(np.abs(x) - flame_width + 0.12, 0.16),
        Shape.RING: np.exp(-(((radius - 0.86) / np.where(radius < 0.86, 0.16, 0.035)) ** 2)),
    }
    return np.hstack([shapes[shape] for shape in Shape])
