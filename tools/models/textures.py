"""Wood, felt and leather."""

import numpy as np
from scipy.spatial import cKDTree

from tools.models import paint
from tools.models.mesh import Array
from tools.models.paint import accented, embossed, inside, noise, plain


def grain(columns: int, rows: int, seed: int, ring_width: float, figure: float) -> tuple[Array, Array]:
    """Flat-sawn timber with the grain along u: its lightness (0 to 1) and its relief."""
    v = np.arange(rows)[:, None] - rows / 2
    # A board is a slice through the log's rings; the pith wanders, which draws the arches.
    depth = rows * (0.42 + 0.12 * figure**2 * noise(columns, rows, columns / 1.6, rows * 2, seed))
    wander = figure * (
        7 * noise(columns, rows, 480, 110, seed + 1) + 0.6 * noise(columns, rows, 60, 9, seed + 2)
    )
    radius = np.hypot(v + 0.12 * rows * np.sin(seed * 2.3), depth) + wander
    years = radius / ring_width + 0.5 * np.sin(radius / ring_width * 0.83 + seed)
    season = years % 1
    late_wood = season**2.2 * inside(season - 0.9, 0.16)
    pores = np.clip(noise(columns, rows, 13, 1.3, seed + 3) - 0.9 + late_wood, 0, 2)
    streaks = 0.06 * noise(columns, rows, 260, 4, seed + 4) + 0.04 * noise(columns, rows, 60, 1.6, seed + 5)
    bands = 0.07 * np.sin(years * 0.9 + seed) + 0.07 * noise(columns, rows, 500, 60, seed + 6)
    return 0.72 - 0.36 * late_wood - 0.12 * pores + streaks + bands, -0.07 * pores - 0.05 * late_wood


def timber() -> Array:
    lightness, relief = grain(512, 256, 4, 12, figure=0.32)
    return embossed(plain(lightness), relief)


def moulding(inlay_at: float) -> Array:
    """The tray's timber, with a line of inlay at that v."""
    columns, rows = 1024, 512
    lightness, relief = grain(columns, rows, 4, 12, figure=0.32)
    from_inlay = np.abs(np.arange(rows)[:, None] + 0.5 - inlay_at * rows)
    tone = plain(lightness * (1 - 0.7 * inside(from_inlay - 6, 1.8)))
    inlay = inside(from_inlay - 3.6, 1.6)
    return embossed(accented(tone, inlay), relief * (1 - inlay))


def nap(columns: int, rows: int, seed: int) -> tuple[Array, Array]:
    fibres = (
        np.max([noise(columns, rows, a, b, seed + a) for a, b in ((5, 1), (1, 5), (2, 2))], axis=0) - 0.85
    )
    clouds = paint.fractal(columns, rows, 64, seed + 9, fade=0.95)
    return 0.55 + 0.13 * fibres + 0.05 * clouds, 0.2 * noise(columns, rows, 2.4, 2.4, seed + 20)


def cloth() -> Array:
    lightness, relief = nap(256, 256, 31)
    return embossed(plain(lightness), relief)


def hide(columns: int, rows: int, seed: int, pebble: float) -> tuple[Array, Array]:
    """Pebbled leather: its lightness and its relief."""
    seeds = np.random.default_rng(seed).random((int(columns * rows / pebble**2), 2)) * (rows, columns)
    texels = np.indices((rows, columns)).reshape(2, -1).T
    nearest = cKDTree(seeds, boxsize=(rows, columns)).query(texels, k=2)[0]
    pebbles = np.tanh((nearest[:, 1] - nearest[:, 0]) / 1.8).reshape(rows, columns)
    return 0.58 + 0.17 * pebbles + 0.075 * paint.fractal(columns, rows, 128, seed, fade=0.7), 0.36 * pebbles
