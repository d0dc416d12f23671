"""Bruno, a cosy bear in a knitted jumper."""

import numpy as np

from tools.rivals.bodies import Body, bending, both_sides, neck_skin
from tools.rivals.coats import Marking, away_from, colour, dyed, fur, plain, spot
from tools.rivals.eyes import EyeStyle
from tools.rivals.fabrics import knit, ribbing
from tools.rivals.fields import Array, Z, egg, melt, pair, ramp
from tools.rivals.heads import Face, Head
from tools.rivals.lofts import bead, loft
from tools.rivals.parts import Paint, Part, Rival, on

_FUR, _TAN, _MUZZLE, _DARK = "#a2663a", "#c8935c", "#f0cf9f", "#4e2a16"
_WOOL, _CREAM, _GOLD = "#c23c32", "#f8e9cc", "#f0b850"
_SNOUT = egg((0, -2.75, 7.2), (1.62, 1.6, 1.42), pitch=-8)
_SKULL = melt(
    0.45,
    melt(
        0.9,
        egg((0, 0.1, 8.95), (3.35, 3.0, 3.15)),
        egg((0, -0.15, 7.2), (3.6, 2.85, 2.15)),
        pair(egg((2.1, -1.3, 7.2), (1.45, 1.45, 1.3))),
    ),
    _SNOUT,
    egg((0, -2.55, 8.1), (0.75, 0.95, 0.95)),
)
_FACE = Face(
    EyeStyle(1.45, 9.25, 0.64, 0.72, iris=0.53, iris_colour="#8a4c1e", lid_colour="#b47c4a", droop=0.07),
    lips=[(0, 6.98), (0.3, 6.8), (0.72, 6.8), (1.12, 7.1)],
    brow=[(0.92, 10.42), (1.5, 10.56), (2.12, 10.28)],
    cheek=(2.35, 7.85),
    nose=7.8,
)
_EAR, _EAR_END = np.array([2.25, 0.1, 10.9]), np.array([3.5, -0.1, 12.85])
_TRUNK = [
    (-7, 0, 0.4, 0.4),
    (-6.5, 3.4, -2.0, 2.8),
    (-4, 4.3, -2.55, 3.2),
    (0, 4.25, -2.55, 3.0),
    (2.6, 4.15, -2.6, 2.7),
    (3.9, 3.8, -2.25, 2.4),
    (4.8, 2.7, -1.7, 2.0),
    (5.2, 1.6, -1.0, 1.4),
]


def _jumper(band: int) -> Paint:
    """A zigzag between two stripes, with its middle at row `band`."""

    def pattern(column: Array, row: Array) -> Array:
        height = row - band
        zigzag = np.abs(height - np.abs(column % 6 - 3) + 1.5) < 1
        dots = (height < -7) & (row % 6 == 0) & ((column + row // 6 * 3) % 6 == 0) & (height > -16)
        yarns = np.array([colour(_WOOL), colour(_CREAM), colour(_GOLD)])
        return yarns[np.where(zigzag | dots, 1, 2 * (np.abs(height) == 4))]

    return knit(pattern)


def _head(head: Head) -> list[Part]:
    markings = [
        Marking(egg((0, -2, 11), (1.8, 1.8, 1.0)), "#b87c48", 0.7),
        Marking(spot(0, 8.5, 0.55, 1.1), _TAN, 0.4),
        Marking(spot(1.45, 9.3, 0.9, 1.0), _TAN, 0.25, 0.8),
        Marking(pair(egg((2.45, -2.4, 7.7), (0.7, 0.9, 0.5))), "#e8705a", 0.45, 0.6),
        Marking(lambda points: _SNOUT(points) - 0.12, _MUZZLE, 0.035),
    ]
    coat = fur(_FUR, markings, away_from(head.nose), head.lip_lines(), lambda p: 0.45 + 0.55 * head.pile(p))
    tip = head.nose + (0, 0.08, 0.05)
    nose = melt(
        0.35, egg(tip + (0, 0, 0.12), (0.7, 0.42, 0.32)), egg(tip - (0, 0.03, 0.2), (0.26, 0.28, 0.27))
    )
    shine = Marking(egg(tip + (-0.17, -0.35, 0.3), (0.27, 0.3, 0.08)), "#c9b4a8", 0.06, 0.7)
    rows = ((-0.1, 0.75, 0.45), (0.25, 1.08, 0.5), (0.5, 1.2, 0.48), (1, 0, 0))
    stations = [(*(_EAR + (_EAR_END - _EAR) * along), width, depth) for along, width, depth in rows]
    ear = loft(stations, *((14, 24) if head.fine else (6, 10)), hollow=1.0)
    inner = Marking(egg((2.88, -0.3, 11.85), (0.66, 0.72, 0.7)), "#dca57c", 0.1)
    tufts = [
        head.tuft((1, -0.12, -0.02), (0.5, 0, -0.6), 0.4, coat),
        head.tuft((1, -0.15, -0.22), (0.42, 0, -0.7), 0.42, coat),
        head.tuft((1, -0.18, -0.44), (0.2, 0, -0.72), 0.38, coat),
        head.tuft((-0.02, -0.2, 1), (0.35, -0.1, 0.55), 0.3, coat, twin=False),
        head.tuft((-0.1, -0.2, 1), (-0.2, -0.1, 0.42), 0.25, coat, twin=False),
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
    rows = ((3.95, 2.5), (4.2, 2.95), (4.8, 3.08), (5.35, 2.95), (5.55, 2.4))
    collar = loft(
        [(0, 0, z, radius, 0.86 * radius) for z, radius in rows],
        *body.sized((10, 40), (4, 14)),
        warp=lambda points: points + 0.16 * points[..., 1:2] * Z,
    )
    return [
        body.trunk(_TRUNK, _jumper(60)),
        Part("cloth", collar, ribbing(_WOOL), neck_skin),
        body.sleeve(1.3, _jumper(10)),
        body.cuff(0.98, ribbing(_WOOL, 0.3)),
        body.legs(1.4, ribbing("#5a4632")),
    ]


def build(fine: bool) -> Rival:
    head, body = Head(_SKULL, (0, -0.5, 8), _FACE, fine), Body(3.6, fine)
    tail = bead((0, 3.4, -5.4), 0.9, *body.sized((8, 10), (3, 5)))
    parts = [
        *_head(head),
        *_clothes(body),
        *body.paws(1.08, _FUR, "#e0ad88", _DARK),
        Part("fur", tail, fur(_FUR, [], away_from((0, 0, -5))), on("tail"), detail=0.4),
    ]
    bones = body.bones() | head.bones() | {"ear.L": _EAR, "ear_tip.L": (_EAR + _EAR_END) / 2}
    return Rival(both_sides(bones), parts, body.measures() | head.measures())
