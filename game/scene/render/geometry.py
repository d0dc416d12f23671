"""Moves vertices from numpy to Panda3D."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from panda3d.core import (
    Geom,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    TransformTable,
)

CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
_QUAD = np.array([0, 1, 2, 0, 2, 3])
_CONTENTS: dict[str, Any] = {"vertex": Geom.C_point, "normal": Geom.C_normal, "color": Geom.C_color}


@dataclass(frozen=True)
class Mesh:
    columns: Mapping[str, NDArray]  # each has a row for every vertex
    triangles: NDArray[np.integer]
    skin: TransformTable | None = None

    def part(self, chosen: NDArray[np.bool_]) -> "Mesh":
        """The chosen triangles."""
        if chosen.all():
            return self
        used, corners = np.unique(self.triangles[chosen], return_inverse=True)
        columns = {name: values[used] for name, values in self.columns.items()}
        return replace(self, columns=columns, triangles=corners.reshape(-1, 3))


@cache
def _format(columns: tuple[tuple[str, int], ...]) -> GeomVertexFormat:
    array = GeomVertexArrayFormat()
    for name, size in columns:
        array.add_column(name, size, Geom.NT_float32, _CONTENTS.get(name, Geom.C_other))
    return GeomVertexFormat.register_format(GeomVertexFormat(array))


def make_geom(mesh: Mesh) -> Geom:
    columns = mesh.columns
    layout = _format(tuple((name, values.shape[1]) for name, values in columns.items()))
    vertices = GeomVertexData("vertices", layout, Geom.UH_static)
    vertices.modify_array_handle(0).set_data(np.hstack(list(columns.values()), dtype=np.float32).tobytes())
    if mesh.skin:
        vertices.set_transform_table(mesh.skin)
    primitive = GeomTriangles(Geom.UH_static)
    primitive.set_index_type(Geom.NT_uint32)
    primitive.modify_vertices().modify_handle().set_data(np.asarray(mesh.triangles, np.uint32).tobytes())
    geom = Geom(vertices)
    geom.add_primitive(primitive)
    return geom


def make_quads(columns: Mapping[str, NDArray]) -> Geom:
    """Every four rows are the corners of one."""
    return make_geom(Mesh(columns, np.arange(0, len(columns["vertex"]), 4)[:, None] + _QUAD))


def square() -> Geom:
    """From -1 to 1 in x and y."""
    return make_quads({"vertex": np.column_stack([CORNERS, np.zeros(4)])})
