"""Tobias, an old tortoise in a cardigan and a scarf."""

from dataclasses import replace

import numpy as np

from tools.rivals.assembly import assemble
from tools.rivals.bodies import STOUT, Body, trunk_skin
from tools.rivals.coats import (
    Marking,
    colour,
    drawn,
    fur,
    marked,
    shape,
    spot,
    unrolled,
    upward,
)
from tools.rivals.eyes import EyeStyle
from tools.rivals.fabrics import felt, knit, printed, ribbing, scales, sewn
from tools.rivals.features import (
    Limb,
    stations,
)
from tools.rivals.fields import (
    Array,
    Y,
    egg,
    length,
    melt,
    pair,
    ramp,
)
from tools.rivals.heads import Face, Head
from tools.rivals.lofts import bead, cord, loft
from tools.rivals.parts import Coat, Paint, Part, Rival, Texels, evenly

_SKIN, _PALE, _CREASE, _WHITE = "#92a460", "#dcd89a", "#4c6030", "#f6f2e8"
_WOOL, _SCARF, _CREAM = "#c08a3a", "#8c2f3e", "#f0e2c4"
_SKULL = melt(
    0.6,
    egg((0, 0, 8.75), (2.85, 2.75, 2.8)),
    egg((0, -0.9, 6.95), (3.15, 2.85, 1.75)),
    egg((0, -2.55, 7.3), (1.6, 1.65, 1.15)),
    pair(egg((1.35, -1.6, 9.0), (1.15, 1.1, 1.2))),
)
_FACE = Face(
    EyeStyle(
        1.38, 9.0, 0.7, 0.74, iris=0.6, iris_colour="#7a4a20", droop=0.23, slant=-0.08, eyeshadow="#728c46"
    ),
    lips=[(0, 6.62), (0.4, 6.74), (1.0, 6.8), (1.55, 7.1)],
    brow=[(0.65, 10.4), (1.5, 10.45), (2.35, 9.85)],
    cheek=(2.3, 7.5),
    nose=7.7,
    jaw_open=12.0,
    pile=0.0,
)
_EAR = Limb("ear.L", (2.6, 0, 9.2), (3.7, 0.1, 9.3))


def _hide(head: Head) -> Paint:
    wrinkles = (
        [(0.85, 8.1), (1.45, 7.98), (2.0, 8.22)],
        [(2.2, 8.95), (2.45, 9.0), (2.65, 9.12)],
        [(2.2, 8.7), (2.45, 8.62), (2.65, 8.5)],
        [(0, 6.1), (0.3, 6.11), (0.6, 6.17)],
    )
    markings = [
        Marking(spot(0, 7.6, 1.5, 0.8), "#a8bc6c", 0.5),
        Marking(shape([(-1, 6.68), (1.2, 6.8), (2.0, 7.0), (2.7, 6.2), (2.4, 4), (-1, 4)]), _PALE, 0.14),
        Marking(spot(2.3, 7.5, 0.5, 0.36), "#f0906c", 0.4, 0.55),
        *(Marking(drawn(line, (0.02, 0.035, 0.01)), _CREASE, 0.03, 0.7) for line in wrinkles),
        Marking(spot(0.3, 7.72, 0.09, 0.12), "#2e3418", 0.025),
        *head.lip_lines(0.055)[::2],
    ]
    plated = scales(
        felt(_SKIN), _CREASE, 0.85, lambda points: 0.55 * ramp(length(points - head.nose), 3.0, 4.2)
    )

    def paint(at: Texels) -> Coat:
        coat = plated(at)
        return Coat(marked(coat.colours, at.points, markings), coat.heights)

    return paint


