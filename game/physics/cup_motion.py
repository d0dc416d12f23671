"""How the cup moves. Places and directions on the table are complex numbers, x + yj."""

import math

from game.physics.layout import CUP_DEPTH, CUP_START, TRAY_INRADIUS
from game.physics.world import STEP

START = complex(*CUP_START[:2])
REACH = TRAY_INRADIUS - 2.7  # from the tray's centre; any further, and the cup's side would overhang the wall

# The cup turns about its middle, at a height where its rim and its foot clear the tray's wall at any tilt.
_PIVOT = CUP_DEPTH / 2
_PIVOT_HEIGHT = CUP_START[2] + _PIVOT
# Faster than this, and dice would sink through the leather.
_TOP_SPEED = 32.0
_TOP_ACCELERATION = 650.0
_SPRING = 34.0  # radians a second
_SWAY = 0.009  # radians of tilt for each unit of speed
_BOB_HEIGHT = 0.3
_BOB_RATE = math.tau * 7.0

CupPose = tuple[float, float, float, float, float, float, float]


def capped(vector: complex, length: float) -> complex:
    size = abs(vector)
    return vector if size <= length else vector * (length / size)


def eased(share: float) -> float:
    share = min(1.0, max(0.0, share))
    return share * share * (3 - 2 * share)


class CupMotion:
    """Follows a target on a spring, so that no jump of the target is ever a jump of the cup."""

    def __init__(self) -> None:
        self.place = START
        self.velocity = 0j
        self.tilt = 0j  # toward where the mouth leans, as long as the angle in radians
        self._vigour = 0.0
        self._bob_phase = 0.0
        self.pose = self._pose()

    def shake(self, hand: complex) -> None:
        """One step after the hand. A moving cup sways and bobs, which makes the dice jump."""
        self._follow(hand, _SPRING)
        self.tilt += (self.velocity * _SWAY - self.tilt) * 25 * STEP
        self._vigour += (min(1.0, abs(self.velocity) / 16) - self._vigour) * 18 * STEP
        self._bob_phase = (self._bob_phase + _BOB_RATE * STEP) % math.tau
        self.pose = self._pose()

    def carry(self, target: complex, tilt: complex, spring: float) -> None:
        """One step toward a target, at a given tilt."""
        self._follow(target, spring)
        self.tilt = tilt
        self._vigour *= 1 - 20 * STEP
        self.pose = self._pose()

    def _pose(self) -> CupPose:
        angle = abs(self.tilt)
        toward = self.tilt / angle if angle else 0j
        floor = self.place - toward * (_PIVOT * math.sin(angle))
        bob = _BOB_HEIGHT * self._vigour * (math.sin(self._bob_phase) - 0.3)
        height = _PIVOT_HEIGHT + bob - _PIVOT * math.cos(angle)
        axis = toward * 1j * math.sin(angle / 2)
        return floor.real, floor.imag, height, math.cos(angle / 2), axis.real, axis.imag, 0.0

    def _follow(self, target: complex, spring: float) -> None:
        pull = spring * spring * (target - self.place) - 2 * spring * self.velocity
        self.velocity = capped(self.velocity + capped(pull, _TOP_ACCELERATION) * STEP, _TOP_SPEED)
        self.place += self.velocity * STEP
