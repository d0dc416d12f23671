"""A head with openings for the eyes and a mouth, and the weights that move its face."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from tools.rivals.coats import Marking, away_from, drawn, dyed, fur, plain
from tools.rivals.eyes import INK, Eye, EyeStyle
from tools.rivals.fields import (
    MIRROR,
    Array,
    Field,
    Y,
    Z,
    front,
    left,
    length,
    outward,
    ramp,
    surface,
    unit,
)
from tools.rivals.hulls import halves, hull
from tools.rivals.lofts import bead, curve, hemmed, loft, sheet
from tools.rivals.parts import Mesh, Paint, Part, Weights, on, shared

_PARTING = 0.0005  # half the gap between closed lips; through a wider one the tongue glints


@dataclass(frozen=True)
class Face:
    """Places are (x, z) on the left, as seen from the front. `lips` runs from the middle to the corner.

    A `smirk` lifts the left corner by so much, and lowers and draws in the right one.
    With `softness`, hollows and bumps are lit more as a ball is.
    """

    eye: EyeStyle
    lips: list[tuple[float, float]]
    brow: list[tuple[float, float]]
    cheek: tuple[float, float]
    nose: float
    jaw_open: float = 15.0
    pile: float = 0.8
    smirk: float = 0.0
    softness: float = 0.0


class Head:
    def __init__(self, skull: Field, centre: ArrayLike, face: Face, fine: bool) -> None:
        self.face, self.fine, self.centre = face, fine, np.asarray(centre, float)
        self.eye = Eye(face.eye, skull)
        self.field = self.eye.set_in(skull)
        self._lips = curve(face.lips, 40)
        self._mouth, self._corner = front(self.field, self._lips[[0, -1]])
        self._cheek = front(self.field, face.cheek)
        self.nose = front(self.field, (0, face.nose))

    def bones(self) -> dict[str, Array]:
        return {
            "jaw": self._mouth + 3.6 * Y - 0.5 * Z,
            "nose": self.nose,
            "eye.L": self.eye.centre,
            "lid.L": self.eye.centre,
            "lower_lid.L": self.eye.centre,
            "brow.L": front(self.field, curve(self.face.brow, 3)[1]),
            "mouth.L": self._corner,
            "cheek.L": self._cheek,
        }

    def measures(self) -> dict[str, float]:
        rise = self._corner[2] - self._mouth[2]
        return self.eye.measures() | {
            "jaw_open": self.face.jaw_open,
            "smile": 0.25,
            "droop": round(float(-0.35 - rise), 2),
            "brow_raise": 0.3,
        }

    def _askew(self, places: Array) -> Array:
        """Where the smirk takes these (x, z) of an even mouth."""
        x, z = places.T
        return np.column_stack([x * np.where(x < 0, 1 - self.face.smirk, 1), z + self._lift(x)])

    def _evened(self, points: Array) -> Array:
        """Undoes the smirk."""
        x, y, z = points.T
        x = x / np.where(x < 0, 1 - self.face.smirk, 1)
        return np.column_stack([x, y, z - self._lift(x)])

    def _lift(self, x: Array) -> Array:
        share = np.clip(x / self._lips[-1, 0], -1.2, 1.2)
        return self.face.smirk * share * np.abs(share)

    def skin(self, points: Array) -> Weights:
        x, _, z = left(self._evened(points)).T
        width = self._corner[0]
        below = np.interp(x, *self._lips.T) - z
        # The lips part cleanly in the middle, and ever more softly towards the corners and beyond.
        opening = np.sqrt(np.clip(1 - (x / width) ** 2.4, 0, 1))
        chin = ramp(below, 0, 1.3) * ramp(x, width + 1.6, 0.3 * width)
        jaw = (below > 0) * np.maximum(opening, chin) * (1 - 0.45 * ramp(below, 0.5, 1.8))
        jaw *= ramp(points[:, 1] - self._mouth[1], 3.6, 1.6)
        weights = shared(on("head")(points), "jaw", jaw)
        folded = left(points)
        clear_of_eyes = ramp(self.eye.openings(points), 1.1, 1.7)
        cheek = 0.8 * ramp(length(folded - self._cheek), 1.5, 0.2) * clear_of_eyes
        # Most of the pull is near the corner, so that a lowered corner turns the smile into a frown.
        corner = np.minimum(x / width, 1) ** 3.2 * ramp(x, width + 1.3, width + 0.1)
        corner *= ramp(np.abs(below), 1.5, 0.15) * ramp(points[:, 1] - self._corner[1], 2.2, 0.8)
        for side, here in (("L", points[:, 0] > 0), ("R", points[:, 0] < 0)):
            weights = shared(weights, f"cheek.{side}", cheek * here)
            weights = shared(weights, f"mouth.{side}", corner * here * clear_of_eyes)
        return shared(weights, "nose", 0.6 * ramp(length(points - self.nose), 0.85, 0.3))

    def pile(self, points: Array) -> Array:
        """Fur is short round the eyes and on the muzzle, so that it hides no expression."""
        muzzle = ramp(length(points - (self.nose + self._mouth) / 2), 1.3, 2.8)
        cheeks = 0.35 + 0.65 * ramp(length(left(points) - self._cheek), 0.7, 1.8)
        return self.face.pile * ramp(self.eye.openings(points), 1.15, 2.8) * muzzle * cheeks

    def sized(self, fine: tuple[int, int], light: tuple[int, int]) -> tuple[int, int]:
        return fine if self.fine else light

    def coat(self, tint: str, markings: list[Marking], lines: list[Marking], shag: float = 1.0) -> Paint:
        """Fur that lies away from the nose, and is sleeker where it is short."""
        return fur(tint, markings, away_from(self.nose), lines, lambda p: shag * (0.5 + 0.5 * self.pile(p)))

    def lip_lines(self, radius: float) -> list[Marking]:
        x, z = self._lips[-1]
        dimple = [(x - 0.13, z + 0.09), (x + 0.02, z + 0.03), (x + 0.12, z - 0.1)]
        lips = drawn(self._lips, (radius, 1.15 * radius, 0.8 * radius))
        crease = drawn(dimple, (0.01, 0.75 * radius, 0.01))

        def dimples(points: Array) -> Array:
            return crease(self._evened(points)) + self.face.smirk * (points[:, 0] < 0)

        blur = 0.016 if self.fine else 0.036  # about a pixel, which multisampling would otherwise give
        return [
            Marking(lambda points: lips(self._evened(points)), INK, blur),
            Marking(drawn([(0, self.face.nose), self._lips[0]], 0.8 * radius), INK, blur),
            Marking(dimples, INK, blur),
        ]

    def parts(self, paint: Paint, triangles: int) -> list[Part]:
        count = 36 if self.fine else 16
        rim = front(self.field, self.eye.outline(count))
        # A smirk runs far back along the muzzle, where long edges would leave a notch.
        steps = 14 if self.fine else 9 if self.face.smirk else 6
        half = self._lips[np.linspace(0, len(self._lips) - 1, steps).astype(int)]
        line = self._askew(np.vstack([half[:0:-1] * (-1, 1), half]))
        gap = np.array([0, _PARTING])
        lips = front(self.field, np.vstack([line[:1], line[1:-1] + gap, line[-1:], line[-2:0:-1] - gap]))
        loops = [rim, rim * MIRROR, lips]
        mesh = hull(self.field, self.centre, triangles, np.vstack(loops), self._importance)
        mesh = replace(mesh, normals=self._softened(mesh.points, mesh.normals))
        loop = np.full(len(mesh.points), -1)
        loop[: 2 * count + len(lips)] = np.repeat([0, 1, 2], [len(points) for points in loops])
        # A triangle lies in the mouth if it joins one lip to the other.
        lip = np.zeros(len(mesh.points))
        lip[loop == 2] = np.r_[0, np.ones(len(line) - 2), 0, -np.ones(len(line) - 2)]
        corners = lip[mesh.triangles]
        in_mouth = (corners.max(axis=1) > 0) & (corners.min(axis=1) < 0)
        in_eye = np.isin(loop[mesh.triangles], (0, 1)).all(axis=1) & (
            np.ptp(loop[mesh.triangles], axis=1) == 0
        )
        face, back = halves(mesh.only(~in_mouth & ~in_eye), self.centre, -Y)
        if not self.fine:
            face = hemmed(face, length(left(face.points)[:, None] - rim).min(axis=1) < 1e-6)
        return [
            Part("fur", face, paint, self.skin, detail=1.7, pile=self.pile, shaded=0.55),
            Part("fur", back, paint, self.skin, detail=0.8, pile=self.pile, shaded=0.55),
            *self.eye.parts(paint, self.fine, count),
            *([self._eye_wall(rim, paint)] if self.fine else []),
            *self._mouth_parts(lips),
        ]

    def _softened(self, points: Array, normals: Array) -> Array:
        softness = self.face.softness * ramp(self.eye.openings(points), 1.1, 2)[:, None]
        return unit(normals + softness * unit(points - self.centre - 1.5 * Y))

    def _importance(self, points: Array) -> Array:
        worth = 0.6 + 0.4 * ramp(points[:, 1], 1.5, 0) + 0.5 * ramp(length(points - self._mouth), 2.2, 1)
        return (
            worth * (1 + 0.3 * ramp(self.eye.openings(points), 2.2, 1.4)) * (self.eye.openings(points) > 1.12)
        )

    def _eye_wall(self, rim: Array, paint: Paint) -> Part:
        """Closes the gap between the head and the eyeball."""
        inner = self.eye.centre + unit(rim - self.eye.centre) * (self.eye.radius - 0.02)
        rings = np.stack([rim, inner], 1)[np.r_[: len(rim), 0]]
        normals = unit(rings - self.eye.centre)
        chart = np.stack(np.meshgrid(np.linspace(0, 4, len(rings)), [0, 0.2], indexing="ij"), -1)

        return Part("fur", sheet(rings, normals, chart), paint, on("head"), twin=True, shaded=0)

    def _mouth_parts(self, lips: Array) -> list[Part]:
        width = self._corner[0]
        throat = self._mouth + 1.9 * Y
        floor = -0.3 * Z * (np.arange(len(lips)) > len(lips) / 2)[:, None]
        rings = np.stack(
            [lips, lips * (0.9, 1, 1) + 0.7 * Y + floor, np.broadcast_to(throat, lips.shape)], 1
        )[np.r_[: len(lips), 0]]
        chart = np.stack(np.meshgrid(np.linspace(0, 2, len(rings)), [0, 0.5, 1], indexing="ij"), -1)
        lining = sheet(rings, unit(throat - 1.2 * Y - rings), chart)
        lining = replace(
            lining,
            normals=np.tile(-Y, (len(lining.points), 1)),
            triangles=np.vstack([lining.triangles, lining.triangles[:, ::-1]]),
        )
        # The lining moves with the bit of lip that it lies behind, but the throat as one, or it would tear.
        behind = lips[np.round(lining.chart[:, 0] / 2 * len(lips)).astype(int) % len(lips)]
        behind[lining.chart[:, 1] == 1] = lips[len(lips) // 4]
        low = self._lips[:, 1].min()
        root = front(self.field, (0, low - 0.2)) + 0.85 * Y + 0.2 * Z
        tongue = bead(root, (0.55 * width, 0.62, 0.27), *((8, 14) if self.fine else (3, 7)))
        throaty = Marking(lambda points: root[1] + 0.1 - points[:, 1], "#8c2c3c", 0.5)
        inside = partial(Part, "matte", detail=0.4, shaded=0, shading=False)
        return [
            inside(lining, plain("#43111a"), lambda _: self.skin(behind)),
            inside(tongue, dyed("#ee7d84", throaty), on("jaw")),
        ]

    def brows(self, tint: Paint, thickness: float) -> Part:
        path = front(self.field, curve(self.face.brow, 5))
        path += outward(self.field, path) * 0.09
        width = thickness * np.array([0, 1, 1, 0.72, 0])
        stations = np.column_stack([path, width, np.minimum(width, 0.11)])
        mesh = loft(stations, *((12, 10) if self.fine else (5, 4)), across=Z)
        return Part("matte", mesh, tint, on("brow.L"), twin=True, shaded=0, shading=False)

    def tuft(
        self, towards: ArrayLike, sweep: ArrayLike, width: float, paint: Paint, twin: bool = True
    ) -> Part:
        """A lock of fur that starts where `towards` points from the centre, and ends `sweep` further on."""
        root = surface(self.field, self.centre, towards)
        normal, way = outward(self.field, root), np.asarray(sweep, float)
        path = [
            root - 0.45 * way - 0.7 * width * normal,
            root + 0.15 * way,
            root + 0.62 * way + 0.04 * normal,
            root + way,
        ]
        widths = width * np.array([1.1, 0.95, 0.5, 0])
        across = np.cross(Y, way)
        mesh = loft(
            np.column_stack([path, widths, 0.8 * widths]),
            *((6, 8) if self.fine else (2, 4)),
            across,
            pointed=True,
        )
        return self._grown(mesh, paint, twin)

    def lock(self, path: ArrayLike, width: float, paint: Paint, twin: bool = True) -> Part:
        """A flat, curved lock of fur through three points, of which the first is under the skin."""
        points = curve(path, 5)
        widths = width * np.array([0.9, 1, 0.8, 0.42, 0])
        stations = np.column_stack([points, widths, 0.6 * widths])
        across = np.cross(Y, points[-1] - points[0])
        mesh = loft(
            stations, 10 if self.fine else (0, 0.4, 0.7, 1), 8 if self.fine else 4, across, pointed=True
        )
        return self._grown(mesh, paint, twin)

    def _grown(self, mesh: Mesh, paint: Paint, twin: bool) -> Part:
        """It is lit as the head is, so that no seam shows where it grows."""
        rise = ramp(self.field(mesh.points), 0, 0.6)[:, None]
        skin = self._softened(mesh.points, outward(self.field, mesh.points))
        normals = unit(skin + (0.05 + 0.6 * rise) * mesh.normals)
        return Part(
            "fur",
            replace(mesh, normals=normals),
            paint,
            self.skin,
            twin,
            pile=lambda p: 0.6 * self.pile(p),
            shaded=0,
            shading=False,
        )
