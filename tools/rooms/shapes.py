"""The solids that rooms are built of.

Every surface is a grid of points. A grid unrolls into a rectangle, so it is its own piece of the lightmap.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import ImageColor
from scipy.interpolate import CubicSpline
from scipy.spatial.transform import Rotation

Array = NDArray[np.float64]
Points = Sequence[Sequence[float]] | Array

_WORN_EDGE = 1.3  # bevels are painted lighter, as a model maker would dry-brush them


def to_linear(levels: ArrayLike) -> Array:
    shares = np.asarray(levels) / 255
    return np.where(shares < 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)


def linear(code: str) -> Array:
    return to_linear(ImageColor.getrgb(f"#{code}"))


@dataclass(frozen=True)
class Paint:
    """A material, tinted. Its texture repeats every `tile` units, or is stretched to fit if that is 0."""

    material: str
    code: str = "ffffff"
    tile: float = 12.0
    shade: float = 1.0

    def shaded(self, factor: float) -> "Paint":
        return replace(self, shade=self.shade * factor)

    def tinted(self, code: str) -> "Paint":
        return replace(self, code=code)


@dataclass(frozen=True, eq=False)
class Patch:
    """Arrays are [row, column]. Seen from the front, columns run to the right and rows run up."""

    material: str
    points: Array
    normals: Array
    uvs: Array
    colours: Array
    solid: NDArray[np.bool_]  # for each cell: False makes a hole

    def triangles(self) -> NDArray[np.int64]:
        rows, columns = self.points.shape[:2]
        first = np.arange(rows * columns).reshape(rows, columns)[:-1, :-1][self.solid]
        corners = (first[:, None] + [0, 1, columns + 1, 0, columns + 1, columns]).reshape(-1, 3)
        a, b, c = self.points.reshape(-1, 3)[corners.T]
        return corners[np.linalg.norm(np.cross(b - a, c - a), axis=1) > 1e-7]


@dataclass(frozen=True)
class Shape:
    patches: tuple[Patch, ...] = ()

    def __add__(self, other: "Shape") -> "Shape":
        return Shape(self.patches + other.patches)

    def _each(self, change: Callable[[Patch], Patch]) -> "Shape":
        return Shape(tuple(map(change, self.patches)))

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        return self._each(lambda patch: replace(patch, points=np.add(patch.points, (x, y, z))))

    def turned(self, z: float = 0, x: float = 0, y: float = 0) -> "Shape":
        """Degrees about the origin's axes: y first, then x, then z."""
        matrix = Rotation.from_euler("yxz", (y, x, z), degrees=True).as_matrix().T
        return self._each(lambda p: replace(p, points=p.points @ matrix, normals=p.normals @ matrix))

    def scaled(self, *factors: float) -> "Shape":
        """By one positive factor, or one for each axis."""
        return self._each(lambda p: replace(p, points=p.points * factors, normals=unit(p.normals / factors)))

    def mirrored(self) -> "Shape":
        """The shape together with its mirror image in x."""

        def flip(p: Patch) -> Patch:
            points, normals = (values[:, ::-1] * (-1, 1, 1) for values in (p.points, p.normals))
            return Patch(p.material, points, normals, p.uvs[:, ::-1], p.colours[:, ::-1], p.solid[:, ::-1])

        return self + self._each(flip)

    def around(self, count: int, start: float = 0) -> "Shape":
        return group(self.turned(start + 360 * index / count) for index in range(count))

    def coloured(self, tint: Callable[[Array], ArrayLike]) -> "Shape":
        """Multiplies the colours by what `tint` gives for the points, which are [row, column, axis]."""
        return self._each(lambda p: replace(p, colours=p.colours * np.atleast_3d(tint(p.points))))

    def projected(self, tile: float) -> "Shape":
        """With the texture laid on from above, its middle at the origin."""
        return self._each(lambda patch: replace(patch, uvs=patch.points[..., :2] / tile + 0.5))


