"""Hazel, a busy red squirrel in an apron."""

import numpy as np

from tools.rivals.assembly import assemble
from tools.rivals.bodies import SLIGHT, Body, trunk_skin
from tools.rivals.coats import (
    Marking,
    fur,
    plain,
    shape,
    spot,
    unrolled,
    upward,
)
from tools.rivals.eyes import EyeStyle
from tools.rivals.fabrics import felt, plumage, printed, ribbing, sewn
from tools.rivals.features import (
    Limb,
    Nose,
    buck_teeth,
    bushy_tail,
    ears,
    stations,
)
from tools.rivals.fields import (
    Array,
    X,
    Y,
    Z,
    egg,
    melt,
    pair,
    ramp,
    turn,
)
from tools.rivals.heads import Face, Head
from tools.rivals.lofts import cord, loft, rounded
from tools.rivals.parts import Part, Rival, evenly

_FUR, _LIGHT, _DARK, _CREAM = "#ac5630", "#dc8848", "#6a2a14", "#fdeed6"
_BLOUSE, _CHECK = "#84628e", "#4c8a48"
_SKULL = melt(
    0.4,
    melt(
        0.65,
        egg((0, 0.1, 8.45), (2.9, 2.7, 2.8)),
        egg((0, -0.3, 6.7), (2.7, 2.4, 1.85)),
        pair(egg((1.95, -1.3, 6.6), (1.6, 1.55, 1.42))),
    ),
    egg((0, -2.35, 7.0), (1.05, 1.35, 1.1)),
    pair(egg((0.42, -3.0, 6.8), (0.68, 0.62, 0.5))),
)
_FACE = Face(
    EyeStyle(
        1.42,
        8.6,
        0.68,
        0.78,
        iris=0.68,
        iris_colour="#6a3a16",
        pupil=0.68,
        droop=0.12,
        slant=0.06,
        lashes=0.38,
    ),
    lips=[(0, 6.62), (0.22, 6.52), (0.58, 6.55), (0.92, 6.82)],
    brow=[(0.95, 9.95), (1.45, 10.08), (1.95, 9.85)],
    cheek=(2.2, 6.9),
    nose=7.3,
    jaw_open=13.0,
    pile=0.65,
)
_EAR = Limb("ear.L", (1.75, 0.2, 10.2), (2.65, 0.1, 12.7))
_TAIL = Limb("tail", (-0.2, 2.4, -5.5), (-4.6, 2.6, 10))
_BRUSH = [
    (-0.2, 2.4, -5.5, 0.7),
    (-2.8, 2.9, -3.6, 1.2),
    (-3.7, 2.9, 1.0, 1.6),
    (-3.5, 2.9, 5.5, 1.85),
    (-4.1, 2.8, 8.6, 1.8),
    (-5.6, 2.5, 9.3, 1.5),
    (-6.5, 2.2, 8.0, 1.1),
    (-6.2, 2.0, 6.6, 0),
]


def _head(head: Head) -> list[Part]:
    bib = [(-1, 7.15), (0.6, 7.2), (1.3, 7.45), (2.5, 7.2), (3.3, 6.0), (2.8, 4), (-1, 4)]
    markings = [
        Marking(spot(0, 8.6, 0.5, 1.8), _LIGHT, 0.5, 0.7),
        Marking(shape(rounded(bib, 2)), _CREAM, 0.12),
        Marking(spot(1.44, 8.62, 0.9, 1.0), "#f0c090", 0.14, 0.7),
        Marking(spot(2.15, 6.75, 0.6, 0.42), "#ff8f78", 0.38, 0.65),
    ]
    freckles = [
        Marking(spot(x, z, 0.05, 0.05), _FUR, 0.02, 0.8) for x, z in ((1.75, 7.0), (2.1, 7.08), (2.0, 6.78))
    ]
    nose = Nose(head, 0.38, "#5a2c26", "#d8b0a4")
    coat = head.coat(_FUR, markings, [*freckles, *head.lip_lines(0.045), nose.root])
    return [
        *head.parts(coat, 6500 if head.fine else 1380),
        *nose.parts,
        head.tuft((0.02, -0.2, 1), (0.5, -0.15, 0.65), 0.28, coat, twin=False),
        head.tuft((-0.06, -0.2, 1), (-0.1, -0.1, 0.75), 0.26, coat, twin=False),
        head.brows(plain("#4a1c0e"), 0.1),
        buck_teeth(head),
    ]


