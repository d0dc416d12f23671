"""Many rounded rectangles in one draw call."""

import math
from array import array
from functools import cache

import numpy as np
from panda3d.core import (
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
    OmniBoundingVolume,
    Shader,
)

from game.resources import resource
from game.ui.kit.geometry import Rect
from game.ui.kit.style import Color

_FILLED = 1e5
_TWO_TRIANGLES = np.array([0, 1, 2, 0, 2, 3], np.uint32)
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


@cache
def _format() -> GeomVertexFormat:
    columns = GeomVertexArrayFormat()
    columns.add_column("vertex", 3, Geom.NT_float32, Geom.C_point)
    for name, size in (("tint", 4), ("place", 4), ("edge", 3)):
        columns.add_column(name, size, Geom.NT_float32, Geom.C_other)
    return GeomVertexFormat.register_format(columns)


@cache
def _shader() -> Shader:
    sources = (resource(f"shaders/ui_shape.{stage}").read_text("utf-8") for stage in ("vert", "frag"))
    return Shader.make(Shader.SL_GLSL, *sources)


class Shapes:
    """Measures are pixels."""

    def __init__(self) -> None:
        self._vertices = array("f")
        self._count = 0

    def add(
        self,
        rect: Rect,
        top: Color,
        bottom: Color,
        radius: float,
        blur: float = 1.0,
        stroke: float = _FILLED,
        angle: float = 0.0,
    ) -> None:
        half_w, half_h = rect.w / 2, rect.h / 2
        cx, cy, cos, sin = rect.cx, rect.cy, math.cos(angle), math.sin(angle)
        rest = (half_w, half_h, min(radius, half_w, half_h), 1 / blur, stroke)
        for side_x, side_y in _CORNERS:
            x, y = side_x * (half_w + blur / 2), side_y * (half_h + blur / 2)
            position = (cx + x * cos - y * sin, 0, -(cy + x * sin + y * cos))
            self._vertices.extend((*position, *(top if side_y < 0 else bottom), x, y, *rest))
        self._count += 1

    def extend(self, other: "Shapes") -> None:
        self._vertices.extend(other._vertices)
        self._count += other._count

    def attach_to(self, parent: NodePath) -> None:
        if not self._count:
            return
        data = GeomVertexData("shapes", _format(), Geom.UH_static)
        data.modify_array_handle(0).set_data(self._vertices.tobytes())
        triangles = GeomTriangles(Geom.UH_static)
        triangles.set_index_type(Geom.NT_uint32)
        corners = np.arange(0, 4 * self._count, 4, dtype=np.uint32)[:, None] + _TWO_TRIANGLES
        triangles.modify_vertices().modify_handle().set_data(corners.tobytes())
        geom = Geom(data)
        geom.add_primitive(triangles)
        node = GeomNode("shapes")
        node.add_geom(geom)
        node.set_bounds(OmniBoundingVolume())
        parent.attach_new_node(node, sort=-1).set_shader(_shader())
