"""Bruno, a cosy bear in a knitted jumper."""

import numpy as np

from tools.rivals.bodies import Body, bending, both_sides, neck_skin
from tools.rivals.coats import Marking, away_from, colour, dyed, fur, plain, spot
from tools.rivals.eyes import EyeStyle
from tools.rivals.fabrics import knit, ribbing
from tools.rivals.fields import Array, Y, Z, egg, melt, pair, ramp
from tools.rivals.heads import Face, Head
from tools.rivals.lofts import bead, loft
from tools.rivals.parts import Paint, Part, Rival, on

_FUR, _TAN, _MUZZLE, _DARK = "#a2663a", "#c8935c", "#f0cf9f", "#4e2a16"
_WOOL, _CREAM, _GOLD = "#c23c32", "#f8e9cc", "#f0b850"
_SNOUT = egg((0, -2.85, 6.85), (1.66, 1.7, 1.46), pitch=-8)
_SKULL = melt(
    0.45,
    melt(
        0.9,
        egg((0, 0.1, 8.6), (3.4, 3.0, 3.15)),
        egg((0, -0.25, 6.9), (3.7, 2.85, 2.25)),
        pair(egg((2.05, -1.4, 6.9), (1.45, 1.45, 1.3))),
    ),
    _SNOUT,
    egg((0, -2.45, 7.75), (0.75, 0.95, 0.95)),
)
_FACE = Face(
    EyeStyle(1.45, 8.85, 0.65, 0.73, iris=0.6, iris_colour="#7c421a", pupil=0.66, droop=0.12),
    lips=[(0, 6.64), (0.3, 6.57), (0.72, 6.6), (1.12, 6.9)],
    brow=[(0.92, 10.08), (1.5, 10.2), (2.1, 9.9)],
    cheek=(2.35, 7.5),
    nose=7.48,
)
_EAR, _EAR_END = np.array([2.2, 0.0, 10.45]), np.array([3.45, -0.2, 12.4])
_TRUNK = [
    (-7, 0, 0.4, 0.4),
    (-6.5, 3.4, -2.0, 2.8),
    (-4, 4.3, -2.55, 3.2),
    (0, 4.4, -2.58, 3.0),
    (2.2, 4.25, -2.8, 2.7),
    (3.9, 3.9, -2.4, 2.4),
    (4.8, 2.9, -1.7, 2.0),
    (5.2, 1.6, -1.0, 1.4),
]


def _jumper(band: int, dotted: bool) -> Paint:
    """A zigzag between two stripes, with its middle at row `band`."""

    def pattern(column: Array, row: Array) -> Array:
        height = row - band
        zigzag = np.abs(height - np.abs(column % 6 - 3) + 1.5) < 1
        dots = (height < -7) & (row % 6 == 0) & ((column + row // 6 * 3) % 6 == 0) & dotted
        yarns = np.array([colour(_WOOL), colour(_CREAM), colour(_GOLD)])
        return yarns[np.where(zigzag | dots, 1, 2 * (np.abs(height) == 4))]

    return knit(pattern)


def _head(head: Head) -> list[Part]:
    markings = [
        Marking(egg((0, -2, 10.7), (1.8, 1.8, 1.0)), "#b87c48", 0.7),
        Marking(spot(0, 8.2, 0.55, 1.1), _TAN, 0.4),
        Marking(spot(1.45, 8.9, 0.9, 1.0), _TAN, 0.25, 0.8),
        Marking(pair(egg((2.45, -2.5, 7.35), (0.7, 0.9, 0.5))), "#e8705a", 0.5, 0.5),
        Marking(lambda points: _SNOUT(points) - 0.12, _MUZZLE, 0.035),
    ]
    coat = fur(_FUR, markings, away_from(head.nose), head.lip_lines(), lambda p: 0.45 + 0.55 * head.pile(p))
    tip = head.nose + 0.08 * Y + 0.05 * Z
    nose = melt(0.35, egg(tip + 0.12 * Z, (0.7, 0.42, 0.32)), egg(tip - (0, 0.03, 0.2), (0.26, 0.28, 0.27)))
    shine = Marking(egg(tip - (0.17, 0.35, -0.3), (0.27, 0.3, 0.08)), "#c9b4a8", 0.06, 0.7)
    rows = ((-0.15, 0.75, 0.6), (0.25, 1.1, 0.66), (0.5, 1.2, 0.64), (1, 0, 0))
    stations = [(*(_EAR + (_EAR_END - _EAR) * along), width, depth) for along, width, depth in rows]
    ear = loft(stations, *((14, 24) if head.fine else (7, 12)), across=(1, 0.3, 0), hollow=1.0)
    inner = Marking(egg((2.9, -0.3, 11.4), (0.66, 0.72, 0.7)), "#e8b48c", 0.1)
    tufts = [
        head.tuft((1, -0.05, -0.1), (0.42, 0, -0.5), 0.3, coat),
        head.tuft((1, -0.08, -0.26), (0.32, 0, -0.55), 0.3, coat),
        head.tuft((1, -0.1, -0.44), (0.15, 0, -0.55), 0.28, coat),
        head.tuft((-0.02, -0.05, 1), (0.6, 0, 0.7), 0.3, coat, twin=False),
        head.tuft((-0.1, -0.05, 1), (-0.15, 0, 0.65), 0.25, coat, twin=False),
    ]
    return [
        *head.parts(coat, 7000 if head.fine else 1350),
        *head.nose_parts(nose, tip, dyed("#38221e", shine)),
        *tufts,
        head.brows(plain(_DARK), 0.16),
        Part(
            "fur",
            ear,
            fur(_FUR, [inner], away_from(_EAR)),
            bending("ear.L", _EAR, _EAR_END, "head"),
            twin=True,
            pile=lambda points: 0.2 + 0.6 * ramp(inner.where(points), 0, 0.3),
        ),
    ]


def _clothes(body: Body) -> list[Part]:
    rows = ((4.05, 2.5), (4.25, 3.0), (4.75, 3.17), (5.2, 3.05), (5.4, 2.4))
    collar = loft(
        [(0, 0, z, radius, 0.86 * radius) for z, radius in rows],
        *body.sized((10, 40), (4, 14)),
        warp=lambda points: points + 0.16 * points[..., 1:2] * Z,
    )
    return [
        body.trunk(_jumper(62, dotted=True)),
        Part("cloth", collar, ribbing(_WOOL), neck_skin),
        body.sleeve(1.3, _jumper(29, dotted=False)),
        body.cuff(0.98, ribbing(_WOOL, 0.3)),
        body.legs(1.4, ribbing("#5a4632")),
    ]


def build(fine: bool) -> Rival:
    head, body = Head(_SKULL, (0, -0.5, 7.7), _FACE, fine), Body(_TRUNK, 3.6, fine)
    tail = bead((0, 3.4, -5.4), 0.9, *body.sized((8, 10), (3, 5)))
    parts = [
        *_head(head),
        *_clothes(body),
        *body.paws(1.08, _FUR, "#e0ad88", _DARK),
        Part("fur", tail, fur(_FUR, [], away_from((0, 0, -5))), on("tail"), detail=0.4),
    ]
    bones = body.bones() | head.bones() | {"ear.L": _EAR, "ear_tip.L": (_EAR + _EAR_END) / 2}
    return Rival(both_sides(bones), parts, body.measures() | head.measures())
