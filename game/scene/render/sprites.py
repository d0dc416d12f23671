"""Flat glowing or coloured shapes: sparks, confetti and halos."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np
from panda3d.core import ColorBlendAttrib, GeomNode, NodePath, OmniBoundingVolume, Texture

from game.scene.render import textures
from game.scene.render.geometry import CORNERS, make_quads
from game.scene.render.programs import program

_PREMULTIPLIED = ColorBlendAttrib.make(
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
    place: tuple[float, ...]
    size: float  # half its height
    colour: tuple[float, ...]  # as on the screen; the fourth term is 0 for light and 1 for paint
    strength: float = 1.0
    lying: bool = False  # flat on the table, instead of facing the camera
    angle: float = 0.0
    squash: float = 1.0


@cache
def _sheet() -> Texture:
    return textures.shipped("models/pieces/sprites.png")


def overlay(parent: NodePath, recipe: str) -> "NodePath[GeomNode]":
    """A node for paint and light over the solid things. Its shader places it, so it is never culled."""
    path = parent.attach_new_node(GeomNode(recipe))
    path.node().set_bounds(OmniBoundingVolume())
    path.node().set_final(True)
    path.set_shader(program(recipe))
    path.set_attrib(_PREMULTIPLIED)
    path.set_depth_write(False)
    path.set_two_sided(True)
    path.set_bin("fixed", 0)
    return path


class Sprites:
    def __init__(self, parent: NodePath) -> None:
        self.node = overlay(parent, "sprite")
        self.node.set_shader_input("picture", _sheet(), textures.SMOOTH)

    def draw(self, sprites: Sequence[Sprite]) -> None:
        """They stay until others are drawn."""
        self.node.node().remove_all_geoms()
        rows = [
            (*place, *colour, shape, size, strength, lying, angle, squash)
            for shape, place, size, colour, strength, lying, angle, squash in sprites
            if strength > 0
        ]
        if rows:
            table = np.repeat(np.array(rows, np.float32), 4, axis=0)
            columns = {
                "vertex": table[:, :3],
                "tint": table[:, 3:7],
                "form": table[:, 7:10],
                "turn": table[:, 10:],
            }
            self.node.node().add_geom(make_quads(columns | {"corner": np.tile(CORNERS, (len(rows), 1))}))
