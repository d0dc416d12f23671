"""How a rival looks at a point: the eyes go first, and the head and the trunk follow part of the way."""

import math

from panda3d.core import Vec3

from game.scene.acting.stance import INDEX, Row, Stance
from game.scene.stage.puppet import Puppet

_TURN, _NOD, _TWIST = INDEX["turn"], INDEX["nod"], INDEX["twist"]
_EYES = Vec3(0, -1.5, 4.1)  # from the neck
_MOST_TURN = 42.0
_CHIN_UP = 7.0  # the player's eye is above a rival's, and should see its face
_NOD_SHARE, _TWIST_SHARE = 0.65, 0.17  # of the head's share
_EYE_SHARE, _EYE_RATE = 0.55, 30.0  # the eyeballs are so large that half a turn reads as a whole one


class Gaze:
    """Angles are degrees to the left and down. They count from the neck, so a lean keeps the face up."""

    def __init__(self, puppet: Puppet) -> None:
        self._root, self._neck = puppet.root, puppet.bones["neck"]
        self._across = self._down = self._eyes_across = self._eyes_down = 0.0

    def aim(self, target: Row, point: Vec3, present: float, head_share: float) -> float:
        """Adds the head's part to the target. Gives the degrees by which the gaze has jumped."""
        x, y, z = self._neck.get_relative_point(self._root.get_parent(), point) - _EYES
        across = present * math.degrees(math.atan2(x, -y))
        down = -present * math.degrees(math.atan2(z, math.hypot(x, y)))
        jump = abs(across - self._across) + abs(down - self._down)
        self._across, self._down = across, down
        stoop = self._neck.get_p(self._root)
        target[_TURN] += min(max(head_share * across, -_MOST_TURN), _MOST_TURN)
        target[_NOD] += _NOD_SHARE * head_share * (down + present * stoop) - stoop - _CHIN_UP
        target[_TWIST] += _TWIST_SHARE * head_share * across
        return jump

    def eyes(self, stance: Stance, dart: tuple[float, float], dt: float) -> tuple[float, float]:
        """They make up what the head lacks, and so stay on what they found while it comes round."""
        share, catch_up = _EYE_SHARE * (1 - stance.absent), min(_EYE_RATE * dt, 1.0)
        self._eyes_across += (share * (self._across - stance.turn) + dart[0] - self._eyes_across) * catch_up
        self._eyes_down += (share * (self._down - stance.nod) + dart[1] - self._eyes_down) * catch_up
        return self._eyes_across, self._eyes_down
