"""The room in 3D: the table, the dice, the rivals and the camera."""

from game.scene.render import QUALITIES, ShadersUnavailable, default_quality, piece_sets
from game.scene.rooms import DEFAULT_ROOM, ROOMS
from game.scene.stage.stage import Stage

__all__ = [
    "DEFAULT_ROOM",
    "QUALITIES",
    "ROOMS",
    "ShadersUnavailable",
    "Stage",
    "default_quality",
    "piece_sets",
]
