"""Otto, a scholarly owl in spectacles, tweed and a bow tie."""

import numpy as np

from tools.rivals.assembly import assemble
from tools.rivals.bodies import STOUT, Body, trunk_skin
from tools.rivals.coats import (
    Marking,
    dyed,
    fur,
    plain,
    shape,
    spot,
    unrolled,
    upward,
)
from tools.rivals.eyes import EyeStyle
from tools.rivals.fabrics import felt, plumage, sewn, twill
from tools.rivals.features import (
    Limb,
    stub_tail,
    wing_tips,
)
from tools.rivals.fields import (
    MIRROR,
    Array,
    X,
    Y,
    Z,
    egg,
    front,
    melt,
    pair,
    turn,
)
from tools.rivals.heads import Face, Head
from tools.rivals.lofts import bead, cord, loft, rounded
from tools.rivals.parts import Part, Rival, Weights, on

_PLUMAGE, _DARK, _CREAM, _BRASS, _HORN = "#8f7058", "#553c2e", "#f8ecd6", "#b06a08", "#f2a22e"
_TWEED, _LAPEL = twill("#4a5434", "#868f60", 0.36, 0.24), twill("#5e6840", "#98a06c", 0.36, 0.24)
_SKULL = melt(
    0.5,
    melt(0.8, egg((0, 0.1, 8.5), (3.75, 3.0, 3.15)), egg((0, 0.05, 6.15), (3.8, 3.0, 2.3))),
    pair(egg((1.5, -1.6, 8.1), (1.95, 1.3, 2.1))),
)
_FACE = Face(
    EyeStyle(
        1.62, 8.5, 0.92, 0.92, iris=0.77, iris_colour="#f5961c", pupil=0.62, droop=0.08, eyeshadow="#b3926e"
    ),
    lips=[(0, 6.82), (0.22, 6.86), (0.46, 6.98), (0.68, 7.13)],
    brow=[(0.3, 9.85), (1.9, 10.35), (3.5, 10.6)],
    cheek=(2.2, 6.8),
    nose=7.5,
    jaw_open=12.0,
    pile=0.55,
)
_EAR = Limb("ear.L", (2.0, -1.6, 10.7), (4.0, -1.0, 12.6))


def _beak(head: Head) -> list[Part]:
    size = (12, 14) if head.fine else (5, 6)
    upper = [(0.25, 8.05, 0.2, 0.2), (-0.2, 7.6, 0.54, 0.48), (-0.5, 7.15, 0.5, 0.45), (-0.72, 6.4, 0, 0)]
    hook = loft([(0, head.nose[1] + y, *rest) for y, *rest in upper], *size, pointed=True)
    # The lower half is a rim along the lip, so that the open beak frames the mouth.
    x = np.linspace(-1, 1, 7)
    lip = np.column_stack([0.68 * x, 6.72 + 0.4 * np.abs(x) ** 1.5])
    rim = front(head.field, lip) - np.outer(0.3 * (1 - np.abs(x)), Y)
    scoop = cord(rim, (0, 0.12, 0.15, 0.2, 0.15, 0.12, 0), size[0] + 2, size[1] - 2)

    def hinged(points: Array) -> Weights:
        places = np.column_stack(
            [points[:, 0], np.interp(np.abs(points[:, 0]), *np.array(_FACE.lips).T) - 0.04]
        )
        return head.skin(front(head.field, places))

    return [
        Part("gloss", hook, plain(_HORN), on("nose")),
        Part("gloss", scoop, plain("#d98a2c"), hinged, shaded=0),
    ]


def _spectacles(head: Head) -> list[Part]:
    middle = head.eye.centre + head.eye.axis * (head.eye.radius + 0.32)
    middle[::2] = _FACE.eye.x + 0.03, _FACE.eye.z - 0.12
    angles = np.linspace(0, 2 * np.pi, 25)
    rim = middle + 1.32 * np.column_stack([np.cos(angles), 0 * angles, np.sin(angles)]) @ turn(Z, 14).T
    hinge, bridge = rim[1], rim[11]
    sides = 8 if head.fine else 3
    ring = cord(rim, 0.15, 40 if head.fine else 18, sides, across=Y)
    temple = cord(
        [hinge, hinge + 0.5 * X + 0.6 * Y, (3.78, -0.6, 8.8), (3.6, 0.8, 8.7)], 0.06, sides + 1, sides
    )
    arch = cord(
        [bridge, bridge * (0, 1, 1) + 0.16 * Z - 0.05 * Y, bridge * MIRROR], 0.11, sides, sides, across=Y
    )
    return [
        Part("gloss", mesh, plain(_BRASS), on("head"), twin, 0.3, shaded=0)
        for mesh, twin in ((ring, True), (temple, True), (arch, False))
    ]


