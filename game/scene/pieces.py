"""The things that move: the dice and the cup."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from panda3d.core import NodePath, Point3, Quat, Vec3

from game.physics import read_face, upright
from game.physics.layout import CUP_DEPTH
from game.scene import layers, plan
from game.scene.geometry import empty_node, fill
from game.scene.meshes import Mesh, load_model
from game.scene.motion import Animator, Level, ease, hop
from game.scene.themes import Material, blended
from game.scene.wardrobe import Wardrobe

_HOVER_LIFT = 0.14
_HOVER_GLOW = 0.14
_RIM_DEPTH = 0.4


@dataclass(frozen=True)
class Pose:
    place: Point3
    turn: Quat
    scale: float = 1.0

    @staticmethod
    def from_row(row: Iterable[float]) -> "Pose":
        x, y, z, *turn = row
        return Pose(Point3(x, y, z), Quat(*turn))

    @staticmethod
    def showing(face: int, place: Iterable[float], heading: float = 0.0) -> "Pose":
        return Pose(Point3(*place), Quat(*upright(face)) * about_vertical(heading))

    def towards(self, other: "Pose", share: float) -> "Pose":
        start, end = self.turn, other.turn
        if start.dot(end) < 0:
            end = -end
        turn = Quat(start * (1 - share) + end * share)
        turn.normalize()
        place = self.place + (other.place - self.place) * share
        return Pose(place, turn, self.scale + (other.scale - self.scale) * share)

    def raised(self, height: float) -> "Pose":
        return replace(self, place=self.place + Vec3(0, 0, height))


def about_vertical(degrees: float) -> Quat:
    turn = Quat()
    turn.set_from_axis_angle(degrees, Vec3.up())
    return turn


class Piece:
    def __init__(self, parent: NodePath, name: str, animator: Animator) -> None:
        self.path = parent.attach_new_node(name)
        self.pose = Pose(Point3(), Quat())
        self.hover = Level(animator)
        self._animator = animator

    def put(self, pose: Pose) -> None:
        self._animator.stop(self)
        self.pose = pose

    def move(self, target: Pose, seconds: float, height: float = 0.0, until: float = 1.0) -> None:
        """Eases there in an arc of that height, arriving when that share of the time has passed."""
        start = self.pose

        def step(share: float) -> None:
            eased = ease(share / until)
            self.pose = start.towards(target, eased).raised(height * hop(eased))

        self._animator.play(self, seconds, step)

    def distance_to(self, pose: Pose) -> float:
        return (pose.place - self.pose.place).length()


class Die(Piece):
    def __init__(self, parent: NodePath, index: int, animator: Animator) -> None:
        super().__init__(parent, f"die{index}", animator)
        self.yellow = Level(animator)
        self.advised = Level(animator)
        self.hidden = False
        self.leap = self.twirl = 0.0  # a celebration's, on top of the pose
        self.starred_faces: frozenset[int] | None = None  # None unless it is a joker
        self._model = empty_node(self.path, "model")
        self._seen: tuple[object, ...] = ()
        self._worn: tuple[object, ...] = ()

    @property
    def face(self) -> int | None:
        return read_face(self.pose.turn.get_hpr())

    def drop_into_cup(self, target: Pose, mouth: float, seconds: float) -> None:
        """Flies up over a cup's mouth, at that height, and falls in."""
        start = self.pose
        clearance = mouth + 0.9 - (start.place.z + target.place.z) / 2

        def step(share: float) -> None:
            pose = start.towards(target, ease((share - 0.12) / 0.56))
            rise = (target.place.z - start.place.z) * share + clearance * hop(share**1.15)
            self.pose = pose.raised(start.place.z + rise - pose.place.z)

        self._animator.play(self, seconds, step)

    def place(self) -> None:
        pose = self.pose.raised(self.leap + _HOVER_LIFT * self.hover.value)
        self.path.set_pos_quat(pose.place, pose.turn * about_vertical(self.twirl))

    def refresh(self, wardrobe: Wardrobe, eye: Point3) -> None:
        mesh = _die_mesh(wardrobe.quality, self.starred_faces)
        eye = self.path.get_relative_point(self.path.get_parent(), eye)
        if (mesh, eye) != self._seen:
            self._seen = mesh, eye
            facing = mesh.facing(eye)
            fill(self._model, mesh.vertices, np.concatenate([mesh.fringe(facing), mesh.triangles[facing]]))
        joker = self.starred_faces is not None
        worn = (wardrobe, joker, self.yellow.value, self.hover.value)
        if worn != self._worn:
            self._worn = worn
            plain, held = ("joker", "held_joker") if joker else ("die", "held")
            material = blended(wardrobe.materials[plain], wardrobe.materials[held], self.yellow.value)
            wardrobe.dress(self.path, _lit_up(material, self.hover.value))


