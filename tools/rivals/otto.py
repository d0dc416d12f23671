"""Otto, a scholarly owl in spectacles, tweed and a bow tie."""

from dataclasses import replace
from functools import partial

import numpy as np

from tools.rivals.assembly import assemble, with_larger_head
from tools.rivals.bodies import STOUT, Body, trunk_skin
from tools.rivals.coats import (
    Marking,
    colour,
    drawn,
    dyed,
    fur,
    mixed,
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
    ramp,
    turn,
    unit,
)
from tools.rivals.heads import Face, Head
from tools.rivals.lofts import bead, cord, loft, rounded, sheet
from tools.rivals.parts import Coat, Part, Rival, Texels, Weights, evenly, on

_PLUMAGE, _DARK, _CREAM, _HORN = "#9a6a40", "#5c3820", "#fff2da", "#f8a426"
_TWEED, _LAPEL = twill("#4a5434", "#868f60", 0.36, 0.24), twill("#5e6840", "#98a06c", 0.36, 0.24)
_SCALLOPS = plumage("#ffffff", "#ffffff", 0.8)
_SKULL = melt(
    0.4,
    melt(0.6, egg((0, 0, 8.5), (4.05, 3.0, 3.5)), egg((0, -0.05, 6.5), (3.55, 2.9, 2.3))),
    pair(egg((1.35, -1.75, 8.0), (1.8, 1.3, 1.9))),
)
_FACE = Face(
    EyeStyle(
        1.5,
        8.25,
        1.06,
        1.04,
        iris=0.88,
        iris_colour="#f09414",
        pupil=0.66,
        droop=0.14,
        lash=0.17,
        eyeshadow="#c89860",
        liner="#b88450",
        glow="#ffd850",
        sparkle=1.05,
        gaze=(-0.03, -0.02),
    ),
    lips=[(0, 6.3), (0.3, 6.3), (0.62, 6.35), (0.9, 6.5)],
    brow=[(0.3, 9.5), (1.8, 10.0), (3.3, 10.2)],
    cheek=(2.0, 6.6),
    nose=7.25,
    jaw_open=14.0,
    pile=0.55,
    softness=0.8,
)
_EAR = Limb("ear.L", (2.0, -1.6, 10.4), (4.0, -1.0, 12.3))


def _beak(head: Head) -> list[Part]:
    size = (12, 14) if head.fine else (5, 6)
    upper = [(0.25, 7.7, 0.2, 0.2), (-0.2, 7.3, 0.48, 0.46), (-0.36, 6.9, 0.5, 0.45), (-0.45, 6.15, 0, 0)]
    hook = loft([(0, head.nose[1] + y, *rest) for y, *rest in upper], *size, pointed=True)
    # The lower half is a rim along the lip, so that the open beak frames the mouth.
    x = np.linspace(-1, 1, 7)
    lip = np.column_stack([0.36 * x, 6.17 + 0.2 * x**2])
    rim = front(head.field, lip) - np.outer(0.15 * (1 - np.abs(x)), Y)
    scoop = cord(rim, (0, 0.09, 0.13, 0.17, 0.13, 0.09, 0), size[0] + 2, size[1] - 2)

    horn = dyed(
        _HORN,
        Marking(lambda points: points[:, 2] - 6.45, "#e07414", 0.45),
        Marking(spot(0, 7.2, 0.1, 0.2), "#ffe8a0", 0.16, 0.8),
    )

    def hinged(points: Array) -> Weights:
        places = np.column_stack(
            [points[:, 0], np.interp(np.abs(points[:, 0]), *np.array(_FACE.lips).T) - 0.04]
        )
        return head.skin(front(head.field, places))

    return [
        Part("gloss", hook, horn, on("nose")),
        Part("gloss", scoop, plain("#d98a2c"), hinged, shaded=0),
    ]


