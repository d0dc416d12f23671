"""The first frame: the game's name, while the table is loaded."""

from panda3d.core import Camera, GraphicsWindow, NodePath, OrthographicLens

from game.app.surface import TITLE
from game.ui.kit.fonts import Fonts
from game.ui.kit.style import Palette


def show_splash(win: GraphicsWindow, fonts: Fonts) -> None:
    size, colors = win.get_size(), Palette()
    line = fonts.line(TITLE, "display", min(size) // 6)
    root = NodePath("splash")
    root.set_color_scale(colors.text)
    line.node.copy_to(root).set_pos(-line.width / 2, 2, 0)
    lens = OrthographicLens()
    lens.set_film_size(*size)
    region = win.make_display_region()
    region.camera = root.attach_new_node(Camera("splash", lens))
    win.set_clear_color(colors.panel_low)
    win.engine.render_frame()
    win.remove_display_region(region)
