"""What lies under the pointer, and where things are in the window."""

import math
from collections.abc import Sequence
from itertools import pairwise

from panda3d.core import Vec3

from game.scene import plan
from game.scene.stage.motion import Pose, rotated
from game.scene.stage.pieces import DiePiece
from game.scene.stage.view import Pixels, View

_POINTER_SLACK = 0.1  # of a die's width in the window
_DIE_CORNERS = [Vec3(x, y, z) for x in (-0.5, 0.5) for y in (-0.5, 0.5) for z in (-0.5, 0.5)]
_CUP_OUTLINE = [
    Vec3(plan.CUP_OUTER_RADIUS * math.cos(angle), plan.CUP_OUTER_RADIUS * math.sin(angle), z)
    for angle in (math.tau * step / 12 for step in range(12))
    for z in (-plan.CUP_HALF_HEIGHT, plan.CUP_HALF_HEIGHT)
]


def corners_of_die(die: Pose) -> list[Vec3]:
    return [die.place + rotated(corner * die.size, die.turn) for corner in _DIE_CORNERS]


def outline_of_cup(cup: Pose) -> list[Vec3]:
    return [cup.place + rotated(spot, cup.turn) for spot in _CUP_OUTLINE]


def ball_rect(view: View, middle: Vec3, radius: float) -> Pixels:
    right, up = view.eye.turn.get_right() * radius, view.eye.turn.get_up() * radius
    return view.bounds([middle - right, middle + right, middle - up, middle + up])


def die_at(view: View, dice: Sequence[DiePiece], x: float, y: float) -> int | None:
    near = []
    for index, die in enumerate(dice):
        if die.lined_up.target:
            left, top, width, height = view.bounds(corners_of_die(die.pose))
            near.append((max(abs(x - left - width / 2) / width, abs(y - top - height / 2) / height), index))
    offset, index = min(near, default=(1.0, 0))
    return index if offset <= 0.5 + _POINTER_SLACK else None


def is_on_cup(view: View, cup: Pose, x: float, y: float) -> bool:
    # A point is inside a convex outline when the outline surrounds it, leaving no gap of half a turn.
    angles = sorted(math.atan2(v - y, u - x) for u, v in map(view.to_pixels, outline_of_cup(cup)))
    return all(b - a < math.pi for a, b in pairwise([*angles, angles[0] + math.tau]))
