"""Draws a scene: models, their materials and light. What stands where is for the stage to say."""

from game.scene.render.lighting import Light, Lighting
from game.scene.render.looks import PieceLook, piece_sets, with_set
from game.scene.render.materials import cast_no_shadow, draw_late
from game.scene.render.models import discard_model, load_model
from game.scene.render.pieces import CupModel, DieModel, TrayModel, apply_look, discard_patterns
from game.scene.render.programs import ShadersUnavailable, program
from game.scene.render.quality import QUALITIES, default_quality
from game.scene.render.renderer import Renderer
from game.scene.render.sprites import Shape, Sprite, Sprites

__all__ = [
    "QUALITIES",
    "CupModel",
    "DieModel",
    "Light",
    "Lighting",
    "PieceLook",
    "Renderer",
    "ShadersUnavailable",
    "Shape",
    "Sprite",
    "Sprites",
    "TrayModel",
    "apply_look",
    "cast_no_shadow",
    "default_quality",
    "discard_model",
    "discard_patterns",
    "draw_late",
    "load_model",
    "piece_sets",
    "program",
    "with_set",
]
