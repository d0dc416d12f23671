"""The game in 3D: `render` draws, `rooms` surround, `stage` moves things and `acting` gives life."""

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
