"""What a room's script hands over to be baked and written."""

from dataclasses import dataclass, field

from PIL import Image

from tools.rooms.shapes import Shape

Point = tuple[float, float, float]

FLOOR, CEILING = -14.0, 30.0
FAR, NEAR, SIDE = 38.0, -44.0, 48.0
TABLE_TOP, TABLE_RADIUS = -0.3, 11.5
SEAT = -7.0
EYE: Point = (0.0, -15.0, 13.0)


@dataclass(frozen=True)
class Lamp:
    """Baked light. `light` is what a white surface that faces it shows at the distance `reach`."""

    at: Point
    code: str
    light: float
    reach: float = 10.0
    radius: float = 1.0
    towards: Point | None = None  # makes it a spot
    cone: float = 90.0


@dataclass(frozen=True)
class MovingPart:
    """Built about its pivot."""

    shape: Shape
    pivot: Point


@dataclass(frozen=True)
class Design:
    still: Shape
    chair: Shape
    lamps: list[Lamp]
    textures: dict[str, Image.Image]  # by material
    ambient: tuple[str, float]  # added to the whole lightmap, so that no corner is black
    parts: dict[str, MovingPart] = field(default_factory=dict)