def _brows(head: Head) -> list[Part]:
    """A pale feather for a brow, and two dark ones that sweep out into an ear tuft."""
    feathers = (
        (_CREAM, on("brow.L"), [(0.12, 9.8), (1.0, 10.25), (2.2, 10.25)], (3.95, -1.9, 10.45), 0.33),
        (_PLUMAGE, _EAR.skin, [(0.7, 10.35), (1.4, 10.65), (2.3, 10.68)], (4.3, -1.4, 11.7), 0.42),
        (_DARK, _EAR.skin, [(0.9, 10.6), (1.5, 10.95), (2.0, 11.05)], (3.55, -0.9, 12.75), 0.46),
    )
    parts = []
    for tint, skin, places, tip, width in feathers:
        path = front(head.field, places, 0)
        path += np.outer((0, 0.25, 0.45), 0.3 * Z - Y)
        path = np.vstack([path, (path[-1] + tip) / 2 + 0.12 * X - 0.2 * Z, tip])
        widths = width * np.array([0, 0.85, 1, 0.7, 0])
        mesh = loft(
            np.column_stack([path, widths, 0.6 * widths]),
            *((16, 10) if head.fine else (6, 4)),
            Z - X * 0.5,
            pointed=True,
        )
        parts.append(Part("fur", mesh, unrolled(fur(tint, [], upward)), skin, twin=True, shaded=0))
    return parts


def _head(head: Head) -> list[Part]:
    heart = [
        (-0.9, 8.4),
        (0.7, 10.3),
        (2.5, 10.4),
        (3.5, 9.2),
        (3.55, 7.3),
        (2.4, 5.9),
        (0.5, 5.5),
        (-0.9, 5.3),
    ]
    disc = shape(rounded(heart, 2), -0.6)
    speckles = ((0, 11.35), (0.65, 11.25), (0.3, 10.85), (0, 10.35), (1.2, 11.35))
    markings = [
        *(Marking(spot(x, z, 0.1, 0.15), _CREAM, 0.03, 0.8) for x, z in speckles),
        Marking(lambda points: disc(points) - 0.22, _DARK, 0.08),
        Marking(disc, _CREAM, 0.07),
        Marking(spot(1.62, 8.5, 1.22, 1.22), "#e2c398", 0.22),
        Marking(spot(2.2, 6.75, 0.55, 0.3), "#ff9f88", 0.3, 0.35),
    ]

    def lie(points: Array) -> Array:
        return points - (head.eye.centre - Y) * np.where(points[:, :1] < 0, MIRROR, 1)

    coat = fur(_PLUMAGE, markings, lie, [], lambda p: 0.5 + 0.4 * head.pile(p))
    ruff = [((1, 0, -0.1), 0.4), ((1, -0.05, -0.32), 0.35), ((1, -0.15, -0.58), 0.25)]
    return [
        *head.parts(coat, 6000 if head.fine else 1300),
        *(head.tuft(towards, (out, 0, -0.7), 0.36, coat) for towards, out in ruff),
        *_beak(head),
        *_spectacles(head),
        *_brows(head),
    ]


def _bow_tie(body: Body) -> list[Part]:
    knot = body.chest((0, 3.85)) - 0.5 * Y
    rows = ((0.1, 0.2, 0.16), (0.6, 0.45, 0.26), (1.25, 0.68, 0.26), (1.5, 0.58, 0.18), (1.58, 0, 0))
    wing = loft(
        [(*(knot + x * X + 0.12 * x * Y), height, depth) for x, height, depth in rows],
        *body.sized((10, 14), (4, 6)),
        Z,
    )
    places = ((0.72, 0.22), (1.25, 0.38), (1.08, -0.04), (0.66, -0.22), (1.27, -0.42))
    dots = [Marking(spot(x, knot[2] + z, 0.09, 0.09), _CREAM, 0.02) for x, z in places]
    return [
        Part("cloth", wing, dyed("#b42f3a", *dots), trunk_skin, twin=True, detail=1.5),
        Part(
            "cloth",
            bead(knot - 0.08 * Y, (0.32, 0.3, 0.37), *body.sized((8, 10), (2, 8))),
            felt("#b42f3a"),
            trunk_skin,
        ),
    ]


def _clothes(body: Body) -> list[Part]:
    opening = shape([(-1, 6), (2.1, 6), (1.6, 3), (0, -1.4), (-1, -1.4)])
    jacket = sewn(plumage(_CREAM, _PLUMAGE, 0.72), _TWEED, lambda points: -opening(points), "#4a5434")
    lapel = [(1.85, 4.75), (1.45, 2.9), (0.3, -0.4), (2.55, 2.5), (2.3, 3.05), (2.85, 3.35), (2.65, 4.5)]
    return [
        body.trunk(jacket),
        body.patch(rounded(lapel, 2 if body.fine else 0), 0.2, _LAPEL),
        body.sleeve(1.2, _TWEED, folds=0.05),
        body.cuff(0.93, _LAPEL),
        body.legs(1.3, felt("#5a4a3a")),
        body.neck(2.4, fur(_DARK, [], upward)),
    ]


def build(fine: bool) -> Rival:
    head, body = Head(_SKULL, (0, -0.3, 7.7), _FACE, fine), Body(STOUT, 3.55, fine)
    wings = wing_tips(body, ("#bfa384", "#a88a6e", _PLUMAGE, "#755a46", _DARK), _CREAM)
    parts = [*_head(head), *_clothes(body), *_bow_tie(body), *wings, stub_tail(body, (1.3, 1.2, 0.4), _DARK)]
    return assemble(head, body, parts, _EAR)
