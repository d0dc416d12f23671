"""What several animals have in common: ears, noses, teeth, whiskers, tails and wing tips."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from tools.rivals.bodies import Body
from tools.rivals.coats import Marking, away_from, dyed, fur, plain, unrolled, upward
from tools.rivals.fields import Array, Field, Vector, Y, Z, egg, front, length, melt, ramp, unit
from tools.rivals.heads import Head
from tools.rivals.hulls import halves, hull
from tools.rivals.lofts import bead, cord, loft
from tools.rivals.parts import Paint, Part, Skin, Weights, evenly, on, shared


class Limb:
    """An ear or a tail: a pair of bones from `start`, with the second halfway to `end`."""

    def __init__(self, bone: str, start: Vector, end: Vector) -> None:
        self.start, self.end = np.asarray(start, float), np.asarray(end, float)
        self.middle = (self.start + self.end) / 2
        self._bone = bone
        self._tip, self._parent = {"ear.L": ("ear_tip.L", "head"), "tail": ("tail_tip", "root")}[bone]

    def bones(self) -> dict[str, Array]:
        return {self._bone: self.start, self._tip: self.middle}

    def skin(self, points: Array) -> Weights:
        span = self.end - self.start
        along = (points - self.start) @ span / (span @ span)
        weights = shared(on(self._parent)(points), self._bone, ramp(along, -0.15, 0.15))
        return shared(weights, self._tip, ramp(along, 0.32, 0.68))

    def stations(self, rows: Sequence[tuple[float, float, float]]) -> Array:
        return stations(self.start, self.end, rows)


def stations(start: Vector, end: Vector, rows: Sequence[tuple[float, float, float]]) -> Array:
    """For a straight loft, from rows of the share of the way, half width and half depth."""
    table = np.array(rows)
    return np.hstack([start + table[:, :1] * np.subtract(end, start), table[:, 1:]])


def ears(
    limb: Limb,
    rows: Sequence[tuple[float, float, float]],
    size: tuple[int | Sequence[float], int],
    tint: str,
    markings: Sequence[Marking],
    pointed: bool = False,
) -> Part:
    """The markings are placed on the ear unrolled."""
    mesh = loft(limb.stations(rows), *size, (1, 0.3, 0), pointed=pointed, hollow=1.0)
    return Part("fur", mesh, unrolled(fur(tint, markings, upward)), limb.skin, twin=True, pile=evenly(0.4))


class Nose:
    """`root` is for the head's coat: with the same colour on both sides, the join cannot look jagged."""

    def __init__(self, head: Head, width: float, tint: str, shine: str) -> None:
        tip = head.nose + 0.1 * width * (Y + Z)
        bridge = egg(tip + 0.17 * width * Z, np.multiply((1, 0.64, 0.47), width))
        solid = melt(0.5 * width, bridge, egg(tip - 0.29 * width * Z, np.multiply((0.37, 0.44, 0.39), width)))
        gleam = egg(tip + np.multiply((-0.24, -0.52, 0.44), width), np.multiply((0.38, 0.45, 0.12), width))
        paint = dyed(tint, Marking(gleam, shine, 0.08 * width, 0.7))
        mesh = hull(solid, tip, 500 if head.fine else 80)
        self.parts = [Part("gloss", half, paint, on("nose"), detail=1.3) for half in halves(mesh, tip, -Y)]
        self.root = Marking(lambda points: solid(points) - (0.0 if head.fine else 0.035), tint, 0.025)


