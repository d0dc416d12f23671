"""What to show, in what order. A script is a generator that yields what it waits for."""

from collections.abc import Callable, Generator
from dataclasses import dataclass


@dataclass(frozen=True)
class Beat:
    """A stretch of time, which a skip cuts to nothing. `show` gets the seconds gone by."""

    seconds: float
    show: Callable[[float], None] | None = None


@dataclass(frozen=True)
class Until:
    """A wait that no skip can shorten. `meanwhile` gets each frame's length."""

    done: Callable[[], bool]
    meanwhile: Callable[[float], None] | None = None


Script = Generator[Beat | Until, None, None]


class Timeline:
    def __init__(self) -> None:
        self.skipping = False
        self.elapsed = 0.0  # of the running script
        self._script: Script | None = None
        self._step: Beat | Until = Beat(0)
        self._step_elapsed = 0.0

    @property
    def busy(self) -> bool:
        return self._script is not None

    @property
    def held_up(self) -> bool:
        """Whether time alone won't move the script on."""
        return self.busy and isinstance(self._step, Until)

    def allow(self, seconds: float) -> float:
        """The time that there is for something which takes that long: none during a skip."""
        return 0.0 if self.skipping else seconds

    def start(self, script: Script) -> None:
        self._script, self._step = script, Beat(0)
        self.skipping, self.elapsed, self._step_elapsed = False, 0.0, 0.0
        self.advance(0.0)

    def skip(self) -> None:
        self.skipping = self.busy
        self.advance(0.0)

    def advance(self, dt: float) -> None:
        while self._script is not None:
            spare = self._spend(dt)
            if spare is None:
                self.elapsed += dt
                return
            self.elapsed += dt - spare
            dt, self._step_elapsed = spare, 0.0
            step = next(self._script, None)
            if step is None:
                self._script, self.skipping = None, False
            else:
                self._step = step

    def _spend(self, dt: float) -> float | None:
        """The time left over once the step is done; None while it goes on."""
        step = self._step
        if isinstance(step, Until):
            if step.meanwhile:
                step.meanwhile(dt)
            return 0.0 if step.done() else None
        self._step_elapsed = step.seconds if self.skipping else self._step_elapsed + dt
        if step.show:
            step.show(min(self._step_elapsed, step.seconds))
        return self._step_elapsed - step.seconds if self._step_elapsed >= step.seconds else None
