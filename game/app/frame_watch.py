"""Notices a machine that really misses frames."""

_SLOWEST_FRAME = 1 / 26
_FEWEST_FRAMES = 4
_SLOW_THROWS = 3


class FrameWatch:
    """One slow throw may be another program's doing. Several in a row are the machine's."""

    def __init__(self) -> None:
        self._frames: list[float] = []
        self._slow_throws = 0

    def too_slow(self, dt: float, throwing: bool) -> bool:
        if throwing:
            self._frames.append(dt)
        elif self._frames:
            if len(self._frames) >= _FEWEST_FRAMES:
                most_were_slow = 2 * sum(frame > _SLOWEST_FRAME for frame in self._frames) > len(self._frames)
                self._slow_throws = self._slow_throws + 1 if most_were_slow else 0
            self._frames.clear()
        if self._slow_throws < _SLOW_THROWS:
            return False
        self._slow_throws = 0
        return True