def buck_teeth(head: Head) -> Part:
    gum = front(head.field, (0.135, head.face.lips[1][1]))
    rows = (
        (0.1, 0.12, 0.1),
        (-0.03, -0.06, 0.135),
        (-0.04, -0.29, 0.13),
        (-0.04, -0.33, 0.08),
        (-0.03, -0.34, 0),
    )
    stations = [(*(gum + y * Y + z * Z), width, 0.4 * width) for y, z, width in rows]
    # A dark edge sets them off from a pale muzzle.
    edge = Marking(lambda points: 0.1 - np.abs(points[:, 0] - gum[0]), "#7c5648", 0.02)
    tip = Marking(lambda points: points[:, 2] - gum[2] + 0.3, "#7c5648", 0.02)
    mesh = loft(stations, *head.sized((8, 8), (4, 4)))
    return Part("gloss", mesh, dyed("#ffffff", edge, tip), on("head"), twin=True, detail=2, shaded=0)


def whiskers(head: Head, x: float, z: float, reach: float, tint: str) -> list[Part]:
    parts = []
    for row, rise in enumerate((0.1, -0.14)):
        root = front(head.field, (x, z - 0.2 * row))
        way = np.array([1, -0.08, rise]) * reach
        path = [root + 0.1 * Y, root + 0.5 * way - 0.25 * Y + 0.12 * Z, root + way - 0.08 * Z]
        mesh = cord(path, (0.034, 0.028, 0.01), *head.sized((8, 5), (3, 3)))
        mesh = replace(mesh, normals=unit(0.3 * mesh.normals + Z - Y))
        parts.append(Part("matte", mesh, plain(tint), on("cheek.L"), True, 0.3, shaded=0, shading=False))
    return parts


def hat(head: Head, solid: Field, axes: Array, place: Vector, paint: Paint, triangles: int) -> list[Part]:
    """`solid` is made about the origin, and then turned and put in its place."""
    mesh = hull(solid, (0, 0, 0), triangles * (6 if head.fine else 1))
    top, underside = (half.moved(place, axes) for half in halves(mesh, (0, 0, 0), Z))
    return [Part("cloth", top, paint, on("head"), detail=1.2), Part("cloth", underside, paint, on("head"))]


def stub_tail(body: Body, radii: ArrayLike, tint: str) -> Part:
    mesh = bead((0, 3.3, -5.4), radii, *body.sized((8, 10), (2, 6)))
    return Part("fur", mesh, fur(tint, [], away_from((0, 0, -5))), on("tail"), detail=0.4)


def bushy_tail(
    body: Body, path: ArrayLike, skin: Skin, tint: str, markings: Sequence[Marking], pointed: bool = False
) -> Part:
    """`path` is rows of x, y, z and radius. The markings are placed on the tail unrolled."""
    rows = np.asarray(path, float)[:, (0, 1, 2, 3, 3)]
    mesh = loft(rows, *body.sized((28, 18), (11, 8)), Y, pointed=pointed)
    paint = unrolled(fur(tint, markings, upward, shag=evenly(1.5)))
    return Part("fur", mesh, paint, skin, detail=0.8, pile=evenly(2), shading=False)


def wing_tips(body: Body, tints: Sequence[str], tip: str) -> list[Part]:
    """Long feathers serve as a thumb and four fingers, in that order."""
    tipped = Marking(lambda points: 2.1 - length(points), tip, 0.45)
    feathers = (
        ((-0.25, -0.1, -0.05), (-1.4, -1.55, -0.25)),
        ((-0.25, 0.1, 0), (-0.55, -2.45, -0.1)),
        ((0, 0.1, 0.1), (0.1, -2.65, -0.05)),
        ((0.2, 0.1, 0), (0.72, -2.45, -0.1)),
        ((0.3, 0.1, -0.05), (1.2, -1.95, -0.15)),
    )
    rows = ((0, 0.36, 0.4), (0.4, 0.46, 0.42), (0.75, 0.39, 0.27), (1, 0, 0))
    return [
        body.paw_part(
            loft(stations(start, end, rows), *body.sized((12, 10), (4, 5))),
            fur(tint, [tipped], away_from(Y, 0), shag=evenly(0.6)),
            thumb=index == 0,
        )
        for index, ((start, end), tint) in enumerate(zip(feathers, tints, strict=True))
    ]
