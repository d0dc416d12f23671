"""Where the things of one place stand.

They are measured as for the near place, whose owner sits at -y with the right hand at +x, and then turned
about the middle of the tray. So is every throw.
"""

import math
from collections.abc import Collection, Mapping

from panda3d.core import Vec3

from game.match.seating import LEFT, NEAR
from game.scene import plan
from game.scene.stage.motion import UNTURNED, Pose, rotated, turned

_NEXT = 45  # degrees from one side of the tray to the next
_HEAD_HEIGHT = 8.7

# Dice that are lined up are shown larger. A rail is nearer to the eye or shorter of room than a row.
_NEAR_ROW_SIZE, _RIVAL_ROW_SIZE = 1.46, 1.35
_RAIL_SIZE, _CROWDED_RAIL_SIZE = 1.15, 1.0
_ROW_PITCH = {5: 1.16, 6: 1.1}  # in dice, by how many there are
_ROW_ROOM = 7.85  # the most that x and y of a die's corner may add up to, inside the slanting wall

# Degrees to the right, and the distance from the middle. Beside a neighbour only the tray's corner is free.
_NEAR_STANDS = {90: (50, 9.5), 135: (78, 9.4), None: (97, 9.45)}  # by the first rival on the right
_RIVAL_STAND, _RIVAL_TIGHT_STAND = (43, 9.45), (22.5, 9.85)
_HOURGLASSES = {270: (-39, 8.6), 225: (-64, 8.9), None: (-108, 8.8)}  # by the first rival on the left


class Place:
    def __init__(self, bearing: int, taken: Collection[int], dice: int) -> None:
        """`taken` holds the bearings of all the places at the table."""
        self.bearing, self._dice = bearing, dice
        self.near = bearing == NEAR
        self.faces_player = 90 < bearing < 270
        self.frame = Pose(Vec3(), turned(bearing))
        self.seat = Pose(Vec3(0, -plan.SEAT_DISTANCE, 0), turned(180)).out_of(self.frame)
        on_right, on_left = ((bearing + side * _NEXT) % 360 in taken for side in (1, -1))
        self.crowded = on_right or on_left
        # Its cup must stand close to its chest. On the player's left, the hourglass is the neighbour.
        self.tight = not self.near and (on_right or bearing == LEFT)
        self.head = Vec3(self.seat.place.xy * (1.08 if self.crowded else 0.9), _HEAD_HEIGHT)  # of a rival
        self.pad = Pose(Vec3(0.1, -9.1, plan.TABLE_HEIGHT), turned(-6))
        self.row_size = _NEAR_ROW_SIZE if self.near else _RIVAL_ROW_SIZE
        self.rail_size = _CROWDED_RAIL_SIZE if self.crowded else _RAIL_SIZE
        # From the player's eye, a rail straight before a rival would lie behind the cup as it is shaken.
        aside = turned(-_NEXT) if self.faces_player or bearing == LEFT else UNTURNED
        self.rail = Pose(
            rotated(Vec3(0, -plan.RIM_INRADIUS - plan.RAIL_HALF_DEPTH * self.rail_size, 0), aside), aside
        )
        if self.near:
            self.row = _ROW_ROOM - self.row_size * ((dice - 1) / 2 * _ROW_PITCH[dice] + 1)
            self.stand = _clear_of(taken, _NEAR_STANDS)
        else:
            self.row = plan.RIVAL_ROW
            self.stand = _on_table(*(_RIVAL_TIGHT_STAND if self.tight else _RIVAL_STAND))
        self.hourglass = _clear_of(taken, _HOURGLASSES)

    # Columns count from the left of whoever sits here.

    def in_row(self, column: int, columns: int) -> Pose:
        size = self.row_size
        return Pose(
            Vec3(_across(column, columns, _ROW_PITCH[self._dice] * size), -self.row, size / 2), UNTURNED, size
        )

    def on_rail(self, column: int) -> Pose:
        size = self.rail_size
        spot = Vec3(_across(column, self._dice, plan.DIE_PITCH * size), 0, plan.RAIL_HEIGHT + size / 2)
        return Pose(spot, UNTURNED, size).out_of(self.rail)


def _across(column: int, columns: int, pitch: float) -> float:
    return (column - (columns - 1) / 2) * pitch


def _clear_of(taken: Collection[int], spots: Mapping[int | None, tuple[float, float]]) -> Vec3:
    """The spot for the first of its bearings that is taken, or else the one for None."""
    return _on_table(*spots[next((bearing for bearing in spots if bearing in taken), None)])


def _on_table(degrees: float, distance: float) -> Vec3:
    angle = math.radians(degrees)
    return Vec3(distance * math.sin(angle), -distance * math.cos(angle), plan.TABLE_HEIGHT)
