"""Reads a die from its Euler angles.

With no rotation a die has 4 on top, 3 below, 2 in front, 5 behind, 1 on the left and 6 on the right.
"""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from panda3d.core import LQuaterniond

from game.physics.layout import DIE_EDGE

MAX_TILT_DEGREES = 10.0
_HIGHEST_ON_FELT = 0.75 * DIE_EDGE

# Pitch, roll (None for any) and the face on top. Heading never changes the top face.
_FACE_TABLE = (
    (0, 90, 1),
    (180, 270, 1),
    (270, None, 2),
    (0, 180, 3),
    (180, 0, 3),
    (0, 0, 4),
    (180, 180, 4),
    (90, None, 5),
    (0, 270, 6),
    (180, 90, 6),
)


def read_face(hpr: Iterable[float]) -> int | None:
    """The face on top at this heading, pitch and roll in degrees, or None when the die is cocked."""
    _heading, pitch, roll = hpr
    if not (math.isfinite(pitch) and math.isfinite(roll)) or _tilt(pitch, roll) > MAX_TILT_DEGREES:
        return None
    pitch, roll = _nearest_right_angle(pitch), _nearest_right_angle(roll)
    return next(face for p, r, face in _FACE_TABLE if p == pitch and r in (None, roll))


def read_die(pose: NDArray[np.float64]) -> int | None:
    """The value of a die at rest in this pose, or None when it is cocked or lies on another."""
    if pose[2] > _HIGHEST_ON_FELT:
        return None
    return read_face(LQuaterniond(*pose[3:]).get_hpr())


def upright(face: int) -> NDArray[np.float64]:
    """The quaternion (w x y z) of a die with that face on top, square to the camera."""
    pitch, roll = {value: (p, r or 0) for p, r, value in reversed(_FACE_TABLE)}[face]
    turn = LQuaterniond()
    turn.set_hpr((0, pitch, roll))
    return np.array(tuple(turn))


def _nearest_right_angle(degrees: float) -> int:
    return round(degrees / 90) * 90 % 360


def _tilt(pitch: float, roll: float) -> float:
    """Degrees between the vertical and the nearest of the die's axes, so every face has the same leeway."""
    p, r = math.radians(pitch), math.radians(roll)
    rise = max(abs(math.sin(p)), abs(math.cos(p) * math.sin(r)), abs(math.cos(p) * math.cos(r)))
    return math.degrees(math.acos(rise))
