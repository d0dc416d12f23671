"""When a rival blinks: at uneven times, and now and then twice."""

import random

from game.scene.stage.motion import ease

_CLOSING, _SHUT, _OPENING = 0.06, 0.04, 0.12
_BLINK = _CLOSING + _SHUT + _OPENING
_TWICE = 0.2


class Blinks:
    def __init__(self, rng: random.Random, seconds: float) -> None:
        """`seconds` is the usual time from one blink to the next."""
        self._rng, self._seconds = rng, seconds
        self._since, self._due = _BLINK, rng.uniform(0.6, seconds)

    @property
    def open(self) -> bool:
        return self._since >= _BLINK

    def prompt(self) -> None:
        """A long turn of the head usually comes with a blink."""
        if self._since > 1.2 and self._rng.random() < 0.6:
            self._due = 0.0

    def advance(self, dt: float, wanted: bool) -> float:
        """How far the eyes are shut."""
        self._since += dt
        if wanted and self._since >= self._due:
            rng = self._rng
            again = self._due > _BLINK + 0.1 and rng.random() < _TWICE
            self._since = 0.0
            self._due = _BLINK + 0.05 if again else self._seconds * rng.uniform(0.35, 1.65)
        if self._since >= _BLINK:
            return 0.0
        return ease(min(self._since / _CLOSING, (_BLINK - self._since) / _OPENING))