class Cup(Piece):
    def __init__(self, parent: NodePath, animator: Animator) -> None:
        super().__init__(parent, "cup", animator)
        self.middle = self.path.attach_new_node("middle")
        self.middle.set_z(plan.CUP_MIDDLE)

        self._back, self._inside, self._front = (
            empty_node(self.path, name) for name in ("back", "inside", "front")
        )
        self._back.set_bin("fixed", layers.CUP_BACK)
        self._inside.set_bin("fixed", layers.CUP_BACK + 1)
        self._far_rim = empty_node(self._back, "far rim")
        self._far_rim.set_bin("fixed", layers.CUP_BACK + 2)
        self._front.set_bin("fixed", layers.CUP_FRONT)
        self._seen: tuple[object, ...] = ()
        self._worn: tuple[object, ...] = ()

    def holds(self, die: Die) -> bool:
        offset = self.pose.turn.conjugate().xform(die.pose.place - self.pose.place) / self.pose.scale
        return math.hypot(offset.x, offset.y) < plan.CUP_OUTER_RADIUS and 0 < offset.z < CUP_DEPTH

    def refresh(self, wardrobe: Wardrobe, eye: Point3) -> None:
        self.path.set_pos_quat_scale(self.pose.place, self.pose.turn, Vec3(self.pose.scale))
        eye = self.path.get_relative_point(self.path.get_parent(), eye)
        if (wardrobe.quality, eye) != self._seen:
            self._seen = wardrobe.quality, eye
            self._part_for(wardrobe.quality, eye)
        if (wardrobe, self.hover.value) != self._worn:
            self._worn = wardrobe, self.hover.value
            for path, name in ((self.path, "leather"), (self._inside, "lining")):
                wardrobe.dress(path, _lit_up(wardrobe.materials[name], 3 * self.hover.value))

    def _part_for(self, quality: str, eye: Point3) -> None:
        """Splits the cup into what lies behind the dice in it and what lies before them."""
        leather, lining = (load_model("cup")[f"{name}.{quality}"] for name in ("leather", "lining"))
        toward = np.array(tuple(eye), np.float32)
        facing = leather.facing(eye)
        rim = leather.centres[:, 2] > CUP_DEPTH - _RIM_DEPTH
        far_rim = rim & (leather.centres[:, :2] @ toward[:2] < 0)
        near_rim = rim & ~far_rim
        # On the side turned away, the ledges of the bands still face an eye that looks into the cup.
        turned_away = leather.centres[:, :2] @ toward[:2] < plan.CUP_OUTER_RADIUS**2
        behind = turned_away & ~rim & (eye.z > CUP_DEPTH)
        front = np.flatnonzero(facing & ~far_rim & ~behind)
        front = front[np.argsort(leather.centres[front] @ toward)]
        fringes = [leather.fringe(facing, among) for among in (~near_rim, near_rim)]
        fill(self._back, leather.vertices, np.concatenate([fringes[0], leather.triangles[facing & behind]]))
        fill(self._inside, lining.vertices, lining.triangles[lining.facing(eye)] if eye.z > CUP_DEPTH else ())
        fill(self._far_rim, leather.vertices, leather.triangles[facing & far_rim])
        fill(self._front, leather.vertices, np.concatenate([fringes[1], leather.triangles[front]]))


@lru_cache(maxsize=8)
def _die_mesh(quality: str, starred_faces: frozenset[int] | None) -> Mesh:
    if starred_faces is None:
        return load_model("die")[f"die.{quality}"]
    marks = [f"{'star' if face in starred_faces else 'pips'}{face}" for face in range(1, 7)]
    return Mesh.joined([load_model("joker")[f"joker.{quality}.{mark}"] for mark in marks])


def _lit_up(material: Material, amount: float) -> Material:
    return replace(material, glow=_HOVER_GLOW * amount)
