"""Pippa, an eager young rabbit in dungarees."""

from dataclasses import replace

import numpy as np

from tools.rivals.bodies import Body, bending, both_sides, neck_skin, trunk_skin
from tools.rivals.coats import Marking, away_from, fur, plain, shape, spot, unrolled, upward
from tools.rivals.eyes import EyeStyle
from tools.rivals.fabrics import felt, ribbing, sewn, twill
from tools.rivals.fields import (
    Array,
    X,
    Y,
    Z,
    egg,
    front,
    melt,
    pair,
    surface,
    turn,
    unit,
)
from tools.rivals.heads import Face, Head
from tools.rivals.lofts import bead, loft, rounded
from tools.rivals.parts import Part, Rival, mirrored, on

_FUR, _CREAM, _PINK, _BROWN = "#d8ab7e", "#fff3e2", "#f29a9c", "#7c5236"
_SHIRT, _THREAD = "#fbc240", "#f0d9a0"
_DENIM = twill("#2f5c9a", "#5a8cc8")
_SKULL = melt(
    0.4,
    melt(
        0.9,
        egg((0, 0.1, 8.3), (2.95, 2.75, 2.95)),
        egg((0, -0.3, 6.6), (3.2, 2.55, 1.9)),
        pair(egg((1.95, -1.15, 6.5), (1.5, 1.45, 1.25))),
    ),
    egg((0, -2.3, 6.75), (1.05, 1.2, 1.05)),
    pair(egg((0.45, -2.8, 6.7), (0.72, 0.68, 0.52))),
)
_FACE = Face(
    EyeStyle(1.42, 8.3, 0.72, 0.86, iris=0.7, iris_colour="#884a1e", pupil=0.64, droop=0.09, lashes=0.42),
    lips=[(0, 6.52), (0.22, 6.42), (0.55, 6.44), (0.88, 6.7)],
    brow=[(0.98, 9.7), (1.45, 9.82), (1.95, 9.58)],
    cheek=(2.1, 6.9),
    nose=7.15,
    jaw_open=13.0,
    pile=0.5,
)
_EAR, _EAR_END = np.array([1.15, 0.1, 10.5]), np.array([2.05, 0.2, 15.4])
_FOLD = (_EAR + _EAR_END) / 2
_TRUNK = [
    (-7, 0, 0.3, 0.3),
    (-6.5, 3.0, -1.9, 2.5),
    (-4, 3.7, -2.4, 2.8),
    (0, 3.5, -2.4, 2.5),
    (2.2, 3.45, -2.35, 2.3),
    (3.7, 3.3, -2.0, 2.0),
    (4.6, 2.4, -1.55, 1.7),
    (5.1, 1.2, -0.9, 1.1),
]


def _flopped(points: Array) -> Array:
    """Rolls the top of the ear forward and outward, as over a pencil."""
    up, radius = unit(_EAR_END - _EAR), 0.62
    axis = unit(np.cross(up, (0.95, -0.7, 0)))
    up = unit(up + 0.22 * axis)
    axis = unit(axis - (axis @ up) * up)
    over = np.cross(axis, up)
    along = np.maximum((points - _FOLD) @ up + 0.1, 0)[:, None]
    angle = np.minimum(along / radius, 2.1)
    arm = radius - ((points - _FOLD) @ over)[:, None]
    straight = 1.7 * (along - angle * radius)  # drawn out, for the bend uses up much of the ear
    rise = arm * np.sin(angle) + straight * np.cos(angle) - along
    return points + up * rise + over * (arm * (1 - np.cos(angle)) + straight * np.sin(angle))


def _ears(fine: bool) -> list[Part]:
    """The right one stands, and the left one flops."""
    rows = ((-0.08, 0.5, 0.45), (0.15, 0.68, 0.45), (0.5, 0.98, 0.42), (0.8, 0.74, 0.3), (1, 0, 0))
    stations = [(*(_EAR + (_EAR_END - _EAR) * along), width, depth) for along, width, depth in rows]
    markings = [
        Marking(spot(0, 5.9, 9, 0.9), "#a87c58", 0.5),
        Marking(spot(0, 2.6, 0.66, 2.15), _CREAM, 0.1, 0.8),
        Marking(spot(0, 2.6, 0.48, 1.95), _PINK, 0.1),
    ]
    straight = Part(
        "fur",
        loft(stations, *((22, 20) if fine else (8, 8)), (1, 0.3, 0), hollow=1.0),
        unrolled(fur(_FUR, markings, upward)),
        bending("ear.L", _EAR, _EAR_END, "head"),
        pile=lambda points: np.full(len(points), 0.35),
    )
    upright = loft(stations, *((30, 20) if fine else (12, 8)), (1, 0.3, 0), hollow=1.0)
    bent = _flopped(upright.points)
    normals = unit(_flopped(upright.points + 0.01 * upright.normals) - bent)
    flopped = replace(
        straight,
        mesh=replace(upright, points=bent, normals=normals),
        skin=lambda _: straight.skin(upright.points),
    )
    return [mirrored(straight), flopped]


