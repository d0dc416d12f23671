"""Noise and shapes for painting textures. Pictures are arrays of [v, u], with v going up.

A pattern holds no colours, only a tone. It runs from a material's dark colour at 0 to its light colour at
PLAIN and on to its accent at 1.
"""

from pathlib import Path

import numpy as np
from PIL import Image

from tools.models.mesh import Array

PLAIN = 0.6


def coordinates(columns: int, rows: int, width: float, height: float) -> tuple[Array, Array]:
    """The middle of every texel, in a rectangle of that size about the origin."""
    x, y = np.meshgrid((np.arange(columns) + 0.5) / columns - 0.5, (np.arange(rows) + 0.5) / rows - 0.5)
    return x * width, y * height


def noise(columns: int, rows: int, across: float, up: float, seed: int) -> Array:
    """Tiling noise of unit deviation, with features about `across` by `up` texels."""
    white = np.random.default_rng(seed).standard_normal((rows, columns))
    u, v = np.meshgrid(np.fft.rfftfreq(columns) * across, np.fft.fftfreq(rows) * up)
    field = np.fft.irfft2(np.fft.rfft2(white) * np.exp(-2 * (u**2 + v**2)), (rows, columns))
    return (field - field.mean()) / field.std()


def fractal(columns: int, rows: int, size: float, seed: int, fade: float = 0.5) -> Array:
    sizes = size / 2 ** np.arange(int(np.log2(size)))
    field = np.sum([noise(columns, rows, s, s, seed + n) * fade**n for n, s in enumerate(sizes)], axis=0)
    return field / field.std()


def inside(distance: Array, softness: float) -> Array:
    """1 where the distance is negative, fading to 0 over `softness`."""
    share = np.clip(0.5 - distance / (1.5 * softness), 0, 1)
    return share * share * (3 - 2 * share)


def box_distance(x: Array, y: Array, half_x: float, half_y: float, radius: float) -> Array:
    dx, dy = np.abs(x) - half_x + radius, np.abs(y) - half_y + radius
    return np.hypot(np.maximum(dx, 0), np.maximum(dy, 0)) + np.minimum(np.maximum(dx, dy), 0) - radius


def segment_distance(x: Array, y: Array, start: Array, end: Array) -> Array:
    dx, dy = end - start
    along = np.clip(((x - start[0]) * dx + (y - start[1]) * dy) / (dx * dx + dy * dy), 0, 1)
    return np.hypot(x - start[0] - along * dx, y - start[1] - along * dy)


def polygon_distance(x: Array, y: Array, corners: Array) -> Array:
    nearest, within = np.full(x.shape, np.inf), np.zeros(x.shape, bool)
    for a, b in zip(corners, np.roll(corners, -1, axis=0), strict=True):
        nearest = np.minimum(nearest, segment_distance(x, y, a, b))
        left = (b[0] - a[0]) * (y - a[1]) > (b[1] - a[1]) * (x - a[0])
        within ^= ((a[1] > y) != (b[1] > y)) & (left == (b[1] > a[1]))
    return np.where(within, -nearest, nearest)


def star_outline(points: int, outer: float, inner: float) -> Array:
    angles = np.pi / 2 + np.arange(2 * points) * np.pi / points
    return np.stack([np.cos(angles), np.sin(angles)], axis=1) * np.tile([outer, inner], points)[:, None]


def accented(tone: Array, cover: Array) -> Array:
    return tone + (1 - tone) * cover


def plain(share: Array) -> Array:
    """A tone between the dark colour (0) and the light one (1)."""
    return PLAIN * np.clip(share, 0, 1)


def normal_map(height: Array) -> Array:
    """The height is measured in texels."""
    slopes = [(np.roll(height, 1, axis) - np.roll(height, -1, axis)) / 2 for axis in (1, 0)]
    return np.stack([*(128 / 255 + slope / 2 for slope in slopes), np.ones_like(height)], axis=-1)


def halved(picture: Array) -> Array:
    return (picture[::2, ::2] + picture[1::2, ::2] + picture[::2, 1::2] + picture[1::2, 1::2]) / 4


def embossed(tone: Array, height: Array) -> Array:
    """A grey texture for what stands still, with its relief lit from the lamp's side."""
    rise = (
        np.roll(height, -1, 1)
        - np.roll(height, 1, 1)
        + 0.5 * (np.roll(height, 1, 0) - np.roll(height, -1, 0))
    )
    return np.where(tone > PLAIN, tone, np.clip(tone * (1 + 0.3 * rise), 0, PLAIN))


def save(path: Path, picture: Array) -> None:
    image = Image.fromarray((np.clip(picture[::-1], 0, 1) * 255).round().astype(np.uint8))
    image.save(path, quality=93 if picture.ndim == 3 else 84, subsampling=0, optimize=True)
