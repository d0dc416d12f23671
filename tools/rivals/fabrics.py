"""Paints for clothes. They follow a part's chart, as threads follow a garment."""

from collections.abc import Callable

import numpy as np

from tools.rivals.coats import colour, noise
from tools.rivals.fields import Array
from tools.rivals.parts import Coat, Paint, Texels

STITCH_WIDTH, STITCH_HEIGHT = 0.25, 0.2


def knit(pattern: Callable[[Array, Array], Array]) -> Paint:
    """Stocking stitch. The pattern gives each stitch, by column and row, its own colour."""

    def paint(at: Texels) -> Coat:
        u, v = (at.chart / (STITCH_WIDTH, STITCH_HEIGHT)).T
        column = np.round(u)
        out = 2 * np.abs(u - column)
        rise = v - 0.95 * (out - 0.5)
        row = np.floor(rise)
        yarn = np.sin(np.pi * (0.1 + 0.88 * out)) ** 0.6 * (0.35 + 0.65 * np.sin(np.pi * (rise - row)) ** 0.7)
        uneven = 0.045 * noise(np.column_stack([column, row, 0 * row]), 1) + 0.04 * noise(at.points, 0.04)
        return Coat(pattern(column, row) * (0.56 + 0.56 * yarn + uneven)[:, None], 0.03 * yarn)

    return paint


def ribbing(tint: str, width: float = 0.36) -> Paint:
    def paint(at: Texels) -> Coat:
        u, v = at.chart.T / width
        rib = np.abs(np.cos(np.pi * u)) ** 0.8
        yarn = rib * (0.88 + 0.12 * np.sin(2 * np.pi * (2 * v + rib)))
        shade = 0.45 + 0.65 * yarn + 0.04 * noise(at.points, 0.04)
        return Coat(colour(tint) * shade[:, None], 0.07 * yarn)

    return paint
