"""What a rival looks at."""

import random

from panda3d.core import Vec3

from game.scene.stage.situation import Situation

_DART_DEGREES = 1.6


class Attention:
    """Goes to and fro between the play and the people, unless something holds it."""

    def __init__(self, rng: random.Random, seat: int) -> None:
        self._rng, self._seat = rng, seat
        self._on_play = False
        self._other: int | None = None  # with neither, it is on the player
        self._left = 2.5
        self._next_dart = 0.0
        self.dart = (0.0, 0.0)  # eyes never rest on one point

    def watch_play(self, seconds: float) -> None:
        self._on_play, self._other, self._left = True, None, seconds

    def watch(self, seat: int | None, seconds: float) -> None:
        """None is the player."""
        self._on_play, self._other, self._left = False, seat, seconds

    @property
    def on_play(self) -> bool:
        return self._on_play

    def advance(self, dt: float, situation: Situation) -> None:
        rng = self._rng
        self._left -= dt
        self._next_dart -= dt
        if self._next_dart < 0:
            self._next_dart = rng.uniform(0.4, 1.6)
            self.dart = rng.uniform(-1, 1) * _DART_DEGREES, rng.uniform(-0.5, 0.5) * _DART_DEGREES
        if self._left > 0:
            return
        others = [seat for seat in situation.heads if seat != self._seat]
        if not self._on_play and (self._other is None or rng.random() < 0.5):
            self.watch_play(rng.uniform(1.2, 2.8))
        elif len(others) > 1 and rng.random() < 0.3:
            self.watch(rng.choice(others), rng.uniform(1.0, 2.0))
        else:
            self.watch(None, rng.uniform(1.8, 4.2))

    def point(self, situation: Situation) -> Vec3:
        if self._on_play:
            return situation.interest
        return situation.player if self._other is None else situation.heads[self._other]
