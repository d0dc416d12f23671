"""The hourglass of a game with a clock. It is turned for each of a person's turns, and beats the seconds."""

import math

from panda3d.core import NodePath, Vec3

from game.scene import plan
from game.scene.stage.motion import Route, Track, ease, hop

_TURN_SECONDS = 0.5
_SIZE = 1.25
_HALF = plan.HOURGLASS_HEIGHT / 2
_SIDE_CLEARS = math.hypot(_HALF, plan.HOURGLASS_RADIUS) - _HALF


class Hourglass:
    def __init__(self, things: NodePath, parent: NodePath, foot: Vec3) -> None:
        self.node = parent.attach_new_node("hourglass")
        self._middle = foot + Vec3(0, 0, _HALF * _SIZE)
        self.node.set_scale(_SIZE)
        self.node.set_pos(self._middle)
        self._sand, self._heap, self._stream, _frame = (
            things.find(name).copy_to(self.node) for name in ("sand", "heap", "stream", "hourglass")
        )
        self._heap.set_z(plan.HOURGLASS_CAP - _HALF)
        self._flow, self._body = Track(), Track()
        self._fill(1.0, False)

    def advance(self, dt: float) -> bool:
        return self._flow.advance(dt) | self._body.advance(dt)

    def turn(self) -> None:
        def step(share: float) -> None:
            self.node.set_pos_hpr(
                self._middle + Vec3(0, 0, (_SIDE_CLEARS * _SIZE + 1.4) * hop(share)),
                (0, 0, 180 * ease(share)),
            )

        def route() -> Route:
            yield _TURN_SECONDS, step
            self.node.set_r(0)
            self._fill(1.0, False)

        self._flow.stop()
        if self.left < 1:
            self._body.play(route())

    def run_to(self, left: float) -> None:
        """The share of the sand that is left above. The seconds are told as they pass, so it runs for one."""
        start = self.left
        self._flow.play([(1.0, lambda share: self._fill(start + (left - start) * share, share < 1))])

    def rattle(self, degrees: float, seconds: float) -> None:
        def step(share: float) -> None:
            rock = degrees * (1 - share) * math.sin(math.tau * 6 * seconds * share)
            lift = _SIZE * plan.HOURGLASS_RADIUS * abs(math.sin(math.radians(rock)))
            self.node.set_pos_hpr(self._middle + Vec3(0, 0, lift), (0, 0, rock))

        if not self._body.busy:
            self._body.play([(seconds, step)])

    def _fill(self, left: float, running: bool) -> None:
        self.left = left
        self._sand.set_scale(max(left**0.5, 1e-3))
        fallen = max(1 - left, 1e-3)
        self._heap.set_scale(min(3 * fallen, 1.0) ** 0.5, min(3 * fallen, 1.0) ** 0.5, fallen**0.7)
        (self._stream.show if running else self._stream.hide)()
