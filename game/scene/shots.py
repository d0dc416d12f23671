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
_MENU = Stance(eye=(-13.0, -21.0, 19.0), target=(0.0, 0.0, 0.5))
_STILL_LIFE = [(-5.2, -2, 0), (6.0, 0, 0), (0, -6.2, 1.5), (*plan.CANDLE[:2], plan.CANDLE[2] + 1.4)]
_CORNERS = np.array(list(itertools.product((-1, 1), repeat=3)))


class Shot(Enum):
    MENU = auto()
    WIDE = auto()
    NEAR = auto()
    FAR = auto()


def die_place(die: int, held: bool, far_side: bool) -> Point:
    distance, floor = (plan.RAIL_DISTANCE, plan.RAIL_HEIGHT) if held else (plan.ROW_DISTANCE, 0)
    return plan.column_x(die), distance if far_side else -distance, floor + DIE_EDGE / 2


def resting_cup_place(far_side: bool) -> Point:
    x, y = (-TRAY_INRADIUS - 0.4, TRAY_INRADIUS - 0.1) if far_side else (TRAY_INRADIUS - 2.5, 0.7)
    return x, y, plan.CUP_FOOT * RESTING_CUP_SCALE


def box_corners(centres: Floats | list[Point], half: float) -> Floats:
    return (np.reshape(centres, (-1, 1, 3)) + _CORNERS * half).reshape(-1, 3)


def frame(shot: Shot, stage: Rect, size: Size) -> View:
    if shot is Shot.MENU:
        return View.framing(_MENU, _STILL_LIFE, stage, size)
    points = _whole_throw() if shot is Shot.WIDE else _choice(far_side=shot is Shot.FAR)
    return View.framing(_PLAY, points, stage, size)


def _whole_throw() -> Floats:
    reach = TRAY_INRADIUS / math.cos(math.pi / TRAY_SIDES) + 0.05
    angles = (np.arange(TRAY_SIDES) + 0.5) * 2 * math.pi / TRAY_SIDES
    outline = [(reach * math.cos(a), reach * math.sin(a), z) for a in angles for z in (0, THROW_CEILING)]
    rails = [die_place(die, True, far) for die in (0, plan.DICE - 1) for far in (False, True)]
    return np.vstack([outline, box_corners(rails, 0.6)])


def _choice(far_side: bool) -> Floats:
    dice = [die_place(die, held, far_side) for die in (0, plan.DICE - 1) for held in (False, True)]
    x, y, _z = resting_cup_place(far_side)
    # The shot is kept centred on the dice, so the cup is framed on both sides.
    cup = [(side * (abs(x) + 0.9), y, CUP_DEPTH * RESTING_CUP_SCALE) for side in (-1, 1)]
    sides = [(side * plan.TRAY_OUTER_INRADIUS, 0, 1.5) for side in (-1, 1)]
    return np.vstack([box_corners(dice, 0.75), cup, sides])
