"""The order of drawing. The pieces go from back to front, which lets the window do without a depth buffer."""

import math
from collections.abc import Sequence

from panda3d.core import Point3

from game.physics.layout import CUP_DEPTH, CUP_RADIUS, DIE_EDGE

PROPS, GROUND, FRINGES, SHADOWS, MARKS = range(5)
BEHIND_CUP, CUP_BACK, IN_CUP, CUP_FRONT, BEFORE_CUP, SPRITES = range(10, 70, 10)


def order_dice(places: Sequence[Point3], eye: Point3) -> list[int]:
    """Each die's layer. The places and the eye are in the cup's space."""
    farthest_first = sorted(range(len(places)), key=lambda die: -(places[die] - eye).length())
    return [_side_of_cup(place, eye) + farthest_first.index(die) for die, place in enumerate(places)]


def shut_in_cup(place: Point3, eye: Point3) -> bool:
    """Whether the cup's wall hides the whole of a die."""
    return _side_of_cup(place, eye) == IN_CUP and place.z < CUP_DEPTH - DIE_EDGE and eye.z < CUP_DEPTH


def _side_of_cup(place: Point3, eye: Point3) -> int:
    """A die is in front when the eye is on its side of a plane that parts it from the cup."""
    radius = math.hypot(place.x, place.y)
    beside, beyond, below = radius - CUP_RADIUS, place.z - CUP_DEPTH, -place.z
    if beside < 0 and below < 0 and beyond < DIE_EDGE / 2:
        return IN_CUP
    if beside > max(beyond, below):
        in_front = (eye.x * place.x + eye.y * place.y) / radius > CUP_RADIUS
    else:
        in_front = eye.z > CUP_DEPTH if beyond > below else eye.z < 0
    return BEFORE_CUP if in_front else BEHIND_CUP
