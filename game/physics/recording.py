"""A finished throw, ready to be played back."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from game.physics.cup_motion import eased
from game.physics.impacts import Impact
from game.physics.poses import Poses, between, half_turned, part_of_turns, turned_within
from game.physics.world import STEP

STEPS_PER_FRAME = 2
FRAME = STEP * STEPS_PER_FRAME


@dataclass(frozen=True, eq=False)
class Throw:
    """Times are in seconds from the recording's start."""

    faces: tuple[int, ...]
    knocks: int  # how often cocked or stacked dice were knocked again
    pour_time: float  # when the first die leaves the cup
    settle_seconds: float  # when the last die stops
    impacts: tuple[Impact, ...]
    frames: NDArray[np.float64]  # the poses of the cup and the dice's bodies, FRAME apart
    model_turns: NDArray[np.float64]  # how each die's model is turned within its body
    turn_time: float  # the models tumble into those turns from then until pour_time

    @property
    def duration(self) -> float:
        return (len(self.frames) - 1) * FRAME

    def poses_at(self, time: float) -> Poses:
        """The cup and the dice's models at that time, or at the nearer end of the recording."""
        position = min(self.duration, max(0.0, time)) / FRAME
        frame = min(int(position), len(self.frames) - 2)
        poses = between(self.frames[frame], self.frames[frame + 1], position - frame)
        if time > self.turn_time:
            share = eased((time - self.turn_time) / (self.pour_time - self.turn_time))
            poses[1:] = turned_within(poses[1:], part_of_turns(self.model_turns, share))
        return poses

    def from_far_side(self) -> "Throw":
        """The same throw, turned half a circle."""
        impacts = tuple(impact._replace(x=-impact.x) for impact in self.impacts)
        return replace(self, frames=half_turned(self.frames), impacts=impacts)