def _gold(at: Texels, edge: float) -> Coat:
    """The gleam and the dark edge are painted on, so that thin wire stands out in any light."""
    ahead = -at.normals[:, 1]
    gold = mixed(colour("#e08410"), colour("#ffc040"), ramp(np.sin(2.4 * at.points[:, 2] + 0.6), -1, 0.6))
    gold = mixed(gold, colour("#fff6c8"), ramp(ahead + 0.35 * at.normals[:, 2], 0.99, 1.06))
    return Coat(mixed(colour("#6c3408"), gold, ramp(ahead, edge - 0.13, edge + 0.13)))


def _spectacles(head: Head) -> list[Part]:
    middle = head.eye.centre + head.eye.axis * (head.eye.radius + 0.26)
    middle[::2] = _FACE.eye.x + 0.03, _FACE.eye.z - 0.06
    angles = np.linspace(0, 2 * np.pi, 49 if head.fine else 25)
    around = np.linspace(0, 2 * np.pi, 9) if head.fine else np.pi * np.array([0, 0.5, 1, 2])
    out = np.column_stack([np.cos(angles), 0 * angles, np.sin(angles)])
    normals = out[:, None] * np.cos(around)[:, None] - Y * np.sin(around)[:, None]
    chart = np.stack(np.meshgrid(0.6 * angles, 0.22 * around, indexing="ij"), -1)
    axes = turn(Z, 12)
    ring = sheet(1.33 * out[:, None] + 0.115 * normals, normals, chart).moved(middle, axes)
    hinge, bridge = middle + np.array([(1.35, 0, 0.25), (-1.31, 0, 0.3)]) @ axes.T
    sides = 8 if head.fine else 3
    # The light model's smoothed outline widens the dark edge.
    gold = partial(_gold, edge=0.72 if head.fine else 0.5)
    temple = cord(
        [hinge, hinge + 0.55 * X + 0.35 * Y, (3.95, -1.0, 8.6), (3.9, 0.6, 8.6)], 0.065, sides, sides
    )
    arch = cord(
        [bridge, bridge * (0, 1, 1) + 0.1 * Z - 0.05 * Y, bridge * MIRROR], 0.085, sides, sides + 1, across=Y
    )
    return [
        Part("matte", ring, gold, on("head"), twin=True, detail=1.2, shaded=0, shading=False),
        Part("matte", temple, plain("#d89a24"), on("head"), twin=True, detail=0.3, shaded=0),
        Part("matte", arch, gold, on("head"), shaded=0),
    ]


def _brows(head: Head) -> list[Part]:
    """A pale feather for a brow, and two dark ones that sweep out into an ear tuft."""
    feathers = (
        ((_CREAM, "#fffaf0"), [(0.25, 9.7), (1.05, 10.0), (2.15, 9.95)], (3.7, -2.1, 9.85), 0.3, 0.42),
        ((_PLUMAGE, "#e0b078"), [(1.2, 10.6), (2.0, 10.7), (2.7, 10.6)], (4.35, -0.9, 11.4), 0.48, 0.05),
        ((_DARK, _PLUMAGE), [(0.9, 10.7), (1.7, 11.0), (2.4, 11.05)], (3.8, -0.4, 12.3), 0.52, 0.1),
    )
    parts = []
    for (tint, end), places, tip, width, lift in feathers:
        skin = on("brow.L") if tint == _CREAM else _EAR.skin
        path = front(head.field, places, 0)
        path += np.outer((0.4, 0.8, 1), lift * (0.3 * Z - Y))
        path = np.vstack([path, (path[-1] + tip) / 2 + 0.12 * X - 0.2 * Z, tip])
        widths = width * np.array([0, 0.7, 1, 0.75, 0])
        mesh = loft(
            np.column_stack([path, widths, 0.6 * widths]),
            *((16, 10) if head.fine else (6, 4)),
            Z - X * 0.5,
            pointed=True,
        )
        # Lit as a flat feather is, it does not take the colour of the light behind it.
        mesh = replace(mesh, normals=unit(mesh.normals + 0.4 * Z - 1.1 * Y))
        paint = unrolled(fur(tint, [Marking(lambda points: 2.6 - points[:, 2], end, 0.7)], upward))
        parts.append(Part("fur", mesh, paint, skin, twin=True, pile=evenly(0.3), shaded=0, shading=False))
    return parts