def group(shapes: Iterable[Shape]) -> Shape:
    return Shape(tuple(patch for shape in shapes for patch in shape.patches))


def unit(vectors: Array) -> Array:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)


def running(lengths: Array) -> Array:
    return np.concatenate([[0], np.cumsum(lengths)])


def steps(points: Array, axis: int) -> Array:
    return np.linalg.norm(np.diff(points, axis=axis), axis=-1)


def curve(points: Points, count: int) -> Array:
    """`count` points on a smooth line through the given ones."""
    return CubicSpline(np.linspace(0, 1, len(points)), points, bc_type="natural")(np.linspace(0, 1, count))


def arc(radius: float, start: float = 0, end: float = 360, count: int = 17) -> Array:
    angles = np.radians(np.linspace(start, end, count))
    return radius * np.stack([np.cos(angles), np.sin(angles)], axis=1)


def _directions(points: Array, axis: int) -> Array:
    """Weighted to the longer neighbour, so that a flat stretch beside a bevel is shaded flat."""
    line = np.moveaxis(points, axis, 0)
    along = np.gradient(line, axis=0)
    if np.allclose(line[0], line[-1]):
        along[0] = along[-1] = line[1] - line[-2]
    return np.moveaxis(along, 0, axis)


def sheet(points: Array, paint: Paint, normals: Array | None = None) -> Shape:
    if normals is None:
        # Drawn a little towards its neighbours, a row that is pinched to a point still has directions.
        eased = points + 1e-3 * np.concatenate([points[1:2], points[1:-1], points[-2:-1]])
        normals = unit(np.cross(unit(_directions(eased, 1)), unit(_directions(eased, 0))))
    u, v = running(steps(points, 1).max(axis=0)), running(steps(points, 0).max(axis=1))
    if paint.tile:
        uvs = np.stack(np.meshgrid(u, v), axis=-1) / paint.tile
        if paint.material.endswith(".wood"):
            # The grain runs the long way, and no two boards are cut from the same place.
            uvs = (uvs[..., ::-1] if v[-1] > u[-1] else uvs) + np.sin(points.sum() * 91.7 + np.arange(2))
    else:
        uvs = np.stack(np.meshgrid(u / u[-1], v / v[-1]), axis=-1)
    colours = np.broadcast_to(linear(paint.code) * paint.shade, points.shape)
    return Shape(
        (Patch(paint.material, points, normals, uvs, colours, np.ones((len(v) - 1, len(u) - 1), bool)),)
    )


def upright(xs: ArrayLike, zs: ArrayLike, paint: Paint) -> Shape:
    """A flat grid at y = 0 that faces the player."""
    x, z = np.meshgrid(np.asarray(xs, float), np.asarray(zs, float))
    return sheet(np.stack([x, 0 * x, z], axis=-1), paint)


def card(width: float, height: float, paint: Paint) -> Shape:
    return upright([-width / 2, width / 2], [-height / 2, height / 2], paint)


def box(width: float, depth: float, height: float, paint: Paint, bevel: float = 0.18) -> Shape:
    """Stands on the origin."""
    half = np.array([width, depth, height]) / 2
    bevel = min(bevel, 0.9 * half.min())
    core = half - bevel
    stops = [np.unique([-h, -c, c, h]) for h, c in zip(half, core, strict=True)]
    patches = []
    for across, up, out, side in (
        (0, 2, 1, -1),
        (0, 2, 1, 1),
        (1, 2, 0, 1),
        (1, 2, 0, -1),
        (0, 1, 2, 1),
        (0, 1, 2, -1),
    ):
        way = side * (-1 if out == 1 else 1)
        points = np.zeros((len(stops[up]), len(stops[across]), 3))
        points[..., across], points[..., up] = np.meshgrid(stops[across] * way, stops[up])
        points[..., out] = side * half[out]
        inner = np.clip(points, -core, core)
        normals = unit(points - inner) if bevel else np.broadcast_to(side * np.eye(3)[out], points.shape)
        (face,) = sheet(inner + bevel * normals, paint, normals).patches
        worn = np.where(np.abs(normals[..., out, None]) < 0.9, _WORN_EDGE, 1)
        patches.append(replace(face, colours=face.colours * worn))
    return Shape(tuple(patches)).at(z=half[2])


