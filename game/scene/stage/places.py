"""Where the things of one place stand.

They are measured as for the near place, whose owner sits at -y with the right hand at +x, and then turned
about the middle of the tray. So is every throw.
"""

import math
from collections.abc import Collection

from panda3d.core import Vec3

from game.match.seating import NEAR
from game.scene import plan
from game.scene.stage.motion import Pose, turned

_NEXT = 45  # degrees from one side of the tray to the next

# Dice that are lined up are shown larger, as far as there is room.
_NEAR_SIZE, _ROOMY_SIZE, _CROWDED_SIZE = 1.3, 1.2, 1.0
_NEAR_ROW, _RIVAL_ROW = 3.15, 2.0

# Degrees to the right, and the distance from the middle. Beside a neighbour only the tray's corner is free.
_NEAR_STAND, _NEAR_TIGHT_STAND = (78, 9.3), (48, 9.7)
_RIVAL_STAND, _RIVAL_TIGHT_STAND = (43, 9.25), (22.5, 9.85)


class Place:
    def __init__(self, bearing: int, taken: Collection[int]) -> None:
        """`taken` holds the bearings of all the places at the table."""
        self.bearing = bearing
        self.near = bearing == NEAR
        self.faces_player = 90 < bearing < 270
        self.frame = Pose(Vec3(), turned(bearing))
        self.seat = Pose(Vec3(0, -plan.SEAT_DISTANCE, 0), turned(180)).out_of(self.frame)
        on_right, on_left = ((bearing + side * _NEXT) % 360 in taken for side in (1, -1))
        self.crowded = on_right or on_left
        if self.near:
            self.die_size, self.row = _NEAR_SIZE, _NEAR_ROW
            self.stand = _on_table(*(_NEAR_TIGHT_STAND if 2 * _NEXT in taken else _NEAR_STAND))
            degrees, distance = _NEAR_TIGHT_STAND if 360 - 2 * _NEXT in taken else _NEAR_STAND
            self.hourglass = _on_table(-degrees, distance - 0.8)
        else:
            self.die_size, self.row = _CROWDED_SIZE if self.crowded else _ROOMY_SIZE, _RIVAL_ROW
            self.stand = _on_table(*(_RIVAL_TIGHT_STAND if on_right else _RIVAL_STAND))
        self.pad = Pose(Vec3(0.1, -9.1, plan.TABLE_HEIGHT), turned(-6))
        self.rail = Pose(Vec3(0, -plan.RIM_INRADIUS - plan.RAIL_HALF_DEPTH * self.die_size, 0))

    def in_row(self, column: int, columns: int) -> Vec3:
        return Vec3(self._across(column, columns), -self.row, self.die_size / 2)

    def on_rail(self, column: int, columns: int) -> Vec3:
        return self.rail.place + Vec3(self._across(column, columns), 0, plan.RAIL_HEIGHT + self.die_size / 2)

    def _across(self, column: int, columns: int) -> float:
        """Columns count from the left as the player sees them."""
        pitch = plan.RAIL_PITCH if columns > 5 or self.crowded else plan.RAIL_PITCH * 1.12
        return (-1 if self.faces_player else 1) * (column - (columns - 1) / 2) * pitch * self.die_size


def _on_table(degrees: float, distance: float) -> Vec3:
    angle = math.radians(degrees)
    return Vec3(distance * math.sin(angle), -distance * math.cos(angle), plan.TABLE_HEIGHT)
