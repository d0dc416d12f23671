"""The cup, with its rolled rim and its lining, and the stitched leather that it usually wears."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.physics.layout import CUP_DEPTH, CUP_RADIUS
from game.scene.plan import CUP_FOOT, CUP_OUTER_RADIUS
from tools.models import mesh, paint
from tools.models.mesh import Array, Model, arc
from tools.models.paint import inside
from tools.models.textures import hide

_SIDES = 40
_NOT_IN_THE_MESH = (1, 5, 9, 12)  # points of the profile that only the texture needs
GIRTH = 2 * np.pi * CUP_OUTER_RADIUS
COLUMNS, ROWS = 1024, 512
TEXEL = GIRTH / COLUMNS
_BAND = 0.85
_WAIST = CUP_OUTER_RADIUS - 0.08
_RIM = 0.15


def _profile() -> Array:
    outer, top = CUP_OUTER_RADIUS, CUP_DEPTH
    return np.vstack(
        [
            [(0, -CUP_FOOT), (0.3, -CUP_FOOT), (0.9, -CUP_FOOT), (outer - 0.3, -CUP_FOOT)],
            arc((outer - 0.16, 0.14 - CUP_FOOT), 0.14, -80, 0, 2),
            [(outer - 0.02, _BAND - 0.36), (_WAIST - 0.02, _BAND - 0.22), (_WAIST - 0.02, top / 2)],
            [
                (_WAIST + 0.02, top - _BAND - 0.08),
                (outer + 0.02, top - _BAND + 0.06),
                (outer + 0.06, top - 0.3),
            ],
            arc((CUP_RADIUS + _RIM, top - _RIM), _RIM, 0, 180, 5),
            [(CUP_RADIUS, top - 0.4)],
        ]
    )


def cup() -> Model:
    profile = _profile()
    kept = np.delete(np.arange(len(profile)), _NOT_IN_THE_MESH)
    depths = (CUP_DEPTH - 0.4, CUP_DEPTH - 0.7, CUP_DEPTH / 2, 0.15)
    lining = mesh.lathe([*((CUP_RADIUS, z) for z in depths), (CUP_RADIUS - 0.15, 0), (0, 0)], _SIDES)
    # It is darker toward the floor, and just under the rim.
    daylight = np.interp(lining.positions[:, 2], (0, depths[1], depths[0]), (0.3, 1, 0.25))
    return {
        "gloss.cup": mesh.lathe(profile[kept], _SIDES, v=mesh.shares(profile)[kept]),
        "cloth.lining": replace(lining, uvs=lining.uvs * (3, 1.6)).dimmed(daylight),
    }


class Outside(NamedTuple):
    """Where each texel lies round the cup and up it from the sole's middle, and where its side runs."""

    x: Array
    y: Array
    low: float
    high: float


def outside() -> Outside:
    heights = mesh.distances(_profile())
    x, y = paint.coordinates(COLUMNS, ROWS, GIRTH, heights[-1])
    return Outside(x, y + heights[-1] / 2, heights[8], heights[10])


def leather() -> tuple[Array, Array]:
    """Its tone and its relief."""
    heights = mesh.distances(_profile())
    x, y, low, high = outside()
    lightness, relief = hide(COLUMNS, ROWS, 8, pebble=7)
    # The sole is a disc, so its part of the picture is in polar coordinates.
    sole, bearing = y < heights[3], 2 * np.pi * x / GIRTH
    sole_x, sole_y = y * np.cos(bearing), y * np.sin(bearing)
    texels = (sole_y / TEXEL).astype(int) % ROWS, (sole_x / TEXEL).astype(int) % COLUMNS
    lightness, relief = np.where(sole, lightness[texels], lightness), np.where(sole, 0, relief)
    body = inside(np.abs(y - (low + high) / 2) - (high - low) / 2, TEXEL)

    pitch = GIRTH / 48
    along = (x % pitch) - pitch / 2
    slant = np.array([0.075, 0.016])
    rows_of_stitches = (heights[3] - 0.22, low - 0.36, high + 0.38)
    stitches = np.min([paint.segment_distance(along, y - row, -slant, slant) for row in rows_of_stitches], 0)
    seam_x, seam_y = x - 0.385 * GIRTH, (y - low) % ((high - low) / 8) - (high - low) / 16
    cross = np.array([0.16, 0.12])
    lacing = paint.segment_distance(np.abs(seam_x), np.abs(seam_y), 0 * cross, cross) + (1 - body)
    thread = np.minimum(stitches - 0.021, lacing - 0.024)

    badge_x, badge_y = (x + 0.035 * GIRTH) % (GIRTH / 2) - GIRTH / 4, y - (low + high) / 2
    badge_x, badge_y = np.where(sole, 0.8 * sole_x, badge_x), np.where(sole, 0.8 * sole_y, badge_y)
    ring = np.hypot(badge_x, badge_y)
    star = paint.polygon_distance(badge_x, badge_y, paint.star_outline(5, 0.56, 0.23))
    gilding = np.min([star, np.abs(ring - 0.74) - 0.018, np.abs(ring - 0.84) - 0.006], axis=0)

    creases = np.min(
        [
            np.abs(y - low),
            np.abs(y - high),
            np.abs(seam_x) + (1 - body),
            np.abs(y - heights[12]),
            np.abs(y - heights[3] + 0.05),
        ],
        0,
    )
    lightness *= (
        (0.72 + 0.28 * (body + sole))
        * (1 - 0.8 * np.exp(-creases / 0.035))
        * (1 - 0.35 * np.exp(-creases / 0.4))
    )
    lightness *= 1 - 0.7 * inside(np.minimum(thread, gilding) - 0.02, 0.03)
    lightness += 0.3 * np.exp(-(((y - heights[15]) / 0.14) ** 2))  # hands have polished the rim
    relief += 2 * inside(thread, 0.03) - 2.5 * np.exp(-creases / 0.05) - 1.5 * inside(gilding, 0.04)
    marks = np.maximum(inside(thread, TEXEL), 0.85 * inside(gilding, TEXEL))
    return paint.accented(paint.plain(lightness), marks), relief
