"""Pippa, an eager young rabbit in dungarees."""

from dataclasses import replace

import numpy as np

from tools.rivals.assembly import assemble, with_larger_head
from tools.rivals.bodies import Body
from tools.rivals.coats import (
    Marking,
    dyed,
    plain,
    shape,
    spot,
)
from tools.rivals.eyes import EyeStyle
from tools.rivals.fabrics import felt, ribbing, sewn, twill
from tools.rivals.features import (
    Limb,
    Nose,
    ears,
    stub_tail,
    whiskers,
)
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

_FUR, _CREAM, _PINK, _BROWN = "#d29a72", "#f8dcc4", "#e8868c", "#96613e"
_SHIRT, _THREAD = "#fbc240", "#f0d9a0"
_DENIM = twill("#2f5c9a", "#5a8cc8")
_SKULL = melt(
    0.4,
    melt(
        0.9,
        egg((0, 0.05, 8.15), (2.9, 2.7, 2.8)),
        egg((0, -0.35, 6.7), (2.7, 2.45, 1.8)),
        pair(egg((1.8, -1.05, 6.8), (1.4, 1.4, 1.25))),
    ),
    egg((0, -2.3, 6.75), (1.05, 1.2, 1.05)),
    pair(egg((0.45, -2.8, 6.7), (0.72, 0.68, 0.52))),
)
_FACE = Face(
    EyeStyle(
        1.34,
        8.08,
        0.8,
        0.89,
        iris=0.8,
        iris_colour="#9a5c2c",
        pupil=0.59,
        droop=0.11,
        lash=0.19,
        lashes=0.42,
        liner="#9a6444",
        glow="#dc9c4c",
        sparkle=1.15,
        gaze=(-0.03, 0.02),
    ),
    lips=[(0, 6.62), (0.2, 6.49), (0.5, 6.49), (0.78, 6.72)],
    brow=[(0.95, 9.42), (1.38, 9.6), (1.8, 9.44)],
    cheek=(2.1, 6.9),
    nose=7.15,
    jaw_open=13.0,
    pile=0.4,
    softness=1.2,
)
_EAR = Limb("ear.L", (1.15, 0.1, 10.0), (2.7, 0.2, 14.1))
_TRUNK = [
    (-7, 0, 0.3, 0.3),
    (-6.5, 3.0, -1.9, 2.5),
    (-4, 3.8, -2.4, 2.8),
    (0, 3.4, -2.55, 2.6),
    (2.0, 3.1, -2.5, 2.3),
    (3.4, 2.75, -2.1, 2.0),
    (4.4, 2.05, -1.6, 1.65),
    (5.1, 1.1, -0.9, 1.1),
]


def _flopped(points: Array) -> Array:
    """Rolls the top of the ear forward and outward, as over a pencil."""
    up, radius = unit(_EAR.end - _EAR.start), 0.5
    axis = unit(np.cross(up, (0.55, -1, 0)))
    up = unit(up - 0.42 * axis)
    axis = unit(axis - (axis @ up) * up)
    over = np.cross(axis, up)
    along = np.maximum((points - _EAR.middle) @ up + 0.1, 0)[:, None]
    angle = np.minimum(along / radius, 2.35)
    arm = radius - ((points - _EAR.middle) @ over)[:, None]
    straight = 1.9 * (along - angle * radius)  # drawn out, for the bend uses up much of the ear
    rise = arm * np.sin(angle) + straight * np.cos(angle) - along
    return points + up * rise + over * (arm * (1 - np.cos(angle)) + straight * np.sin(angle))


def _ears(fine: bool) -> list[Part]:
    """The right one stands, and the left one flops."""
    rows = ((-0.08, 0.5, 0.45), (0.15, 0.72, 0.45), (0.52, 1.05, 0.42), (0.82, 0.78, 0.3), (1, 0, 0))
    markings = [
        Marking(spot(0, 5.4, 9, 0.9), "#a87c58", 0.5),
        Marking(spot(0, 2.4, 0.62, 1.9), _CREAM, 0.1, 0.8),
        Marking(spot(0, 2.4, 0.48, 1.75), _PINK, 0.1),
    ]
    rings = [0, 0.25, 0.44, 0.52, 0.58, 0.64, 0.7, 0.76, 0.83, 0.91, 0.975, 1]  # close where it bends
    straight = replace(ears(_EAR, rows, (36, 20) if fine else (rings, 8), _FUR, markings), twin=False)
    upright = straight.mesh
    bent = _flopped(upright.points)
    normals = unit(_flopped(upright.points + 0.01 * upright.normals) - bent)
    flopped = replace(
        straight,
        mesh=replace(upright, points=bent, normals=normals),
        # The flap follows the tip's bone only a little, or it would swing into the head.
        skin=lambda _: straight.skin(np.minimum(upright.points, _EAR.middle - 0.25 * Z)),
    )
    return [mirrored(straight), flopped]


