"""A throw in the making: steps the world and keeps what is seen and heard."""

import numpy as np
from numpy.typing import NDArray

from game.physics.cup_motion import CupMotion
from game.physics.impacts import Impact, ImpactListener
from game.physics.poses import Poses, starting_poses
from game.physics.recording import STEPS_PER_FRAME
from game.physics.world import STEP, World


class Recorder:
    def __init__(self, count: int) -> None:
        start = starting_poses(count)
        self.cup = CupMotion()
        self.world = World(start)
        self._listener = ImpactListener(self.world)
        self.start_recording(start)

    def start_recording(self, shown: Poses) -> None:
        """Forgets all that came before, and begins with these poses."""
        self.impacts: list[Impact] = []
        self._numbers: list[float] = shown.ravel().tolist()
        self._steps = 0

    @property
    def time(self) -> float:
        return self._steps * STEP

    def step(self, time: float) -> list[Impact]:
        """One unrecorded step, with the cup where it now is."""
        if self.world.has_cup:
            self.world.move_cup(self.cup.pose)
        self.world.step()
        return self._listener.hear(time)

    def record_step(self) -> None:
        self._steps += 1
        self.impacts += self.step(self.time)
        if self._steps % STEPS_PER_FRAME == 0:
            self._numbers += self.cup.pose
            self._numbers += self.world.dice_poses()

    def poses(self) -> Poses:
        return np.array([*self.cup.pose, *self.world.dice_poses()]).reshape(-1, 7)

    def frames(self) -> NDArray[np.float64]:
        return np.array(self._numbers).reshape(-1, 1 + len(self.world.dice), 7)
