"""Vera, a sly and elegant fox in pearls."""

from dataclasses import replace

import numpy as np

from tools.rivals.assembly import assemble, with_larger_head
from tools.rivals.bodies import Body, trunk_skin
from tools.rivals.coats import (
    Marking,
    colour,
    fur,
    mixed,
    plain,
    shape,
    spot,
    upward,
)
from tools.rivals.eyes import EyeStyle
from tools.rivals.fabrics import felt, ribbing
from tools.rivals.features import (
    Limb,
    Nose,
    bushy_tail,
    ears,
)
from tools.rivals.fields import (
    Y,
    Z,
    egg,
    limb,
    melt,
    pair,
    ramp,
    unit,
)
from tools.rivals.heads import Face, Head
from tools.rivals.lofts import bead, curve, rounded, travelled
from tools.rivals.parts import Coat, Part, Rival, Texels, evenly

_FUR, _BRIGHT, _RUSSET, _CREAM = "#e0661e", "#f8983c", "#b84416", "#fff0dc"
_SOCKS, _VELVET, _GOLD = "#43251f", "#14746a", "#e8bc58"
_SKULL = melt(
    0.65,
    egg((0, 0.05, 8.85), (2.68, 2.5, 2.5)),
    egg((0, -1.1, 7.35), (1.45, 2.1, 1.2), pitch=26),
    pair(limb((0.9, -0.8, 7.75), (2.65, -0.55, 7.85), 1.45, 0.5)),
    limb((0, -1.7, 7.6), (0, -3.45, 7.25), 1.1, 0.66),
    egg((0, -2.65, 7.0), (1.08, 1.25, 0.68)),
)
_FACE = Face(
    EyeStyle(
        1.24,
        8.88,
        0.82,
        0.72,
        iris=0.62,
        iris_colour="#48a850",
        pupil=0.56,
        droop=0.22,
        slant=0.23,
        almond=0.34,
        lash=0.2,
        eyeshadow="#a04a58",
        lashes=0.55,
        liner="#4a2014",
        glow="#c8ec70",
        sparkle=1.05,
        gaze=(-0.03, -0.045),
    ),
    lips=[(0, 6.95), (0.28, 6.91), (0.58, 6.94), (0.84, 7.06)],
    brow=[(0.72, 9.8), (1.42, 10.1), (1.98, 9.98)],
    cheek=(1.95, 7.65),
    nose=7.55,
    jaw_open=12.0,
    pile=0.5,
    smirk=0.2,
    softness=1.3,
)
_EAR = Limb("ear.L", (1.5, 0.1, 10.1), (3.05, -0.1, 13.8))
_TAIL = Limb("tail", (0.3, 2.2, -5.5), (5.9, 1.8, 7.4))
_BRUSH = [
    (0.3, 2.2, -5.5, 0.6),
    (3.2, 2.9, -4.4, 1.0),
    (5.0, 2.4, -1.5, 1.5),
    (6.0, 2.0, 1.5, 1.9),
    (5.9, 1.7, 3.9, 1.6),
    (6.2, 1.5, 5.6, 0.85),
    (7.2, 1.4, 7.0, 0),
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
    rows = ((-0.1, 1.05, 0.7), (0.3, 1.32, 0.62), (0.65, 0.95, 0.42), (0.9, 0.36, 0.2), (1, 0, 0))
    markings = [
        Marking(spot(0, 5.2, 30, 1.6), _SOCKS, 0.45),
        Marking(shape([(-1, 0), (0.8, 0), (0.78, 2.3), (0.46, 3.15), (0, 3.7), (-1, 3)]), "#ffe4c4", 0.1),
        Marking(shape([(-1, 0), (0.5, 0), (0.44, 2.2), (0, 3.2), (-1, 2)]), "#f09078", 0.24),
        Marking(spot(0, 1.2, 0.2, 1.0), "#b85048", 0.35, 0.8),
    ]
    ear = ears(_EAR, rows, (16, 22) if fine else (6, 8), _FUR, markings, pointed=True)
    return replace(ear, shaded=0.5)


def _head(head: Head) -> list[Part]:
    mask = [(-1, 7.4), (0.42, 7.4), (0.72, 7.9), (1.5, 7.85), (2.5, 8.2), (6, 8.5), (6, 3), (-1, 3)]
    markings = [
        Marking(spot(2.9, 9.2, 0.7, 1.6, 9), _RUSSET, 0.6, 0.6),
        Marking(spot(0, 10.2, 1.0, 0.8), _BRIGHT, 0.8, 0.8),
        Marking(spot(0, 8.2, 0.3, 1.2), _BRIGHT, 0.3),
        Marking(spot(1.25, 9.0, 1.0, 0.8), _RUSSET, 0.3, 0.6),
        Marking(shape(rounded(mask, 2), 0.6), _CREAM, 0.05),
        Marking(spot(0, 5.6, 3.2, 1.0, 9), "#f8c498", 0.7, 0.9),  # gives the jaw its roundness in flat light
        Marking(spot(1.85, 7.5, 0.5, 0.2), "#ff8f88", 0.34, 0.6),
    ]
    nose = Nose(head, 0.43, "#301c1e", "#e0ccc0")
    coat = head.coat(_FUR, markings, [*head.lip_lines(0.042), nose.root], shag=0.85)
    cheek = (
        ([(2.1, -0.6, 8.6), (3.1, -0.6, 8.35), (3.65, -0.5, 8.55)], 0.5),
        ([(2.1, -0.7, 7.95), (3.2, -0.75, 7.75), (4.0, -0.65, 7.9)], 0.52),
        ([(1.9, -0.8, 7.6), (2.9, -0.85, 7.25), (3.6, -0.75, 7.2)], 0.48),
        ([(1.5, -0.9, 7.3), (2.3, -0.95, 6.85), (2.85, -0.85, 6.65)], 0.42),
    )
    forelock = (
        ([(0.3, -0.5, 10.8), (0.05, -0.9, 11.65), (-0.85, -1.1, 12.0)], 0.42),
        ([(0.5, -0.4, 10.8), (0.55, -0.6, 11.55), (0.15, -0.7, 12.2)], 0.3),
    )
    return [
        *head.parts(coat, 6500 if head.fine else 1060),
        *(head.lock(path, width, coat) for path, width in cheek),
        *(head.lock(path, width, coat, twin=False) for path, width in forelock),
        *nose.parts,
        head.brows(plain("#5c2814"), 0.07),
        _ear(head.fine),
    ]


def _nacre(at: Texels) -> Coat:
    lustre = mixed(colour("#ecc4b8"), colour("#fff2e4"), ramp(at.normals @ (0, -0.8, 0.6), 0, 0.9))
    return Coat(lustre)


def _pearls(body: Body) -> list[Part]:
    """They are of the eyes' material, which gives each its spark."""
    parts = []
    strands = (
        ([(0, 3.35), (0.95, 3.6), (1.45, 4.15)], [(1.6, 0.2, 4.4), (1.1, 1.2, 4.35), (0, 1.5, 4.3)], 6),
        ([(0, 2.25), (1.3, 2.7), (1.95, 3.7)], [(2.1, 0, 4.05), (1.75, 1.0, 4.05)], 7),
    )
    for ahead, behind, in_view in strands:
        line = curve(np.vstack([body.chest(curve(ahead, 4)), behind]), 40)
        places = curve(line, round(travelled(line)[-1] / 0.47) + 1)
        for index, place in enumerate(places if body.fine else places[:in_view]):
            radius = max(0.265 - 0.008 * index, 0.22)
            mesh = bead(place - 0.24 * Y + 0.12 * Z, radius, *body.sized((5, 11), (2, 8)))
            parts.append(Part("eye", mesh, _nacre, trunk_skin, twin=index > 0, detail=0.7, shaded=0.3))
    return parts


def build(fine: bool) -> Rival:
    head, body = Head(_SKULL, (0, -0.9, 7.45), _FACE, fine), Body(_TRUNK, 2.75, fine, slope=0.4)
    tip = Marking(lambda points: 12.9 - points[:, 2] + 0.4 * np.sin(5 * points[:, 0]), _CREAM, 0.12)
    bib = Marking(spot(0, 5.4, 0.85, 2.2), "#ffe0c0", 0.12)
    # The dress is painted a little way up the neck, or their join would be jagged.
    collar = [Marking(lambda p: p[:, 2] - 5.17, _GOLD), Marking(lambda p: p[:, 2] - 5.02, _VELVET)]
    ruff = fur(_FUR, [bib], upward, collar, evenly(0.5))
    throat = replace(body.neck(1.2, ruff), shaded=0.3, pile=evenly(0))
    # Lit as if it faced up, the cream stays bright under her chin.
    throat = replace(throat, mesh=replace(throat.mesh, normals=unit(throat.mesh.normals + 0.7 * Z)))
    parts = [
        *_head(head),
        *_pearls(body),
        throat,
        body.trunk(felt(_VELVET)),
        body.sleeve(0.88, felt(_VELVET), folds=0.055),
        body.cuff(0.76, ribbing(_GOLD, 0.25)),
        body.legs(1.25, felt(_VELVET)),
        *body.paws(0.78, "#6a3624", "#d88c8c", "#2a140c"),
        bushy_tail(body, _BRUSH, _TAIL.skin, _FUR, [tip], pointed=True),
    ]
    return with_larger_head(assemble(head, body, parts, _EAR, _TAIL), 1.15, drop=0.65)
