"""The things that move: the dice and the cup."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace

from panda3d.core import NodePath, Point3, Quat, Vec3

from game.physics import read_face, upright
from game.physics.layout import CUP_DEPTH
from game.scene import plan
from game.scene.motion import Animator, Level, ease, hop
from game.scene.solid import Mesh, Solid, load_model
from game.scene.themes import Material, blended
from game.scene.wardrobe import Wardrobe

_HOVER_LIFT = 0.14
_HOVER_GLOW = 0.14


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
        self.leap = self.twirl = 0.0  # a celebration's, on top of the pose
        self._joker = False
        self._solid = Solid(self.path, "model", load_model("die")["die"])
        self._worn: tuple[object, ...] = ()

    @property
    def face(self) -> int | None:
        return read_face(self.pose.turn.get_hpr())

    def set_joker(self, mesh: Mesh | None) -> None:
        self._joker = mesh is not None
        self._solid.set_mesh(mesh or load_model("die")["die"])

    def drop_into_cup(self, target: Pose, mouth: float, seconds: float) -> None:
        """Flies up over a cup's mouth, at that height, and falls in."""
        start = self.pose
        clearance = mouth + 0.9 - (start.place.z + target.place.z) / 2

        def step(share: float) -> None:
            pose = start.towards(target, ease((share - 0.12) / 0.56))
            rise = (target.place.z - start.place.z) * share + clearance * hop(share**1.15)
            self.pose = pose.raised(start.place.z + rise - pose.place.z)

        self._animator.play(self, seconds, step)

    def refresh(self, wardrobe: Wardrobe, eye: Point3 | None) -> None:
        pose = self.pose.raised(self.leap + _HOVER_LIFT * self.hover.value)
        self.path.set_pos_quat(pose.place, pose.turn * about_vertical(self.twirl))
        self._solid.outline(eye)
        worn = (wardrobe, self._joker, self.yellow.value, self.hover.value)
        if worn != self._worn:
            self._worn = worn
            plain, held = ("joker", "held_joker") if self._joker else ("die", "held")
            material = blended(wardrobe.materials[plain], wardrobe.materials[held], self.yellow.value)
            wardrobe.dress(self.path, _lit_up(material, self.hover.value))


class Cup(Piece):
    def __init__(self, parent: NodePath, animator: Animator) -> None:
        super().__init__(parent, "cup", animator)
        self.middle = self.path.attach_new_node("middle")
        self.middle.set_z(plan.CUP_MIDDLE)
        self._solids = {name: Solid(self.path, name, mesh) for name, mesh in load_model("cup").items()}
        self._worn: tuple[object, ...] = ()

    def holds(self, die: Die) -> bool:
        offset = self.pose.turn.conjugate().xform(die.pose.place - self.pose.place) / self.pose.scale
        return math.hypot(offset.x, offset.y) < plan.CUP_OUTER_RADIUS and 0 < offset.z < CUP_DEPTH

    def refresh(self, wardrobe: Wardrobe, eye: Point3 | None) -> None:
        self.path.set_pos_quat_scale(self.pose.place, self.pose.turn, Vec3(self.pose.scale))
        worn = (wardrobe, self.hover.value)
        for name, solid in self._solids.items():
            solid.outline(eye)
            if worn != self._worn:
                wardrobe.dress(solid.path, _lit_up(wardrobe.materials[name], 3 * self.hover.value))
        self._worn = worn


def joker_mesh(starred_faces: Iterable[int]) -> Mesh:
    parts, starred = load_model("joker"), set(starred_faces)
    return Mesh.joined(
        [parts[f"joker.{'star' if face in starred else 'pips'}{face}"] for face in range(1, 7)]
    )


def _lit_up(material: Material, amount: float) -> Material:
    return replace(material, glow=_HOVER_GLOW * amount)
