"""The player's own arm, which comes in from the right whenever the player's cup has to move."""

import math

from panda3d.core import NodePath, Vec3

from game.resources import resource
from game.scene.render import load_model
from game.scene.stage.motion import Leg, Pose, Route, Track, about, ease, pause, rotated, swing, turned
from game.scene.stage.pieces import CupPiece

_AWAY = Pose(Vec3(14.0, -17.0, 4.5), turned(25, 0, -50))  # behind the player's eye, in every shot
_ROUND_THE_CUP = Vec3(1.2, -0.4, 0.6)
_LET_GO_SECONDS = 0.45
_FINGERS_OPEN, _THUMB_OPENS, _MOST_BEND = -26.0, 34.0, 85.0  # degrees

_WRIST_DEGREES = -47.0  # where the model has its wrist, round the cup from the right
# Of the two ends of the line that the cup turns about, the paw takes the one that is nearer to this.
_USUAL_SLIP = 18.0
_SLIP_ASIDE, _SLIP_SPEED = -32.0, 700.0  # degrees, and degrees a second
_PALM, _MOST_ALONG = Vec3(0.94, -0.34, 0), 50.0  # its side of the cup, and degrees about that
_ELBOW = Vec3(15.0, -9.0, 4.2)  # so far to the right that the sleeve passes behind held dice


class PlayersArm:
    """Its pose is that of an upright cup in its paw, as the model has it."""

    def __init__(self, cup: CupPiece) -> None:
        self._cup, self.track = cup, Track()
        self.pose = self._last_cup = _AWAY
        self.reach = 0.0  # from 0 when it is out of sight to 1 when it has the cup
        self.along = 0.0  # from 0 when its fingers go round the cup to 1 when they lie along it
        self._holding, self._slip = False, 0.0

    @property
    def has_cup(self) -> bool:
        return self._holding and self.reach == 1

    def take_cup(self, seconds: float) -> None:
        self._holding = True
        self.track.play([self._to(1.0, seconds)])

    def let_go(self, after: float = 0.0, reach: float = 0.0) -> None:
        """Holds the cup for so long, of which it may need `reach` to get there, and then leaves."""

        def route() -> Route:
            if after:
                self._holding = True
                yield self._to(1.0, reach)
                yield pause(after - reach)
            self._holding = False
            yield self._to(0.0, _LET_GO_SECONDS * self.reach)

        self.track.play(route())

    def advance(self, dt: float) -> bool:
        before, moved = self._slip, self.track.advance(dt)
        if not self.reach:
            return moved
        if self._holding:
            self._last_cup = self._cup.pose
        share = 1 - (1 - self.reach) ** 2  # it is quickest while it is out of the picture
        pose = _AWAY.towards(self._grip(self._last_cup, dt), share)
        self.pose = pose.moved(*_ROUND_THE_CUP * math.sin(math.pi * share**3))
        return moved or self._slip != before

    def _grip(self, cup: Pose, dt: float) -> Pose:
        """As the cup tips, the paw slips round toward the line that it turns about, as on a doorknob.

        It stays on top of a cup that lies on the felt, and comes to the front of one that stands aside.
        """
        axis = cup.turn.get_up()
        tipped, aloft = ease((0.98 - axis.z) / 0.6), ease((cup.place.z - 3.4) / 1.2)
        pivot = math.degrees(math.atan2(axis.y, axis.x)) - 90 - _WRIST_DEGREES
        near = _USUAL_SLIP + 0.3 * self._slip  # once there, it stays while the cup's mouth swings
        wanted = (pivot + 180 * round((near - pivot) / 180)) * tipped * aloft
        wanted += _SLIP_ASIDE * ease((cup.place.x - 4) / 5) * (1 - tipped)
        self._slip = min(max(wanted, self._slip - _SLIP_SPEED * dt), self._slip + _SLIP_SPEED * dt)
        # On top of a lying cup, the paw turns its fingers toward the mouth, to stay in line with the arm.
        self.along = ease((0.8 - axis.z) / 0.9) * ease(-axis.x / 0.8) * (1 - 0.75 * aloft)
        turned_on_palm = Pose(_PALM * (0.14 * self.along), about(_PALM, _MOST_ALONG * self.along))
        round_cup = Pose(Vec3(0, 0, -0.15 - 0.7 * ease((1 - axis.z) / 1.5)), turned(self._slip))
        return turned_on_palm.out_of(round_cup).out_of(cup)

    def _to(self, reach: float, seconds: float) -> Leg:
        start = self.reach

        def step(share: float) -> None:
            self.reach = start + (reach - start) * share if share < 1 else reach

        return seconds, step


def _to_elbow(wrist: Pose, straight: Vec3) -> Vec3:
    """In the paw's own axes. The wrist bends only so far, which keeps the sleeve out of the cup."""
    elbow = Vec3(max(_ELBOW.x, wrist.place.x + 4), min(_ELBOW.y, wrist.place.y - 4), _ELBOW.z)
    way = Pose(elbow).seen_from(wrist).place.normalized()
    return rotated(
        straight, about(straight.cross(way).normalized(), min(straight.angle_deg(way), _MOST_BEND))
    )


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
        wrist = Pose(Vec3(self._forearm.get_pos())).out_of(arm.pose)
        self._forearm.set_quat(swing(self._sleeve, _to_elbow(wrist, self._sleeve)))
        opened = ease((1 - arm.reach) / 0.3)
        self._fingers.set_h(_FINGERS_OPEN * max(opened, 0.45 * arm.along))
        self._thumb.set_h(_THUMB_OPENS * opened)
