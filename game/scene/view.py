"""What the camera sees: where it stands, where it looks, and which part of that picture fills the window."""

from dataclasses import dataclass
from functools import cached_property
from typing import cast

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import Camera, NodePath, PerspectiveLens, RenderState, ShaderAttrib

from game.scene.geometry import Floats

Rect = tuple[float, float, float, float]  # x, y, width and height in pixels, from the window's top left
Size = tuple[int, int]
Point = tuple[float, ...]


@dataclass(frozen=True)
class Stance:
    eye: Point
    target: Point

    @cached_property
    def axes(self) -> Floats:
        """Right, up and forward."""
        forward = np.subtract(self.target, self.eye)
        right = np.cross(forward, (0, 0, 1))
        axes = np.array([right, np.cross(right, forward), forward], float)
        return axes / np.linalg.norm(axes, axis=1, keepdims=True)

    def on_film(self, points: ArrayLike) -> Floats:
        """Where points fall on a film one unit in front of the eye."""
        local = (np.asarray(points) - self.eye) @ self.axes.T
        return local[..., :2] / local[..., 2:]


@dataclass(frozen=True)
class View:
    stance: Stance
    film: Point  # the window's left, bottom, right and top on the film

    @staticmethod
    def framing(stance: Stance, points: ArrayLike, stage: Rect, size: Size) -> "View":
        """The closest view that has all the points inside the stage."""
        spots = stance.on_film(points)
        low, high = spots.min(axis=0), spots.max(axis=0)
        x, y, width, height = stage
        per_pixel = np.max((high - low) / (width, height))
        corner = (low + high) / 2 - per_pixel * np.array((x + width / 2, size[1] - y - height / 2))
        return View(stance, tuple(np.concatenate([corner, corner + per_pixel * np.array(size)]).tolist()))

    @property
    def width(self) -> float:
        return self.film[2] - self.film[0]

    @property
    def height(self) -> float:
        return self.film[3] - self.film[1]

    def towards(self, other: "View", share: float) -> "View":
        if share >= 1:
            return other

        def mixed(start: Point, end: Point) -> Point:
            return tuple(a + (b - a) * share for a, b in zip(start, end, strict=True))

        stance = Stance(
            mixed(self.stance.eye, other.stance.eye), mixed(self.stance.target, other.stance.target)
        )
        return View(stance, mixed(self.film, other.film))

    def contains(self, other: "View") -> bool:
        """Whether the other view is a crop of this one."""
        margins = np.subtract(other.film, self.film) * (1, 1, -1, -1)
        return self.stance == other.stance and bool(margins.min() > -1e-9)

    def to_pixels(self, points: ArrayLike, size: Size) -> Floats:
        left, _bottom, _right, top = self.film
        return (self.stance.on_film(points) - (left, top)) / (self.width, -self.height) * size

    def on_plane(self, x: float, y: float, size: Size, height: float) -> tuple[float, float]:
        """The point of a level plane that lies under a pixel."""
        spot = (self.film[0] + x / size[0] * self.width, self.film[3] - y / size[1] * self.height, 1)
        ray = spot @ self.stance.axes
        # A pointer above the horizon is taken as far away.
        point = self.stance.eye + ray * (self.stance.eye[2] - height) / max(-ray[2], 1e-3)
        return float(point[0]), float(point[1])

    def aim(self, camera: NodePath, size: Size) -> None:
        node = cast(Camera, camera.node())
        left, bottom, right, top = self.film
        lens = node.get_lens()
        lens.set_film_size(self.width, self.height)
        lens.set_focal_length(1)
        lens.set_film_offset((left + right) / 2, (bottom + top) / 2)
        camera.set_pos(*self.stance.eye)
        camera.look_at(*self.stance.target)
        pixel = ShaderAttrib.make().set_shader_input("pixel", (2 / size[0], 2 / size[1]))
        node.set_initial_state(RenderState.make(pixel))


def make_camera(scene: NodePath) -> "NodePath[Camera]":
    lens = PerspectiveLens()
    lens.set_near_far(4, 400)
    return scene.attach_new_node(Camera("camera", lens))
