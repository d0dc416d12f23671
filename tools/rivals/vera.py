"""Vera, a sly and elegant fox in pearls."""

from dataclasses import replace

import numpy as np

from tools.rivals.assembly import assemble, with_larger_head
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
from tools.rivals.fabrics import felt, ribbing, sewn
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

_FUR, _BRIGHT, _CREAM, _SOCKS, _VELVET = "#e06a22", "#f28c38", "#ffe8c6", "#43251f", "#17695c"
_SKULL = melt(
    0.12,
    melt(
        0.7,
        egg((0, 0.05, 8.8), (2.95, 2.6, 2.7)),
        egg((0, -1.15, 7.15), (1.6, 2.3, 1.33), pitch=30),
        pair(limb((1.2, -0.8, 7.6), (3.85, -0.7, 7.65), 1.65, 0.03)),
        egg((0, -2.5, 7.1), (1.3, 1.35, 0.92)),
    ),
    pair(limb((1.5, -0.3, 8.6), (3.75, -0.68, 7.7), 1.45, 0.05)),
    pair(limb((1.2, -0.8, 7.3), (3.4, -0.85, 6.7), 1.1, 0.03)),
)
_FACE = Face(
    EyeStyle(
        1.33,
        8.85,
        0.8,
        0.66,
        iris=0.57,
        iris_colour="#5aa048",
        pupil=0.56,
        droop=0.26,
        slant=0.21,
        almond=0.32,
        lash=0.16,
        eyeshadow="#8e4a58",
        lashes=0.55,
        liner="#4a2014",
        glow="#b4d860",
    ),
    lips=[(0, 6.95), (0.25, 6.88), (0.54, 6.9), (0.8, 7.02)],
    brow=[(0.8, 9.66), (1.48, 9.96), (2.05, 9.88)],
    cheek=(2.1, 7.6),
    nose=7.55,
    jaw_open=12.0,
    pile=0.5,
    smirk=0.17,
    tips=((3.85, -0.7, 7.65), (3.4, -0.85, 6.7)),
    softness=1.3,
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
    (-0.5, 2.6, -1.95, 2.0),
    (1.6, 2.85, -2.35, 2.0),
    (3.0, 2.85, -2.05, 1.85),
    (4.0, 2.25, -1.6, 1.6),
    (4.9, 1.15, -1.0, 1.1),
]


def _ear(fine: bool) -> Part:
    rows = ((-0.1, 1.1, 0.7), (0.28, 1.35, 0.62), (0.65, 0.92, 0.42), (0.9, 0.36, 0.2), (1, 0, 0))
    markings = [
        Marking(spot(0, 5.2, 30, 1.5), _SOCKS, 0.35),
        Marking(shape([(-1, 0), (0.78, 0), (0.75, 2.3), (0.45, 3.15), (0, 3.7), (-1, 3)]), _CREAM, 0.08),
        Marking(shape([(-1, 0), (0.42, 0), (0.36, 2.0), (0, 3.1), (-1, 2)]), "#d0705e", 0.14),
    ]
    return ears(_EAR, rows, (16, 22) if fine else (6, 8), _FUR, markings, pointed=True)


def _head(head: Head) -> list[Part]:
    mask = [(-1, 7.45), (0.4, 7.45), (0.75, 7.95), (1.6, 7.85), (2.7, 8.15), (6, 7.6), (6, 3), (-1, 3)]
    markings = [
        Marking(spot(0, 10.6, 1.3, 0.9), _BRIGHT, 0.5),
        Marking(spot(0, 8.2, 0.35, 1.2), _BRIGHT, 0.3),
        Marking(spot(1.38, 9.0, 1.0, 0.8), "#c4501e", 0.25, 0.7),
        Marking(shape(rounded(mask, 2), 0.6), _CREAM, 0.05),
        Marking(spot(0, 5.3, 2.6, 1.0, 0.6), "#ffd4a8", 0.5),  # cream turns grey in the shade
        Marking(spot(2.05, 7.5, 0.55, 0.25), "#ff8f88", 0.32, 0.65),
    ]
    coat = head.coat(_FUR, markings, head.lip_lines(0.047))
    return [
        *head.parts(coat, 6500 if head.fine else 1260),
        *nose(head, 0.5, "#301c1e", "#c9b4a8"),
        head.brows(plain(_SOCKS), 0.072),
        _ear(head.fine),
    ]


def _pearls(body: Body) -> list[Part]:
    parts = []
    strands = (
        ([(0, 3.2), (0.95, 3.45), (1.5, 4.1)], [(1.6, 0.2, 4.4), (1.1, 1.2, 4.35), (0, 1.5, 4.3)], 6),
        ([(0, 2.25), (1.3, 2.7), (1.95, 3.7)], [(2.1, 0, 4.05), (1.75, 1.0, 4.05)], 7),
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
    head, body = Head(_SKULL, (0, -0.8, 7.4), _FACE, fine), Body(_TRUNK, 2.75, fine, slope=0.4)
    tip = Marking(lambda points: 13.9 - points[:, 2] + 0.3 * np.sin(5 * points[:, 0]), _CREAM, 0.12)
    ruff = fur(_FUR, [Marking(spot(0, 5.6, 0.9, 2.2), "#ffdcb4", 0.12)], upward)
    neckline = spot(0, 5.2, 1.5, 1.6, behind=9)
    parts = [
        *_head(head),
        *_pearls(body),
        replace(body.neck(1.4, ruff), shaded=0.4),
        body.trunk(sewn(ruff, felt(_VELVET), lambda points: -neckline(points), "#d8b060")),
        body.sleeve(0.98, felt(_VELVET), folds=0.055),
        body.cuff(0.78, ribbing("#d8b060", 0.25)),
        body.legs(1.25, felt(_VELVET)),
        *body.paws(0.86, "#553028", "#b8747a", "#1e100c"),
        bushy_tail(body, _BRUSH, _TAIL.skin, _FUR, [tip], pointed=True),
    ]
    return with_larger_head(assemble(head, body, parts, _EAR, _TAIL), 1.1, drop=0.7)
