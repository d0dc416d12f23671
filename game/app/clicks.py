"""Where the pointer was when its button went down or up, which in a slow frame is not where it is now.

Panda3D stamps all of a frame's events with the same time, so a click can't be found in the pointer's trail
by that. But on X11 and Windows it notes the place once more with each, and that shows as a standstill.
"""

from collections import deque
from collections.abc import Iterable

Place = tuple[float, float]


class Clicks:
    def __init__(self) -> None:
        self._last: Place | None = None
        self._places: deque[Place] = deque()

    def follow(self, trail: Iterable[Place | None], count: int) -> None:
        """A frame's trail, with None for outside the window, and how often the button went down or up."""
        self._places.clear()
        for place in trail:
            if place and place == self._last:
                self._places.append(place)
            self._last = place
        if len(self._places) != count:  # a key or the wheel has left standstills too
            self._places.clear()

    def next_place(self) -> Place | None:
        """None if it can't be told."""
        return self._places.popleft() if self._places else None