def _daisy(head: Head) -> list[Part]:
    facing = unit((-0.6, -0.85, 0.6))
    middle = surface(head.field, head.centre, (-0.74, -0.06, 1.0)) + 0.2 * facing
    across = unit(np.cross(Z, facing))
    axes = np.column_stack([across, -facing, np.cross(facing, across)])
    petal = bead((0, 0, 0.58), (0.19, 0.08, 0.4), *((4, 12) if head.fine else (2, 6)))
    petals = [petal.moved(middle, axes @ turn(Y, 40 * index) @ turn(X, 10)) for index in range(9)]
    heart = bead(-0.1 * Y, (0.3, 0.2, 0.3), *((6, 12) if head.fine else (2, 8))).moved(middle, axes)
    return [
        *(Part("matte", mesh, plain("#ffffff"), on("head"), detail=0.6, shaded=0) for mesh in petals),
        Part("matte", heart, felt("#ffb420"), on("head"), shaded=0),
    ]


def _teeth(head: Head) -> Part:
    """Two rounded teeth in one piece. The gap is painted, for a real one would be jagged."""
    gum = front(head.field, (0, 6.42))
    rows = (
        (0.06, 0.17, 0.12),
        (-0.02, 0.03, 0.22),
        (-0.04, -0.16, 0.23),
        (-0.01, -0.27, 0.17),
        (0, -0.29, 0),
    )
    stations = [(*(gum + y * Y + z * Z), width, 0.25 * width) for y, z, width in rows]
    edge = Marking(lambda points: -spot(0.1, 6.42, 0.125, 0.25)(points), "#b48870", 0.03)
    gap = Marking(lambda points: np.abs(points[:, 0]) - 0.012, "#b08874", 0.02)
    mesh = loft(stations, *head.sized((10, 12), (5, 6)))
    mesh = replace(mesh, normals=unit(0.3 * mesh.normals + 0.4 * Z - Y))
    return Part("matte", mesh, dyed("#fffaf0", edge, gap), on("head"), detail=2, shaded=0)


def _head(head: Head) -> list[Part]:
    bib = [(-0.3, 10.2), (0.15, 9.6), (0.25, 8.2), (0.6, 7.3), (1.6, 7.0), (2.5, 6.1), (2.2, 4), (-1, 4)]
    markings = [
        Marking(shape(rounded(bib, 2)), _CREAM, 0.3),
        Marking(spot(1.34, 8.12, 1.0, 1.15), _CREAM, 0.2, 0.45),
        Marking(spot(0, 4.9, 2.6, 1.0), "#ffd0b0", 0.5),  # cream turns grey in the shade
        Marking(spot(0, 6.25, 0.3, 0.24), "#c8987c", 0.12, 0.7),  # sets off the teeth
        Marking(spot(1.95, 6.85, 0.62, 0.42), "#f47c80", 0.42, 0.72),
    ]
    nose = Nose(head, 0.4, "#e06478", "#ffd8d8")
    coat = head.coat(_FUR, markings, [*head.lip_lines(0.05), nose.root])
    tufts = [
        head.tuft((0.02, -0.15, 1), (0.55, -0.15, 0.7), 0.28, coat, twin=False),
        head.tuft((-0.05, -0.15, 1), (-0.2, -0.1, 0.7), 0.28, coat, twin=False),
    ]
    return [
        *head.parts(coat, 6500 if head.fine else 1290),
        *nose.parts,
        *tufts,
        *whiskers(head, 1.5, 6.65, 2.1, "#f4dcc4"),
        head.brows(plain(_BROWN), 0.075),
        _teeth(head),
    ]


def _clothes(body: Body) -> list[Part]:
    bib = [
        (-1, 2.3),
        (1.15, 2.3),
        (1.3, 5.5),
        (2.05, 5.5),
        (2.0, 2.2),
        (2.2, 0.2),
        (5, -0.6),
        (5, -8),
        (-1, -8),
    ]
    pocket = shape([(-1, 1.45), (0.95, 1.45), (0.9, 0.3), (0, -0.05), (-1, 0.3)])
    dungarees = sewn(sewn(felt(_SHIRT), _DENIM, shape(bib, 9), _THREAD), _DENIM, pocket, _THREAD)
    collar = rounded([(-0.12, 4.75), (0.5, 3.6), (1.5, 3.65), (1.9, 4.4), (1.0, 4.9)], 3)
    hem = sewn(felt("#fffaf0"), felt("#fffaf0"), shape(collar), "#e88a8a")
    return [
        body.trunk(dungarees),
        body.patch(collar if body.fine else collar[::3], 0.12, hem),
        body.button(1.58, 2.15, 0.3, "#f5c050"),
        body.neck(1.5, plain(_CREAM)),
        body.sleeve(0.9, felt(_SHIRT), folds=0.06),
        body.cuff(0.75, ribbing(_SHIRT, 0.28)),
        body.legs(1.25, _DENIM),
    ]


def build(fine: bool) -> Rival:
    head, body = Head(_SKULL, (0, -0.5, 7.3), _FACE, fine), Body(_TRUNK, 2.75, fine, slope=0.45)
    paws = body.paws(0.88, _CREAM, _PINK, "#a87c58")
    parts = [*_head(head), *_ears(fine), *_daisy(head), *_clothes(body), *paws, stub_tail(body, 1.1, _CREAM)]
    return with_larger_head(assemble(head, body, parts, _EAR), 1.1, drop=0.25)
