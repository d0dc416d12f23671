"""Moves the camera between shots."""

import numpy as np

from game.scene.geometry import Floats
from game.scene.motion import Animator, ease
from game.scene.shots import Shot, frame
from game.scene.view import Rect, Size, View

_DIE_REACH = 0.9  # from a die's centre to its corner, and a little for perspective
_WARNING_REACH = 1.0
_PULL_BACK_SECONDS = 0.25
_AROUND = np.array([(-1, -1), (1, 1)])


class Director:
    def __init__(self, animator: Animator, size: Size) -> None:
        self._animator = animator
        self.size = size
        self.shot = Shot.WIDE
        self.still = False
        self._stage: Rect = (0, 0, *size)
        self.view = self.destination = frame(self.shot, self._stage, size)

    def take(self, shot: Shot, seconds: float) -> None:
        self.shot = shot
        # A still camera stays at its widest, since that is the only shot which holds every throw.
        destination = frame(
            Shot.WIDEST if self.still and shot is not Shot.MENU else shot, self._stage, self.size
        )
        if destination == self.destination and seconds > 0:
            return
        start, self.destination = self.view, destination

        def step(share: float) -> None:
            self.view = start.towards(destination, ease(share))

        self._animator.play(self, 0 if self.still else seconds, step)

    def keep_in_view(self, dice: Floats) -> None:
        """Pulls back for the rare die that flies higher than the wide shot allows for."""
        if self.shot not in (Shot.WIDE, Shot.WIDEST):
            self.take(Shot.WIDE, 0)
        if not self._holds(self.destination, dice, _WARNING_REACH):
            self.take(Shot.WIDEST, _PULL_BACK_SECONDS)
        if not self._holds(self.view, dice, _DIE_REACH):
            self.take(self.shot, 0)

    def _holds(self, view: View, centres: Floats, reach: float) -> bool:
        x, y, width, height = self._stage
        spots = view.to_pixels(centres[:, None] + reach * _AROUND @ view.stance.axes[:2], self.size)
        return bool((np.abs(spots - (x + width / 2, y + height / 2)) <= (width / 2, height / 2)).all())

    def set_stage(self, stage: Rect, size: Size, seconds: float) -> None:
        if (stage, size) != (self._stage, self.size):
            resized = size != self.size
            self._stage, self.size = stage, size
            self.take(self.shot, 0 if resized else seconds)

    def resize(self, size: Size) -> None:
        self.set_stage(self._stage, size, 0)
