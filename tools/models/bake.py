"""Bakes the soft shadows of everything that stands still: from the lamp, the room and the candle.

Each light is a cloud of point lights. For each of them, the models, as a dust of points, are projected on
the table, and every cell keeps the height of the highest point that falls on it.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import gaussian_filter

from game.scene.plan import CANDLE, LAMP, LAMP_RADIUS, LIGHTMAP_REACH
from tools.models import paint
from tools.models.mesh import Array, Mesh, Model, face_normals, join, unit

_LIGHTMAP_SIZE = 512
_CELL = 0.06
_REACH = 30.0
_POINTS_PER_AREA = 1300
_CLEARANCE = 0.11


class Baker:
    def __init__(self, meshes: Sequence[Mesh]) -> None:
        self._dust = _dust(join(meshes))
        disc = _spiral(160)
        # Spread evenly over a disc and lifted to the dome, directions are weighted as a matt floor sees them.
        dome = np.column_stack([disc, np.sqrt(1 - np.sum(disc**2, axis=1))])
        self._lights = (
            np.pad(_spiral(48), ((0, 0), (0, 1))) * LAMP_RADIUS + LAMP,
            dome * 500,
            np.pad(_spiral(16), ((0, 0), (0, 1))) * 0.3 + CANDLE,
        )

    def bake(self, model: Model) -> tuple[Model, Array]:
        """The model with light at its vertices, and the lightmap of the table and the felt."""
        size = 2 * LIGHTMAP_REACH
        x, y = paint.coordinates(_LIGHTMAP_SIZE, _LIGHTMAP_SIZE, size, size)
        whole = join(list(model.values()))
        ground = np.column_stack([x.ravel(), y.ravel(), np.zeros(x.size)])
        points = np.vstack([whole.positions + whole.normals * _CLEARANCE, ground])
        reached = np.column_stack([self._reached(points, whole.normals, light) for light in self._lights])
        lit, start = {}, 0
        for name, part in model.items():
            lit[name] = replace(
                part, light=part.light * _smoothed(part, reached[start : start + len(part.light)])
            )
            start += len(part.light)
        lightmap = gaussian_filter(reached[start:].reshape(*x.shape, 3), (0.7, 0.7, 0))
        border = paint.inside(np.maximum(np.abs(x), np.abs(y)) - LIGHTMAP_REACH + 1.2, 1.2)[..., None]
        return lit, 1 - (1 - lightmap) * border

    def _reached(self, points: Array, normals: Array, bulbs: Array) -> Array:
        seen, total = np.zeros((2, len(points)))
        for bulb in bulbs.astype(np.float32):
            highest = np.zeros(int(2 * _REACH / _CELL) ** 2, np.float32)
            dust = self._dust[self._dust[:, 2] < bulb[2] - 0.2]
            np.maximum.at(highest, _cells(dust, bulb), dust[:, 2])
            highest[0] = 0
            weight = np.ones(len(points))
            facing = np.sum(unit(bulb - points[: len(normals)]) * normals, axis=1)
            weight[: len(normals)] = np.clip(facing * 3, 1e-3, 1)
            seen += weight * (highest[_cells(points, bulb)] <= points[:, 2] + 0.03)
            total += weight
        return seen / total


def _smoothed(mesh: Mesh, light: Array) -> Array:
    """Evens each vertex out with its neighbours, which takes the streaks out of a shadow's edge."""
    total, count = np.zeros_like(light), np.zeros((len(light), 1))
    np.add.at(total, mesh.triangles, light[mesh.triangles].mean(axis=1, keepdims=True))
    np.add.at(count, mesh.triangles, 1)
    return (total + light) / (count + 1)


def _spiral(count: int) -> Array:
    turn = np.arange(count) * np.pi * (3 - np.sqrt(5))
    return np.stack([np.cos(turn), np.sin(turn)], axis=1) * np.sqrt((np.arange(count) + 0.5) / count)[:, None]


def _dust(mesh: Mesh) -> Array:
    rng = np.random.default_rng(0)
    areas = np.linalg.norm(face_normals(mesh.positions, mesh.triangles), axis=1) / 2
    chosen = np.repeat(np.arange(len(areas)), np.ceil(areas * _POINTS_PER_AREA).astype(int))
    weights = rng.dirichlet((1, 1, 1), len(chosen))
    return np.einsum("nc,ncx->nx", weights, mesh.positions[mesh.triangles[chosen]]).astype(np.float32)


def _cells(points: Array, bulb: Array) -> NDArray[np.int32]:
    """Where each point's shadow falls on the table; cell 0 stands for anywhere out of reach."""
    side = int(2 * _REACH / _CELL)
    stretch = bulb[2] / np.maximum(bulb[2] - points[:, 2], 1e-3)
    x, y = ((bulb[n] + (points[:, n] - bulb[n]) * stretch + _REACH) / _CELL for n in (0, 1))
    within = (x >= 0) & (x < side) & (y >= 0) & (y < side)
    return np.where(within, y.astype(np.int32) * side + x.astype(np.int32), 0)
