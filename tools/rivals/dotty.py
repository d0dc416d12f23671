"""Dotty, a brisk duck in a spotted raincoat and a beret."""

from dataclasses import replace

import numpy as np

from tools.rivals.assembly import assemble
from tools.rivals.bodies import SLIGHT, Body
from tools.rivals.coats import (
    Marking,
    away_from,
    fur,
    plain,
    shape,
    spot,
    upward,
)
from tools.rivals.eyes import EyeStyle
from tools.rivals.fabrics import felt, printed, sewn
from tools.rivals.features import (
    Limb,
    hat,
    stub_tail,
    wing_tips,
)
from tools.rivals.fields import (
    Array,
    X,
    Y,
    egg,
    melt,
    pair,
    ramp,
    turn,
)
from tools.rivals.heads import Face, Head
from tools.rivals.lofts import cord, rounded
from tools.rivals.parts import Part, Rival, on

_DOWN, _BILL, _COAT, _BERET = "#fff4dc", "#f7941e", "#2a9cc0", "#c8303c"
_SPOON = melt(
    0.5,
    egg((0, -3.3, 6.85), (1.42, 1.75, 0.58)),
    egg((0, -2.9, 6.45), (1.15, 1.6, 0.5)),
    egg((0, -2.3, 7.1), (0.95, 1.1, 0.85)),
    pair(egg((1.05, -2.3, 6.95), (0.65, 0.8, 0.55))),
)
_SKULL = melt(
    0.25,
    melt(
        0.9,
        egg((0, 0.1, 8.6), (3.1, 2.75, 2.85)),
        egg((0, -0.2, 6.9), (2.95, 2.5, 1.9)),
        pair(egg((1.9, -1.1, 7.0), (1.3, 1.3, 1.15))),
    ),
    _SPOON,
)
_FACE = Face(
    EyeStyle(
        1.3, 8.8, 0.66, 0.82, iris=0.67, iris_colour="#2e62a0", droop=0.13, eyeshadow="#ecd2a8", lashes=0.42
    ),
    lips=[(0, 6.72), (0.6, 6.73), (1.15, 6.82), (1.55, 7.1)],
    brow=[(0.8, 10.0), (1.3, 10.17), (1.85, 9.98)],
    cheek=(2.2, 7.4),
    nose=7.4,
    jaw_open=11.0,
    pile=0.4,
)
_EAR = Limb("ear.L", (2.5, 0, 8.8), (3.4, 0.2, 8.2))


def _head(head: Head) -> list[Part]:
    markings = [
        Marking(spot(1.3, 8.85, 0.85, 1.0), "#f2dcb0", 0.2, 0.8),
        Marking(spot(2.25, 7.5, 0.55, 0.42), "#ff8f80", 0.4, 0.7),
    ]
    lines = [
        Marking(lambda points: _SPOON(points) - 0.09, "#c86a14", 0.03),
        Marking(lambda points: _SPOON(points) - 0.04, _BILL, 0.03),
        Marking(egg((0, -3.9, 7.4), (0.7, 0.7, 0.3)), "#ffc060", 0.3, 0.8),
        Marking(pair(egg((0.36, -3.15, 7.6), (0.09, 0.2, 0.3))), "#8a4210", 0.03),
        *(replace(line, tint="#6a2c0c") for line in head.lip_lines(0.045)[::2]),
    ]
    coat = fur(
        _DOWN, markings, away_from(head.nose), lines, lambda points: 0.7 * ramp(_SPOON(points), 0.05, 0.5)
    )
    return [
        *head.parts(coat, 7000 if head.fine else 1620),
        head.tuft((1, 0, -0.02), (0.55, 0.1, -0.2), 0.3, coat),
        head.tuft((1, -0.05, -0.22), (0.45, 0.1, -0.4), 0.3, coat),
        head.brows(plain("#8a6238"), 0.09),
    ]


def _beret(head: Head) -> list[Part]:
    axes, place = turn(Y, 17) @ turn(X, -10), np.array([0.8, 0.05, 11.1])
    puff = melt(0.3, egg((0, 0, 0.1), (2.75, 2.55, 0.72)), egg((0, 0, -0.35), (2.05, 2.0, 0.6)))
    stalk = cord(
        [(0, 0, 0.7), (0.03, 0, 1.05), (0.15, 0, 1.3)], (0.13, 0.12, 0.06), *head.sized((4, 8), (2, 4)), Y
    )
    return [
        *hat(head, puff, axes, place, felt(_BERET), 200),
        Part("cloth", stalk.moved(place, axes), felt(_BERET), on("head")),
    ]


def _dots(across: Array, along: Array) -> Array:
    row = np.round(along / 0.95)
    return ramp(np.hypot((across + 0.55 * row) % 1.1 - 0.55, along - 0.95 * row), 0.21, 0.17)


def _raincoat(body: Body) -> list[Part]:
    spotted, trim = printed(felt(_COAT), "#fff8ec", _dots), felt("#ffd24a")
    front_band = shape([(-1, 6), (0.55, 6), (0.55, -7), (-1, -7)])
    lapel = rounded([(-0.1, 4.6), (1.3, 2.9), (1.4, 2.9), (2.8, 4.0), (2.3, 4.6), (1.2, 5.0)], 2)
    return [
        body.trunk(sewn(spotted, felt(_COAT), front_band, "#fff8ec")),
        body.patch(lapel if body.fine else lapel[::2], 0.16, sewn(trim, trim, shape(lapel), "#c8861e")),
        body.collar(((4.4, 2.3), (5.0, 2.3), (5.4, 1.8)), trim, dip=0.3),
        *(body.button(0, z, 0.28, "#ffd24a") for z in (3.3, 2.2, 1.1)),
        body.sleeve(1.1, spotted),
        body.cuff(0.92, trim),
        body.legs(1.1, felt(_BILL)),
    ]


def build(fine: bool) -> Rival:
    head, body = Head(_SKULL, (0, -0.7, 6.95), _FACE, fine), Body(SLIGHT, 3.35, fine)
    parts = [
        *_head(head),
        *_beret(head),
        *_raincoat(body),
        *wing_tips(body, (_DOWN, _DOWN, "#f8ead0", "#f2e0c0", "#e8d4b0"), "#fffcf2"),
        body.neck(1.7, fur(_DOWN, [], upward)),
        stub_tail(body, (1.1, 1.3, 0.5), _DOWN),
    ]
    return assemble(head, body, parts, _EAR)
