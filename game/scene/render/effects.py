"""What the lens does to a picture: a soft background, a glow round what is bright, and darker corners."""

from panda3d.core import GraphicsOutput, NodePath, PTA_LVecBase4f, Texture

from game.scene.render.passes import Passes, Picture, Size
from game.scene.render.textures import EXACT, SMOOTH

_MOST_SOFT_ROWS = 540
_GLOW_ROWS = 120


def add_effects(passes: Passes, scene: Picture, output: GraphicsOutput, focus: PTA_LVecBase4f) -> None:
    width, height = scene.size

    def with_rows(rows: int) -> Size:
        return max(round(rows * width / height), 1), max(rows, 1)

    def run(recipe: str, source: Texture, target: GraphicsOutput, **inputs: object) -> NodePath:
        sheet = passes.filter(target, recipe)
        sheet.set_shader_input("picture", source, SMOOTH)
        sheet.set_shader_input("depth_map", scene.depth, EXACT)
        sheet.set_shader_inputs(focus=focus, per_height=(height / width, 1.0), **inputs)
        return sheet

    def step(recipe: str, source: Texture, rows: int, **inputs: object) -> Texture:
        picture = passes.picture(with_rows(rows), colour_bits=16)
        run(recipe, source, picture.buffer, **inputs)
        return picture.colour

    rows = min(height // 2, _MOST_SOFT_ROWS)
    soft = step("soften", step("background", scene.colour, rows), rows)
    glow = step("bright", scene.colour, _GLOW_ROWS)
    for direction in ((1.0, 0.0), (0.0, 1.0)):
        glow = step("spread", glow, _GLOW_ROWS, direction=direction)
    sheet = run("finish", scene.colour, output)
    sheet.set_shader_input("soft", soft, SMOOTH)
    sheet.set_shader_input("glow", glow, SMOOTH)
