"""Meshes made of rings: sleeves, ears, tails, whiskers, beads."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.interpolate import CubicSpline, PchipInterpolator

from tools.rivals.fields import Array, Vector, X, Z, length, unit
from tools.rivals.parts import Mesh, Triangles


def grid_triangles(columns: int, rows: int) -> Triangles:
    index = np.arange(columns * rows).reshape(columns, rows)
    a, b, c, d = index[:-1, :-1], index[1:, :-1], index[1:, 1:], index[:-1, 1:]
    return np.stack([a, b, c, a, c, d], axis=-1).reshape(-1, 3)


def sheet(points: Array, normals: Array, chart: Array) -> Mesh:
    """Joins points[column, row], facing the way that the normals do."""
    mesh = Mesh(
        points.reshape(-1, 3), normals.reshape(-1, 3), chart.reshape(-1, 2), grid_triangles(*points.shape[:2])
    )
    a, b, c = mesh.points[mesh.triangles.T]
    faces = np.cross(b - a, c - a)
    if np.sum(faces * mesh.normals[mesh.triangles[:, 0]]) < 0:
        mesh = Mesh(mesh.points, mesh.normals, mesh.chart, mesh.triangles[:, ::-1])
    return mesh.only(length(faces) > 1e-7)


def hemmed(mesh: Mesh, wanted: NDArray[np.bool_]) -> Mesh:
    """Folds a hidden triangle under each edge where the mesh ends, if both its ends are `wanted`.

    Without multisampling, the renderer smooths only edges between a face that is seen and one that is not.
    """
    corners = mesh.triangles[:, (0, 1, 2, 1, 2, 0, 2, 0, 1)].reshape(-1, 3)
    _, edge, uses = np.unique(np.sort(corners[:, :2]), axis=0, return_inverse=True, return_counts=True)
    start, end, third = corners[(uses[edge] == 1) & wanted[corners[:, :2]].all(axis=1)].T
    a, b, c = mesh.points[[start, end, third]]
    up = unit(np.cross(b - a, c - a))
    tips = (a + b) / 2 + 0.05 * unit(np.cross(up, b - a)) - 0.008 * up
    return Mesh(
        np.vstack([mesh.points, tips]),
        np.vstack([mesh.normals, mesh.normals[start]]),
        np.vstack([mesh.chart, (mesh.chart[start] + mesh.chart[end]) / 2]),
        np.vstack([mesh.triangles, np.column_stack([end, start, len(mesh.points) + np.arange(len(tips))])]),
    )


def travelled(path: Array) -> Array:
    return np.concatenate([[0], np.cumsum(length(np.diff(path, axis=0)))])


def curve(through: ArrayLike, count: int) -> Array:
    """Evenly spaced points on a smooth line."""
    knots = np.asarray(through, float)
    along = travelled(knots)
    return CubicSpline(along, knots, bc_type="natural")(np.linspace(0, along[-1], count))


def loft(
    stations: ArrayLike,
    rings: int | Sequence[float],
    sides: int,
    across: Vector = X,
    *,
    pointed: bool = False,
    hollow: float = 0,
    warp: Callable[[Array], Array] = lambda points: points,
) -> Mesh:
    """A tube through rows of x, y, z, half width (towards `across`) and half depth.

    An end of width 0 is round, or `pointed`. The chart runs round from the front (across x direction),
    and along. `hollow` presses the front in, as in an ear. `rings` are placed by how the surface bends,
    unless they are given as shares of the length.
    """
    rows = np.asarray(stations, float)
    knots = travelled(rows[:, :3])
    along = knots[-1] * (1 - np.cos(np.linspace(0, np.pi, 241))) / 2
    spine = CubicSpline(knots, rows[:, :3], bc_type="natural")
    power = 1 if pointed else 2
    radii = np.maximum(PchipInterpolator(knots, rows[:, 3:] ** power)(along), 0) ** (1 / power)
    heading = unit(spine(along, 1))
    facing = unit(np.cross(across, heading))
    sideways = np.cross(heading, facing)

    def ring(angles: Array) -> Array:
        sin, cos = np.sin(angles)[:, None, None], np.cos(angles)[:, None, None]
        depth = cos - hollow * np.maximum(cos, 0) ** 3 - 0.45 * hollow * cos**2
        return warp(spine(along) + sideways * radii[:, :1] * sin + facing * radii[:, 1:] * depth)

    angles = np.linspace(-np.pi, np.pi, sides + 1)
    points = ring(angles)
    step = np.pi / sides / 2
    normals = unit(np.cross(ring(angles + step) - ring(angles - step), np.gradient(points, axis=1)))
    for end, inner in ((0, 2), (-1, -3)):
        if radii[end].max() < 1e-6:
            normals[:, end] = normals[:, inner]
    outline = travelled(np.column_stack([spine(along), radii.mean(axis=1)]))
    bend = travelled(normals.transpose(1, 0, 2).reshape(len(along), -1)) / np.sqrt(sides + 1)
    effort = outline / outline[-1] + 0.8 * bend / max(bend[-1], 1.0)
    if isinstance(rings, int):
        kept = np.searchsorted(effort, np.linspace(0, effort[-1], rings + 1))
    else:
        kept = np.searchsorted(along, np.multiply(rings, along[-1]))
    kept = np.unique(kept.clip(0, len(along) - 1))
    chart = np.stack(np.meshgrid(angles * radii.mean(axis=1).max(), outline[kept], indexing="ij"), -1)
    return sheet(points[:, kept], normals[:, kept], chart)


def cord(path: ArrayLike, radii: ArrayLike, rings: int, sides: int, across: Vector = Z) -> Mesh:
    """A round strand, whose radii are spread evenly along it."""
    points, widths = np.asarray(path, float), np.atleast_1d(np.asarray(radii, float))
    radius = np.interp(np.linspace(0, 1, len(points)), np.linspace(0, 1, len(widths)), widths)
    return loft(np.column_stack([points, radius, radius]), rings, sides, across, pointed=True)


def bead(centre: Vector, radii: ArrayLike, rings: int, sides: int) -> Mesh:
    """Its poles are ahead and behind, so that its `sides` make the outline that is seen."""
    size = np.broadcast_to(np.asarray(radii, float), 3)
    around, up = np.meshgrid(
        np.linspace(-np.pi, np.pi, sides + 1), np.linspace(0, np.pi, rings + 1), indexing="ij"
    )
    sphere = np.stack([np.sin(around) * np.sin(up), np.cos(up), np.cos(around) * np.sin(up)], -1)
    return sheet(centre + sphere * size, unit(sphere / size), np.stack([around, up], -1) * size.mean())


def rounded(corners: ArrayLike, cuts: int) -> Array:
    """A closed outline with its corners cut off `cuts` times, each of which doubles its points."""
    points = np.asarray(corners, float)
    for _ in range(cuts):
        following = np.roll(points, -1, axis=0)
        points = np.stack([0.78 * points + 0.22 * following, 0.22 * points + 0.78 * following], 1).reshape(
            -1, 2
        )
    return points
