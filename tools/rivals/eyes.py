"""Eyeballs and lids, which sit behind an opening in the head."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from tools.rivals.coats import colour, mixed, noise, plain
from tools.rivals.fields import (
    Array,
    Field,
    X,
    Y,
    Z,
    front,
    left,
    length,
    melt,
    outward,
    pair,
    ramp,
    turn,
    unit,
)
from tools.rivals.lofts import cord, hemmed, sheet
from tools.rivals.parts import Coat, Mesh, Paint, Part, Texels, mirrored, on

INK = "#24120e"
_LID, _SOCKET = 0.06, 0.11  # how far the upper lid and the head lie above the eyeball


@dataclass(frozen=True)
class EyeStyle:
    """The left eye as seen from the front. Sizes are half sizes; `droop` is the share that the lid covers.

    `glow` is the colour of light that pools low in the iris. `gaze` turns the iris outward and up.
    """

    x: float
    z: float
    width: float
    height: float
    iris: float
    iris_colour: str

    pupil: float = 0.62
    droop: float = 0.12
    slant: float = 0.0
    almond: float = 0.0
    lash: float = 0.13
    sunk: float = 0.0
    eyeshadow: str = ""
    lashes: float = 0.0
    liner: str = INK
    glow: str = ""
    sparkle: float = 1.0
    gaze: tuple[float, float] = (-0.03, 0.03)


class Eye:
    def __init__(self, style: EyeStyle, skull: Field) -> None:
        self.style = style
        self.radius = 1.55 * max(style.width, style.height)
        middle = front(skull, (style.x, style.z))
        self.axis = unit(outward(skull, middle, 0.5) * (0.8, 1, 0.3) - 0.25 * Y)
        self.centre = middle - self.axis * (self.radius - 0.06 + style.sunk)
        self._middle = (self.centre + self.axis * self.radius)[::2]

    def set_in(self, skull: Field) -> Field:
        """The skull, made to hug the eyeball round the opening."""
        socket = pair(lambda points: length(points - self.centre) - self.radius - _SOCKET)
        covered = melt(0.25, skull, socket)

        def distance(points: Array) -> Array:
            near = ramp(self.openings(points), 1.9, 0.9)
            return covered(points) * (1 - near) + socket(points) * near

        return distance

    def openings(self, points: Array) -> Array:
        """How far points lie from the middle of the nearer eye, with its edge at about 1."""
        offsets = left(points)[..., ::2] - self._middle
        offsets[..., 1] -= self.style.slant * offsets[..., 0]
        return length(offsets / (self.style.width, self.style.height)) + 9 * ramp(
            points[..., 1], self.centre[1] - 0.2, self.centre[1] + 2
        )

    def outline(self, count: int, scale: float = 1.0) -> Array:
        """(x, z) round the opening."""
        style = self.style
        angles = np.linspace(0, 2 * np.pi, count, endpoint=False)
        x, z = style.width * np.cos(angles), style.height * np.sin(angles)
        z = z * (1 - style.almond * np.cos(angles) ** 2) + style.slant * x
        return self._middle + scale * np.column_stack([x, z])

    def _on_ball(self, places: Array, above: float) -> Array:
        offsets = places - self.centre[::2]
        depth = np.sqrt(np.maximum((self.radius + above) ** 2 - length(offsets) ** 2, 0))
        return self.centre + np.insert(offsets, 1, -depth, axis=-1)

    def _elevation(self, z: float) -> float:
        """The angle about X, from straight ahead, at this height above the opening's middle."""
        _, y, up = self._on_ball(self._middle + np.array([0, z]), _LID) - self.centre
        return float(np.arctan2(up, -y))

    def _lid_edges(self) -> tuple[float, float]:
        style = self.style
        return self._elevation(style.height * (1 - 2 * style.droop)), self._elevation(-1.0 * style.height)

    def measures(self) -> dict[str, float]:
        upper, lower = self._lid_edges()
        shut, smile = self._elevation(-0.5 * self.style.height), self._elevation(0.22 * self.style.height)
        angles = {
            "lid_shut": upper - shut + 0.02,
            "lower_lid_shut": lower - shut - 0.02,
            "lid_smile": upper - smile + 0.02,
            "lower_lid_smile": lower - smile - 0.02,
            "lid_wide": upper - self._elevation(self.style.height),
            "eye_turn": 0.5 * self.style.width / self.radius,
        }
        return {name: round(float(np.degrees(angle)), 1) for name, angle in angles.items()}

    def parts(self, coat: Paint, fine: bool, count: int) -> list[Part]:
        upper, lower = self._lid_edges()
        loose = partial(Part, twin=True, shaded=0, shading=False)
        ball = loose("eye", self._ball(fine), self._paint_ball, on("eye.L"), twin=False, detail=1.7)
        # The right eye is painted by itself, for the light comes from the same side in both.
        right = replace(
            mirrored(ball), paint=lambda at: self._paint_ball(replace(at, chart=at.chart * (-1, 1)))
        )
        lids = [
            loose("fur", self._lid(edge, way, fine), self._paint_lid(coat, way), on(bone), detail=1.5)
            for edge, way, bone in ((upper, 1, "lid.L"), (lower, -1, "lower_lid.L"))
        ]
        lashes = [loose("matte", mesh, plain(INK), on("lid.L"), detail=0.2) for mesh in self._lashes(fine)]
        return [
            ball,
            right,
            *lids,
            *lashes,
            loose("matte", self._liner(count, fine), plain(self.style.liner), on("head"), detail=0.2),
        ]

    def _ball(self, fine: bool) -> Mesh:
        around, out = np.meshgrid(
            np.linspace(0, 2 * np.pi, 29 if fine else 11),
            np.linspace(0, 1.25, 11 if fine else 5),
            indexing="ij",
        )
        flat = np.stack([np.cos(around), np.sin(around)], -1)
        # The iris sits a little towards the nose, so that the two eyes meet on whoever they look at.
        gaze = unit(self.axis + np.insert(self.style.gaze, 1, 0))
        across = unit(np.cross(Z, gaze))
        rays = (flat * np.sin(out)[..., None]) @ [across, np.cross(gaze, across)] + gaze * np.cos(out)[
            ..., None
        ]
        return sheet(self.centre + rays * self.radius, rays, flat * out[..., None] * self.radius)

    def _paint_ball(self, at: Texels) -> Coat:
        style = self.style
        out = length(at.chart) / style.iris
        below = ramp(at.chart[:, 1] / style.iris, 0.5, -0.9)
        fibres = noise(np.column_stack([unit(at.chart), 0.08 * out]), 0.08)
        iris = colour(style.iris_colour) * (0.35 + 1.25 * below + 0.12 * fibres)[:, None]
        if style.glow:
            pool = ramp(length(at.chart / style.iris - (0.15, -0.75)), 0.85, 0.1)
            iris = mixed(iris, colour(style.glow), pool)
        iris = mixed(iris, colour(INK), ramp(out, 0.82, 1.0) * 0.92)
        iris = mixed(iris, colour("#0e0808"), ramp(out, style.pupil + 0.03, style.pupil - 0.03))
        white = mixed(colour("#a08c84"), colour("#f6eee2"), ramp(at.chart[:, 1] / style.height, 0.9, -0.1))
        ball = mixed(iris, white, ramp(out, 0.98, 1.03))
        for place, size, strength in (((-0.33, 0.36), 0.27, 1.0), ((0.38, -0.36), 0.12, 0.8)):
            glint = ramp(length(at.chart / style.iris - place) - size * style.sparkle, 0.025, -0.025)
            ball = mixed(ball, np.ones(3), glint * strength)
        return Coat(ball)

    def _lid_rays(self, x: Array, elevation: Array | float) -> Array:
        """Both lids' edges arch alike, so that they meet in a smile."""
        style = self.style
        angle = elevation + style.slant * x - 0.3 * style.height * self.radius * (x / style.width) ** 2
        sideways = np.clip(x + self.axis[0], -0.99, 0.99) + 0 * angle
        level = np.sqrt(1 - sideways**2)
        return np.stack([sideways, -level * np.cos(angle), level * np.sin(angle)], -1)

    def _lashes(self, fine: bool) -> list[Mesh]:
        if not self.style.lashes:
            return []
        shares = np.array([0.84, 0.58])
        rays = self._lid_rays(shares * self.style.width / self.radius, self._lid_edges()[0] + 0.05)
        meshes = []
        for ray, way in zip(
            rays, self.style.lashes * np.array([(1, -0.1, 0.4), (0.62, -0.3, 0.62)]), strict=True
        ):
            root = self.centre + ray * (self.radius + _SOCKET)
            path = [root - 0.25 * way, root + 0.45 * way - 0.06 * Z, root + way]
            meshes.append(cord(path, (0.065, 0.05, 0), *((6, 6) if fine else (2, 3)), across=Y))
        return meshes

    def _lid(self, edge: float, way: int, fine: bool) -> Mesh:
        """A shell about the X axis."""
        reach = 1.2 * self.style.width / self.radius
        x = np.linspace(-reach, reach, 15 if fine else 6)[:, None]
        back = np.array([0, 0, 0.05, 0.12, *np.arange(0.25, 1.4, 0.14)] if fine else [0, 0.3, 0.6, 0.9, 1.25])
        radius = np.full(len(back), self.radius + (_LID if way > 0 else 0.75 * _LID) + (0 if fine else 0.025))
        if fine:
            radius[0] = self.radius - 0.01
        rays = self._lid_rays(x, edge + way * back)
        chart = np.stack(np.broadcast_arrays(x, back - 0.05 * (radius < self.radius)), -1) * self.radius
        mesh = sheet(self.centre + rays * radius[:, None], rays, chart)
        return mesh if fine else hemmed(mesh, mesh.chart[:, 1] == 0)

    def _paint_lid(self, coat: Paint, way: int) -> Paint:
        """A lid wears the fur of the place that it covers when shut."""
        style = self.style
        closing = turn(X, self.measures()["lid_shut" if way > 0 else "lower_lid_smile"])

        def paint(at: Texels) -> Coat:
            x, back = at.chart.T
            lash = (style.lash if way > 0 else 0.05) * (1 - 0.45 * (x / style.width - 0.2) ** 2)
            shut = self.centre + (at.points - self.centre) @ closing.T
            skin = coat(Texels(shut, at.normals @ closing.T, at.chart)).colours
            if style.eyeshadow and way > 0:
                skin = mixed(skin, colour(style.eyeshadow), ramp(back, 0.75, 0.3))
            return Coat(
                mixed(skin, colour(INK if way > 0 else style.liner), ramp(back - lash, 0.015, -0.015))
            )

        return paint

    def _liner(self, count: int, fine: bool) -> Mesh:
        """A dark rim under the lids: it outlines the open eye, and is gone when the eye is shut."""
        inner, rim = (self._on_ball(self.outline(count, scale), 0.02) for scale in (0.91, 1.0))
        # It reaches well under the head, where one can see from the side.
        beyond = unit(rim + 0.3 * unit(rim - inner) - self.centre)
        outer = self.centre + beyond * (self.radius + (0.02 if fine else 0.07))
        rings = np.stack([inner, outer], 1)[np.r_[:count, 0]]
        chart = np.stack(np.meshgrid(np.linspace(0, 4, count + 1), [0, 0.4], indexing="ij"), -1)
        mesh = sheet(rings, unit(rings - self.centre), chart)
        return mesh if fine else hemmed(mesh, mesh.chart[:, 1] == 0)
