"""Smooths outlines without multisampling, which costs a software renderer more than all the rest together.

Every edge that may come to lie on a mesh's outline gets a strip. While it lies there, the shader opens the
strip into a fringe that fades out over a pixel (Sander et al., discontinuity edge overdraw), or into hairs.
"""

import numpy as np
from numpy.typing import NDArray
from panda3d.core import Geom

from game.scene.render.geometry import Mesh, make_geom

_LEAST_BEND = 0.02  # radians; a flatter edge is hardly ever on the outline


def _unit(vectors: NDArray) -> NDArray:
    return vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-12)


def make_fringes(mesh: Mesh, borders: bool = False) -> Geom:
    """With `borders`, the edges where the mesh ends get them too."""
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
    if borders:
        lone = np.delete(order, np.concatenate([shared, shared + 1]))
        one, other = np.concatenate([one, lone]), np.concatenate([other, lone])
    along = _unit(points[ends[one, 1]] - points[ends[one, 0]])
    left, right = facing[one // 3], facing[other // 3]
    # A border is as sharp as a blade.
    right = np.where((one == other)[:, None], 0.1 * np.cross(along, left) - left, right)
    bend = np.arctan2(np.sum(np.cross(left, right) * along, axis=1), np.sum(left * right, axis=1))
    ridge = bend > _LEAST_BEND
    # In the mesh's own order, so that the driver finds the shared inner corners among those it has just lit.
    chosen = np.flatnonzero(ridge)[np.argsort(one[ridge])]
    edges = ends[one[chosen]]
    count = len(points)
    rows = np.concatenate([np.arange(count), edges.ravel()])
    columns = {name: values[rows] for name, values in mesh.columns.items()}
    for name, values in (("left", np.insert(left, 3, 1, axis=1)), ("right", right), ("along", along)):
        columns[name] = np.vstack([np.zeros((count, values.shape[1])), np.repeat(values[chosen], 2, axis=0)])
    outer = count + np.arange(edges.size).reshape(-1, 2)
    triangles = np.hstack([edges, outer])[:, (0, 1, 3, 0, 3, 2)].reshape(-1, 3)
    return make_geom(Mesh(columns, triangles, mesh.skin))
