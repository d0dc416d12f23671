"""The skeleton that all rivals share, and the trunk, arms and paws that hang on it."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.interpolate import PchipInterpolator

from tools.rivals.coats import Marking, fur, plain
from tools.rivals.fields import Array, X, Y, Z, egg, limb, melt, pair, ramp, turn, unit
from tools.rivals.hulls import halves, hull
from tools.rivals.lofts import bead, loft, sheet
from tools.rivals.parts import Mesh, Paint, Part, Texels, Weights, evenly, on, other_side, shared

_CHAINS = (
    "root spine chest neck head jaw",
    "head nose",
    *(f"head {bone}.L" for bone in ("eye", "lid", "lower_lid", "brow", "mouth", "cheek")),
    "head ear.L ear_tip.L",
    "chest shoulder.L upper_arm.L forearm.L paw.L fingers.L",
    "upper_arm.L elbow.L",
    "paw.L thumb.L",
    "root tail tail_tip",
)
PARENTS = {
    side(child): side(parent)
    for chain in _CHAINS
    for side in (str, other_side)
    for parent, child in zip(chain.split(), chain.split()[1:], strict=False)
}
_ARM_BONE = 4.2
_LIGHT_SLEEVE_RINGS = (
    0,
    0.08,
    0.25,
    0.32,
    0.37,
    0.42,
    0.5,
    0.65,
    0.73,
    0.8,
    0.87,
    0.95,
    1,
)  # close at the joints
_PALM = (0, -1.15, -0.55)  # like all of a paw: from the wrist, with the fingers to -Y and the thumb to -X
_KNUCKLE, _THUMB = (0, -1.35, 0), (-0.55, -0.55, -0.1)


def trunk_skin(points: Array) -> Weights:
    z = points[:, 2]
    weights = shared(on("root")(points), "spine", ramp(z, -5.5, -2.5))
    weights = shared(weights, "chest", ramp(z, -2, 2.5))
    shrug = 0.7 * ramp(np.abs(points[:, 0]), 1.8, 3.8) * ramp(z, 1.5, 3.8)
    weights = shared(weights, "shoulder.L", shrug * (points[:, 0] > 0))
    return shared(weights, "shoulder.R", shrug * (points[:, 0] < 0))


def neck_skin(points: Array) -> Weights:
    return shared(on("chest")(points), "neck", ramp(points[:, 2], 4.2, 5.8))


# Trunks, in rows of z, half width, front and back, from the seat up.
STOUT = (
    (-7, 0, 0.4, 0.4),
    (-6.5, 3.6, -2.0, 2.8),
    (-4, 4.6, -2.55, 3.3),
    (-0.5, 4.8, -2.58, 3.2),
    (1.4, 4.55, -3.05, 3.0),
    (3.0, 4.1, -2.85, 2.7),
    (4.1, 3.55, -2.35, 2.3),
    (4.85, 2.7, -1.7, 2.0),
    (5.3, 1.6, -1.0, 1.4),
)
SLIGHT = (
    (-7, 0, 0.3, 0.3),
    (-6.5, 3.0, -1.9, 2.5),
    (-4, 3.9, -2.4, 2.8),
    (0, 3.85, -2.55, 2.6),
    (2.0, 3.6, -2.55, 2.35),
    (3.6, 3.3, -2.1, 2.0),
    (4.55, 2.45, -1.6, 1.7),
    (5.1, 1.2, -0.9, 1.1),
)


class Body:
    def __init__(self, outline: ArrayLike, shoulder: float, fine: bool, slope: float = 0.0) -> None:
        """`slope` is how far the shoulders drop."""
        self.fine, self._slope = fine, slope
        z, width, ahead, behind = np.asarray(outline, float).T
        self._stations = np.column_stack([0 * z, 0 * z, z, width, (behind - ahead) / 2])
        self._middle = PchipInterpolator(z, (ahead + behind) / 2)
        self._upper, self._lower = turn(Z, -25) @ X, turn(Z, -45) @ X
        self.shoulder = np.array([shoulder, 0, 3.6 - slope])
        self.elbow = self.shoulder + _ARM_BONE * self._upper
        self.wrist = self.elbow + _ARM_BONE * self._lower
        self._paw_axes = turn(Z, 45)

    def bones(self) -> dict[str, Array]:
        trunk = {"root": -7, "spine": -4, "chest": 0.5, "neck": 4.6, "head": 6.2}
        return {name: Z * height for name, height in trunk.items()} | {
            "shoulder.L": self.shoulder * (0.35, 1, 1),
            "upper_arm.L": self.shoulder,
            "elbow.L": self.elbow,
            "forearm.L": self.elbow,
            "paw.L": self.wrist,
            "fingers.L": self.wrist + self._paw_axes @ _KNUCKLE,
            "thumb.L": self.wrist + self._paw_axes @ _THUMB,
            "tail": np.array([0, 2.6, -5.5]),
            "tail_tip": np.array([0, 3.8, -5.2]),
        }

    def measures(self) -> dict[str, float | list[float]]:
        vectors = {"palm": self._paw_axes @ _PALM, "curl_axis": self._paw_axes @ X}
        return {name: np.round(vector, 3).tolist() for name, vector in vectors.items()} | {"curl": 65.0}

    def sized(self, fine: tuple[int, int], light: tuple[int, int]) -> tuple[int, int]:
        return fine if self.fine else light

    def trunk(self, paint: Paint) -> Part:
        mesh = loft(
            self._stations,
            *self.sized((32, 44), (10, 14)),
            warp=lambda points: points + self._middle(points[..., 2:]) * Y,
        )
        return Part("cloth", mesh, paint, trunk_skin)

    def chest(self, places: ArrayLike) -> Array:
        """The points of the trunk's front at these (x, z)."""
        x, z = np.moveaxis(np.asarray(places, float), -1, 0)
        squares = PchipInterpolator(self._stations[:, 2], self._stations[:, 3:] ** 2)(z)
        depth = np.sqrt(np.maximum(squares[..., 1] * (1 - x**2 / squares[..., 0]), 0))
        return np.stack([x, self._middle(z) - depth, z], -1)

    def patch(self, outline: Array, thickness: float, paint: Paint, twin: bool = True) -> Part:
        """A piece of cloth sewn onto the chest, with this (x, z) outline."""
        middle = outline.mean(axis=0)
        rows = (
            [(1, -0.6), (1, 0.4), (0.94, 0.9), (0.8, 1), (0.4, 1), (0, 1)]
            if self.fine
            else [(1, -0.8), (0.93, 1), (0, 1.2)]
        )
        scales, lifts = np.array(rows).T
        places = middle + (outline[np.r_[: len(outline), 0], None] - middle) * scales[:, None]
        under = self.chest(places)
        up = unit(
            np.cross(
                self.chest(places + np.array([0.02, 0])) - under,
                self.chest(places + np.array([0, 0.02])) - under,
            )
        )
        normals = unit(up + unit(under - self.chest(middle)) * ramp(lifts, 1, 0)[:, None])
        chart = places + (places - middle) * 0.1 * (lifts < 0)[:, None]
        return Part(
            "cloth",
            sheet(under + up * (thickness * lifts)[:, None], normals, chart),
            paint,
            trunk_skin,
            twin,
            1.3,
        )

    def arm_skin(self, points: Array) -> Weights:
        out = (points - self.shoulder) @ self._upper
        weights = shared(on("shoulder.L")(points), "upper_arm.L", ramp(out, 2 * self._slope - 1.5, 0.9))
        past_elbow = (points - self.elbow) @ unit(self._upper + self._lower)
        weights = shared(weights, "elbow.L", ramp(past_elbow, -1.35, 0))
        weights = shared(weights, "forearm.L", ramp(past_elbow, 0, 1.35))
        return shared(weights, "paw.L", ramp((points - self.wrist) @ self._lower, -0.7, 0.5))

    def sleeve(self, girth: float, paint: Paint, folds: float = 0.045) -> Part:
        """Its chart runs from the wrist, so that knitting is the right way up."""
        path = [
            (self.wrist - 0.6 * self._lower, 0.68),
            (self.wrist - 1.3 * self._lower, 0.86),
            (self.elbow + 1.3 * self._lower, 0.95),
            (self.elbow, 1.0),
            (self.elbow - 1.5 * self._upper, 1.0),
            (self.shoulder + 1.0 * self._upper - 0.22 * Z, 0.97),
            (self.shoulder - 0.3 * self._upper - 0.3 * Z, 0.88),
            (self.shoulder - 1.9 * self._upper + 1.2 * self._slope * Z, 0),
        ]

        def crumpled(points: Array) -> Array:
            offsets = points - self.elbow
            way = unit(self._upper + self._lower)
            along = offsets @ way
            wave = np.sin(4.6 * along + 1.5 * offsets[..., 2]) * ramp(np.abs(along - 0.5), 2.8, 0.5)
            return points + unit(offsets - along[..., None] * way) * (folds * self.fine * wave)[..., None]

        stations = [(*place, girth * share, girth * share) for place, share in path]
        rings = np.linspace(0, 1, 44) ** 0.9 if self.fine else _LIGHT_SLEEVE_RINGS
        mesh = loft(stations, list(rings), 20 if self.fine else 9, across=-Y, warp=crumpled)
        return Part("cloth", mesh, paint, self.arm_skin, twin=True, shading=False)

    def cuff(self, radius: float, paint: Paint) -> Part:
        rows = ((-1.0, 0.85), (-0.8, 1.0), (-0.15, 0.97), (0.04, 0.86), (0.1, 0.55))
        stations = [
            (*(self.wrist + along * self._lower), radius * share, radius * share) for along, share in rows
        ]
        mesh = loft(stations, *self.sized((8, 20), (3, 8)), across=Y)
        return Part("cloth", mesh, paint, self.arm_skin, twin=True)

    def paws(self, girth: float, tint: str, pads: str, creases: str) -> list[Part]:
        """Three round fingers and a thumb, with pads underneath."""
        centre = (0, -1.15, 0)
        spread = 0.6 * girth
        palm = melt(
            0.4,
            egg((0, -0.95, 0), (0.98 * girth, 0.95, 0.62 * girth)),
            limb((0, 0.2, 0), (0, -0.6, 0), 0.62 * girth, 0.6 * girth),
        )
        fingers = melt(
            0.06,
            limb((0, -1.2, 0.06), (0, -2.02, -0.1), 0.45 * girth, 0.39 * girth),
            pair(limb((0.8 * spread, -1.1, 0.02), (1.1 * spread, -1.82, -0.12), 0.42 * girth, 0.37 * girth)),
        )
        beans = [egg((0, -0.95, -0.6 * girth), (0.5 * girth, 0.42, 0.3))]
        beans += [
            pair(egg((x, y, -0.48 * girth), (0.22 * girth, 0.25, 0.25)))
            for x, y in ((0, -1.98), (1.1 * spread, -1.76))
        ]
        crease = pair(egg((0.57 * spread, -2.1, 0), (0.035, 0.62, 1)))
        lines = [Marking(bean, pads) for bean in beans] + [Marking(crease, creases, 0.035, 0.8)]
        paint = fur(tint, [], lambda points: 0 * points - Y, lines, evenly(0.35))
        hand = hull(melt(0.22, palm, fingers), centre, 1100 if self.fine else 130)
        thumb = [
            (*_THUMB, 0.42, 0.42),
            (-0.95 * girth, -0.85, -0.16, 0.39, 0.37),
            (-1.2 * girth, -1.2, -0.22, 0.33, 0.31),
            (-1.32 * girth, -1.48, -0.25, 0, 0),
        ]
        digit = loft(np.array(thumb) * (1, 1, 1, girth, girth), *self.sized((9, 12), (4, 6)), across=Z)
        return [self.paw_part(half, paint) for half in halves(hand, centre, Z)] + [
            self.paw_part(digit, paint, thumb=True)
        ]

    def paw_part(self, mesh: Mesh, paint: Paint, thumb: bool = False) -> Part:
        """Puts on the wrist what was made and painted in the paw's own axes."""
        axes = self._paw_axes

        def own(points: Array) -> Array:
            return (points - self.wrist) @ axes

        def skin(points: Array) -> Weights:
            x, y, _ = own(points).T
            if thumb:
                return shared(on("paw.L")(points), "thumb.L", ramp(x, -0.45, -0.95))
            return shared(self.arm_skin(points), "fingers.L", ramp(y, -0.95, -1.75))

        return Part(
            "fur",
            mesh.moved(self.wrist, axes),
            lambda at: paint(Texels(own(at.points), at.normals @ axes, at.chart)),
            skin,
            twin=True,
            detail=1.2,
            pile=lambda points: 0.45 * ramp(own(points)[:, 2], -0.35, 0.2),
        )

    def collar(self, rows: ArrayLike, paint: Paint, dip: float = 0.16) -> Part:
        """A ring round the neck, from rows of z and radius. It dips in front."""
        stations = [(0, 0, z, radius, 0.88 * radius) for z, radius in np.asarray(rows)]
        size = self.sized((10, 40), (len(stations) - 1, 14))
        return Part(
            "cloth",
            loft(stations, *size, warp=lambda points: points + dip * points[..., 1:2] * Z),
            paint,
            neck_skin,
        )

    def neck(self, radius: float, paint: Paint) -> Part:
        rows = ((3.9, 1.0), (5.3, 1.0), (6.8, 1.2))
        mesh = loft(
            [(0, 0, z, radius * share, 0.9 * radius * share) for z, share in rows],
            *self.sized((6, 20), (2, 10)),
        )
        return Part(
            "fur", mesh, paint, neck_skin, detail=0.8, pile=lambda points: 0.4 * ramp(points[:, 2], 4.6, 5.2)
        )

    def button(self, x: float, z: float, radius: float, tint: str, lift: float = 0.03) -> Part:
        """One on each side, unless it is in the middle."""
        mesh = bead(
            self.chest((x, z)) - lift * Y, (radius, 0.6 * radius, radius), *self.sized((6, 12), (2, 8))
        )
        return Part("gloss", mesh, plain(tint), trunk_skin, twin=x > 0)

    def legs(self, girth: float, paint: Paint) -> Part:
        rows = (
            (1.7, 0.6, -5.6, 1.0),
            (2.0, -2.2, -5.6, 1.0),
            (2.1, -4.0, -6.1, 0.85),
            (2.1, -4.7, -7.8, 0.75),
            (2.1, -4.8, -9, 0),
        )
        mesh = loft(
            [(x, y, z, girth * share, girth * share) for x, y, z, share in rows],
            *self.sized((10, 12), (3, 5)),
        )
        return Part("cloth", mesh, paint, on("root"), twin=True, detail=0.35)
