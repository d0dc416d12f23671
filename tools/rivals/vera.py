"""Vera, a sly and elegant fox in pearls."""

import numpy as np

from tools.rivals.assembly import assemble
from tools.rivals.bodies import Body, trunk_skin
from tools.rivals.coats import (
    Marking,
    fur,
    plain,
    shape,
    spot,
    upward,
)
from tools.rivals.eyes import EyeStyle
from tools.rivals.fabrics import felt, ribbing
from tools.rivals.features import (
    Limb,
    bushy_tail,
    ears,
    nose,
)
from tools.rivals.fields import (
    Y,
    Z,
    egg,
    limb,
    melt,
    pair,
)
from tools.rivals.heads import Face, Head
from tools.rivals.lofts import bead, curve, rounded, travelled
from tools.rivals.parts import Part, Rival

_FUR, _BRIGHT, _CREAM, _SOCKS, _VELVET = "#e06a22", "#f28c38", "#fff2e0", "#43251f", "#17695c"
_SKULL = melt(
    0.8,
    egg((0, 0.1, 8.7), (2.95, 2.65, 2.6)),
    egg((0, -0.5, 7.1), (2.15, 2.25, 1.85)),
    pair(egg((2.1, -0.55, 7.6), (1.35, 1.4, 0.9), roll=-12)),
    limb((0, -1.8, 7.0), (0, -3.65, 7.05), 1.2, 0.8),
)
_FACE = Face(
    EyeStyle(
        1.45,
        8.85,
        0.78,
        0.68,
        iris=0.55,
        iris_colour="#5aa048",
        pupil=0.56,
        droop=0.27,
        slant=0.2,
        almond=0.25,
        lash=0.16,
        eyeshadow="#8e4a58",
        lashes=0.55,
    ),
    lips=[(0, 6.85), (0.28, 6.77), (0.66, 6.83), (1.0, 7.12)],
    brow=[(0.9, 9.85), (1.6, 10.12), (2.2, 9.95)],
    cheek=(2.2, 7.6),
    nose=7.48,
    jaw_open=12.0,
    pile=0.5,
)
_EAR = Limb("ear.L", (1.7, 0.1, 10.1), (3.35, -0.1, 13.8))
_TAIL = Limb("tail", (0.3, 2.2, -5.5), (5.9, 1.8, 7.4))
_BRUSH = [
    (0.3, 2.2, -5.5, 0.6),
    (3.2, 2.9, -4.4, 1.0),
    (4.9, 2.5, -0.8, 1.4),
    (5.2, 2.2, 2.8, 1.6),
    (5.3, 2.0, 5.3, 1.15),
    (5.9, 1.8, 7.4, 0),
]
_TRUNK = [
    (-7, 0, 0.3, 0.3),
    (-6.5, 3.0, -1.9, 2.4),
    (-4, 3.5, -2.2, 2.6),
    (-0.5, 2.9, -2.0, 2.1),
    (2.0, 3.3, -2.45, 2.1),
    (3.6, 3.25, -2.0, 1.9),
    (4.4, 2.3, -1.55, 1.65),
    (4.75, 1.4, -1.25, 1.3),
]


def _ear(fine: bool) -> Part:
    rows = ((-0.1, 1.1, 0.7), (0.28, 1.35, 0.62), (0.65, 0.92, 0.42), (0.9, 0.36, 0.2), (1, 0, 0))
    markings = [
        Marking(spot(0, 5.2, 30, 1.5), _SOCKS, 0.35),
        Marking(shape([(-1, 0), (0.85, 0), (0.85, 2.4), (0.55, 3.3), (0, 3.9), (-1, 3)]), _CREAM, 0.08),
        Marking(shape([(-1, 0), (0.42, 0), (0.36, 2.0), (0, 3.1), (-1, 2)]), "#b8645a", 0.14),
    ]
    return ears(_EAR, rows, (16, 22) if fine else (6, 8), _FUR, markings, pointed=True)


def _head(head: Head) -> list[Part]:
    mask = [(-1, 7.2), (0.5, 7.2), (0.9, 7.9), (1.9, 8.0), (2.9, 8.25), (6, 9.2), (6, 3), (-1, 3)]
    markings = [
        Marking(spot(0, 10.6, 1.3, 0.9), _BRIGHT, 0.5),
        Marking(spot(0, 8.2, 0.35, 1.2), _BRIGHT, 0.3),
        Marking(spot(1.45, 9.0, 1.0, 0.8), "#c4501e", 0.25, 0.7),
        Marking(shape(rounded(mask, 2), 0.6), _CREAM, 0.05),
        Marking(spot(2.2, 7.5, 0.6, 0.3), "#ff8f88", 0.3, 0.55),
    ]
    coat = head.coat(_FUR, markings, head.lip_lines(0.042))
    return [
        *head.parts(coat, 6500 if head.fine else 1150),
        *nose(head, 0.47, "#301c1e", "#c9b4a8"),
        head.tuft((1, 0, 0.1), (1.0, 0.1, -0.1), 0.48, coat),
        head.tuft((1, 0, -0.1), (0.85, 0.1, -0.35), 0.38, coat),
        head.tuft((1, -0.02, -0.28), (0.65, 0.1, -0.38), 0.3, coat),
        head.brows(plain(_SOCKS), 0.09),
        _ear(head.fine),
    ]


def _pearls(body: Body) -> list[Part]:
    parts = []
    strands = (
        ([(0, 3.6), (1.05, 3.8), (1.7, 4.35)], [(1.85, 0.3, 4.6), (1.2, 1.45, 4.5), (0, 1.85, 4.4)], 6),
        ([(0, 2.6), (1.4, 3.05), (2.15, 4.1)], [(2.3, 0, 4.4), (1.9, 1.0, 4.4)], 8),
    )
    for ahead, behind, in_view in strands:
        line = curve(np.vstack([body.chest(curve(ahead, 4)), behind]), 40)
        places = curve(line, round(travelled(line)[-1] / 0.47) + 1)
        for index, place in enumerate(places if body.fine else places[:in_view]):
            radius = max(0.265 - 0.008 * index, 0.22)
            mesh = bead(place - 0.14 * Y + 0.08 * Z, radius, *body.sized((5, 11), (2, 8)))
            parts.append(Part("gloss", mesh, plain("#fbf1f2"), trunk_skin, twin=index > 0, detail=0.7))
    return parts


def build(fine: bool) -> Rival:
    head, body = Head(_SKULL, (0, -0.8, 7.4), _FACE, fine), Body(_TRUNK, 3.3, fine)
    tip = Marking(lambda points: 13.9 - points[:, 2] + 0.3 * np.sin(5 * points[:, 0]), _CREAM, 0.12)
    parts = [
        *_head(head),
        *_pearls(body),
        body.neck(1.5, fur(_FUR, [Marking(spot(0, 6, 1.05, 2.4), _CREAM, 0.08)], upward)),
        body.collar(((4.3, 1.95), (4.85, 1.8), (5.0, 1.45)), felt(_VELVET), dip=0.12),
        body.trunk(felt(_VELVET)),
        body.sleeve(1.0, felt(_VELVET), folds=0.055),
        body.cuff(0.78, ribbing("#d8b060", 0.25)),
        body.legs(1.25, felt(_VELVET)),
        *body.paws(0.86, "#553028", "#b8747a", "#1e100c"),
        bushy_tail(body, _BRUSH, _TAIL.skin, _FUR, [tip], pointed=True),
    ]
    return assemble(head, body, parts, _EAR, _TAIL)
