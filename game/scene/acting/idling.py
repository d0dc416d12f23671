"""The small motion that never stops: breath, a slow drift of the head and trunk, and the tail."""

import math
import random

import numpy as np

from game.scene.acting.manner import Manner, Trait
from game.scene.acting.stance import INDEX, Row, row

_BREATH = row({"rise": 0.075, "shrug": 0.11, "lean": -0.7, "nod": -0.7, "ear": -1.2, "nose": 0.08})
_DRIFT = {
    "sway": 1.5,
    "twist": 1.5,
    "lean": 0.8,
    "turn": 2.4,
    "nod": 1.0,
    "tilt": 3.2,
    "ear": 2.0,
    "tip": 3.0,
}
_TAIL = INDEX["tail"]


class Idling:
    def __init__(self, manner: Manner, rng: random.Random) -> None:
        traits = manner.traits
        self._breath_rate = math.tau / traits[Trait.BREATH_SECONDS]
        self._drift = row(_DRIFT | {"tail": traits[Trait.WAG_DEGREES]})
        # No two rates fit into one another, so the drift never repeats.
        self._rates = np.array([rng.uniform(0.45, 1.05) for _name in INDEX]) * traits[Trait.TEMPO]
        self._rates[_TAIL] *= 2
        self._breath, self._time = rng.uniform(0, math.tau), rng.uniform(100, 1000)

    def advance(self, dt: float, breath_held: float, drifting: bool) -> Row:
        self._time += dt
        self._breath += dt * self._breath_rate
        # The breath comes in faster than it goes out, and is held with a full chest.
        full = math.sin(self._breath + 0.35 * math.sin(self._breath))
        breath = _BREATH * (full + (1.5 - full) * breath_held)
        if not drifting:
            return breath * 0.5
        return breath + np.sin(self._rates * self._time) * self._drift * (1 - 0.7 * breath_held)
