"""Flat glowing or coloured shapes: marks, sparks, confetti and the candle's flame."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from panda3d.core import ColorBlendAttrib, NodePath, Texture

from game.scene.geometry import empty_node, fill_quads
from game.scene.layers import MARKS, SPRITES
from game.scene.shaders import program
from game.scene.view import Point, Stance

_COLUMNS = (("vertex", 3), ("uv", 2), ("tint", 4))
_CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
PREMULTIPLIED = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one_minus_incoming_alpha
)


class Shape(IntEnum):
    """In their order on the sheet."""

    GLOW = 0
    SPARK = 1
    FRAME = 2
    POINTER = 3
    PAPER = 4
    STAR = 5
    FLAME = 6
    RING = 7


class Sprite(NamedTuple):
    shape: Shape
    place: Point
    size: float  # half its height
    colour: Point  # as on the screen; the fourth term is 0 for light and 1 for paint
    strength: float = 1.0
    lying: bool = False  # flat on the table, under the dice, instead of facing the camera
    angle: float = 0.0
    squash: float = 1.0


class Sprites:
    def __init__(self, parent: NodePath, sheet: Texture) -> None:
        root = parent.attach_new_node("sprites")
        root.set_shader(program("sprite"))
        root.set_shader_input("picture", sheet)
        root.set_attrib(PREMULTIPLIED)
        root.set_depth_test(False)
        root.set_depth_write(False)
        root.set_two_sided(True)
        self._lying, self._standing = empty_node(root, "lying"), empty_node(root, "standing")
        self._lying.set_bin("fixed", MARKS)
        self._standing.set_bin("fixed", SPRITES)

    def draw(self, sprites: Sequence[Sprite], stance: Stance) -> None:
        for path, lying, axes in (
            (self._lying, True, np.eye(3)[:2]),
            (self._standing, False, stance.axes[:2]),
        ):
            chosen = [sprite for sprite in sprites if sprite.lying == lying and sprite.strength > 0]
            if not chosen:
                path.node().remove_all_geoms()
                continue
            shape, place, size, colour, strength, _, angle, squash = map(np.array, zip(*chosen, strict=True))
            # As complex numbers, the corners turn by one multiplication.
            turn = size * (np.cos(angle) + 1j * np.sin(angle))
            corners = (_CORNERS[:, 0] * squash[:, None] + 1j * _CORNERS[:, 1]) * turn[:, None]
            points = place[:, None] + np.stack([corners.real, corners.imag], axis=-1) @ axes
            uvs = (_CORNERS * 0.495 + 0.5 + shape[:, None, None] * (1, 0)) / (len(Shape), 1)
            tints = np.repeat((colour * strength[:, None])[:, None], 4, axis=1)
            fill_quads(path, _COLUMNS, np.concatenate([points, uvs, tints], axis=-1))
