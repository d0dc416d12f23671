"""Moves vertices between numpy and Panda3D."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d.core import (
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
    OmniBoundingVolume,
)

Floats = NDArray[np.floating]
Columns = tuple[tuple[str, int], ...]

_QUAD = np.array([0, 1, 2, 0, 2, 3])


@cache
def _format(columns: Columns) -> GeomVertexFormat:
    array = GeomVertexArrayFormat()
    for name, size in columns:
        array.add_column(name, size, Geom.NT_float32, Geom.C_point if name == "vertex" else Geom.C_other)
    return GeomVertexFormat.register_format(GeomVertexFormat(array))


def vertex_data(columns: Columns, rows: ArrayLike) -> GeomVertexData:
    data = GeomVertexData("vertices", _format(columns), Geom.UH_static)
    data.modify_array_handle(0).set_data(np.asarray(rows, np.float32).tobytes())
    return data


def empty_node(parent: NodePath, name: str) -> "NodePath[GeomNode]":
    """A node for `fill`. It is never culled, which spares working out its bounds at every change."""
    node = GeomNode(name)
    node.set_bounds(OmniBoundingVolume())
    node.set_final(True)
    return parent.attach_new_node(node)


def fill(path: "NodePath[GeomNode]", vertices: GeomVertexData, corners: ArrayLike) -> None:
    """Replaces what the node draws with these triangles."""
    path.node().remove_all_geoms()
    if not np.size(corners):
        return
    triangles = GeomTriangles(Geom.UH_static)
    triangles.set_index_type(Geom.NT_uint16)
    triangles.modify_vertices().modify_handle().set_data(np.asarray(corners, np.uint16).tobytes())
    geom = Geom(vertices)
    geom.set_bounds(OmniBoundingVolume())
    geom.add_primitive(triangles)
    path.node().add_geom(geom)


def fill_quads(path: "NodePath[GeomNode]", columns: Columns, quads: ArrayLike) -> None:
    """`quads` has four rows of vertices for each."""
    rows = np.asarray(quads)
    fill(path, vertex_data(columns, rows), np.arange(len(rows))[:, None] * 4 + _QUAD)
