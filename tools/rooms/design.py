"""What a room's script hands over to be baked and written."""

from dataclasses import dataclass

from PIL import Image

from tools.rooms.shapes import Shape

Point = tuple[float, float, float]

# The first three are the game's own measures, from game/scene/plan.py, which Blender's Python can't import.
FLOOR, TABLE_TOP, TABLE_RADIUS = -14.0, -0.3, 11.5
CEILING, SEAT = 30.0, -7.0
FAR, NEAR, SIDE = 38.0, -44.0, 48.0
EYE: Point = (0.0, -15.0, 13.0)
DRINK: Point = (-9.3, 4.1, TABLE_TOP)  # the one spot on the table that play seldom needs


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


def table_light(code: str, light: float) -> Lamp:
    """It comes from where the key light of room.toml does, so that baked and moving shadows agree."""
    return Lamp((-9.5, -11.5, 23), code, light, 27, 3, (0, 1, 0), 74)


@dataclass(frozen=True)
class Part:
    """A node of its own in the model. The shape is built about the origin, and turns about it."""

    shape: Shape
    origin: Point = (0, 0, 0)


@dataclass(frozen=True)
class Design:
    still: Shape
    moving: dict[str, Part]  # by the names that room.toml's motions use
    # These three come and go, so they are lit by the game and leave no shadow in the bake.
    chair: Shape
    drink: Shape
    trophy: Part
    lamps: list[Lamp]
    ambient: tuple[str, float]  # added to the whole lightmap, so that no corner is black
    textures: dict[str, Image.Image]  # by material
