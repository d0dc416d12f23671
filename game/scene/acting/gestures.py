"""Plays one gesture at a time, key after key."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.scene.acting.manner import REST, Manner, Trait
from game.scene.acting.stance import Row, row

_WAVE_FADES = 0.18  # seconds at each end


class Step(NamedTuple):
    """A key with all that it takes over from the keys before it."""

    seconds: float
    target: Row
    named: NDArray[np.bool_]  # the rest of the stance is left to the mood
    spots: tuple[str, str]  # left and right
    wave: Row | None
    beats: int


def steps_of(manner: Manner, gesture: str) -> list[Step]:
    steps, face, numbers, left, right = [], row({}, math.nan), row({}, math.nan), REST, REST
    for key in manner.gestures[gesture]:
        if key.face:
            face = row(manner.faces[key.face], math.nan)
            numbers = np.where(np.isnan(face), numbers, math.nan)
        numbers = _over(row(key.to, math.nan), numbers)
        left, right = key.left or key.paws or left, key.right or key.paws or right
        target, wave = _over(numbers, face), row(key.wave) if key.wave else None
        seconds = key.seconds / manner.traits[Trait.TEMPO]
        steps.append(Step(seconds, np.nan_to_num(target), ~np.isnan(target), (left, right), wave, key.beats))
    return steps


def _over(upper: Row, lower: Row) -> Row:
    return np.where(np.isnan(upper), lower, upper)


class Performance:
    """One that `stays` keeps its last step until it is replaced."""

    def __init__(self, steps: list[Step], stays: bool = False) -> None:
        self._steps, self.stays = steps, stays
        self._elapsed = 0.0

    @property
    def step(self) -> Step | None:
        return self._steps[0] if self._steps else None

    @property
    def holding(self) -> bool:
        return self.stays and len(self._steps) == 1

    def advance(self, dt: float) -> None:
        self._elapsed += dt
        while self._steps and not self.holding and self._elapsed >= self._steps[0].seconds:
            self._elapsed -= self._steps[0].seconds
            self._steps = self._steps[1:]

    def finish(self) -> None:
        if not self.holding:
            self._steps, self._elapsed = self._steps[-1:] if self.stays else [], 0.0

    def wave(self) -> Row | None:
        step = self.step
        if step is None or step.wave is None:
            return None
        left = math.inf if self.holding else step.seconds - self._elapsed
        strength = min(1.0, self._elapsed / _WAVE_FADES, left / _WAVE_FADES)
        return step.wave * (strength * math.sin(math.tau * step.beats * self._elapsed / step.seconds))
