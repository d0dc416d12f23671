"""The table in 3D: the tray, the dice, the cup and the camera."""

from game.scene.render.quality import QUALITIES, default_quality
from game.scene.rooms import DEFAULT_ROOM, ROOMS
from game.scene.shaders import ShadersUnavailable
from game.scene.stage.stage import Stage
from game.scene.table import Table
from game.scene.themes import THEMES

__all__ = [
    "DEFAULT_ROOM",
    "QUALITIES",
    "ROOMS",
    "THEMES",
    "ShadersUnavailable",
    "Stage",
    "Table",
    "default_quality",
]
