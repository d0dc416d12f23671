"""Paints for clothes. They follow a part's chart, as threads follow a garment."""

from collections.abc import Callable

import numpy as np
from scipy.spatial import KDTree

from tools.rivals.coats import colour, mixed, noise
from tools.rivals.fields import Array, Field, length, ramp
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


def felt(tint: str) -> Paint:
    def paint(at: Texels) -> Coat:
        nap = 0.6 * noise(at.points, 0.045) + 0.4 * noise(at.points, 0.14)
        return Coat(colour(tint) * (1 + 0.07 * nap + 0.03 * noise(at.points, 0.8))[:, None], 0.004 * nap)

    return paint


def twill(dark: str, light: str, stripe: float = 99, pitch: float = 0.16) -> Paint:
    """Slanting ridges, as in denim. They change direction after each `stripe`, which makes herringbone."""

    def paint(at: Texels) -> Coat:
        u, v = at.chart.T
        ridge = 0.5 + 0.5 * np.sin(2 * np.pi * (v + np.abs(u % (2 * stripe) - stripe)) / pitch)
        share = np.clip(0.15 + 0.6 * ridge + 0.2 * noise(at.points, 0.05), 0, 1.2)
        return Coat(mixed(colour(dark), colour(light), share), 0.008 * ridge)

    return paint


def sewn(under: Paint, over: Paint, where: Field, thread: str) -> Paint:
    """One cloth laid on another, with a stitched hem and a shadow at its edge."""

    def paint(at: Texels) -> Coat:
        below, above, distance = under(at), over(at), where(at.points)
        share = ramp(distance, 0.02, -0.02)
        shadow = 1 - 0.45 * ramp(np.abs(distance - 0.02), 0.16, 0)
        colours = mixed(below.colours, above.colours, share) * shadow[:, None]
        dashes = np.sin(20 * (at.points[:, 0] + at.points[:, 2])) > -0.5
        stitches = ramp(np.abs(distance + 0.17), 0.04, 0.015) * dashes
        heights = below.heights * (1 - share) + above.heights * share + 0.08 * ramp(distance, 0.03, -0.1)
        return Coat(mixed(colours, colour(thread), 0.85 * stitches), heights)

    return paint


def plumage(tint: str, fleck: str, size: float) -> Paint:
    """Rows of small feathers that hang over one another, each with a fleck."""

    def paint(at: Texels) -> Coat:
        u, v = at.chart.T / size
        colours, heights = np.tile(colour(tint), (len(u), 1)), np.zeros(len(u))
        for layer in range(3):
            row = np.floor(v / 0.7) + layer
            offsets = np.column_stack([(u + row / 2) % 1 - 0.5, v - 0.7 * row])
            reach = length(offsets / (0.62, 0.95)) + 0.3 * np.abs(offsets[:, 0])
            over = ramp(reach, 1.03, 0.97)
            colours *= 1 - 0.4 * ramp(reach, 1.3, 0.95)[:, None]
            spotted = ramp(length((offsets - (0, -0.55)) / (0.11, 0.24)), 1.2, 0.8)
            colours = mixed(colours, mixed(colour(tint), colour(fleck), spotted), over)
            heights += (-0.05 * offsets[:, 1] - heights) * over
        return Coat(colours * (1 + 0.04 * noise(at.points, 0.05))[:, None], heights)

    return paint


def printed(cloth: Paint, tint: str, cover: Callable[[Array, Array], Array]) -> Paint:
    """`cover` says how much of the ink lies at each place of the chart. The grain shows through it."""

    def paint(at: Texels) -> Coat:
        coat = cloth(at)
        grain = coat.colours.sum(axis=1, keepdims=True) / coat.colours.sum(axis=1).mean()
        return Coat(mixed(coat.colours, colour(tint) * grain, cover(*at.chart.T)), coat.heights)

    return paint


def scales(under: Paint, seam: str, size: float, where: Callable[[Array], Array]) -> Paint:
    """Rounded plates, each a shade of its own, as on a tortoise. `where` says how plainly they show."""
    steps = np.arange(-13, 14, size)
    grid = np.stack(np.meshgrid(steps, steps, steps), -1).reshape(-1, 3)
    seeds = KDTree(grid + np.random.default_rng(3).uniform(-0.36, 0.36, grid.shape) * size)

    def paint(at: Texels) -> Coat:
        coat, strength = under(at), where(at.points)
        distances, nearest = seeds.query(at.points, 2)
        plate = ramp(distances[:, 1] - distances[:, 0], 0, 0.2 * size)
        shade = 1 + 0.12 * strength * np.sin(12.9 * nearest[:, 0])
        colours = mixed(coat.colours * shade[:, None], colour(seam), strength * (1 - plate))
        return Coat(colours, coat.heights + 0.03 * size * strength * plate)

    return paint
