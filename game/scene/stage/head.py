"""The player's head, which is the camera. It moves only when the dice change hands, and then briefly."""

from game.scene.stage.motion import Track, ease
from game.scene.stage.shots import Shot
from game.scene.stage.view import Pixels

LONGEST_MOVE = 0.7


class PlayersHead:
    def __init__(self, shot: Shot, frame: Pixels) -> None:
        self.shot, self.frame = shot, frame
        self.view = self._destination = shot.view(frame)
        self.track = Track()

    def take(self, shot: Shot, seconds: float) -> None:
        self.shot = shot
        start, end = self.view, shot.view(self.frame)
        if end == self._destination and seconds > 0:
            return
        self._destination = end

        def step(share: float) -> None:
            self.view = start.towards(end, ease(share))

        self.track.play([(min(seconds, LONGEST_MOVE), step)])

    def set_frame(self, frame: Pixels, seconds: float) -> None:
        if frame != self.frame:
            self.frame = frame
            self.take(self.shot, seconds)
