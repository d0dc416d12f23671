"""Triangle meshes, and the few ways of making them that the models need."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.spatial.transform import Rotation

Array = NDArray[np.float64]


@dataclass(frozen=True)
class Mesh:
    positions: Array
    normals: Array
    uvs: Array
    triangles: NDArray[np.int64]
    light: Array  # the vertices' colours, which multiply the material's

    def placed(self, at: ArrayLike = (0, 0, 0), heading: float = 0.0, pitch: float = 0.0) -> "Mesh":
        turn = Rotation.from_euler("xz", (pitch, heading), degrees=True).as_matrix()
        return replace(self, positions=self.positions @ turn.T + at, normals=self.normals @ turn.T)

    def dimmed(self, share: ArrayLike) -> "Mesh":
        return replace(self, light=self.light * np.reshape(share, (-1, 1)))


# A model is its parts, each named `material` or `node/material`.
Model = dict[str, Mesh]


def unit(vectors: Array) -> Array:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)


def face_normals(positions: Array, triangles: NDArray[np.int64]) -> Array:
    """Each as long as twice its triangle's area."""
    a, b, c = positions[triangles.T]
    return np.cross(b - a, c - a)


def make(positions: ArrayLike, uvs: ArrayLike, triangles: ArrayLike) -> Mesh:
    """A smooth mesh. Normals are weighted by area, so a bevel bends and the face beside it stays flat."""
    points = np.asarray(positions, float).reshape(-1, 3)
    corners = np.asarray(triangles).reshape(-1, 3)
    faces = face_normals(points, corners)
    solid = np.linalg.norm(faces, axis=1) > 1e-9
    corners, faces = corners[solid], faces[solid]
    welded = np.unique(points.round(5) + 0.0, axis=0, return_inverse=True)[1].ravel()
    sums = np.zeros_like(points)
    np.add.at(sums, welded[corners], faces[:, None])
    return Mesh(
        points, unit(sums[welded]), np.asarray(uvs, float).reshape(-1, 2), corners, np.ones_like(points)
    )


def join(meshes: Sequence[Mesh]) -> Mesh:
    starts = np.cumsum([0] + [len(mesh.positions) for mesh in meshes])
    return Mesh(
        np.concatenate([mesh.positions for mesh in meshes]),
        np.concatenate([mesh.normals for mesh in meshes]),
        np.concatenate([mesh.uvs for mesh in meshes]),
        np.concatenate([mesh.triangles + start for mesh, start in zip(meshes, starts, strict=False)]),
        np.concatenate([mesh.light for mesh in meshes]),
    )


def grid_triangles(columns: int, rows: int) -> NDArray[np.int64]:
    index = np.arange(columns * rows).reshape(columns, rows)
    a, b, c, d = index[:-1, :-1], index[1:, :-1], index[1:, 1:], index[:-1, 1:]
    return np.stack([a, b, c, a, c, d], axis=-1).reshape(-1, 3)


def grid(points: Array, u: ArrayLike, v: ArrayLike) -> Mesh:
    """A sheet through points[column, row], facing whoever sees columns go right and rows go up."""
    uvs = np.stack(np.meshgrid(np.asarray(u), np.asarray(v), indexing="ij"), axis=-1)
    return make(points, uvs, grid_triangles(*points.shape[:2]))


def distances(path: Array) -> Array:
    return np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(path, axis=0), axis=1))])


def shares(path: Array) -> Array:
    along = distances(path)
    return along / along[-1]


def arc(centre: tuple[float, float], radius: float, start: float, end: float, steps: int = 4) -> Array:
    angles = np.radians(np.linspace(start, end, steps + 1))
    return np.stack([np.cos(angles), np.sin(angles)], axis=1) * radius + centre


def lathe(profile: ArrayLike, sides: int = 40, v: ArrayLike | None = None) -> Mesh:
    """Turns (radius, height) points about z. The profile runs up the outside and down the inside."""
    path = np.asarray(profile, float)
    around = arc((0, 0), 1, 0, 360, sides)
    points = np.empty((sides + 1, len(path), 3))
    points[..., :2] = around[:, None] * path[None, :, :1]
    points[..., 2] = path[:, 1]
    return grid(points, np.linspace(0, 1, sides + 1), shares(path) if v is None else v)


def rounded_rectangle(half_x: float, half_y: float, radius: float, step: float = 0.5) -> Array:
    """A closed anticlockwise outline, as rows of x, y and the outward direction."""
    x, y = half_x - radius, half_y - radius
    corners = []
    for quarter, centre in enumerate([(x, y), (-x, y), (-x, -y), (x, -y)]):
        outward = arc((0, 0), 1, quarter * 90, quarter * 90 + 90, 5)
        corners.append(np.hstack([outward * radius + centre, outward]))
    rows = []
    for corner, following in zip(corners, corners[1:] + corners[:1], strict=True):
        steps = int(np.linalg.norm(following[0] - corner[-1]) / step) + 1
        rows += [corner, np.linspace(corner[-1], following[0], steps + 1)[1:-1]]
    return np.vstack([*rows, corners[0][:1]])


def sweep(outline: Array, profile: ArrayLike) -> Mesh:
    """Runs (outward offset, height) points round an outline; the texture's coordinates are lengths."""
    path = np.asarray(profile, float)
    points = np.empty((len(outline), len(path), 3))
    points[..., :2] = outline[:, None, :2] + outline[:, None, 2:] * path[None, :, :1]
    points[..., 2] = path[:, 1]
    return grid(points, distances(outline[:, :2]), distances(path))


def fan(outline: Array, height: float) -> Mesh:
    """A level lid on a closed outline."""
    flat = np.vstack([outline[:, :2], [(0, 0)]])
    ring = np.arange(len(outline) - 1)
    triangles = np.stack([ring, ring + 1, np.full_like(ring, len(outline))], axis=1)
    return make(np.column_stack([flat, np.full(len(flat), height)]), flat, triangles)


def from_above(mesh: Mesh, half_x: float, half_y: float) -> Mesh:
    """Lays the whole texture on a rectangle about the origin."""
    return replace(mesh, uvs=mesh.positions[:, :2] / (2 * half_x, 2 * half_y) + 0.5)
