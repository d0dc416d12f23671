"""Soft solids, as functions that give each point's distance from the surface (negative inside)."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.spatial.transform import Rotation

Array = NDArray[np.float64]
Field = Callable[[Array], Array]
Vector = Array | Sequence[float]
X, Y, Z = np.eye(3)
MIRROR = np.array([-1.0, 1.0, 1.0])


def length(vectors: Array) -> Array:
    return np.sqrt(np.einsum("...i,...i", vectors, vectors))


def unit(vectors: ArrayLike) -> Array:
    values = np.asarray(vectors, float)
    return values / np.maximum(length(values), 1e-12)[..., None]


def ramp(values: ArrayLike, start: float | Array, end: float | Array) -> Array:
    """Eases from 0 at `start` to 1 at `end`, which may be the smaller."""
    share = np.clip((np.asarray(values) - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)


def turn(axis: ArrayLike, degrees: float) -> Array:
    return Rotation.from_rotvec(unit(axis) * degrees, degrees=True).as_matrix()


def left(points: Array) -> Array:
    """Folds the right side onto the left, so that what is made once is on both."""
    folded = points.copy()
    folded[..., 0] = np.abs(folded[..., 0])
    return folded


def egg(centre: Vector, radii: Vector, pitch: float = 0, roll: float = 0) -> Field:
    axes = turn(Y, roll) @ turn(X, pitch) / np.asarray(radii)

    def distance(points: Array) -> Array:
        scaled = (points - centre) @ axes
        size = length(scaled)
        return size * (size - 1) / np.maximum(length(scaled / radii), 1e-9)

    return distance


def limb(start: Vector, end: Vector, start_radius: float, end_radius: float) -> Field:
    span = np.subtract(end, start)

    def distance(points: Array) -> Array:
        share = np.clip((points - start) @ span / (span @ span), 0, 1)
        radius = start_radius + (end_radius - start_radius) * share
        return length(points - start - share[..., None] * span) - radius

    return distance


def pair(field: Field) -> Field:
    return lambda points: field(left(points))


def melt(softness: float, first: Field, *others: Field) -> Field:
    def distance(points: Array) -> Array:
        nearest = first(points)
        for other in others:
            second = other(points)
            overlap = np.maximum(softness - np.abs(nearest - second), 0)
            nearest = np.minimum(nearest, second) - overlap**2 / (4 * softness)
        return nearest

    return distance


def outward(field: Field, points: Array, step: float = 0.05) -> Array:
    return unit(np.stack([field(points + d) - field(points - d) for d in np.eye(3) * step], -1))


def surface(field: Field, inside: ArrayLike, directions: ArrayLike, reach: float = 8) -> Array:
    """Where rays from within leave the solid."""
    starts, rays = np.broadcast_arrays(np.asarray(inside, float), unit(directions))
    near = np.zeros(starts.shape[:-1])
    for halving in range(1, 15):
        far = near + reach / 2**halving
        near = np.where(field(starts + rays * far[..., None]) < 0, far, near)
    return starts + rays * near[..., None]


def front(field: Field, places: ArrayLike, depth: float = -0.6) -> Array:
    """The points of the solid that one sees at these (x, z) from straight ahead."""
    return surface(field, np.insert(np.asarray(places, float), 1, depth, axis=-1), -Y)
