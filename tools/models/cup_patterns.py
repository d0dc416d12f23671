"""The outsides of the cups that are not leather."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tools.models import motifs, paint
from tools.models.cup import COLUMNS, GIRTH, ROWS, TEXEL, Outside, outside
from tools.models.mesh import Array
from tools.models.motifs import repeat
from tools.models.paint import inside
from tools.models.textures import grain


class Side(NamedTuple):
    lightness: Array | float
    accent: Array | float = 0.0
    relief: Array | float = 0.0  # in texels
    bands: float = 0.35  # the lightness of the foot and the rim


def _noise(across: float, up: float, seed: int) -> Array:
    return paint.noise(COLUMNS, ROWS, across, up, seed)


def _line(distance: Array, half_width: float) -> Array:
    return inside(np.abs(distance) - half_width, 1.3 * TEXEL)


def _staves(x: Array, y: Array) -> Side:
    pitch = GIRTH / 14
    lightness, relief = (picture.T for picture in grain(ROWS, COLUMNS, 6, 9, figure=0.5))
    joint = np.exp(-np.abs(repeat(x, pitch)) / 0.03)
    hoops = _line(np.abs(y) - 0.95, 0.13)
    rivets = inside(np.hypot(repeat(x - pitch / 2, pitch), np.abs(y) - 0.95) - 0.05, 0.03)
    shade = lightness * (1 - 0.8 * joint) + 0.12 * np.sin(7 * np.floor(x / pitch))
    return Side(
        shade,
        hoops * (0.95 - 0.5 * rivets),
        (relief - 3 * joint) * (1 - hoops) + 3 * hoops + 2 * rivets,
        0.55,
    )


def _wicker(x: Array, y: Array) -> Side:
    strand = np.floor(y / 0.24)
    across = np.sqrt(np.clip(1 - (repeat(y - 0.12, 0.24) / 0.12) ** 2, 0, 1))
    over = 0.5 + 0.5 * np.cos(2 * np.pi * (x / (GIRTH / 12) + strand / 2))
    lightness = across * (0.2 + 0.8 * over**0.7) + 0.06 * _noise(40, 1.5, 1)
    return Side(lightness, 0.8 * (np.abs(strand + 0.5) < 1) * across * over**0.4, 4 * across + 9 * over, 0.6)


def _daisies(x: Array, y: Array) -> Side:
    dx, dy = motifs.staggered(x, y - 0.62, GIRTH / 7, 1.24)
    flower = inside(motifs.petals(dx, dy, 0.56, 10), TEXEL)
    heart = inside(np.hypot(dx, dy) - 0.15, TEXEL)
    seeds = inside(np.hypot(*motifs.staggered(x - GIRTH / 14, y - 0.62, GIRTH / 7, 1.24)) - 0.06, TEXEL)
    return Side(
        (0.85 + 0.04 * _noise(60, 4, 2)) * (1 - 0.9 * heart), np.maximum(flower, seeds) * (1 - heart), flower
    )


def _tartan(x: Array, y: Array) -> Side:
    lightness, lines = motifs.tartan(x, y, GIRTH / 7, GIRTH / 150)
    return Side(lightness + 0.04 * _noise(2, 2, 3), 1.3 * lines, 0.3 * _noise(3, 3, 4), 0.15)


def _gingham(x: Array, y: Array) -> Side:
    pitch = GIRTH / 16
    dyed = (_line(repeat(x, pitch), pitch / 4) + _line(repeat(y, pitch), pitch / 4)) / 2
    return Side(1.35 - dyed + 0.08 * _noise(2, 2, 3), np.clip(1 - 1.6 * dyed, 0, 1), 0.3 * _noise(3, 3, 4))


def _candy(x: Array, y: Array) -> Side:
    off = repeat(x + y, GIRTH / 8)
    return Side(0.9, _line(off, 0.48) - _line(np.abs(off) - 0.32, 0.025), bands=0.8)


def _hoops(x: Array, y: Array) -> Side:
    dents = np.clip(_noise(50, 40, 5) - 1, 0, None)
    return Side(0.8 + 0.06 * _noise(40, 3, 6), _line(repeat(y - 0.33, 0.66), 0.16), -2 * dents, 0.7)


def _dots(x: Array, y: Array) -> Side:
    return Side(0.9, inside(np.hypot(*motifs.staggered(x, y, GIRTH / 11, 0.66)) - 0.22, TEXEL), bands=0.6)


def _waves(x: Array, y: Array) -> Side:
    reach = np.hypot(*motifs.scales(x, y, GIRTH / 9))
    crests = inside(np.abs(repeat(reach - 0.97, 0.26)) - 0.036, 0.025)
    return Side(1 - 0.7 * reach**2, crests, 0.6 * crests)


def _feathers(x: Array, y: Array) -> Side:
    dx, dy = motifs.scales(x, -0.62 * y, GIRTH / 14)
    reach = np.hypot(dx, dy)
    barbs = 0.08 * np.sin(34 * (dy - 0.8 * np.abs(dx))) - 0.4 * np.exp(-np.abs(dx) / 0.04)
    return Side(0.1 + 0.85 * dy + barbs, 0.8 * inside(0.9 - reach, 0.07), 5 * dy * inside(reach - 0.97, 0.06))


def _hammered(x: Array, y: Array) -> Side:
    dx, dy, lot = motifs.scattered(x, y, 0.4, 7)
    return Side(0.68 + 0.14 * lot + 0.7 * dx - 0.9 * dy, 0.0, 34 * (dx * dx + dy * dy), 0.8)


def _stars(x: Array, y: Array) -> Side:
    stars = inside(motifs.star_field(x, y, 1.15, 8), TEXEL)
    return Side(0.55 - 0.22 * y + 0.12 * _noise(160, 50, 9), stars, stars, 0.2)


def _cells(x: Array, y: Array, across: float) -> Array:
    """From 0 in the middle of a hexagon to 1 at its sides."""
    dx, dy = map(np.abs, motifs.staggered(x, y, across, across * 3**0.5 / 2))
    return np.maximum(dx, dx / 2 + dy * 3**0.5 / 2) / (across / 2)


def _honeycomb(x: Array, y: Array) -> Side:
    outward = _cells(x, y, GIRTH / 15)
    walls = inside(0.91 - outward, 0.04)
    return Side(1 - 0.6 * outward**3 + 0.1 * _noise(90, 90, 10), 0.85 * walls, 4 * outward**3)


def _shell(x: Array, y: Array) -> Side:
    outward = _cells(x, y, GIRTH / 8) + 0.012 * _noise(30, 30, 11)
    rings, seams = np.sin(34 * outward), inside(0.95 - outward, 0.04)
    return Side(
        1 - 0.85 * outward + 0.1 * rings + 0.08 * _noise(14, 14, 12),
        0.55 * seams,
        0.4 * rings - 9 * outward**2,
    )


def _fans(x: Array, y: Array) -> Side:
    dx, dy = motifs.scales(x, 0.8 * y, GIRTH / 7)
    reach, stem = np.hypot(dx, dy), np.hypot(dx, dy + 0.35)
    ribs = inside(np.abs(repeat(np.arctan2(dx, dy + 0.35), 0.3)) * stem - 0.012, 0.014) * inside(
        reach - 0.8, 0.02
    )
    gilt = np.maximum(ribs, inside(np.minimum(0.965 - reach, np.abs(reach - 0.86) - 0.008), 0.016))
    return Side(0.25 + 0.75 * reach**2, gilt, 0.7 * gilt, 0.2)


# x runs round the cup, and y up from the middle of its side.
_SIDES: dict[str, Callable[[Array, Array], Side]] = {
    side.__name__.lstrip("_"): side
    for side in (
        _staves, _wicker, _daisies, _tartan, _gingham, _candy, _hoops, _dots, _waves, _feathers, _hammered,
        _stars, _honeycomb, _shell, _fans,
    )
}  # fmt: skip


def cup_pattern(name: str) -> tuple[Array, Array]:
    """Its tone and its relief: the side, between a foot and a rim that each have a line of the accent."""
    at: Outside = outside()
    side = _SIDES[name](at.x, at.y - (at.low + at.high) / 2)
    from_side = np.abs(at.y - (at.low + at.high) / 2) - (at.high - at.low) / 2
    body = inside(from_side, TEXEL)
    lines = np.maximum(_line(from_side - 0.3, 0.028), _line(at.y - 1.3, 0.02))
    bands = side.bands + 0.04 * _noise(120, 2, 20)
    lightness = (side.lightness * body + bands * (1 - body)) * (1 - 0.7 * np.exp(-np.abs(from_side) / 0.04))
    relief = side.relief * body + lines
    tone = paint.plain(lightness)
    return paint.accented(tone, np.clip(side.accent * body + lines, 0, 1)), relief
