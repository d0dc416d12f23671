"""Takes a free paw from spot to spot, round the head and not through it."""

from collections.abc import Mapping

from panda3d.core import NodePath, Point3, Vec3

from game.scene.acting.manner import REST, Spot
from game.scene.stage.motion import Pose, ease, hop, pointing, turned
from game.scene.stage.paws import Grip, Paw
from game.scene.stage.puppet import Puppet

_HEAD_MIDDLE = Point3(0, -0.6, 1.8)  # from the head's bone
_CLEAR_OF_HEAD = 5.0
_OVERSHOOT = 0.5
_TUCKED_IN = (-0.2, -0.5, 0.0)  # the pull on an elbow between neighbours


class Reach:
    def __init__(self, puppet: Puppet, paw: Paw, spots: Mapping[str, Spot], tempo: float) -> None:
        self._puppet, self._paw, self._spots, self._tempo = puppet, paw, spots, tempo
        self._homes = {name: Vec3(bone.get_pos(puppet.root)) for name, bone in puppet.bones.items()}
        self._spot, self._start = REST, paw.rest
        self._share, self._seconds = 1.0, 1.0
        self._grip: Grip | None = None
        self._carrier: NodePath | None = None

    @property
    def ready(self) -> bool:
        """Whether the stage has done with the paw, and has laid it down."""
        return self._paw.free and (self._paw.wish is not None or self._paw.arrived)

    @property
    def arrived(self) -> bool:
        return self._share == 1

    def advance(self, dt: float, name: str, lift: float, slide: float, flap: float, curl: float) -> None:
        paw = self._paw
        name = REST if paw.beside_cup else name
        if name == REST and paw.wish is None:
            return
        if not self.ready:
            paw.wish, self._spot, self._share = None, REST, 1.0
            return
        setting_off = name != self._spot
        if setting_off:
            self._spot, self._start, self._share = name, paw.wish or paw.now, 0.0
            self._choose(name)
        goal = self._goal(lift, slide, flap, curl)
        distance = (goal.pose.place - self._start.pose.place).length()
        if setting_off:
            self._seconds = (0.2 + 0.032 * distance) / self._tempo * (1.3 if name == REST else 1)
        self._share = min(self._share + dt / self._seconds, 1.0)
        if self._share < 1:
            paw.wish = self._on_the_way(goal, distance)
        else:
            paw.wish = None if name == REST else goal

    def _choose(self, name: str) -> None:
        spot = self._spots.get(name)
        if spot and spot.crowded and self._paw.crowded:
            spot = self._spots.get(spot.crowded)
        if spot is None:
            self._grip = None
            return
        side = self._paw.side
        place, fingers, back, elbow = (
            Vec3(side * x, y, z)
            for x, y, z in (spot.at, spot.fingers, spot.back, _TUCKED_IN if self._paw.crowded else spot.elbow)
        )
        self._carrier = None
        if spot.bone:
            carrier = "chest" if spot.bone == "chest" else "head"
            homes, sided = self._homes, f"{spot.bone}.{'L' if side > 0 else 'R'}"
            bone = homes.get(sided, homes.get(spot.bone))
            if bone is None:  # a stand-in has no face to touch
                self._grip = None
                return
            place += bone - homes[carrier]
            self._carrier = self._puppet.bones[carrier]
        self._grip = Grip(Pose(place, pointing(fingers, back)), spot.curl, elbow)

    def _goal(self, lift: float, slide: float, flap: float, curl: float) -> Grip:
        grip, side = self._grip, self._paw.side
        if grip is None:
            return self._paw.rest
        place, turn, _size = grip.pose
        place = place + turn.get_up() * lift + Vec3(side * slide, 0, 0)
        pose = Pose(place, turned(side * flap) * turn)
        if self._carrier is None:
            # A crowded rival sits back from the table.
            pose = pose.moved(y=self._paw.rest.pose.place.y)
        else:
            frame = self._carrier.get_transform(self._puppet.root)
            pose = pose.out_of(Pose(Vec3(frame.get_pos()), frame.get_norm_quat()))
        return Grip(pose, min(max(grip.curl + curl, 0.0), 1.0), grip.elbow)

    def _on_the_way(self, goal: Grip, distance: float) -> Grip:
        """The paw swings out in an arc. In the air it goes a little too far, and comes back."""
        start, share = self._start, ease(self._share)
        pose, curl, elbow = start.towards(goal, share)
        arc = hop(share) * min(distance / 8, 1.0)
        place = pose.place + Vec3(self._paw.side * (0.0 if self._paw.crowded else 0.8), -1.1, 0.5) * arc
        if goal.pose.place.z > start.pose.place.z + 2:
            place.z += _OVERSHOOT * hop(self._share**3)
        head = self._puppet.root.get_relative_point(self._puppet.bones["head"], _HEAD_MIDDLE)
        first, last = (min((grip.pose.place - head).length(), _CLEAR_OF_HEAD) for grip in (start, goal))
        least, way = first + (last - first) * share + 0.6 * arc, place - head
        if way.length() < least:
            place = Vec3(head + way.normalized() * least)
        return Grip(Pose(place, pose.turn), curl, elbow)
