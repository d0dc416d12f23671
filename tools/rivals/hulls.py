"""Meshes of solids whose whole surface can be seen from one point inside: heads, paws, noses."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial import ConvexHull

from tools.rivals.fields import MIRROR, Array, Field, Vector, length, outward, surface, unit
from tools.rivals.parts import Mesh

_BEND = 0.9  # a turn of one radian earns as many vertices as this much distance


def spread(count: int) -> Array:
    """Directions spread evenly over the sphere."""
    index = np.arange(count) + 0.5
    z, angle = 1 - 2 * index / count, index * np.pi * (3 - 5**0.5)
    return np.column_stack([np.sqrt(1 - z**2) * np.cos(angle), np.sqrt(1 - z**2) * np.sin(angle), z])


def hull(
    field: Field,
    centre: Vector,
    triangles: int,
    seams: Array | None = None,
    importance: Callable[[Array], Array] = lambda points: np.ones(len(points)),
) -> Mesh:
    """Vertices go where the surface bends and matters, after the `seams`, which it must have.

    The solid is symmetric about its centre's x, and so is the mesh.
    """
    middle = np.asarray(centre, float)
    rays = spread(max(6000, 5 * triangles))
    angles = np.linspace(0, 2 * np.pi, 400, endpoint=False)
    profile = np.column_stack([0 * angles, np.cos(angles), np.sin(angles)])
    points = surface(field, middle, np.vstack([profile, rays[rays[:, 0] > 0.01]]))
    marks = np.hstack([points, _BEND * outward(field, points)])
    worth = importance(points)
    on_profile = np.arange(len(points)) < len(profile)
    worth[on_profile] *= 1.3
    room = np.where(on_profile, 99, 2.2 * (points[:, 0] - middle[0]))
    chosen = [] if seams is None else list(seams)
    for seam in chosen:
        room = np.minimum(room, length(points - seam))
    while len(chosen) < triangles / 2 + 2:
        best = int(np.argmax(room * worth))
        chosen.append(points[best])
        if not on_profile[best]:
            chosen.append(middle + (points[best] - middle) * MIRROR)
        room = np.minimum(room, length(marks - marks[best]))
    vertices = np.array(chosen)
    directions = unit(vertices - middle)
    faces = ConvexHull(directions).simplices.astype(np.int64)
    inward = np.linalg.det(directions[faces]) < 0
    faces[inward] = faces[inward, ::-1]
    step = 0.05 + 0.2 * float(np.median(length(vertices[faces[:, 0]] - vertices[faces[:, 1]])))
    return Mesh(vertices, outward(field, vertices, step), np.zeros((len(vertices), 2)), faces)


def halves(mesh: Mesh, centre: Vector, axis: ArrayLike) -> tuple[Mesh, Mesh]:
    """The sides towards and away from `axis`, each laid flat as a disc."""
    near = unit(mesh.centres - centre) @ unit(axis) > -0.1
    return _disc(mesh.only(near), centre, unit(axis)), _disc(mesh.only(~near), centre, -unit(axis))


def _disc(mesh: Mesh, centre: Vector, axis: Array) -> Mesh:
    offsets = mesh.points - centre
    across = unit(np.cross(np.roll(axis, 1), axis))
    flat = unit(offsets @ np.column_stack([across, np.cross(axis, across)]))
    angle = np.arccos(np.clip(unit(offsets) @ axis, -1, 1))
    chart = flat * (2 * np.sin(angle / 2) * length(offsets).mean())[:, None]
    return Mesh(mesh.points, mesh.normals, chart, mesh.triangles)
