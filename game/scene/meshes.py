"""Loads the models, and finds their outlines.

Multisampling costs a software renderer more than all the rest together. Instead, the edges that lie on a
model's outline get a fringe one pixel wide, which fades out (Sander et al., discontinuity edge overdraw).
"""

from collections.abc import Sequence
from functools import cache
from typing import cast

import gltf
import numpy as np
from numpy.typing import NDArray
from panda3d.core import ColorBlendAttrib, Filename, GeomNode, NodePath, Point3

from game.resources import resource
from game.scene.geometry import Floats, vertex_data

_COLUMNS = (("vertex", 3), ("normal", 3), ("tangent", 4), ("uv", 2), ("baked", 4))
_GLTF_COLUMNS = ("vertex", "normal", "tangent", "texcoord.0", "color")

Indices = NDArray[np.integer]
Flags = NDArray[np.bool_]

# Bodies are blended as fringes are, since a software renderer compiles a shader anew for each blend mode.
BLENDED = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add,
    ColorBlendAttrib.O_incoming_alpha,
    ColorBlendAttrib.O_one_minus_incoming_alpha,
    ColorBlendAttrib.M_add,
    ColorBlendAttrib.O_one,
    ColorBlendAttrib.O_one_minus_incoming_alpha,
)


class Mesh:
    def __init__(self, rows: Floats, triangles: Indices) -> None:
        self.rows, self.triangles = rows, triangles
        # Every vertex comes twice: on the surface, and on the outer edge of a fringe.
        self.vertices = vertex_data(_COLUMNS, [np.insert(rows, rows.shape[1], w, axis=1) for w in (1, 0)])
        a, b, c = corners = rows[:, :3][triangles.T]
        self.centres = (a + b + c) / 3
        # A pip's hollow is shaded as level, and is taken to face as the face round it does.
        shading = rows[:, 3:6][triangles.T]
        level = (shading == shading[0]).all(axis=(0, 2))
        self._normals = np.where(level[:, None], shading[0], np.cross(b - a, c - a))
        self._offsets = np.sum(self._normals * corners, axis=2).max(axis=0)
        self._left, self._right, ends = self._ridges()
        start, end, outer = ends[:, 0], ends[:, 1], len(rows)
        fringes = np.stack([end, start, start + outer, end, start + outer, end + outer], axis=1)
        # A fringe carries on from whichever of its two triangles faces the eye, and is wound as that one is.
        self._fringes = np.stack([fringes[:, ::-1], fringes]).reshape(2, -1, 2, 3)

    @staticmethod
    def joined(meshes: Sequence["Mesh"]) -> "Mesh":
        starts = np.cumsum([0] + [len(mesh.rows) for mesh in meshes[:-1]])
        rows = np.vstack([mesh.rows for mesh in meshes])
        triangles = [mesh.triangles + start for mesh, start in zip(meshes, starts, strict=True)]
        return Mesh(rows, np.vstack(triangles))

    def facing(self, eye: Point3) -> Flags:
        """Which triangles face that point."""
        return self._normals @ np.array((eye.x, eye.y, eye.z), np.float32) > self._offsets

    def fringe(self, facing: Flags, among: Flags | None = None) -> Indices:
        """The triangles of the fringe along the outline, or along the part of it by those triangles."""
        left = facing[self._left]
        chosen = np.flatnonzero(left != facing[self._right])
        if among is not None:
            chosen = chosen[among[self._left[chosen]]]
        return self._fringes[left[chosen].astype(int), chosen].reshape(-1, 3)

    def _ridges(self) -> tuple[Indices, ...]:
        """The edges where two triangles meet and bend outward: the two triangles, and the edge's ends."""
        points = self.rows[:, :3]
        places = np.rint(points * 2000).astype(np.int64) @ (1 << 40, 1 << 20, 1)
        welded = np.unique(places, return_inverse=True)[1]
        ends = self.triangles[:, (0, 1, 1, 2, 2, 0)].reshape(-1, 2)
        start, end = welded[ends.T]
        keys = np.minimum(start, end) * len(points) + np.maximum(start, end)
        order = np.argsort(keys)
        shared = np.flatnonzero(np.diff(keys[order]) == 0)
        one, other = order[shared], order[shared + 1]
        left, right = one // 3, other // 3
        far_corner = points[self.triangles[right, (other + 2) % 3]]
        convex = np.sum(self._normals[left] * far_corner, axis=1) < self._offsets[left]
        return left[convex], right[convex], ends[one[convex]]


@cache
def load_model(name: str) -> dict[str, Mesh]:
    """A model's parts by name."""
    model = NodePath(gltf.load_model(Filename.from_os_specific(str(resource(f"models/{name}.glb")))))
    parts = {}
    for path in model.find_all_matches("**/+GeomNode"):
        geom = cast(GeomNode, path.node()).get_geom(0)
        data = geom.get_vertex_data()
        table = np.frombuffer(data.get_array(0).get_handle().get_data(), np.float32).reshape(
            data.get_num_rows(), -1
        )
        columns = [data.get_format().get_column(column) for column in _GLTF_COLUMNS]
        rows = np.hstack([table[:, c.get_start() // 4 :][:, : c.get_num_components()] for c in columns])
        corners = np.frombuffer(geom.get_primitive(0).get_vertices().get_handle().get_data(), np.uint16)
        parts[path.get_parent().get_name()] = Mesh(rows, corners.reshape(-1, 3).astype(np.int32))
    return parts
