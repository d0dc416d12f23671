"""The camera's shots, and where the cup and the dice stand in each.

All the shots of a game are taken from one place and differ only in their crop, so one stored picture of
the table serves while the camera moves between them.
"""

import itertools
import math
from enum import Enum, auto

import numpy as np

from game.physics.layout import CUP_DEPTH, DIE_EDGE, THROW_CEILING, TRAY_INRADIUS, TRAY_SIDES
from game.scene import plan
from game.scene.geometry import Floats
from game.scene.view import Point, Rect, Size, Stance, View

# Out of play the cup is drawn smaller, or it would fill the close shots.
RESTING_CUP_SCALE = 0.7

_PLAY = Stance(eye=(0.0, -17.5, 35.0), target=(0.0, 0.0, 0.0))
_MENU = Stance(eye=(-9.0, -22.0, 17.0), target=(0.0, 0.0, 0.5))
_STILL_LIFE = [(-5.0, -2, 0), (6.0, -2, 0), (-2.3, -4.5, 0), (*plan.CANDLE[:2], plan.CANDLE[2] + 1.4)]
_USUAL_CEILING = 4.0
_SIDES = [(side * (plan.TRAY_OUTER_INRADIUS + 0.1), 0, plan.RAIL_HEIGHT) for side in (-1, 1)]
_CORNERS = np.array(list(itertools.product((-1, 1), repeat=3)))


class Shot(Enum):
    MENU = auto()
    WIDE = auto()  # holds nearly every throw
    WIDEST = auto()  # holds any
    NEAR = auto()
    FAR = auto()


def die_place(die: int, held: bool, far_side: bool) -> Point:
    distance, floor = (plan.RAIL_DISTANCE, plan.RAIL_HEIGHT) if held else (plan.ROW_DISTANCE, 0)
    return plan.column_x(die), distance if far_side else -distance, floor + DIE_EDGE / 2


def resting_cup_place(far_side: bool) -> Point:
    x, y = (-3.9, -0.9) if far_side else (3.7, -0.4)
    return x, y, plan.CUP_FOOT * RESTING_CUP_SCALE


def box_corners(centres: Floats | list[Point], half: float) -> Floats:
    return (np.reshape(centres, (-1, 1, 3)) + _CORNERS * half).reshape(-1, 3)


def frame(shot: Shot, stage: Rect, size: Size) -> View:
    if shot is Shot.MENU:
        return View.framing(_MENU, _STILL_LIFE, stage, size)
    if shot in (Shot.NEAR, Shot.FAR):
        points = _choice(far_side=shot is Shot.FAR)
    else:
        points = _throw(THROW_CEILING if shot is Shot.WIDEST else _USUAL_CEILING)
    return View.framing(_PLAY, points, stage, size)


def _throw(ceiling: float) -> Floats:
    reach = TRAY_INRADIUS / math.cos(math.pi / TRAY_SIDES) + 0.05
    angles = (np.arange(TRAY_SIDES) + 0.5) * 2 * math.pi / TRAY_SIDES
    outline = [(reach * math.cos(a), reach * math.sin(a), z) for a in angles for z in (0, ceiling)]
    rails = [die_place(die, True, far) for die in (0, plan.DICE - 1) for far in (False, True)]
    return np.vstack([outline, box_corners(rails, 0.55), _SIDES])


def _choice(far_side: bool) -> Floats:
    dice = [die_place(die, held, far_side) for die in (0, plan.DICE - 1) for held in (False, True)]
    x, y, _z = resting_cup_place(far_side)
    reach = plan.CUP_OUTER_RADIUS * RESTING_CUP_SCALE / 2  # the rest may lie in the stage's margin
    cup = [(x, y - reach, 0.0), (x, y + reach, CUP_DEPTH * RESTING_CUP_SCALE)]
    return np.vstack([box_corners(dice, 0.75), cup, _SIDES])
