"""A rival's skeleton. It leans, twists and bends its arms so that each paw is where it is wanted."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from panda3d.core import NodePath, Quat, Vec3

from game.scene.stage.hands import Hands
from game.scene.stage.motion import (
    UNTURNED,
    UP,
    BodySpring,
    about,
    between_turns,
    ease,
    rotated,
    swing,
    turned,
)
from game.scene.stage.paws import Grip, Paw

_EASY_REACH = 0.93  # of an arm's length; any further, and the body comes along
_MOST_TWIST = 1.5  # how far a twist brings a shoulder forward
_MOST_LEAN = 4.6
_MOST_SHRUG = 0.7  # how far the shoulder itself follows the paw
_SPINE_DEGREES, _CHEST_DEGREES = 4.3, 6.2  # for each unit that the shoulders come forward
_DODGE_SLIDE, _DODGE_DEGREES, _MORE_DODGE_FOR_LEAN = 0.6, 8.0, 4.0  # to the left, round the cup
_FINGER_DEGREES, _THUMB_DEGREES = 75.0, 35.0
_ELBOW_RATE, _ELBOW_SPEED = 26.0, 40.0
_LEAST_OUTWARD, _MOST_UPRIGHT = math.sin(math.radians(17)), math.cos(math.radians(17))  # of an elbow's hang
_ELBOW_OVER_TABLE, _ELBOW_OVER_RAIL = 1.0, 3.7


@dataclass
class Posture:
    """What acting adds to the lean that the paws need. Angles are in degrees."""

    lean: float = 0.0  # forward
    twist: float = 0.0  # to its own left
    tilt: float = 0.0  # to its own left
    rise: float = 0.0  # up from the chair
    shrug: float = 0.0  # the shoulders go up by so much


class Puppet:
    """The stage moves root, spine, chest, neck and the arms. All other bones are free for acting.

    `bones` are nodes in the skeleton's own hierarchy under `root`, so they can be measured in any space.
    """

    def __init__(self, root: NodePath, bones: Mapping[str, NodePath], hands: Hands, palm: Vec3) -> None:
        """`palm` is the way from the wrist to the middle of the palm, in a paw's axes."""
        self.root, self.bones = root, bones
        self._hands, self.left, self.right = hands, hands.left, hands.right
        self.posture = Posture()
        self.attention = 0.0  # degrees of lean that the stage asks for, as when the player chooses
        self._arms = (_Arm(self, self.left, "L", palm), _Arm(self, self.right, "R", palm))
        self._lean, self._twist = BodySpring(15.0), BodySpring(17.0)
        self._attention, self._drop = BodySpring(5.0), BodySpring(11.0)
        self._dodge = BodySpring(14.0)
        self._seat = bones["root"].get_pos()
        self._posed: tuple[object, ...] = ()

    def drop_into_chair(self) -> None:
        self._drop.value = 1.3

    def pose(self, dt: float) -> bool:
        """Whether anything moved."""
        left, right = (arm.shortfall() for arm in self._arms)
        twist = min(max((right - left) / 2, -_MOST_TWIST), _MOST_TWIST)
        self._twist.follow(twist, dt)
        self._lean.follow(min(max(left + twist, right - twist), _MOST_LEAN), dt)
        self._attention.follow(self.attention, dt)
        self._drop.follow(0.0, dt)
        self._dodge.follow(float(self._hands.cup_in_the_way), dt)
        posture, dodge = self.posture, self._dodge.value
        # A body that is already reaching has no lean to spare for a gesture.
        spare = 1 - ease(self._lean.value / 1.5)
        forward = (posture.lean + self._attention.value) * spare
        spine = self._lean.value * _SPINE_DEGREES + 0.45 * forward
        chest = self._lean.value * _CHEST_DEGREES + 0.55 * forward
        heading = self._twist.value * 15 + posture.twist * spare
        rise = posture.rise + self._drop.value + 0.2 * self._lean.value
        tilt = posture.tilt * (1 - dodge) + dodge * (_DODGE_DEGREES + _MORE_DODGE_FOR_LEAN * self._lean.value)
        posed = (
            spine,
            chest,
            heading,
            rise,
            tilt,
            posture.shrug,
            self._hands.back,
            self.left.now,
            self.right.now,
        )
        if posed == self._posed and all(arm.settled for arm in self._arms):
            return False
        self._posed = posed
        bones, seat = self.bones, self._hands.place.seat
        self.root.set_pos_quat(seat.place + seat.turn.get_forward() * self._hands.back, seat.turn)
        bones["root"].set_pos(self._seat + Vec3(_DODGE_SLIDE * dodge, 0, rise))
        bones["spine"].set_hpr(0.4 * heading, spine, 0.5 * tilt)
        bones["chest"].set_hpr(0.6 * heading, chest, 0.5 * tilt)
        # The head stays nearly level, and facing the table, whatever the body does.
        trunk = bones["chest"].get_quat(self.root)
        bones["neck"].set_quat(between_turns(Quat(), trunk.conjugate(), 0.8))
        for arm in self._arms:
            arm.reach(trunk, posture.shrug, dt)
        return True

    def palm_of(self, paw: Paw) -> Vec3:
        """Where the bones have really brought that palm, in the rival's axes."""
        return next(arm for arm in self._arms if arm.paw is paw).palm()

    def stretch_of(self, paw: Paw) -> float:
        """The arm's length now, as a share of its own. A plush arm gives a little."""
        return next(arm for arm in self._arms if arm.paw is paw).stretch