def _head(head: Head) -> list[Part]:
    heart = [
        (-0.8, 8.4),
        (0.7, 10.0),
        (2.3, 10.0),
        (3.1, 9.0),
        (3.1, 7.2),
        (2.15, 5.75),
        (0.5, 5.1),
        (-0.8, 5.0),
    ]
    disc = shape(rounded(heart, 2), -0.6)
    speckles = ((0, 11.3), (0, 10.8), (0, 10.25), (0.52, 11.05), (0.42, 10.55), (1.05, 11.1))
    dots = [Marking(spot(x, z, 0.085, 0.15), _CREAM, 0.04, 0.75) for x, z in speckles]
    markings = [
        Marking(lambda points: disc(points) - 0.2, _DARK, 0.16, 0.8),
        Marking(disc, _CREAM, 0.06),
        Marking(lambda points: np.maximum(-disc(points) - 0.22, 6 * disc(points)), "#e0ac74", 0.35, 0.6),
        Marking(spot(1.5, 8.3, 1.2, 1.2), "#e8bc84", 0.2, 0.6),
        Marking(spot(2.05, 6.55, 0.5, 0.28), "#ff9478", 0.4, 0.7),
        # Small parts cast no shadows on a face, so a hint of them is painted on.
        Marking(drawn([(0.2, 9.4), (1.0, 9.75), (2.1, 9.8), (3.0, 9.65)], 0.2), "#a87040", 0.25, 0.7),
        Marking(spot(0, 6.8, 0.5, 0.65), "#d89858", 0.3, 0.6),
    ]

    def lie(points: Array) -> Array:
        return points - (head.eye.centre - Y) * np.where(points[:, :1] < 0, MIRROR, 1)

    down = fur(_PLUMAGE, markings, lie, dots + head.lip_lines(0.044), lambda p: 0.4 + 0.4 * head.pile(p))

    def coat(at: Texels) -> Coat:
        """Outside the disc, rings of small feathers lie over one another."""
        under = down(at)
        x, y, z = (at.points - (0, 0, 7.8)).T
        around, out = np.arctan2(np.abs(x), z), np.arctan2(np.hypot(x, z), -y)
        rings = _SCALLOPS(replace(at, chart=np.column_stack([3.4 * around, -3.8 * out])))
        shown = ramp(disc(at.points), 0.25, 0.6)
        return Coat(under.colours * mixed(np.ones(3), 1.15 * rings.colours, shown), under.heights)

    ruff = (
        ([(3.2, -0.6, 8.3), (3.95, -0.7, 7.6), (4.3, -0.6, 6.85)], 0.6),
        ([(3.0, -0.7, 7.4), (3.65, -0.8, 6.6), (3.9, -0.7, 5.8)], 0.6),
        ([(2.5, -0.8, 6.6), (3.05, -0.9, 5.7), (3.15, -0.8, 4.95)], 0.6),
    )
    return [
        *head.parts(coat, 6000 if head.fine else 1250),
        *(head.lock(path, width, coat) for path, width in ruff),
        *_beak(head),
        *_spectacles(head),
        *_brows(head),
    ]


def _bow_tie(body: Body) -> list[Part]:
    knot = body.chest((0, 3.8)) - 0.5 * Y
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
        body.neck(1.9, fur(_DARK, [], upward)),
    ]


def build(fine: bool) -> Rival:
    head, body = Head(_SKULL, (0, -0.3, 7.7), _FACE, fine), Body(STOUT, 3.45, fine, slope=0.25)
    wings = wing_tips(body, ("#c89c68", "#b88854", _PLUMAGE, "#b88854", "#84542f"), "#f0d4a4")
    parts = [*_head(head), *_clothes(body), *_bow_tie(body), *wings, stub_tail(body, (1.3, 1.2, 0.4), _DARK)]
    return with_larger_head(assemble(head, body, parts, _EAR), 1.05)
