"""Smooths outlines without multisampling, which costs a software renderer more than all the rest together.

Every edge that may come to lie on a mesh's outline gets a strip. While it lies there, the shader opens the
strip into a fringe that fades out over a pixel (Sander et al., discontinuity edge overdraw), or into hairs.
"""

import numpy as np
from numpy.typing import NDArray
from panda3d.core import Geom

from game.scene.render.geometry import Mesh, make_quads

_LEAST_BEND = 0.02  # radians; a flatter edge is hardly ever on the outline


def _unit(vectors: NDArray) -> NDArray:
    return vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-12)


def make_fringes(mesh: Mesh) -> Geom:
    points = mesh.columns["vertex"]
    a, b, c = points[mesh.triangles.T]
    facing = _unit(np.cross(b - a, c - a))
    # A seam in the texture doubles vertices, but it is no border.
    places = np.rint(points * 2000).astype(np.int64) @ (1 << 40, 1 << 20, 1)
    welded = np.unique(places, return_inverse=True)[1]
    ends = mesh.triangles[:, (0, 1, 1, 2, 2, 0)].reshape(-1, 2)
    start, end = welded[ends.T]
    keys = np.minimum(start, end) * len(points) + np.maximum(start, end)
    order = np.argsort(keys)
    shared = np.flatnonzero(np.diff(keys[order]) == 0)
    one, other = order[shared], order[shared + 1]
    along = _unit(points[ends[one, 1]] - points[ends[one, 0]])
    left, right = facing[one // 3], facing[other // 3]
    bend = np.arctan2(np.sum(np.cross(left, right) * along, axis=1), np.sum(left * right, axis=1))
    ridge = bend > _LEAST_BEND
    corners = ends[one[ridge]][:, (0, 1, 1, 0)].ravel()
    columns = {name: values[corners] for name, values in mesh.columns.items()}
    outer = np.tile((0.0, 0.0, 1.0, 1.0), ridge.sum())
    columns["left"] = np.column_stack([np.repeat(left[ridge], 4, axis=0), outer])
    columns["right"] = np.repeat(right[ridge], 4, axis=0)
    columns["along"] = np.repeat(along[ridge], 4, axis=0)
    return make_quads(columns, mesh.skin)
