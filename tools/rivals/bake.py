"""Paints all parts into one texture, with the soft shadows of their creases."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from scipy.ndimage import distance_transform_edt, gaussian_filter, map_coordinates

from tools.rivals.fields import MIRROR, Array, Z, unit
from tools.rivals.hulls import spread
from tools.rivals.parts import Mesh, Part, Texels

_MARGIN = 4
_SHADE_STEP = 0.09  # in die edges: how finely shadows are worked out
_SHADE_TINT = np.array([0.55, 0.82, 0.98])  # light that bounces in a crease is warm


@dataclass(frozen=True)
class Atlas:
    colours: Image.Image
    normals: Image.Image
    uvs: list[Array]


def bake(parts: list[Part], size: tuple[int, int], relief: float) -> Atlas:
    """`relief` shades the grain in the colours, for a model that is drawn without normals or fur."""
    scale, corners = _pack(parts, size)
    colours, slopes = np.full((size[1], size[0], 3), 0.2), np.zeros((size[1], size[0], 2))
    uvs = []
    for part, (x, y), light in zip(parts, corners, _open_sky(parts), strict=True):
        density = scale * part.detail
        texels, painted = _texels(part.mesh, density)
        coat = part.paint(texels)
        pixels = np.argwhere(painted).T
        seen = map_coordinates(
            light, (pixels - _MARGIN) / (density * _SHADE_STEP) + _MARGIN, order=1, mode="nearest"
        )
        patch = np.zeros((*painted.shape, 4))
        patch[painted, :3] = coat.colours * seen[:, None] ** _SHADE_TINT
        patch[painted, 3] = coat.heights
        patch = _filled(patch, painted)
        window = np.s_[y : y + len(patch), x : x + patch.shape[1]]
        grain = patch[..., 3] - gaussian_filter(patch[..., 3], 0.15 * density)
        colours[window] = patch[..., :3] * (1 + relief * grain.clip(-0.02, 0.02))[..., None]
        down, right = np.gradient(patch[..., 3] * density)
        slopes[window] = np.stack([-right, down], -1)
        uvs.append((_pixels(part.mesh, density) + (x, y) + 0.5) / size)
    colours = colours.clip(0, 1)
    encoded = np.where(colours < 0.0031308, 12.92 * colours, 1.055 * colours ** (1 / 2.4) - 0.055)
    normals = unit(np.insert(slopes, 2, 1, axis=-1)) / 2 + 0.5
    return Atlas(_picture(encoded), _picture(normals), uvs)


def _picture(values: Array) -> Image.Image:
    return Image.fromarray(np.round(values * 255).astype(np.uint8))


def _pixels(mesh: Mesh, density: float) -> Array:
    return (mesh.chart - mesh.chart.min(axis=0)) * density + _MARGIN


def _extent(mesh: Mesh, density: float) -> tuple[int, int]:
    width, height = np.ceil(np.ptp(mesh.chart, axis=0) * density) + 2 * _MARGIN + 1
    return int(width), int(height)


def _pack(parts: list[Part], size: tuple[int, int]) -> tuple[float, list[tuple[int, int]]]:
    """The most pixels to a die edge at which all patches fit, and where each then lies."""
    scale = 90.0
    while True:
        extents = [_extent(part.mesh, scale * part.detail) for part in parts]
        skyline, corners = np.zeros(size[0], int), [(0, 0)] * len(parts)
        for index in sorted(range(len(parts)), key=lambda index: -extents[index][0] * extents[index][1]):
            width, height = extents[index]
            starts = [x for x in (0, *np.flatnonzero(np.diff(skyline)) + 1) if x + width <= size[0]]
            y, x = min(((skyline[x : x + width].max(), x) for x in starts), default=(size[1], 0))
            if y + height > size[1]:
                break
            skyline[x : x + width], corners[index] = y + height, (x, y)
        else:
            return scale, corners
        scale *= 0.98


def _texels(mesh: Mesh, density: float) -> tuple[Texels, NDArray[np.bool_]]:
    """The surface under each pixel that the mesh covers, and which pixels those are."""
    corners = _pixels(mesh, density)[mesh.triangles]
    edges = (corners[:, 1:] - corners[:, :1]).transpose(0, 2, 1)
    picture = Image.new("I", _extent(mesh, density), -1)
    pen = ImageDraw.Draw(picture)
    for index in np.argsort(np.abs(np.linalg.det(edges))):
        pen.polygon(np.round(corners[index]).ravel().tolist(), fill=int(index))
    owners = np.asarray(picture)
    painted = owners >= 0
    owner = owners[painted]
    offsets = np.argwhere(painted)[:, ::-1] - corners[owner, 0]
    shares = np.einsum("nij,nj->ni", np.linalg.pinv(edges)[owner], offsets)
    shares = np.column_stack([1 - shares.sum(axis=1), shares]).clip(-0.3, 1.3)
    shares /= shares.sum(axis=1, keepdims=True)
    values = np.einsum(
        "ni,nij->nj", shares, np.hstack([mesh.points, mesh.normals, mesh.chart])[mesh.triangles[owner]]
    )
    return Texels(values[:, :3], unit(values[:, 3:6]), values[:, 6:]), painted


def _filled(patch: Array, painted: NDArray[np.bool_]) -> Array:
    return patch[tuple(distance_transform_edt(~painted, return_distances=False, return_indices=True))]


def _open_sky(parts: list[Part]) -> list[Array]:
    """For each part, a coarse picture of how much of the sky its surface sees."""
    samples = [_texels(part.mesh, 1 / _SHADE_STEP) for part in parts]
    solid = [(part, texels.points) for part, (texels, _) in zip(parts, samples, strict=True) if part.shading]
    blockers = np.vstack(
        [points for _, points in solid] + [points * MIRROR for part, points in solid if part.twin]
    )
    normals = np.vstack([texels.normals for texels, _ in samples])
    points = np.vstack([texels.points for texels, _ in samples]) + 0.13 * normals
    cell, cells = 0.14, 256
    seen, whole = np.zeros((2, len(points)))
    for ray in spread(64):
        across = unit(np.cross(ray, Z))
        plane = np.column_stack([across, np.cross(ray, across)]) / cell
        nearest = np.full(cells * cells, -np.inf)
        np.maximum.at(nearest, (blockers @ plane + cells / 2).astype(int) @ (cells, 1), blockers @ ray)
        gap = nearest[(points @ plane + cells / 2).astype(int) @ (cells, 1)] - points @ ray
        weight = np.maximum(normals @ ray - 0.15, 0)
        # What is far off may move away, so it counts for less.
        seen += weight * np.where(gap < 0.06, 1, np.clip(gap / 9, 0, 0.6))
        whole += weight
    shares = np.split(0.16 + 0.84 * seen / whole, np.cumsum([len(texels.points) for texels, _ in samples]))
    pictures = []
    for part, (_, painted), share in zip(parts, samples, shares, strict=False):
        picture = np.ones(painted.shape)
        picture[painted] = share**part.shaded
        pictures.append(gaussian_filter(_filled(picture, painted), 1.0))
    return pictures
