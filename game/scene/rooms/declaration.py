"""What a room.toml holds."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from typing import Annotated

from game.formats import Between, Name, read_toml
from game.scene.render import Lighting, PieceLook
from game.scene.rooms.catalogue import FOLDER

Positive = Annotated[float, Between(0.01, 1000)]


class EffectKind(StrEnum):
    FIRE = auto()
    CANDLE = auto()
    STEAM = auto()
    SNOW = auto()
    RAIN = auto()
    GLITTER = auto()
    AURORA = auto()


@dataclass(frozen=True)
class Effect:
    """An upright rectangle on which a shader draws something that moves."""

    kind: EffectKind
    at: tuple[float, float, float]  # the middle of its foot
    size: tuple[Positive, Positive]
    turn: float = 0.0  # degrees anticlockwise from facing -y


class MotionKind(StrEnum):
    SWING = auto()
    SPIN = auto()
    BILLOW = auto()


@dataclass(frozen=True)
class Motion:
    """Moves a part of the room's model about that part's origin."""

    kind: MotionKind
    part: Name
    seconds: Positive  # for one round
    degrees: float = 360.0


@dataclass(frozen=True)
class RoomDeclaration:
    name: Name
    order: int
    lighting: Lighting
    look: PieceLook
    effects: tuple[Effect, ...] = ()
    motions: tuple[Motion, ...] = ()


@cache
def declaration(room_id: str) -> RoomDeclaration:
    """Raises BadInput for a file that is missing or wrong."""
    return read_toml(FOLDER / room_id / "room.toml", RoomDeclaration)
