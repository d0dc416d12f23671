"""Animations that run by the time given to them."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass


def ease(share: float) -> float:
    share = min(max(share, 0.0), 1.0)
    return share * share * (3 - 2 * share)


def hop(share: float) -> float:
    """0 at both ends and 1 halfway, as a thrown thing flies."""
    return max(4 * share * (1 - share), 0.0)


@dataclass
class _Animation:
    step: Callable[[float], None]
    seconds: float
    elapsed: float = 0.0


class Animator:
    """Each animation has a key, and takes over from the one that had it before."""

    def __init__(self) -> None:
        self._running: dict[Hashable, _Animation] = {}

    def play(self, key: Hashable, seconds: float, step: Callable[[float], None]) -> None:
        """Calls `step` with a share that runs from 0 to exactly 1."""
        self.stop(key)
        if seconds > 0:
            self._running[key] = _Animation(step, seconds)
        step(0.0 if seconds > 0 else 1.0)

    def stop(self, key: Hashable) -> None:
        self._running.pop(key, None)

    def advance(self, seconds: float) -> bool:
        """Whether anything ran."""
        running = list(self._running.items())
        for key, animation in running:
            animation.elapsed += seconds
            animation.step(min(animation.elapsed / animation.seconds, 1.0))
            if animation.elapsed >= animation.seconds:
                self.stop(key)
        return bool(running)


class Level:
    """A number that eases to the value it is given."""

    def __init__(self, animator: Animator) -> None:
        self._animator = animator
        self.value = self.target = 0.0

    def move(self, target: float, seconds: float) -> None:
        if target == self.target and seconds > 0:
            return
        start, self.target = self.value, target

        def step(share: float) -> None:
            self.value = start + (target - start) * ease(share)

        self._animator.play(self, seconds, step)