def _daisy(head: Head) -> list[Part]:
    facing = unit((-0.6, -0.85, 0.6))
    middle = surface(head.field, head.centre, (-0.56, -0.22, 0.95)) + 0.2 * facing
    across = unit(np.cross(Z, facing))
    axes = np.column_stack([across, -facing, np.cross(facing, across)])
    petal = bead((0, 0, 0.58), (0.19, 0.08, 0.4), *((4, 12) if head.fine else (2, 6)))
    petals = [petal.moved(middle, axes @ turn(Y, 40 * index) @ turn(X, 10)) for index in range(9)]
    heart = bead(-0.1 * Y, (0.3, 0.2, 0.3), *((6, 12) if head.fine else (2, 8))).moved(middle, axes)
    return [
        *(Part("matte", mesh, plain("#ffffff"), on("head"), detail=0.6, shaded=False) for mesh in petals),
        Part("matte", heart, felt("#ffb420"), on("head"), shaded=False),
    ]


def _head(head: Head) -> list[Part]:
    bib = [(-0.3, 10.9), (0.2, 10.2), (0.35, 8.3), (0.7, 7.3), (2.0, 6.9), (3.3, 6.2), (3, 4), (-1, 4)]
    markings = [
        Marking(shape(rounded(bib, 2)), _CREAM, 0.2),
        Marking(spot(1.42, 8.35, 0.98, 1.14), _CREAM, 0.12, 0.5),
        Marking(spot(2.2, 6.85, 0.62, 0.42), "#ff8f88", 0.35, 0.7),
    ]
    coat = fur(
        _FUR, markings, away_from(head.nose), head.lip_lines(0.045), lambda p: 0.5 + 0.4 * head.pile(p)
    )
    tip = head.nose + 0.03 * Y
    nose = melt(0.25, egg(tip + 0.08 * Z, (0.4, 0.25, 0.18)), egg(tip - 0.12 * Z, (0.14, 0.18, 0.17)))
    gum = front(head.field, (0.135, 6.42))
    rows = (
        (0.1, 0.12, 0.1),
        (-0.03, -0.06, 0.135),
        (-0.04, -0.29, 0.13),
        (-0.04, -0.33, 0.08),
        (-0.03, -0.34, 0),
    )
    tooth = loft(
        [(*(gum + y * Y + z * Z), width, 0.4 * width) for y, z, width in rows],
        *((8, 8) if head.fine else (4, 4)),
    )
    tufts = [
        head.tuft((1, -0.12, -0.22), (0.45, 0, -0.3), 0.27, coat),
        head.tuft((1, -0.15, -0.4), (0.35, 0, -0.42), 0.26, coat),
        head.tuft((0.02, -0.15, 1), (0.5, -0.15, 0.8), 0.28, coat, twin=False),
        head.tuft((-0.05, -0.15, 1), (-0.2, -0.1, 0.95), 0.28, coat, twin=False),
    ]
    return [
        *head.parts(coat, 6500 if head.fine else 1200),
        *head.nose_parts(nose, tip, plain("#ee7f8c")),
        *tufts,
        *head.whiskers(1.25, 6.85, 2.9, "#fffdf6"),
        head.brows(plain(_BROWN), 0.095),
        Part("gloss", tooth, plain("#ffffff"), on("head"), twin=True, shaded=False),
    ]


def _clothes(body: Body) -> list[Part]:
    bib = [
        (-1, 2.3),
        (1.15, 2.3),
        (1.5, 5.5),
        (2.35, 5.5),
        (2.0, 2.2),
        (2.2, 0.2),
        (5, -0.6),
        (5, -8),
        (-1, -8),
    ]
    pocket = shape([(-1, 1.45), (0.95, 1.45), (0.9, 0.3), (0, -0.05), (-1, 0.3)])
    dungarees = sewn(sewn(felt(_SHIRT), _DENIM, shape(bib, 9), _THREAD), _DENIM, pocket, _THREAD)
    collar = rounded([(-0.1, 4.7), (0.25, 3.5), (1.6, 3.55), (2.3, 4.55), (1.2, 4.95)], 3)
    button = bead(body.chest((1.58, 2.15)), (0.3, 0.2, 0.3), *body.sized((6, 12), (2, 8)))
    neck = loft([(0, 0, 4.4, 1.9, 1.6), (0, 0, 6, 1.8, 1.6)], *body.sized((3, 16), (1, 7)))
    return [
        body.trunk(dungarees),
        body.patch(collar if body.fine else collar[::3], 0.2, felt("#fffaf0")),
        Part("gloss", button, plain("#f5c050"), trunk_skin, twin=True),
        Part("fur", neck, plain(_CREAM), neck_skin, detail=0.4),
        body.sleeve(1.05, felt(_SHIRT), folds=0.06),
        body.cuff(0.84, ribbing(_SHIRT, 0.28)),
        body.legs(1.25, _DENIM),
    ]


def build(fine: bool) -> Rival:
    head, body = Head(_SKULL, (0, -0.5, 7.3), _FACE, fine), Body(_TRUNK, 3.3, fine)
    tail = bead((0, 3.2, -5.2), 1.1, *body.sized((8, 10), (3, 4)))
    parts = [
        *_head(head),
        *_ears(fine),
        *_daisy(head),
        *_clothes(body),
        *body.paws(0.92, _CREAM, _PINK, "#a87c58"),
        Part("fur", tail, fur(_CREAM, [], away_from((0, 0, -5))), on("tail"), detail=0.4),
    ]
    bones = body.bones() | head.bones() | {"ear.L": _EAR, "ear_tip.L": _FOLD}
    return Rival(both_sides(bones), parts, body.measures() | head.measures())
