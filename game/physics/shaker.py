"""The two ways to throw: a cup in the player's hand, and a cup that shakes by itself."""

import cmath
import math
import random

from game.physics.cup_motion import REACH, START, capped
from game.physics.impacts import Impact
from game.physics.poses import Poses, between
from game.physics.pour import pour
from game.physics.recorder import Recorder
from game.physics.recording import Throw
from game.physics.world import STEP

_LONGEST_ADVANCE = 0.25  # seconds; after a longer stall the cup does not try to catch up
_HAND_MEMORY = 0.06  # seconds over which the hand's velocity is averaged
_HAND_RANGE = 40.0
_AIMLESS_SPEED, _HARDEST_SPEED = 4.0, 45.0

_SHAKE_SECONDS = 0.42


def throw_dice(count: int, rng: random.Random, strength: float | None = None) -> Throw:
    """A short shake and a pour. `strength` runs from 0 to 1; without one, it varies from throw to throw."""
    if strength is None:
        strength = rng.uniform(0.3, 0.8)
    if not 0.0 <= strength <= 1.0:
        raise ValueError(f"a throw's strength is from 0 to 1, not {strength}")
    recorder = Recorder(count)
    inward = -START / abs(START)
    stroke = inward * cmath.rect(rng.uniform(1.9, 2.5), rng.uniform(-0.5, 0.5))
    rate = math.tau * rng.uniform(5.3, 6.0)
    while recorder.time < _SHAKE_SECONDS:
        phase = rate * recorder.time
        recorder.cup.shake(START + stroke * complex(1 - math.cos(phase), 0.4 * math.sin(phase)) / 2)
        recorder.record_step()
    return pour(recorder, _across_from(START) * cmath.rect(1, rng.uniform(-0.25, 0.25)), strength, rng)


def _across_from(place: complex) -> complex:
    """Where to pour when no hand says: over the tray, and rather sideways, lest the cup hide the dice."""
    return cmath.rect(1, math.atan2(-0.4 * place.imag, -place.real))


class Shaker:
    """The cup in a hand. It is simulated live until its release, and from there ahead of time."""

    def __init__(self, count: int, rng: random.Random) -> None:
        self._recorder = Recorder(count)
        self._rng = rng
        self._hand = self._trailing_hand = START
        self._unspent = 0.0
        self._before = self._after = self._recorder.poses()
        self._throw: Throw | None = None

    def move_to(self, x: float, y: float) -> None:
        """Where the hand is on the table. The cup follows it as far as the tray allows."""
        if math.isfinite(x) and math.isfinite(y):
            self._hand = 2 * capped(complex(x, y) / 2, _HAND_RANGE / 2)  # halved, lest its length overflow

    def advance(self, dt: float) -> list[Impact]:
        """Lets `dt` seconds pass. The impacts' times count from the start of this call."""
        if self._throw is not None or not dt > 0.0:
            return []
        carried = self._unspent
        self._unspent += min(dt, _LONGEST_ADVANCE)
        steps = int(self._unspent / STEP + 1e-6)  # so that rounding never costs a step
        self._unspent -= steps * STEP
        target = capped(self._hand, REACH)
        impacts = []
        for step in range(1, steps + 1):
            if step == steps:
                self._before = self._recorder.poses()
            self._trailing_hand += (self._hand - self._trailing_hand) * (STEP / _HAND_MEMORY)
            self._recorder.cup.shake(target)
            impacts += self._recorder.step(max(0.0, step * STEP - carried))
        if steps:
            self._after = self._recorder.poses()
        return impacts

    def poses(self) -> Poses:
        return between(self._before, self._after, self._unspent / STEP)

    def release(self) -> Throw:
        """Pours the way the hand is moving, as hard as it moves. Asked again, it gives the same throw."""
        if self._throw is None:
            velocity = (self._hand - self._trailing_hand) / _HAND_MEMORY
            aim = velocity + _AIMLESS_SPEED * _across_from(self._recorder.cup.place)
            strength = min(1.0, abs(velocity) / _HARDEST_SPEED)
            self._recorder.start_recording(self.poses())
            self._throw = pour(self._recorder, cmath.rect(1, cmath.phase(aim)), strength, self._rng)
        return self._throw