class _Arm:
    def __init__(self, puppet: Puppet, paw: Paw, side: str, palm: Vec3) -> None:
        self.paw, self._root, self._palm = paw, puppet.root, palm
        self._collar, self._upper, self._fore, self._hand, self._fingers, self._thumb = (
            puppet.bones[f"{name}.{side}"]
            for name in ("shoulder", "upper_arm", "forearm", "paw", "fingers", "thumb")
        )
        self._joint = puppet.bones[f"elbow.{side}"]
        self._collar_place = self._collar.get_pos()
        self._shoulder_at_rest = Vec3(self._upper.get_pos(self._root))
        self._to_elbow, self._to_wrist = Vec3(self._fore.get_pos()), Vec3(self._hand.get_pos())
        self._upper_axis, self._fore_axis = self._to_elbow.normalized(), self._to_wrist.normalized()
        self._length = self._to_elbow.length() + self._to_wrist.length()
        knuckles = self._fingers.get_pos()
        # From the model's axes, in which the paw was bound, to a paw's own.
        self._unbind = turned(math.degrees(math.atan2(knuckles.x, knuckles.y)))
        self._knuckle_axis = Vec3(-knuckles.y, knuckles.x, 0).normalized()
        self._thumb_axis = Vec3(knuckles.x, knuckles.y, 0).normalized() * paw.side
        self._curl = -1.0
        self._last_elbow = Vec3(self._fore.get_pos(self._root))
        self.stretch, self.settled = 1.0, False

    def palm(self) -> Vec3:
        return Vec3(self._root.get_relative_point(self._hand, self._unbind.conjugate().xform(self._palm)))

    def shortfall(self) -> float:
        """How far the shoulder has to come forward. The body sets off as soon as the paw does."""
        if self.paw.free and self.paw.wish:  # a paw at the face would chase the head as it came forward
            return 0.0
        now = self._shortfall(self.paw.now)
        return now if self.paw.arrived else (now + self._shortfall(self.paw.aim)) / 2

    def _shortfall(self, grip: Grip) -> float:
        way = self._wrist(grip) - self._shoulder_at_rest
        reach = self._length * _EASY_REACH
        return max(-way.y - math.sqrt(max(reach * reach - way.x * way.x - way.z * way.z, 9.0)), 0.0)

    def _wrist(self, grip: Grip) -> Vec3:
        return grip.pose.place - rotated(self._palm, grip.pose.turn)

    def reach(self, trunk: Quat, shrug: float, dt: float) -> None:
        grip = self.paw.now
        wrist, unturn = self._wrist(grip), trunk.conjugate()
        self._collar.set_pos(self._collar_place + UP * shrug)
        shoulder = Vec3(self._upper.get_pos(self._root))
        way = wrist - shoulder
        distance = way.length()
        way /= distance
        if (follow := _MOST_SHRUG * ease((distance / self._length - 0.85) / 0.25)) > 0:
            self._collar.set_pos(self._collar_place + UP * shrug + unturn.xform(way * follow))
            shoulder += way * follow
            distance -= follow
        stretch = max(distance / (0.985 * self._length), 1.0)
        if stretch != self.stretch:
            self.stretch = stretch
            self._joint.set_pos(self._to_elbow * stretch)
            self._fore.set_pos(self._to_elbow * stretch)
            self._hand.set_pos(self._to_wrist * stretch)
        elbow = self._elbow(shoulder, way, distance, grip, dt)
        self.settled, self._last_elbow = elbow.almost_equal(self._last_elbow, 2e-3), elbow

        # Each bone takes the shortest turn, which keeps a sleeve from wringing. The forearm then takes half
        # of the paw's roll.
        upper = trunk * swing(trunk.xform(self._upper_axis), (elbow - shoulder).normalized())
        along = (wrist - elbow).normalized()
        hand = self._unbind * grip.pose.turn
        fore = between_turns(
            upper * swing(upper.xform(self._fore_axis), along),
            hand * swing(hand.xform(self._fore_axis), along),
            0.55,
        )
        self._upper.set_quat(upper * unturn)
        bend = fore * upper.conjugate()
        self._fore.set_quat(bend)
        self._joint.set_quat(between_turns(UNTURNED, bend, 0.5))  # or a bent sleeve would fold flat
        self._hand.set_quat(hand * fore.conjugate())
        if grip.curl != self._curl:
            self._curl = grip.curl
            self._fingers.set_quat(about(self._knuckle_axis, _FINGER_DEGREES * grip.curl))
            self._thumb.set_quat(about(self._thumb_axis, _THUMB_DEGREES * grip.curl))

    def _elbow(self, shoulder: Vec3, way: Vec3, distance: float, grip: Grip, dt: float) -> Vec3:
        """It hangs down and out, lines up behind the paw, and is lifted over the table and the rail."""
        first, second = self._to_elbow.length() * self.stretch, self._to_wrist.length() * self.stretch
        along = (distance * distance + first * first - second * second) / (2 * distance)
        radius = math.sqrt(max(first * first - along * along, 1e-4))
        centre = shoulder + way * along
        hang = self.paw.hang - grip.pose.turn.get_forward() * 0.3 + grip.elbow
        hang = (hang - way * hang.dot(way)).normalized()
        upward = (UP - way * way.z).normalized()
        outward = upward.cross(way) * self.paw.side
        # It keeps out of the body, unless it must be tucked in to work beside a neighbour.
        if hang.dot(outward) < _LEAST_OUTWARD and (self.paw.free or not self.paw.crowded):
            hang = outward * _LEAST_OUTWARD + upward * math.copysign(_MOST_UPRIGHT, hang.dot(upward))
        ahead = -(centre.y + hang.y * radius) - self.paw.back
        # It has weight, and so swings round the arm's line and never flips.
        was = self._last_elbow - centre
        was = Vec3(was - way * was.dot(way)).normalized()
        if dt < 1:
            degrees = was.signed_angle_deg(hang, way) * (1 - math.exp(-_ELBOW_RATE * dt))
            most = math.degrees(_ELBOW_SPEED * dt / radius)
            hang = rotated(was, about(way, min(max(degrees, -most), most)))

        floor = -3 + (3 + _ELBOW_OVER_TABLE) * ease(ahead / 1.8)
        floor += (_ELBOW_OVER_RAIL - _ELBOW_OVER_TABLE) * ease((-grip.pose.place.y - self.paw.back - 5.5) / 3)
        least = min((floor - centre.z) / max(radius * upward.z, 1e-3), 0.6)
        if hang.dot(upward) < least:
            hang = upward * least + outward * math.copysign(math.sqrt(1 - least * least), hang.dot(outward))
        return centre + hang * radius