def lathe(profile: Points, paint: Paint, sides: int = 12, smooth: int = 0) -> Shape:
    """Turns (radius, z) pairs, given from the bottom up, about z. The seam faces away from the player."""
    radii, heights = (curve(profile, smooth) if smooth else np.array(profile, float)).T
    ring = np.maximum(radii, 0)[:, None, None] * arc(1, 90, 450, sides + 1)
    return sheet(np.dstack([ring, np.repeat(heights[:, None], sides + 1, axis=1)]), paint)


def drum(radius: float, height: float, paint: Paint, sides: int = 12, bevel: float = 0.12) -> Shape:
    bevel = min(bevel, height / 2.5)
    inner = radius - bevel
    profile = [(0, 0), (inner, 0), (radius, bevel), (radius, height - bevel), (inner, height), (0, height)]
    return lathe(profile, paint, sides)


def ball(radius: float, paint: Paint, sides: int = 10) -> Shape:
    return lathe(arc(radius, -90, 90, sides // 2 + 2), paint, sides)


def cushion(
    width: float, depth: float, height: float, paint: Paint, square: float = 0.45, sides: int = 16
) -> Shape:
    """A stuffed box about the origin. `square` runs from 0 for a box to 1 for an egg."""
    (patch,) = ball(1, paint, sides).patches
    points = np.sign(patch.points) * np.abs(patch.points.round(9)) ** square
    return sheet(points * (width / 2, depth / 2, height / 2), paint)


def tube(path: Points, radius: ArrayLike, paint: Paint, sides: int = 6, smooth: int = 0) -> Shape:
    """`radius` is one number, or several that are spread along the path."""
    line = curve(path, smooth) if smooth else np.array(path, float)
    given = np.atleast_1d(np.asarray(radius, float))
    radii = np.interp(np.linspace(0, 1, len(line)), np.linspace(0, 1, len(given)), given)
    tangents = unit(_directions(line, 0))
    side, rings = np.eye(3)[np.abs(tangents).max(axis=0).argmin()], []
    for point, tangent, size in zip(line, tangents, radii, strict=True):
        side = unit(side - tangent * (side @ tangent))
        rings.append(point + arc(size, count=sides + 1) @ np.array([side, np.cross(tangent, side)]))
    return sheet(np.array(rings), paint)


def hoop(radius: float, thickness: float, paint: Paint, sides: int = 16) -> Shape:
    return lathe(np.add(arc(thickness, -180, 180, 6), (radius, 0)), paint, sides)


def plaque(outline: Points, depth: float, paint: Paint, bevel: float = 0.15) -> Shape:
    """An anticlockwise (x, z) outline that can all be seen from its middle, standing out towards -y."""
    ring = np.array([*outline, outline[0]], float)
    middle = (ring.max(axis=0) + ring.min(axis=0)) / 2
    inset = ring - bevel * unit(ring - middle)
    layers = ((ring, 0), (ring, bevel - depth), (inset, -depth), (0 * ring + middle, -depth))
    (patch,) = sheet(np.array([np.insert(xz, 1, y, axis=1) for xz, y in layers]), paint).patches
    flat = patch.points[..., ::2] - middle
    return Shape((replace(patch, uvs=flat / (paint.tile or np.ptp(ring, axis=0)) + 0.5),))


def moulding(length: float, profile: Points, paint: Paint) -> Shape:
    """Runs along x. The profile is (how far it stands out towards -y, z), from the bottom up."""
    xs = np.linspace(-length / 2, length / 2, 2 + int(length // 16))
    return sheet(np.array([[(x, -out, z) for x in xs] for out, z in profile], float), paint)
