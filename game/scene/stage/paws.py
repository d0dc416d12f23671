"""Where a rival's paws are to be. The puppet bends the body and the arms to bring them there.

A paw's pose is that of the middle of its palm: +y runs along the fingers and +z comes out of its back. It
is measured in the rival's own axes, where the rival faces -y with its left at +x.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

from panda3d.core import Vec3

from game.scene import plan
from game.scene.stage.motion import Leg, Pose, Track, ease, hop, turned
from game.scene.stage.places import Place

_WISH_SECONDS = 0.3
_CUP_ROOM, _ARM_ROOM = plan.CUP_OUTER_RADIUS + 1.4, plan.CUP_OUTER_RADIUS + 2.3
_NOWHERE = Vec3()


class Grip(NamedTuple):
    pose: Pose
    curl: float = 0.0  # from 0 for a flat paw to 1 for a fist
    elbow: Vec3 = _NOWHERE  # pulls the elbow that way; it hangs by a pull of 1

    def towards(self, other: "Grip", share: float) -> "Grip":
        return Grip(
            self.pose.towards(other.pose, share),
            self.curl + (other.curl - self.curl) * share,
            self.elbow + (other.elbow - self.elbow) * share,
        )


Goal = Callable[[], Grip]


class Paw:
    """The stage's work comes first. While it has none, the paw does as `wish` says, or else rests."""

    def __init__(self, place: Place, side: int) -> None:
        self.side = side  # 1 for the left paw and -1 for the right
        self.crowded = place.crowded
        self.hang = (
            Vec3(side * 0.15, 0.6, -0.8) if place.crowded else Vec3(side * 0.42, 0.35, -0.9)
        )  # of the elbow
        self.sit_back(0.0)
        self.wish: Grip | None = None
        self.now = self.aim = self.rest  # where it is, and where it is heading
        self.track = Track()
        self._goal: Goal | None = None
        self._start, self._detour, self._share = self.rest, _NOWHERE, 1.0
        self._wished = False
        self.beside_cup = False  # and so without room for a gesture

    @property
    def free(self) -> bool:
        return self._goal is None

    @property
    def arrived(self) -> bool:
        return self._share == 1

    def sit_back(self, distance: float) -> None:
        """Its owner is so far behind its seat. The paw keeps to the table."""
        self.back = distance
        spread, inward = (1.45, 30) if self.crowded else (3.3, 24)
        spot = Vec3(
            self.side * spread, -(4.0 if self.crowded else 4.7) - 0.42 * distance, plan.TABLE_HEIGHT + 0.16
        )
        self.rest = Grip(Pose(spot, turned(180 - self.side * inward, -8)), 0.15)

    def holds(self, goal: Goal) -> bool:
        """Whether it has that goal, or is on its way there."""
        return self._goal == goal

    def to(self, goal: Goal | None, seconds: float, detour: Vec3 = _NOWHERE) -> Leg:
        """Goes to the goal, which may be moving, and stays with it. None sets the paw free."""
        self._goal, self._start, self._detour, self._share = goal, self.now, detour, 0.0
        return self.stay(seconds)

    def stay(self, seconds: float) -> Leg:
        """Keeps its goal, and is there within that time."""
        start = self._share

        def step(share: float) -> None:
            self._share = start + (1 - start) * share if share < 1 else 1.0

        return seconds, step

    def advance(self, dt: float, cup: Vec3) -> bool:
        """`cup` is where the cup's middle is, in the rival's axes."""
        self.track.advance(dt)
        if self.free and self._wished != (self.wish is not None):
            self._wished = not self._wished
            if not self.track.busy:
                self.track.play([self.to(None, _WISH_SECONDS)])
        self.beside_cup = math.hypot(cup.x - self.side * 3.0, cup.y + 3.5) < _ARM_ROOM
        before = self.now
        if self._goal:
            goal = self._goal()
            self.now = self.aim = goal._replace(pose=goal.pose.moved(y=-self.back)) if self.back else goal
        else:
            self.now = self.aim = _clear_of(cup, self.wish or self.rest)
        if not self.arrived:
            share = ease(self._share)
            pose, curl, elbow = self._start.towards(self.aim, share)
            # The fingers open on the way, and close on what they find.
            self.now = Grip(pose.moved(*self._detour * hop(share)), curl * (1 - 0.7 * hop(share)), elbow)
        return self.now != before


def _clear_of(cup: Vec3, grip: Grip) -> Grip:
    """A gesture gives way to the cup, which may be a neighbour's."""
    away = grip.pose.place - cup
    overlap = _CUP_ROOM - away.xy.length()
    if overlap <= 0:
        return grip
    push = away.xy.normalized() * (overlap * ease((plan.CUP_HALF_HEIGHT + 3 - abs(away.z)) / 1.5))
    return grip._replace(pose=grip.pose.moved(*push))
