"""What the lens does to a picture: a soft background, a glow round what is bright, and darker corners."""

from panda3d.core import GraphicsOutput, NodePath, PTA_LVecBase4f, Texture

from game.scene.render.passes import Passes, Picture
from game.scene.render.textures import EXACT, SMOOTH

_MOST_SOFT_ROWS = 540
_GLOW_ROWS = 120


def _filter(passes: Passes, recipe: str, source: Texture, output: GraphicsOutput) -> NodePath:
    sheet = passes.filter(output, recipe)
    sheet.set_shader_input("picture", source, SMOOTH)
    sheet.set_shader_input("per_height", (output.get_y_size() / output.get_x_size(), 1.0))
    return sheet


def _smaller(passes: Passes, scene: Picture, rows: int, colour_bits: int) -> Picture:
    width, height = scene.size
    return passes.picture((max(round(rows * width / height), 1), max(rows, 1)), colour_bits)


def add_glow(passes: Passes, scene: Picture, rows: int, bits: int) -> Texture:
    glow = _smaller(passes, scene, rows, bits)
    _filter(passes, "bright", scene.colour, glow.buffer)
    for direction in ((1.0, 0.0), (0.0, 1.0)):
        source, glow = glow, _smaller(passes, scene, rows, bits)
        _filter(passes, "spread", source.colour, glow.buffer).set_shader_input("direction", direction)
    return glow.colour


def add_lens(passes: Passes, scene: Picture, focus: PTA_LVecBase4f) -> None:
    """Takes the scene to the window."""
    rows = min(scene.size[1] // 2, _MOST_SOFT_ROWS)
    background, soft = _smaller(passes, scene, rows, 16), _smaller(passes, scene, rows, 16)
    first = _filter(passes, "background", scene.colour, background.buffer)
    _filter(passes, "soften", background.colour, soft.buffer)
    glow = add_glow(passes, scene, _GLOW_ROWS, bits=16)
    last = _filter(passes, "finish", scene.colour, passes.window)
    last.set_shader_input("soft", soft.colour, SMOOTH)
    last.set_shader_input("glow", glow, SMOOTH)
    for sheet in (first, last):
        sheet.set_shader_input("depth_map", scene.depth, EXACT)
        sheet.set_shader_input("focus", focus)
