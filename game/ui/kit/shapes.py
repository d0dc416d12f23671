"""Many rounded rectangles in one draw call."""

import math
from array import array
from functools import cache, lru_cache

from panda3d.core import (
    ColorAttrib,
    Geom,
    GeomNode,
    GeomPrimitive,
    GeomTriangles,
    GeomTristrips,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    GeomVertexWriter,
    NodePath,
    Shader,
)

from game.resources import resource
from game.ui.kit.geometry import Rect
from game.ui.kit.style import Color

_FILLED = 1e5
_TWO_TRIANGLES = (0, 1, 2, 0, 2, 3)
_WORTH_A_HOLE = 150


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


@lru_cache(maxsize=64)
def _corners(quads: int) -> bytes:
    return array("I", [4 * quad + corner for quad in range(quads) for corner in _TWO_TRIANGLES]).tobytes()


def flat_quad(rect: Rect, top: Color, bottom: Color) -> GeomNode:
    data = GeomVertexData("flat", GeomVertexFormat.get_v3c4(), Geom.UH_static)
    vertices, colors = GeomVertexWriter(data, "vertex"), GeomVertexWriter(data, "color")
    for y, color in ((rect.y, top), (rect.bottom, bottom)):
        for x in (rect.x, rect.right):
            vertices.add_data3(x, 0, -y)
            colors.add_data4(*color)
    strip = GeomTristrips(Geom.UH_static)
    strip.add_next_vertices(4)
    strip.close_primitive()
    return _node_of(data, strip)


def _node_of(data: GeomVertexData, primitive: GeomPrimitive) -> GeomNode:
    geom = Geom(data)
    geom.add_primitive(primitive)
    node = GeomNode(data.name)
    node.add_geom(geom)
    node.set_attrib(ColorAttrib.make_vertex())
    return node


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
        hole: Rect | None = None,
    ) -> None:
        """The `hole` or an outline's inside is left out: a software renderer pays for every pixel."""
        half_w, half_h = rect.w / 2, rect.h / 2
        cx, cy, cos, sin = rect.cx, rect.cy, math.cos(angle), math.sin(angle)
        radius = min(radius, half_w, half_h)
        rest = (half_w, half_h, radius, 1 / blur, stroke)
        out_x, out_y = half_w + blur / 2, half_h + blur / 2
        in_x, in_y = (half - radius - stroke - blur for half in (half_w, half_h))
        if min(in_x, in_y) > 0 and in_x * in_y > _WORTH_A_HOLE:
            hole = rect.centred(2 * in_x, 2 * in_y)
        quads = [(-out_x, -out_y, out_x, out_y)]
        if hole:
            left, up, right, down = hole.x - cx, hole.y - cy, hole.right - cx, hole.bottom - cy
            sides = [(-out_x, up, left, down), (right, up, out_x, down)]
            quads = [(-out_x, -out_y, out_x, up), *sides, (-out_x, down, out_x, out_y)]
        for left, up, right, down in quads:
            for x, y in ((left, up), (right, up), (right, down), (left, down)):
                position = (cx + x * cos - y * sin, 0, -(cy + x * sin + y * cos))
                self._vertices.extend((*position, *(top if y < 0 else bottom), x, y, *rest))
        self._count += len(quads)

    def extend(self, other: "Shapes") -> None:
        self._vertices.extend(other._vertices)
        self._count += other._count

    def attach_to(self, parent: NodePath, sort: int) -> None:
        if not self._count:
            return
        data = GeomVertexData("shapes", _format(), Geom.UH_static)
        data.modify_array_handle(0).set_data(self._vertices.tobytes())
        triangles = GeomTriangles(Geom.UH_static)
        triangles.set_index_type(Geom.NT_uint32)
        triangles.modify_vertices().modify_handle().set_data(_corners(self._count))
        parent.attach_new_node(_node_of(data, triangles), sort).set_shader(_shader())
