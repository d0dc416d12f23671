"""Paints: plain colour, markings and fur."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from PIL import ImageColor
from scipy.ndimage import map_coordinates
from scipy.spatial import KDTree

from tools.rivals.fields import Array, Field, Vector, Y, Z, left, length, ramp, unit
from tools.rivals.lofts import curve
from tools.rivals.parts import Coat, Paint, Texels, evenly

_SHAGGY = evenly(1)
_LATTICE = np.random.default_rng(7).normal(size=(48, 48, 48))


def colour(name: str) -> Array:
    values = np.array(ImageColor.getrgb(name)) / 255
    return np.where(values < 0.04045, values / 12.92, ((values + 0.055) / 1.055) ** 2.4)


def mixed(under: Array, over: Array, share: Array) -> Array:
    return under + (over - under) * share[:, None]


def noise(points: Array, size: float) -> Array:
    return map_coordinates(_LATTICE, np.mod(points.T / size, 47), order=1) * 1.8


def plain(name: str) -> Paint:
    return lambda at: Coat(np.tile(colour(name), (len(at.points), 1)))


@dataclass(frozen=True)
class Marking:
    """Colour inside a field, fading over `blur` to either side of its edge."""

    where: Field
    tint: str
    blur: float = 0.03
    strength: float = 1.0


def marked(colours: Array, points: Array, markings: Sequence[Marking]) -> Array:
    for marking in markings:
        share = ramp(marking.where(points), marking.blur, -marking.blur) * marking.strength
        colours = mixed(colours, colour(marking.tint), share)
    return colours


def dyed(base: str, *markings: Marking) -> Paint:
    return lambda at: Coat(marked(plain(base)(at).colours, at.points, markings))


def drawn(path: ArrayLike, radii: ArrayLike, behind: float = -1.0) -> Field:
    """A line through (x, z) places as seen from the front, on both sides, with radii spread along it."""
    line = curve(path, 120)
    widths = np.atleast_1d(np.asarray(radii, float))
    radius = np.interp(np.linspace(0, 1, len(line)), np.linspace(0, 1, len(widths)), widths)
    tree = KDTree(line)

    def distance(points: Array) -> Array:
        gap, nearest = tree.query(left(points)[:, ::2], distance_upper_bound=radius.max() + 0.4)
        return np.where(points[:, 1] < behind, np.minimum(gap, 9) - radius[nearest % len(line)], 9)

    return distance


def spot(x: float, z: float, width: float, height: float, behind: float = -0.5) -> Field:
    """An oval as seen from the front, on both sides."""

    def distance(points: Array) -> Array:
        flat = (length((left(points)[:, ::2] - (x, z)) / (width, height)) - 1) * min(width, height)
        return np.maximum(flat, points[:, 1] - behind)

    return distance


def away_from(parting: Vector, droop: float = 0.25) -> Callable[[Array], Array]:
    return lambda points: unit(points - parting) - (0, 0, droop)


def fur(
    base: str,
    markings: Sequence[Marking],
    lie: Callable[[Array], Array],
    lines: Sequence[Marking] = (),
    shag: Callable[[Array], Array] = _SHAGGY,
) -> Paint:
    """Hairs in locks, combed the way of `lie`. They fray the edges of `markings`, but not of `lines`."""

    def paint(at: Texels) -> Coat:
        way = lie(at.points)
        way = unit(way - at.normals * np.sum(way * at.normals, axis=1, keepdims=True))

        def combed(size: float, steps: int) -> Array:
            offsets = (np.arange(steps) - steps / 2) * size
            return np.sum([noise(at.points + way * offset, size) for offset in offsets], axis=0) / steps**0.55

        rough = shag(at.points)
        hairs, locks = combed(0.04, 9) * rough, combed(0.13, 6) * rough
        frayed = at.points + way * (0.055 * hairs + 0.035 * locks)[:, None]
        colours = marked(plain(base)(at).colours, frayed, markings)
        # Pale fur shows its grain less, or it looks dirty.
        grain = (0.10 * hairs + 0.075 * locks + 0.025 * noise(at.points, 0.7)) * (1.15 - colours[:, 1])
        colours = colours * (1 + grain[:, None] * (1.0, 1.1, 1.2))
        return Coat(marked(colours, at.points, lines), 0.004 * hairs + 0.012 * locks)

    return paint


def shape(outline: ArrayLike, behind: float = 0.0) -> Field:
    """A polygon of (x, z) places as seen from the front, on both sides. It may reach past the middle."""
    corners = np.asarray(outline, float)

    def distance(points: Array) -> Array:
        places = left(points)[:, ::2]
        nearest, inside = np.full(len(places), np.inf), np.zeros(len(places), bool)
        for start, edge in zip(corners, np.roll(corners, -1, axis=0) - corners, strict=True):
            offsets = places - start
            along = np.clip(offsets @ edge / (edge @ edge), 0, 1)
            nearest = np.minimum(nearest, length(offsets - along[:, None] * edge))
            level = (offsets[:, 1] >= 0) != (offsets[:, 1] >= edge[1])
            inside ^= level & ((offsets[:, 0] * edge[1] < offsets[:, 1] * edge[0]) == (edge[1] > 0))
        return np.maximum(np.where(inside, -nearest, nearest), points[:, 1] - behind)

    return distance


def unrolled(paint: Paint) -> Paint:
    """Paints a loft as if it stood unrolled before us: x runs round it from its front, and z along it."""
    return lambda at: paint(Texels(np.insert(at.chart, 1, -2, axis=1), 0 * at.normals - Y, at.chart))


def upward(points: Array) -> Array:
    return 0 * points + Z
