"""The first frame: the game's name, while the table is loaded."""

from game.app.window import TITLE, Window
from game.ui.kit.fonts import Fonts
from game.ui.kit.style import Palette


def show_splash(window: Window, fonts: Fonts) -> None:
    (width, height), colors = window.size, Palette()
    line = fonts.line(TITLE, "display", min(width, height) // 6)
    name = line.node.copy_to(window.render2d)
    name.set_scale(2 / width, 1, 2 / height)
    name.set_x(-line.width / width)
    name.set_color_scale(colors.text)
    region = window.cam2d.node().get_display_region(0)
    region.active = True
    window.win.set_clear_color(colors.panel_low)
    window.draw()
    region.active = False
    name.remove_node()
