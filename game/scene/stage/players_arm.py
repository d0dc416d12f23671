"""The player's own arm, which comes in from below the picture and holds the cup all through a turn."""

import math

from panda3d.core import NodePath, Vec3

from game.resources import resource
from game.scene.render import load_model
from game.scene.stage.motion import Leg, Pose, Route, Track, about, ease, pause, rotated, swing, turned
from game.scene.stage.pieces import CupPiece

_AWAY = Pose(Vec3(10.5, -21.0, 4.5), turned(20, 0, -35))  # behind the player's eye, in every shot
_ROUND_THE_CUP = Vec3(1.7, 0.0, 1.3)
_LET_GO_SECONDS, _GRAB_SECONDS = 0.45, 0.1

_PALM_DEGREES = -30.0  # where the model has its palm, round the cup from the right
_PALM = rotated(Vec3(1, 0, 0), turned(_PALM_DEGREES))
_TO_OWNER, _TO_THE_FRONT = Vec3(0.8, -0.6, 0), Vec3(-0.5, -0.35, 0)
_SLIP_SPEED = 900.0  # degrees a second
_FINGERS_OPEN, _THUMB_OPENS = -38.0, 42.0

# The sleeve points at the elbow, which goes some of the way with the wrist and keeps right of the rail.
_ELBOW, _ELBOW_FOLLOWS = Vec3(12.5, -9.0, 3.0), (0.35, 0.8, 0.2)


class PlayersArm:
    """Its pose is that of an upright cup in its paw, as the model has it."""

    def __init__(self, cup: CupPiece) -> None:
        self._cup, self.track = cup, Track()
        self.pose = self.last_cup = _AWAY
        self.reach = 0.0  # from 0 when it is out of sight to 1 when it has the cup
        self.opened = 1.0  # its fingers, which are round the cup at 0
        self._holding, self._slip = False, 0.0

    @property
    def has_cup(self) -> bool:
        return self._holding and self.reach == 1

    def take_cup(self, seconds: float, after: float = 0.0) -> None:
        def route() -> Route:
            yield pause(after)
            self._holding = True
            yield self._to(1.0, seconds)

        self.track.play(route())

    def let_go(self, after: float = 0.0) -> None:
        def route() -> Route:
            if after:
                self._holding = True
                yield self._to(1.0, min(after, _GRAB_SECONDS))
                yield pause(max(after - _GRAB_SECONDS, 0))
            self._holding = False
            yield self._to(0.0, _LET_GO_SECONDS * self.reach)

        self.track.play(route())

    def advance(self, dt: float) -> bool:
        before, moved = self._slip, self.track.advance(dt)
        if not self.reach:
            return moved
        if self._holding:
            self.last_cup = self._cup.pose
        share = ease(self.reach)
        pose = _AWAY.towards(self._grip(self.last_cup, dt), share)
        self.pose = pose.moved(*_ROUND_THE_CUP * math.sin(math.pi * share**3))
        return moved or self._slip != before

    def _grip(self, cup: Pose, dt: float) -> Pose:
        """A cup may pour any way, so the paw slips round it and slants along it to keep facing its owner."""
        axis = cup.turn.get_up()
        tipped = ease((1 - axis.z) / 1.2)
        facing = rotated(_side_to_hold(cup, tipped), cup.turn.conjugate())
        gap = (math.degrees(math.atan2(facing.y, facing.x)) - _PALM_DEGREES - self._slip + 180) % 360 - 180
        if abs(gap) > 0.01:
            self._slip += min(max(gap, -_SLIP_SPEED * dt), _SLIP_SPEED * dt)
        slant = -axis.dot(_TO_OWNER) * tipped
        self.opened = max(ease((1 - self.reach) / 0.3), 0.35 * slant**2)
        slanted = Pose(_PALM * 0.15 * abs(slant), about(_PALM, 80 * slant))
        return slanted.out_of(Pose(Vec3(0, 0, -0.15 - 0.7 * tipped), turned(self._slip))).out_of(cup)

    def _to(self, reach: float, seconds: float) -> Leg:
        start = self.reach

        def step(share: float) -> None:
            self.reach = start + (reach - start) * share if share < 1 else reach

        return seconds, step


def _side_to_hold(cup: Pose, tipped: float) -> Vec3:
    """The side toward the elbow, so that the arm stays where it is while the cup turns.

    The paw comes to the front of a cup that stands aside, or it would leave the picture. It goes over one
    that lies on the felt or pours to the right, where there is no room beneath.
    """
    axis = cup.turn.get_up()
    aside = ease((cup.place.x - 3) / 6) * (1 - tipped)
    low, away = ease((4.4 - cup.place.z) / 1.4) * tipped, ease(axis.y / 0.6)
    over = 1.5 * ease(axis.x / 0.4) + 0.8 * low
    return _TO_OWNER + _TO_THE_FRONT * max(aside, low) + Vec3(0, 0.5 * away, over)


def _to_elbow(wrist: Vec3, cup: Pose) -> Vec3:
    """The sleeve may lie along the cup, but not lean into it."""
    elbow = _ELBOW + Vec3(*(part * share for part, share in zip(wrist, _ELBOW_FOLLOWS, strict=True)))
    elbow.y = min(elbow.y, wrist.y - 6)
    way, offset = (elbow - wrist).normalized(), wrist - cup.place
    outward = (offset - offset.project(cup.turn.get_up())).normalized()
    return Vec3(way - outward * min(way.dot(outward), 0)).normalized()


class ArmModel:
    def __init__(self, parent: NodePath, arm: PlayersArm) -> None:
        self.node, self._arm = load_model(resource("models/pieces/players-arm.glb")), arm
        self.node.reparent_to(parent)
        self._forearm, elbow, self._fingers, self._thumb = (
            self.node.find(f"**/{bone}") for bone in ("forearm", "elbow", "fingers", "thumb")
        )
        self._sleeve = Vec3(elbow.get_pos()).normalized()

    def refresh(self) -> None:
        arm = self._arm
        if not arm.reach:
            self.node.stash()
            return
        self.node.unstash()
        self.node.set_pos_quat(arm.pose.place, arm.pose.turn)
        way = _to_elbow(Pose(Vec3(self._forearm.get_pos())).out_of(arm.pose).place, arm.last_cup)
        self._forearm.set_quat(swing(self._sleeve, rotated(way, arm.pose.turn.conjugate())))
        self._fingers.set_h(_FINGERS_OPEN * arm.opened)
        self._thumb.set_h(_THUMB_OPENS * arm.opened)
