"""The light that falls on whatever is not baked, and how the shaders are told of it."""

import math
from dataclasses import dataclass

from panda3d.core import NodePath, Vec3, Vec4

from game.scene.render.programs import live_input

Triple = tuple[float, float, float]


@dataclass(frozen=True)
class Light:
    """It shines on the table from the direction of its position."""

    position: Triple
    colour: Triple  # in linear light; 1 shows a surface's colour as it is


@dataclass(frozen=True)
class Lighting:
    key: Light = Light((-16.0, -14.0, 30.0), (1.3, 1.08, 0.82))  # the one that casts shadows
    fill: Light = Light((22.0, -24.0, 8.0), (0.16, 0.18, 0.24))
    rim: Light = Light((20.0, 36.0, 14.0), (0.9, 0.55, 0.3))
    sky: Triple = (0.24, 0.22, 0.21)
    ground: Triple = (0.16, 0.12, 0.08)
    pool: float = 26.0  # the key light has fallen to half this far from the middle of the table
    softness: float = 0.1  # how much a shadow's edge widens for each unit that it is thrown
    shadow: float = 0.55  # the share of baked light that a shadow takes away
    flicker: float = 0.0  # the share by which the rim light wavers, with the baked light near it
    flicker_reach: float = 30.0
    exposure: float = 1.0


class LightInputs:
    """The array that shaders/lights.glsl names."""

    def __init__(self, scene: NodePath) -> None:
        self._rows = live_input(9)
        self._seconds = 0.0
        self.set(Lighting())
        scene.set_shader_input("lights", self._rows)

    def set(self, lighting: Lighting) -> None:
        self.lighting = lighting
        key, fill, rim = lighting.key, lighting.fill, lighting.rim

        def exposed(colour: Triple) -> Vec3:
            return Vec3(*colour) * lighting.exposure

        rows = [
            (*Vec3(*key.position).normalized(), lighting.pool**-2),
            (*exposed(key.colour), lighting.softness),
            (*Vec3(*fill.position).normalized(), lighting.shadow),
            (*exposed(fill.colour), lighting.exposure),
            (*Vec3(*rim.position).normalized(), lighting.flicker),
            (*exposed(rim.colour), 0.0),
            (*exposed(lighting.sky), 0.0),
            (*exposed(lighting.ground), lighting.flicker_reach**-2),
            (*rim.position, 0.0),
        ]
        for index, row in enumerate(rows):
            self._rows[index] = Vec4(*row)

    def advance(self, dt: float) -> None:
        if dt and self.lighting.flicker:
            self._seconds = seconds = self._seconds + dt
            wave = (
                0.5 * math.sin(5.3 * seconds) + 0.3 * math.sin(8.9 * seconds) + 0.2 * math.sin(14.2 * seconds)
            )
            self._rows[8] = (*self.lighting.rim.position, self.lighting.flicker * wave)
