"""Milo, a gleeful raccoon in a striped top and a flat cap."""

import numpy as np

from tools.rivals.assembly import assemble
from tools.rivals.bodies import SLIGHT, Body, trunk_skin
from tools.rivals.coats import (
    Marking,
    colour,
    plain,
    shape,
    spot,
)
from tools.rivals.eyes import EyeStyle
from tools.rivals.fabrics import felt, knit, ribbing, twill
from tools.rivals.features import (
    Limb,
    Nose,
    bushy_tail,
    ears,
    hat,
    stations,
)
from tools.rivals.fields import (
    Array,
    X,
    Y,
    Z,
    egg,
    limb,
    melt,
    pair,
    turn,
)
from tools.rivals.heads import Face, Head
from tools.rivals.lofts import bead, loft, rounded
from tools.rivals.parts import Part, Rival, on

_FUR, _MASK, _CREAM, _NAVY, _RED = "#9a938e", "#4a434c", "#faf3e6", "#27406e", "#d0402e"
_SKULL = melt(
    0.7,
    egg((0, 0.1, 8.4), (3.15, 2.8, 2.75)),
    egg((0, -0.3, 6.9), (3.0, 2.5, 1.95)),
    pair(egg((2.3, -0.7, 7.1), (1.4, 1.45, 1.15), roll=10)),
    limb((0, -1.9, 6.8), (0, -3.15, 6.9), 1.3, 0.92),
)
_FACE = Face(
    EyeStyle(1.45, 8.55, 0.7, 0.76, iris=0.64, iris_colour="#9a5e22", droop=0.12, eyeshadow="#8d8490"),
    lips=[(0, 6.62), (0.32, 6.53), (0.8, 6.62), (1.25, 7.0)],
    brow=[(0.85, 9.85), (1.5, 10.08), (2.15, 9.85)],
    cheek=(2.3, 7.2),
    nose=7.35,
    pile=0.6,
)
_EAR = Limb("ear.L", (2.2, 0.3, 10.0), (3.55, 0.1, 12.3))
_TAIL = Limb("tail", (-0.3, 2.3, -5.5), (-6.2, 1.8, 5.6))
_BRUSH = [
    (-0.3, 2.3, -5.5, 0.7),
    (-3.4, 2.9, -4.4, 1.0),
    (-5.1, 2.5, -1.0, 1.25),
    (-5.5, 2.1, 2.2, 1.4),
    (-5.8, 1.9, 4.2, 1.2),
    (-6.2, 1.8, 5.8, 0),
]


def _head(head: Head) -> list[Part]:
    mask = rounded([(0.15, 9.2), (1.6, 9.85), (2.9, 9.0), (3.9, 7.3), (2.5, 7.2), (1.2, 7.5), (0.3, 7.9)], 2)
    markings = [
        Marking(lambda points: shape(mask, 0.3)(points) - 0.62, _CREAM, 0.14),
        Marking(spot(0, 6.3, 2.3, 1.5), _CREAM, 0.2),
        Marking(spot(0, 9.2, 0.3, 1.8), "#5e5860", 0.14),
        Marking(shape(mask, 0.3), _MASK, 0.05),
        Marking(spot(2.1, 6.75, 0.5, 0.3), "#ff9a88", 0.3, 0.5),
    ]
    nose = Nose(head, 0.52, "#241c20", "#b8b0b4")
    coat = head.coat(_FUR, markings, [*head.lip_lines(0.05), nose.root])
    ear = ((-0.15, 0.9, 0.6), (0.3, 1.12, 0.6), (0.65, 0.9, 0.45), (1, 0, 0))
    inner = [Marking(spot(0, 1.8, 1.45, 2.4), _CREAM, 0.1), Marking(spot(0, 1.5, 0.62, 1.15), _MASK, 0.12)]
    return [
        *head.parts(coat, 6500 if head.fine else 1300),
        *nose.parts,
        head.tuft((1, 0, -0.02), (0.8, 0.1, -0.2), 0.5, coat),
        head.tuft((1, 0, -0.2), (0.7, 0.1, -0.5), 0.42, coat),
        head.tuft((1, -0.02, -0.4), (0.45, 0.1, -0.55), 0.34, coat),
        head.brows(plain("#2a242c"), 0.13),
        ears(_EAR, ear, head.sized((14, 22), (6, 10)), _FUR, inner),
    ]


def _cap(head: Head) -> list[Part]:
    tweed = twill("#6a4426", "#b88a54", 0.3, 0.22)
    axes, place = turn(Y, -9) @ turn(X, -4), np.array([-0.2, -0.35, 11.2])
    crown = melt(0.4, egg((0, -0.15, 0.15), (2.4, 2.55, 0.78), pitch=6), egg((0, 0.2, -0.3), (2.1, 2.1, 0.7)))
    peak = bead((0, -2.15, -0.4), (1.8, 1.35, 0.16), *head.sized((12, 14), (6, 4))).moved(place, axes)
    stud = bead(0.92 * Z - 0.3 * Y, (0.28, 0.28, 0.16), *head.sized((6, 10), (2, 5))).moved(place, axes)
    trim = [Part("cloth", mesh, felt("#6e4828"), on("head")) for mesh in (peak, stud)]
    return [*hat(head, crown, axes, place, tweed, 170), *trim]


def _stripes(column: Array, row: Array) -> Array:
    return np.array([colour(_CREAM), colour(_NAVY)])[(row % 6 < 3).astype(int)]


def _neckerchief(body: Body) -> list[Part]:
    cloth = felt(_RED)
    knot = body.chest((0.7, 4.0)) - 0.3 * Y
    rows = ((0, 0.15, 0.12), (0.5, 0.42, 0.15), (1, 0, 0))
    ends = [body.chest(place) - 0.2 * Y for place in ((0.1, 2.6), (1.9, 2.9))]
    meshes = [loft(stations(knot, end, rows), *body.sized((8, 10), (3, 4)), pointed=True) for end in ends]
    meshes.append(bead(knot, 0.36, *body.sized((6, 10), (2, 7))))
    band = body.collar(((4.2, 2.3), (4.65, 2.55), (5.5, 2.0)), cloth)
    return [band, *(Part("cloth", mesh, cloth, trunk_skin) for mesh in meshes)]


def build(fine: bool) -> Rival:
    head, body = Head(_SKULL, (0, -0.6, 7.3), _FACE, fine), Body(SLIGHT, 3.35, fine)
    rings = Marking(lambda points: np.cos(2.9 * points[:, 2] + 1.2) / 2.9, _MASK, 0.08)
    parts = [
        *_head(head),
        *_cap(head),
        *_neckerchief(body),
        body.trunk(knit(_stripes)),
        body.sleeve(1.1, knit(_stripes)),
        body.cuff(0.84, ribbing(_NAVY, 0.28)),
        body.legs(1.25, felt("#5a4632")),
        *body.paws(0.92, "#57505a", "#b89490", "#1e181e"),
        bushy_tail(body, _BRUSH, _TAIL.skin, "#b8aea2", [rings]),
    ]
    return assemble(head, body, parts, _EAR, _TAIL)
