"""Moves the camera between shots."""

from game.scene.motion import Animator, ease
from game.scene.shots import Shot, frame
from game.scene.view import Rect, Size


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
        # A still camera stays wide, since that is the only shot which holds every throw.
        destination = frame(
            Shot.WIDE if self.still and shot is not Shot.MENU else shot, self._stage, self.size
        )
        if destination == self.destination and seconds > 0:
            return
        start, self.destination = self.view, destination

        def step(share: float) -> None:
            self.view = start.towards(destination, ease(share))

        self._animator.play(self, 0 if self.still else seconds, step)

    def set_stage(self, stage: Rect, size: Size, seconds: float) -> None:
        if (stage, size) != (self._stage, self.size):
            resized = size != self.size
            self._stage, self.size = stage, size
            self.take(self.shot, 0 if resized else seconds)

    def resize(self, size: Size) -> None:
        self.set_stage(self._stage, size, 0)
