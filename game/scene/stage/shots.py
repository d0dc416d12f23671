"""The camera's shots. Each names where the player's head is, and what must be inside the frame."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from panda3d.core import Vec3

from game.match.seating import LEFT, OPPOSITE
from game.physics.layout import TRAY_INRADIUS, TRAY_SIDES
from game.scene.stage.motion import Pose, rotated
from game.scene.stage.places import Place
from game.scene.stage.view import Pixels, View

_FELT_CORNER = TRAY_INRADIUS / math.cos(math.pi / TRAY_SIDES)
_FELT = [
    Vec3(_FELT_CORNER * math.cos(angle), _FELT_CORNER * math.sin(angle), z)
    for angle in (math.tau * (side + 0.5) / TRAY_SIDES for side in range(TRAY_SIDES))
    for z in (0.0, 2.5)
]


class Shot(NamedTuple):
    eye: Vec3
    target: Vec3
    points: Sequence[Vec3]
    focus: Vec3

    def view(self, frame: Pixels) -> View:
        return View.framing(self.eye, self.target, self.points, frame, self.focus)


def choosing(near: Place, rivals: Sequence[Place], tallest: float = 0.0) -> Shot:
    """The player's whole turn, throws and all, with the rivals across the table."""
    half = near.rail_size / 2
    front = [near.on_rail(0).place + Vec3(-half, -half - 0.15, -half)]
    cup = [Vec3(near.stand.xy, 2.5) + Vec3(0.3, 0, 0)]
    top = min(max(tallest + 0.5, 13.2), 14.3)  # any more, and the dice would be too small
    heads = [
        point
        for place in rivals
        if place.faces_player
        for point in _head(place, max(top, 13.9) if place.crowded else top, 3.8)
    ]
    points = [*_FELT, *front, *cup, *heads, Vec3(0, 12, 11)]
    return Shot(Vec3(0, -13.6, 12.8), Vec3(0, 8, 3.6), _mirrored(points), Vec3(0, 4, 3))


def watching(place: Place, height: float) -> Shot:
    """A rival and the whole felt. The player sits up, to see the tops of its dice."""
    seat = place.seat.place
    eye = Vec3(-0.1 * seat.x, -16.5 if place.bearing == OPPOSITE else -13.5 + min(seat.y - 8, 0) * 0.35, 19.5)
    if place.bearing == LEFT:  # whose cup is on the player's side of its held dice
        eye = Vec3(0, -13, 22)
    things = [place.stand + Vec3(1.8, 0, 3), place.on_rail(0).place + Vec3(-1.2, 0, 0.6)]
    points = [
        *_FELT,
        *_head(place, _top(height), 4.8),
        *(rotated(spot, place.frame.turn) for spot in things),
    ]
    target = Vec3(0.35 * seat.x, 0.55 * seat.y, 4.0)
    return Shot(
        eye, target, _mirrored(points) if place.bearing == OPPOSITE else points, seat * 0.55 + Vec3(0, 0, 3)
    )


def lone_ending(place: Place, height: float) -> Shot:
    """The only rival and its last throw, and no more, since the result takes much of the frame."""
    dice = [place.in_row(column, 6).moved(y=1.1, z=-0.6) for column in (0, 5)] + [
        place.on_rail(0).moved(x=-1)
    ]
    points = [*_head(place, _top(height), 4.8), *(die.out_of(place.frame).place for die in dice)]
    return Shot(Vec3(0, -13.5, 16.5), Vec3(0, 9, 5), _mirrored(points), Vec3(0, 8, 4))


def ending(last: Place, rivals: Sequence[Place]) -> Shot:
    """The last throw, and everyone at a table of several rivals, since any of them may have won."""
    rail = [rotated(last.on_rail(0).place + Vec3(-1, -0.8, 0), last.frame.turn)]
    heads = [point for place in rivals for point in _head(place, 14.5, 4.4)]
    return Shot(Vec3(0, -22, 19.5), Vec3(0, 4, 4), _mirrored([*_FELT, *rail, *heads]), Vec3(0, 5, 3))


def title(place: Place) -> Shot:
    points = [*_head(place, 16.2, 7.5), Vec3(-4.5, 0, 0), Vec3(4.5, 0, 0)]
    return Shot(Vec3(-2.0, -14, 11.5), Vec3(0, 11, 5.5), points, Vec3(0, 9, 6))


def _top(height: float) -> float:
    """With room for the ears of a rival of that height."""
    return min(max(height + 0.9, 13.4), 16.5)


def _head(place: Place, top: float, half_width: float) -> list[Vec3]:
    """Round a rival's head, which may lean forward or sit back."""
    spots = [Pose(spot).out_of(place.seat).place for spot in (Vec3(0, -1.5, top), Vec3(0, 1.5, 10))]
    return spots + [place.head + Vec3(side * half_width, 0, 0) for side in (-1, 1)]


def _mirrored(points: Sequence[Vec3]) -> list[Vec3]:
    """So that the tray is in the middle."""
    return [Vec3(side * point.x, point.y, point.z) for point in points for side in (-1, 1)]
