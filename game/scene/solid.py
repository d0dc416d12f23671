"""Loads the models, and draws them with smooth outlines.

Multisampling costs a software renderer more than all the rest together. Instead, the edges that lie on a
model's outline get a fringe one pixel wide, which fades out (Sander et al., discontinuity edge overdraw).
"""

from collections.abc import Sequence
from functools import cache

import gltf
import numpy as np
from numpy.typing import NDArray
from panda3d.core import CullFaceAttrib, Filename, NodePath, Point3, TransparencyAttrib

from game.resources import resource
from game.scene.geometry import Floats, empty_node, fill, vertex_data

_COLUMNS = (("vertex", 3), ("normal", 3), ("tangent", 4), ("uv", 2), ("baked", 4))
_GLTF_COLUMNS = ("vertex", "normal", "tangent", "texcoord.0", "color")

# The order of drawing. Fringes are blended, so they come after everything that may be behind them.
RECEIVER_SORT, SHADOW_SORT, MARK_SORT, BODY_SORT, FRINGE_SORT, SPRITE_SORT = range(6)


class Mesh:
    def __init__(self, rows: Floats, triangles: NDArray[np.integer]) -> None:
        self.rows, self.triangles = rows, triangles
        # Every vertex comes twice: on the surface, and on the outer edge of a fringe.
        self.vertices = vertex_data(_COLUMNS, [np.insert(rows, rows.shape[1], w, axis=1) for w in (1, 0)])
        a, b, c = rows[:, :3][triangles.T]
        self._normals = np.cross(b - a, c - a)
        self._offsets = np.sum(self._normals * a, axis=1)
        self._left, self._right, ends = self._ridges()
        start, end, outer = ends[:, 0], ends[:, 1], len(rows)
        self._fringes = np.stack([start, end, end + outer, start, end + outer, start + outer], axis=1)

    @staticmethod
    def joined(meshes: Sequence["Mesh"]) -> "Mesh":
        starts = np.cumsum([0] + [len(mesh.rows) for mesh in meshes[:-1]])
        triangles = [mesh.triangles + start for mesh, start in zip(meshes, starts, strict=True)]
        return Mesh(np.vstack([mesh.rows for mesh in meshes]), np.vstack(triangles))

    def fringe(self, eye: Point3) -> NDArray[np.integer]:
        """The triangles of the fringe along the outline, as seen from that point."""
        facing = self._normals @ np.array(eye, np.float32) > self._offsets
        return self._fringes[facing[self._left] != facing[self._right]]

    def _ridges(self) -> tuple[NDArray[np.integer], ...]:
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
        geom = path.node().get_geom(0)
        data = geom.get_vertex_data()
        table = np.frombuffer(data.get_array(0).get_handle().get_data(), np.float32).reshape(
            data.get_num_rows(), -1
        )
        columns = [data.get_format().get_column(column) for column in _GLTF_COLUMNS]
        rows = np.hstack([table[:, c.get_start() // 4 :][:, : c.get_num_components()] for c in columns])
        corners = np.frombuffer(geom.get_primitive(0).get_vertices().get_handle().get_data(), np.uint16)
        parts[path.get_parent().get_name()] = Mesh(rows, corners.reshape(-1, 3).astype(np.int32))
    return parts


class Solid:
    """One mesh in the scene, with its fringe."""

    def __init__(self, parent: NodePath, name: str, mesh: Mesh, sort: int = BODY_SORT) -> None:
        self.path = parent.attach_new_node(name)
        self._body = empty_node(self.path, "body")
        self._body.set_bin("fixed", sort)
        self._fringe = empty_node(self.path, "fringe")
        self._fringe.set_bin("fixed", FRINGE_SORT)
        self._fringe.set_transparency(TransparencyAttrib.M_alpha)
        self._fringe.set_attrib(CullFaceAttrib.make(CullFaceAttrib.M_cull_none))
        self._fringe.set_depth_write(False)
        self._eye: Point3 | None = None
        self.set_mesh(mesh)

    def set_mesh(self, mesh: Mesh) -> None:
        self._mesh, self._eye = mesh, None
        fill(self._body, mesh.vertices, mesh.triangles)

    def outline(self, eye: Point3 | None) -> None:
        """Fringes the outline as seen from that point in the world; None takes the fringe away."""
        if eye is None:
            self._eye = None
            self._fringe.node().remove_all_geoms()
            return
        local = self.path.get_relative_point(self.path.get_top(), eye)
        if local != self._eye:
            self._eye = local
            fill(self._fringe, self._mesh.vertices, self._mesh.fringe(local))
