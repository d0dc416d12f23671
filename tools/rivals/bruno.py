"""Bruno, a cosy bear in a knitted jumper."""

import numpy as np

from tools.rivals.assembly import assemble
from tools.rivals.bodies import STOUT, Body
from tools.rivals.coats import (
    Marking,
    colour,
    plain,
    spot,
)
from tools.rivals.eyes import EyeStyle
from tools.rivals.fabrics import knit, ribbing
from tools.rivals.features import (
    Limb,
    Nose,
    ears,
    stub_tail,
)
from tools.rivals.fields import (
    Array,
    egg,
    melt,
    pair,
)
from tools.rivals.heads import Face, Head
from tools.rivals.parts import Paint, Part, Rival

_FUR, _TAN, _MUZZLE, _DARK = "#9c6036", "#c8935c", "#f0cf9f", "#4e2a16"
_WOOL, _CREAM, _GOLD = "#c23c32", "#f8e9cc", "#f0b850"
_SNOUT = egg((0, -2.85, 6.85), (1.66, 1.7, 1.46), pitch=-8)
_SKULL = melt(
    0.45,
    melt(
        0.9,
        egg((0, 0.1, 8.6), (3.4, 3.0, 3.15)),
        egg((0, -0.25, 6.9), (3.7, 2.85, 2.25)),
        pair(egg((2.05, -1.4, 6.9), (1.45, 1.45, 1.3))),
    ),
    _SNOUT,
    egg((0, -2.45, 7.75), (0.75, 0.95, 0.95)),
)
_FACE = Face(
    EyeStyle(1.45, 8.78, 0.63, 0.7, iris=0.62, iris_colour="#6e3a18", pupil=0.66, droop=0.14),
    lips=[(0, 6.64), (0.3, 6.57), (0.72, 6.6), (1.12, 6.9)],
    brow=[(0.95, 9.92), (1.5, 10.08), (2.08, 9.86)],
    cheek=(2.35, 7.5),
    nose=7.48,
    pile=0.7,
)
_EAR = Limb("ear.L", (2.2, 0.0, 10.45), (3.45, -0.2, 12.4))


def _jumper(band: int, dotted: bool) -> Paint:
    """A zigzag between two stripes, with its middle at row `band`."""

    def pattern(column: Array, row: Array) -> Array:
        height = row - band
        zigzag = np.abs(height - np.abs(column % 6 - 3) + 1.5) < 1
        dots = (height < -7) & (row % 6 == 0) & ((column + row // 6 * 3) % 6 == 0) & dotted
        yarns = np.array([colour(_WOOL), colour(_CREAM), colour(_GOLD)])
        return yarns[np.where(zigzag | dots, 1, 2 * (np.abs(height) == 4))]

    return knit(pattern)


def _head(head: Head) -> list[Part]:
    markings = [
        Marking(egg((0, -2, 10.7), (1.8, 1.8, 1.0)), "#b87c48", 0.7),
        Marking(spot(0, 8.2, 0.55, 1.1), _TAN, 0.4),
        Marking(spot(1.45, 8.9, 0.9, 1.0), _TAN, 0.25, 0.8),
        Marking(pair(egg((2.45, -2.5, 7.35), (0.7, 0.9, 0.5))), "#e8705a", 0.65, 0.45),
        Marking(lambda points: _SNOUT(points) - 0.12, _MUZZLE, 0.035),
    ]
    nose = Nose(head, 0.76, "#38221e", "#c9b4a8")
    coat = head.coat(_FUR, markings, [*head.lip_lines(0.055), nose.root])
    ear = ((-0.15, 0.75, 0.6), (0.25, 1.1, 0.66), (0.5, 1.2, 0.64), (1, 0, 0))
    inner = Marking(spot(0, 1.6, 0.6, 0.75), "#e8b48c", 0.12)
    tufts = [
        head.tuft((1, -0.05, -0.14), (0.3, 0, -0.45), 0.24, coat),
        head.tuft((1, -0.08, -0.3), (0.2, 0, -0.48), 0.24, coat),
        head.tuft((-0.02, -0.05, 1), (0.6, 0, 0.7), 0.3, coat, twin=False),
        head.tuft((-0.1, -0.05, 1), (-0.15, 0, 0.65), 0.25, coat, twin=False),
    ]
    return [
        *head.parts(coat, 7000 if head.fine else 1520),
        *nose.parts,
        *tufts,
        head.brows(plain(_DARK), 0.145),
        ears(_EAR, ear, head.sized((14, 24), (7, 12)), _FUR, [inner]),
    ]


def build(fine: bool) -> Rival:
    head, body = Head(_SKULL, (0, -0.5, 7.7), _FACE, fine), Body(STOUT, 3.6, fine)
    parts = [
        *_head(head),
        body.trunk(_jumper(63, dotted=True)),
        body.collar(((4.05, 2.5), (4.25, 3.0), (4.75, 3.17), (5.2, 3.05), (5.4, 2.4)), ribbing(_WOOL)),
        body.sleeve(1.33, _jumper(29, dotted=False)),
        body.cuff(0.98, ribbing(_WOOL, 0.3)),
        body.legs(1.4, ribbing("#5a4632")),
        *body.paws(1.08, _FUR, "#e0ad88", _DARK),
        stub_tail(body, 0.9, _FUR),
    ]
    return assemble(head, body, parts, _EAR)
