"""What the camera sees: where it is, where it looks, and which part of that picture fills the window."""

from collections.abc import Iterable
from typing import NamedTuple

from panda3d.core import Camera, NodePath, Vec2, Vec3

from game.scene.stage.motion import UP, Pose, pointing

Pixels = tuple[float, float, float, float]  # x, y, width and height, from the window's top left
Size = tuple[int, int]


class View(NamedTuple):
    eye: Pose
    corner: Vec2  # the window's top left, on a film one unit in front of the eye
    pixel: float  # a pixel's width on that film
    focus: float

    @staticmethod
    def framing(eye: Vec3, target: Vec3, points: Iterable[Vec3], frame: Pixels, focus: Vec3) -> "View":
        """The closest view that has all the points inside the frame."""
        pose = Pose(eye, pointing(target - eye, UP))
        across, up = zip(*(_on_film(pose, point) for point in points), strict=True)
        x, y, width, height = frame
        pixel = max((max(across) - min(across)) / width, (max(up) - min(up)) / height)
        left = (max(across) + min(across)) / 2 - pixel * (x + width / 2)
        top = (max(up) + min(up)) / 2 + pixel * (y + height / 2)
        return View(pose, Vec2(left, top), pixel, (focus - eye).dot(pose.turn.get_forward()))

    def towards(self, other: "View", share: float) -> "View":
        if share >= 1:
            return other
        return View(
            self.eye.towards(other.eye, share),
            self.corner + (other.corner - self.corner) * share,
            self.pixel + (other.pixel - self.pixel) * share,
            self.focus + (other.focus - self.focus) * share,
        )

    def to_pixels(self, point: Vec3) -> tuple[float, float]:
        across, up = _on_film(self.eye, point)
        return (across - self.corner.x) / self.pixel, (self.corner.y - up) / self.pixel

    def bounds(self, points: Iterable[Vec3]) -> Pixels:
        xs, ys = zip(*map(self.to_pixels, points), strict=True)
        return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)

    def on_level(self, x: float, y: float, height: float) -> tuple[float, float]:
        """The point of a level plane that lies under a pixel."""
        ray = self.eye.turn.xform(Vec3(self.corner.x + x * self.pixel, 1, self.corner.y - y * self.pixel))
        # A pointer above the horizon is taken as far away.
        point = self.eye.place + ray * ((self.eye.place.z - height) / max(-ray.z, 1e-3))
        return point.x, point.y

    def aim(self, camera: "NodePath[Camera]", size: Size) -> None:
        width, height = size[0] * self.pixel, size[1] * self.pixel
        lens = camera.node().get_lens()
        lens.set_film_size(width, height)
        lens.set_focal_length(1)
        lens.set_film_offset(self.corner.x + width / 2, self.corner.y - height / 2)
        camera.set_pos_quat(self.eye.place, self.eye.turn)


def _on_film(eye: Pose, point: Vec3) -> tuple[float, float]:
    seen = eye.turn.conjugate().xform(point - eye.place)
    depth = max(seen.y, 0.5)
    return seen.x / depth, seen.z / depth
