"""Dice in a rival's paw. They nest in two lines, like bricks, so that each keeps its place in their order.

Poses here are in the frame of a place.
"""

from collections.abc import Mapping, Sequence
from functools import partial

from panda3d.core import Vec3

from game.scene.stage.motion import Path, Pose, hop, within
from game.scene.stage.pieces import DiePiece
from game.scene.stage.places import Place
from game.scene.stage.sliding import jostle, room_across

_SNUG = 1.03  # from one die to the next, in dice
_FURTHEST_RIGHT = 2.3  # any further, and the body would lean into the standing cup
_HOOK_LASTS = 0.36  # the share of the run along the row in which one die comes out of it


class Handful:
    """Its own pose is that of the middle of its foot, with x along the line that the dice came from."""

    def __init__(self, dice: Sequence[DiePiece], size: float) -> None:
        """`dice` are in their order from the left."""
        self.size, nested, pitch = size, len(dice) > 2, _SNUG * size
        self.spots = {
            die: Vec3(
                (rank - (len(dice) - 1) / 2) * pitch / (1 + nested),
                (0.5 - rank % 2) * pitch * nested,
                size / 2,
            )
            for rank, die in enumerate(dice)
        }
        self.half_length = max(spot.x for spot in self.spots.values()) + size / 2
        self._half_depth = (pitch * nested + size) / 2

    def pose_of(self, die: DiePiece, loose: Pose, foot: Pose, closed: float) -> Pose:
        """`loose` is where the die is, in the handful's frame, while the paw is open.

        It steps out of line before it closes up, and so meets no other.
        """
        spot, way = self.spots[die], self.spots[die] - loose.place
        x, y = spot.x - way.x * (1 - within(0.3, 1, closed)), spot.y - way.y * (1 - within(0, 0.6, closed))
        sized = loose.towards(Pose(spot, size=self.size), within(0, 0.7, closed))
        return Pose(Vec3(x, y, sized.place.z), loose.turn, sized.size).out_of(foot)

    def out_of_row(
        self, row: Mapping[DiePiece, Pose], place: Place
    ) -> tuple[Pose, Path, dict[DiePiece, Path]]:
        """The paw runs along the row from the right, and hooks each of these dice out as it passes.

        Gives the handful's pose at the end, the path of the spot under the paw, and those of all the dice.
        """
        first, last = (pick(self.spots, key=lambda die: row[die].place.x) for pick in (max, min))
        lane = -place.row - place.row_size / 2 - self._half_depth - 0.05
        right, left = (row[die].place.x - self.spots[die].x for die in (first, last))
        most = min(room_across(lane + spot.y, self.size) - abs(spot.x) for spot in self.spots.values())
        start, end = Pose(Vec3(right, lane, 0)), Pose(Vec3(min(max(left, -most), most), lane, 0))
        span = row[first].place.x - row[last].place.x

        def hooked(die: DiePiece, share: float) -> Pose:
            begins = (1 - _HOOK_LASTS) * (row[first].place.x - row[die].place.x) / span if span else 0.0
            closed = min(max(share - begins, 0) / (_HOOK_LASTS if span else 1), 1)
            foot = start.towards(end, within(0, 0.95, share))
            return self.pose_of(die, row[die].seen_from(foot), foot, closed)

        def under_paw(share: float) -> Pose:
            over_row = row[first].towards(row[last], 0.85 * within(0, 0.85, share)).place
            x = min(over_row.x, _FURTHEST_RIGHT)
            top = Pose(Vec3(x, over_row.y - 0.55, place.row_size + 0.25 * hop(share)))
            return top.towards(end.moved(z=self.size), within(0.1, 1, share) ** (2 if span else 1))

        paths: dict[DiePiece, Path] = {
            die: partial(hooked, die) if die in self.spots else partial(pose.towards, pose)
            for die, pose in row.items()
        }
        return end, under_paw, jostle(paths)