def _ears(head: Head) -> list[Part]:
    rows = ((-0.15, 0.7, 0.55), (0.35, 0.92, 0.52), (0.75, 0.6, 0.35), (1, 0, 0))
    markings = [
        Marking(spot(0, 3.5, 30, 0.8), _DARK, 0.4),
        Marking(spot(0, 1.5, 0.48, 0.95), "#f0b494", 0.12),
    ]
    plume, lock = unrolled(fur(_DARK, [], upward)), ((0, 0.2, 0.18), (0.4, 0.27, 0.2), (1, 0, 0))
    tassels = [
        loft(
            stations(_EAR.end - 0.6 * Z - 0.2 * X, _EAR.end + way, lock),
            *head.sized((8, 8), (2, 4)),
            pointed=True,
        )
        for way in ((-0.25, 0, 0.95), (0.3, 0, 1.2), (0.7, 0, 0.65))
    ]
    return [
        ears(_EAR, rows, head.sized((14, 20), (6, 8)), _FUR, markings),
        *(Part("fur", mesh, plume, _EAR.skin, twin=True, pile=evenly(0.5), shaded=0) for mesh in tassels),
    ]


def _gingham(across: Array, along: Array) -> Array:
    return 0.48 * ramp(np.abs(np.array([across, along]) % 0.7 - 0.35), 0.19, 0.16).sum(axis=0)


def _acorn(body: Body) -> list[Part]:
    """It peeps out of her pocket."""
    place, axes = body.chest((0.3, 2.05)) - 0.12 * Y, turn(Y, 16)
    size = body.sized((8, 12), (3, 6))
    nut = loft([(0, 0, -0.6, 0, 0), (0, 0, -0.1, 0.42, 0.36), (0, 0, 0.3, 0.42, 0.36)], *size)
    cup = loft([(0, 0, 0.15, 0.46, 0.4), (0, 0, 0.3, 0.53, 0.46), (0, 0, 0.68, 0, 0)], *size)
    stalk = cord([(0, 0, 0.6), (0.04, 0, 0.8), (0.14, 0, 0.95)], 0.07, 2, 4, Y)
    pieces = (
        ("gloss", nut, plain("#d08c38")),
        ("matte", cup, plumage("#7a4c26", "#a87444", 0.22)),
        ("matte", stalk, plain("#5a3418")),
    )
    return [Part(kind, mesh.moved(place, axes), paint, trunk_skin) for kind, mesh, paint in pieces]


def build(fine: bool) -> Rival:
    head, body = Head(_SKULL, (0, -0.5, 7.3), _FACE, fine), Body(SLIGHT, 3.3, fine)
    bib = [
        (-1, 5.5),
        (2.15, 5.5),
        (2.05, 2.8),
        (2.3, 0.6),
        (3.5, -0.4),
        (3.5, -7),
        (-1, -7),
    ]
    apron = sewn(felt(_BLOUSE), printed(felt(_CREAM), _CHECK, _gingham), shape(bib, 1.5), _CREAM)
    pocket = rounded([(-1.2, 1.9), (-1.25, 1.85), (-1.1, 0.4), (1.1, 0.4), (1.25, 1.85), (1.2, 1.9)], 2)
    edge = Marking(lambda points: 0.5 - np.abs(np.sin(points[:, 0] / 1.85)), _LIGHT, 0.5, 0.8)
    parts = [
        *_head(head),
        *_ears(head),
        *_acorn(body),
        body.trunk(apron),
        body.patch(
            pocket if fine else pocket[::2],
            0.3,
            sewn(felt(_CHECK), felt(_CHECK), shape(pocket), _CREAM),
            twin=False,
        ),
        body.collar(((4.15, 2.75), (4.7, 2.4), (5.2, 1.8)), ribbing(_CREAM, 0.5)),
        body.sleeve(1.1, felt(_BLOUSE), folds=0.06),
        body.cuff(0.86, ribbing(_CREAM, 0.4)),
        body.legs(1.25, felt(_BLOUSE)),
        *body.paws(0.9, _FUR, "#f0b494", _DARK),
        bushy_tail(body, _BRUSH, _TAIL.skin, _FUR, [edge]),
    ]
    return assemble(head, body, parts, _EAR, _TAIL)
