"""Ornaments that both cups and felts wear. Places and sizes are in dice."""

import numpy as np
from scipy.spatial import cKDTree

from tools.models import paint
from tools.models.mesh import Array


def repeat(along: Array, pitch: float) -> Array:
    """From the nearest of a row of marks."""
    return (along + pitch / 2) % pitch - pitch / 2


def staggered(x: Array, y: Array, across: float, up: float) -> tuple[Array, Array]:
    """From the nearest of marks that are laid like bricks."""
    even = repeat(x, across), repeat(y, 2 * up)
    odd = repeat(x - across / 2, across), repeat(y - up, 2 * up)
    nearer = np.hypot(*even) < np.hypot(*odd)
    return np.where(nearer, even[0], odd[0]), np.where(nearer, even[1], odd[1])


def scales(x: Array, y: Array, width: float) -> tuple[Array, Array]:
    """From the centre of the topmost of discs that overlap like roof tiles, in radii."""
    radius, rise = width / 2, width / 3.2
    off_x, off_y = np.zeros_like(x), np.zeros_like(y)
    for step in (2, 1, 0, -1):
        row = np.floor(y / rise) + step
        dx, dy = repeat(x - row * radius, width) / radius, (y - row * rise) / radius
        within = np.hypot(dx, dy) < 1.08
        off_x, off_y = np.where(within, dx, off_x), np.where(within, dy, off_y)
    return off_x / 1.08, off_y / 1.08


def petals(x: Array, y: Array, radius: float, count: int) -> Array:
    """The distance outside a ring of petals."""
    reach, turn = np.hypot(x, y), repeat(np.arctan2(x, y), 2 * np.pi / count)
    half_width = radius * 1.75 / count
    along, across = (
        (reach * np.cos(turn) - 0.62 * radius) / (0.38 * radius),
        reach * np.sin(turn) / half_width,
    )
    return (np.hypot(along, across) - 1) * half_width


def tartan(x: Array, y: Array, pitch: float, thread: float) -> tuple[Array, Array]:
    """Its lightness, and the cover of its thin lines. A twill shows warp and weft by turns."""
    twill = 0.5 + 0.3 * np.sin(2 * np.pi * (x + y) / thread)

    def sett(along: Array) -> tuple[Array, Array]:
        off = np.abs(repeat(along, pitch)) / pitch
        bands = np.interp(off, (0, 0.13, 0.14, 0.18, 0.19, 0.27, 0.28), (0.1, 0.1, 0.7, 0.7, 0.2, 0.2, 1))
        return bands, paint.inside(0.485 - off, 0.008)

    warp, weft = sett(x), sett(y)
    return warp[0] * twill + weft[0] * (1 - twill), warp[1] * twill + weft[1] * (1 - twill)


def scattered(x: Array, y: Array, gap: float, seed: int) -> tuple[Array, Array, Array]:
    """From the nearest of marks strewn about that far apart, and a lot from 0 to 1 for each. It tiles."""
    rng = np.random.default_rng(seed)
    low = np.array([x.min(), y.min()])
    span = np.array([np.ptp(x), np.ptp(y)]) * (1 + 1 / np.array(x.shape[::-1]))
    counts = np.rint(span / gap).astype(int)
    cells = np.indices(tuple(counts)).reshape(2, -1).T + np.zeros(2)
    cells[:, 0] += cells[:, 1] % 2 / 2
    marks = (cells + rng.uniform(-0.24, 0.24, cells.shape)) / counts % 1 * span
    places = np.stack([x, y], axis=-1) - low
    nearest = cKDTree(marks, boxsize=span).query(places)[1]
    off = (places - marks[nearest] + span / 2) % span - span / 2
    return off[..., 0], off[..., 1], rng.random(len(marks))[nearest]


def star_field(x: Array, y: Array, gap: float, seed: int) -> Array:
    """The distance outside stars of many sizes, with dots between them."""
    dx, dy, lot = scattered(x, y, gap, seed)
    size = gap * (0.09 + 0.17 * lot**2)
    turned = (dx + 1j * dy) * np.exp(40j * lot) / size
    stars = paint.polygon_distance(turned.real, turned.imag, paint.star_outline(5, 1, 0.42)) * size
    dx, dy, lot = scattered(x, y, gap / 2.2, seed + 1)
    return np.minimum(stars, np.hypot(dx, dy) - 0.034 * gap * (lot - 0.25))
