"""A part is one piece of a rival: a mesh, the bones that carry it, and how it is painted."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from tools.rivals.fields import MIRROR, Array, Vector

Triangles = NDArray[np.int64]
Weights = dict[str, Array]


@dataclass(frozen=True)
class Mesh:
    """`chart` lays the mesh flat, in die edges, for its patch of the texture."""

    points: Array
    normals: Array
    chart: Array
    triangles: Triangles

    def moved(self, offset: Vector, axes: Array | None = None) -> "Mesh":
        axes = np.eye(3) if axes is None else axes
        triangles = self.triangles[:, ::-1] if np.linalg.det(axes) < 0 else self.triangles
        return Mesh(self.points @ axes.T + offset, self.normals @ axes.T, self.chart, triangles)

    def only(self, wanted: NDArray[np.bool_]) -> "Mesh":
        used, triangles = np.unique(self.triangles[wanted], return_inverse=True)
        return Mesh(self.points[used], self.normals[used], self.chart[used], triangles.reshape(-1, 3))

    @property
    def centres(self) -> Array:
        return self.points[self.triangles].mean(axis=1)


@dataclass(frozen=True)
class Texels:
    """Where each pixel of a part's texture lies."""

    points: Array
    normals: Array
    chart: Array


@dataclass(frozen=True)
class Coat:
    """Linear colours, and the height of the grain in die edges."""

    colours: Array
    heights: Array | float = 0.0


Paint = Callable[[Texels], Coat]
Skin = Callable[[Array], Weights]


@dataclass(frozen=True)
class Part:
    """`twin` is made for the left and mirrored. `detail` is its share of pixels, `pile` its fur's length.

    `shaded` is how much it is darkened in its creases. Only `shading` parts, which stay put, darken others.
    """

    material: str
    mesh: Mesh
    paint: Paint
    skin: Skin
    twin: bool = False
    detail: float = 1.0
    pile: Callable[[Array], Array] = field(default=lambda points: np.zeros(len(points)))
    shaded: float = 1.0
    shading: bool = True


def evenly(level: float) -> Callable[[Array], Array]:
    return lambda points: np.full(len(points), float(level))


def on(bone: str) -> Skin:
    return lambda points: {bone: np.ones(len(points))}


def shared(weights: Weights, bone: str, share: Array) -> Weights:
    """Hands a share of each point to one more bone."""
    rest = {name: weight * (1 - share) for name, weight in weights.items()}
    return rest | {bone: rest.get(bone, 0) + share}


def other_side(bone: str) -> str:
    return bone[:-1] + {"L": "R", "R": "L"}[bone[-1]] if bone[-2:-1] == "." else bone


def mirrored(part: Part) -> Part:
    """The same part on the other side."""

    def skin(points: Array) -> Weights:
        return {other_side(bone): weight for bone, weight in part.skin(points * MIRROR).items()}

    return replace(
        part,
        mesh=part.mesh.moved((0, 0, 0), np.diag(MIRROR)),
        skin=skin,
        pile=lambda points: part.pile(points * MIRROR),
        paint=lambda at: part.paint(Texels(at.points * MIRROR, at.normals * MIRROR, at.chart)),
    )


@dataclass(frozen=True)
class Rigged:
    """Parts on a skeleton. Each bone but `root` has a parent."""

    bones: dict[str, Array]
    parents: dict[str, str]
    parts: list[Part]

    @property
    def bone_names(self) -> list[str]:
        return ["root", *self.parents]


@dataclass(frozen=True)
class Rival(Rigged):
    """`measures` is what motion must know beyond the bones."""

    measures: dict[str, float | list[float]]
