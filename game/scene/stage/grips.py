"""How a paw holds each thing. All are measured in the frame of the rival's place."""

import math

from panda3d.core import Vec3

from game.scene import plan
from game.scene.stage.motion import UP, Pose, ease, pointing, rotated, turned
from game.scene.stage.paws import Grip

_RIVAL = Pose(Vec3(0, -plan.SEAT_DISTANCE, 0), turned(180))

# As one holds a glass, with the palm on the cup's right. As the cup pours to the left, the paw slips round
# toward its owner, or the arm would have to reach over the cup's foot. So it does when the cup comes close.
_BESIDE_DEGREES, _BEHIND_DEGREES = -16.0, -84.0
_ARM = Vec3(-0.2, 1, 0.1)

_OVER_DICE = pointing(Vec3(0.12, 1, -0.8), UP)
_SWEEPING = pointing(Vec3(-0.1, 1, -1.3), Vec3(-1, 0, 0.3))
_OVER_PENCIL = pointing(Vec3(0.75, 1, -0.4), UP)
_WRITING = pointing(Vec3(0.8, 1, -0.2), Vec3(-1, 0.5, 0.8))


def round_cup(cup: Pose, curl: float = 0.42) -> Grip:
    tipped = ease((1 - cup.turn.get_up().z) / 1.5)
    close = ease((-cup.place.y - 7.0) / 2)
    behind = max(tipped, 0.8 * close)
    angle = math.radians(_BESIDE_DEGREES + (_BEHIND_DEGREES - _BESIDE_DEGREES) * behind)
    outward = rotated(Vec3(math.cos(angle), math.sin(angle), 0), cup.turn)
    # The fingers go round an upright cup, and keep in line with the arm on one that pours.
    fingers = cup.turn.get_up().cross(outward) * (1 - 0.8 * tipped) + _ARM * tipped
    fingers -= outward * (fingers.dot(outward) * (1 - 0.6 * tipped))
    palm = cup.place + outward * (plan.CUP_OUTER_RADIUS + 0.05 + 0.13 * tipped)
    palm += cup.turn.get_up() * (0.35 - tipped)
    grip = _grip(Pose(palm, pointing(fingers, outward)), curl * (1 - 0.2 * tipped))
    return grip._replace(
        elbow=grip.pose.turn.get_up() * behind + Vec3(-0.5 * tipped - 0.5 * close, 0, -0.9 * close)
    )


def over_dice(top: Vec3, curl: float = 0.45) -> Grip:
    """`top` is the middle of their top faces."""
    return _grip(Pose(top + Vec3(-0.15, -0.35, 0.5), _OVER_DICE), curl)


def behind_dice(side: Vec3, crowded: bool) -> Grip:
    """To sweep them to the right. `side` is on the felt, at their left."""
    elbow = Vec3(-0.2, 0, 0.6) if crowded else Vec3(0.4, 0, 1.2)  # beside a neighbour it can only go up
    return _grip(Pose(side + Vec3(-0.35, -0.3, 1.75), _SWEEPING), 0.2)._replace(elbow=elbow)


def round_pencil(pencil: Pose) -> Grip:
    shaft = pencil.turn.get_up()
    spot = pencil.place + shaft * 1.3
    lying = Pose(spot + Vec3(-0.5, -0.4, 0.55), _OVER_PENCIL)
    return _grip(lying.towards(Pose(spot + Vec3(-0.45, -0.7, 0.1), _WRITING), min(shaft.z / 0.85, 1.0)), 0.8)


def _grip(pose: Pose, curl: float) -> Grip:
    return Grip(pose.seen_from(_RIVAL), curl)
