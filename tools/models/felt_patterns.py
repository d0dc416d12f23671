"""The tray's floor: felt with a printed border, and an ornament that is faint enough to read dice on."""

from collections.abc import Callable

import numpy as np

from game.physics.layout import TRAY_INRADIUS, TRAY_SIDES
from game.scene.render.looks import FeltPattern
from tools.models import motifs, paint
from tools.models.mesh import Array
from tools.models.motifs import repeat
from tools.models.paint import inside
from tools.models.textures import nap

_SIZE = 1024
_TEXEL = 2 * TRAY_INRADIUS / _SIZE

# What it adds to the felt's lightness, and the cover of its ink.
Ornament = tuple[Array | float, Array | float]


def _ink(*distances: Array) -> Array:
    return inside(np.min(distances, axis=0), _TEXEL)


def _compass(x: Array, y: Array) -> Ornament:
    radius, bearing = np.hypot(x, y), np.arctan2(y, x)
    long_points = paint.polygon_distance(x, y, paint.star_outline(4, 1.75, 0.42))
    short_points = paint.polygon_distance(
        (x + y) / 2**0.5, (y - x) / 2**0.5, paint.star_outline(4, 1.15, 0.42)
    )
    rose = np.minimum(long_points, short_points)
    shaded_half = _ink(np.sin(4 * bearing) * radius / 4) * _ink(rose)
    rings = np.minimum(np.abs(radius - 1.3) - 0.014, np.abs(radius - 1.42) - 0.006)
    return 0.0, 0.38 * np.maximum(
        _ink(np.abs(rose) - 0.01, np.maximum(rings, 0.07 - rose)), 0.7 * shaded_half
    )


def _daisy(x: Array, y: Array) -> Ornament:
    radius, turn = np.hypot(x, y), repeat(np.arctan2(x, y), 2 * np.pi / 16)
    wreath = motifs.petals(radius * np.sin(turn), radius * np.cos(turn) - 4.3, 0.36, 7)
    flower = motifs.petals(x, y, 1.9, 12)
    return 0.2 * _ink(flower), 0.45 * _ink(wreath, np.abs(flower) - 0.014, radius - 0.34)


def _waves(x: Array, y: Array) -> Ornament:
    reach = np.hypot(*motifs.scales(x, y, 2.0))
    return 0.16 - 0.24 * reach**2, 0.2 * _ink(np.abs(repeat(reach - 0.97, 0.26)) - 0.016)


def _tartan(x: Array, y: Array) -> Ornament:
    lightness, lines = motifs.tartan((x + y) / 2**0.5, (x - y) / 2**0.5, 2.6, 0.07)
    return 0.5 * lightness - 0.28, 0.5 * lines


def _rays(x: Array, y: Array) -> Ornament:
    radius, turn = np.hypot(x, y), repeat(np.arctan2(x, y), 2 * np.pi / 16)
    rays = _ink(np.maximum((np.abs(turn) - np.pi / 32) * radius, 1.25 - radius))
    rings = (np.abs(radius - size) - width for size, width in ((1.25, 0.02), (1.1, 0.008), (0.3, 0.008)))
    return 0.17 * rays - 0.06, 0.5 * _ink(
        *rings, paint.polygon_distance(x, y, paint.star_outline(8, 0.95, 0.4))
    )


def _snowflake(x: Array, y: Array) -> Ornament:
    radius, turn = np.hypot(x, y), np.abs(repeat(np.arctan2(x, y), np.pi / 3))
    twigs = [((0, 0), (0, 2.5)), ((0, 0.6), (0.3, 0.52))]
    twigs += [
        ((0, start), (0.85 * long, start + 0.5 * long)) for start, long in ((1, 0.6), (1.5, 0.7), (2, 0.4))
    ]
    arm = radius * np.sin(turn), radius * np.cos(turn)
    flake = np.min([paint.segment_distance(*arm, *np.array(twig)) for twig in twigs], axis=0)
    dx, dy, lot = motifs.scattered(x, y, 0.9, 3)
    return 0.1 * inside(flake - 0.2, 0.3), 0.35 * _ink(
        flake - 0.04, np.hypot(dx, dy) - 0.06 * lot + (radius < 2.7)
    )


def _stars(x: Array, y: Array) -> Ornament:
    moon = np.maximum(np.hypot(x, y) - 1.2, 1.02 - np.hypot(x - 0.5, y - 0.2))
    sky = motifs.star_field(x, y, 1.3, 5) + (np.hypot(x, y) < 1.5)
    return 0.06 * paint.noise(_SIZE, _SIZE, 260, 120, 6), 0.45 * _ink(moon, sky)


_ORNAMENTS: dict[FeltPattern, Callable[[Array, Array], Ornament]] = {
    "compass": _compass,
    "daisy": _daisy,
    "waves": _waves,
    "tartan": _tartan,
    "rays": _rays,
    "snowflake": _snowflake,
    "stars": _stars,
}


def felt_pattern(name: FeltPattern) -> Array:
    x, y = paint.coordinates(_SIZE, _SIZE, 2 * TRAY_INRADIUS, 2 * TRAY_INRADIUS)
    lightness, relief = nap(_SIZE, _SIZE, 21)
    angles = np.arange(TRAY_SIDES) * 2 * np.pi / TRAY_SIDES
    from_wall = TRAY_INRADIUS - np.max([x * np.cos(a) + y * np.sin(a) for a in angles], axis=0)
    within = _ink(1.0 - from_wall)
    shade, ornament = _ORNAMENTS[name](x, y)
    ink = np.maximum(
        _ink(np.abs(from_wall - 0.85) - 0.022, np.abs(from_wall - 0.98) - 0.008), ornament * within
    )
    wear = np.clip(0.85 + 1.2 * (lightness - 0.55), 0, 1)
    tone = paint.plain(lightness + shade * within)
    # Even faint ink has to get past the light colour to show the accent.
    inked = paint.PLAIN + (1 - paint.PLAIN) * ink * wear
    return paint.embossed(tone + (inked - tone) * np.clip(5 * ink, 0, 1), relief)