def _wisps(head: Head) -> list[Part]:
    """What is left of his hair."""
    hair = unrolled(fur(_WHITE, [], upward))
    rows = ((0, 0.6, 0.5), (0.45, 0.62, 0.5), (1, 0, 0))
    return [
        Part(
            "fur",
            loft(stations(start, end, rows), *head.sized((8, 10), (3, 6)), Y, pointed=True),
            hair,
            _EAR.skin,
            True,
            pile=evenly(4),
        )
        for start, end in (((2.3, 0.4, 9.3), (3.55, 0.6, 10.0)), ((2.4, 0.3, 9.1), (3.75, 0.6, 8.7)))
    ]


def _shell(body: Body) -> list[Part]:
    middle = np.array([0, 1.9, 1.0])
    dome = bead(middle, (5.3, 2.4, 7.0), *body.sized((20, 36), (6, 18)))
    angles = np.linspace(-np.pi, np.pi, 25)
    edge = middle + np.column_stack([5.25 * np.sin(angles), 0 * angles - 0.35, 6.95 * np.cos(angles)])
    rim = cord(edge[np.r_[3:22]], 0.5, *body.sized((48, 10), (16, 4)), across=Y)
    notched = printed(
        felt("#d8b068"), "#6e4424", lambda _, along: ramp(np.abs(along % 1.5 - 0.75), 0.1, 0.03)
    )
    return [
        Part("matte", dome, scales(felt("#8a5a2c"), "#40260f", 2.3, evenly(1)), trunk_skin, detail=0.6),
        Part("matte", rim, notched, trunk_skin, detail=0.7),
    ]


def _scarf(body: Body) -> list[Part]:
    def bands(column: Array, row: Array) -> Array:
        return np.array([colour(_SCARF), colour(_CREAM)])[(row % 7 < 2).astype(int)]

    wound = printed(
        ribbing(_SCARF, 0.3), _CREAM, lambda round_, _: ramp(np.abs((round_ + 0.15) % 1.8 - 0.9), 0.32, 0.28)
    )
    path = body.chest([(1.65, 0.7), (1.6, 1.9), (1.45, 3.3), (1.3, 4.3)]) - np.outer(
        (0.15, 0.2, 0.4, 0.75), Y
    )
    end = loft(
        np.column_stack([path, (0.8, 0.78, 0.7, 0.5), (0.06, 0.2, 0.25, 0.3)]), *body.sized((10, 14), (4, 6))
    )
    return [
        body.collar(((4.0, 2.5), (4.25, 3.0), (4.9, 3.1), (5.5, 2.7), (5.7, 1.8)), wound),
        Part("cloth", end, knit(bands), trunk_skin),
    ]


def build(fine: bool) -> Rival:
    head, body = Head(_SKULL, (0, -0.7, 7.5), _FACE, fine), Body(STOUT, 3.55, fine)
    wool = knit(lambda column, row: colour(_WOOL) * (1 - 0.3 * (column % 5 == 2))[:, None])
    opening = shape([(-1, 6), (1.7, 6), (1.2, 3.6), (0, 2.7), (-1, 2.7)])
    placket = shape([(-1, 6), (2.3, 6), (1.75, 3.4), (0.42, 2.3), (0.42, -7), (-1, -7)])
    cardigan = sewn(sewn(wool, ribbing("#a8742c", 0.2), placket, "#a8742c"), felt(_CREAM), opening, _CREAM)
    parts = [
        *head.parts(_hide(head), 6500 if fine else 1540),
        replace(head.brows(unrolled(fur(_WHITE, [], upward)), 0.27), material="fur", pile=evenly(3)),
        *_wisps(head),
        *_shell(body),
        *_scarf(body),
        body.trunk(cardigan),
        *(body.button(0, z, 0.27, "#5a3418") for z in (2.0, 0.9)),
        body.sleeve(1.22, wool),
        body.cuff(0.95, ribbing("#a8742c", 0.3)),
        body.legs(1.3, felt("#5a5444")),
        *(replace(part, pile=evenly(0)) for part in body.paws(1.02, _SKIN, _PALE, _CREASE)),
    ]
    return assemble(head, body, parts, _EAR)
