"""The system's window: opened, placed and given its icon."""

import atexit
import os
import sys

from panda3d.core import (
    ExecutionEnvironment,
    Filename,
    FrameBufferProperties,
    GraphicsEngine,
    GraphicsPipe,
    GraphicsPipeSelection,
    GraphicsWindow,
    WindowProperties,
    load_prc_file_data,
)

from game.app.desktop import placement, x11
from game.app.waiting import open_sockets
from game.i18n import _
from game.resources import FROZEN, resource
from game.text import BadInput

TITLE = "Yatzy"
_ICON = "models/icon/icon-64.png"

# The software renderer compiles a program to make mipmaps, which takes longer than making them ourselves.
# A frame is flushed as it ends and shown by Window, so that the driver can paint in between.
_SETTINGS = """
auto-flip false
gl-force-flush true
sync-video true
depth-bits 24
framebuffer-depth true
textures-power-2 none
driver-generate-mipmaps false
model-cache-dir
geom-cache-size 300
print-pipe-types false
default-directnotify-level error
notify-level error
notify-level-x11display fatal
notify-level-device fatal
x-wm-class yatzy
x-wm-class-name yatzy
dpi-aware true
dpi-window-resize true
ime-aware true
paste-emit-keystrokes true
"""


class NoWindow(BadInput):
    pass


def _name_the_display() -> None:
    """Panda3D reads DISPLAY only as it is imported, and falls back on :0, which may be someone else's."""
    if not os.environ.get("DISPLAY"):
        raise NoWindow(_("no window could be opened, because DISPLAY is not set"))
    ExecutionEnvironment.set_environment_variable("DISPLAY", os.environ["DISPLAY"])


if sys.platform == "win32":

    def _borrow_the_programs_icon(window: GraphicsWindow) -> None:
        import ctypes

        set_icon = 0x80
        icon = ctypes.windll.shell32.ExtractIconW(None, sys.executable, 0)
        for large in (False, True):
            ctypes.windll.user32.SendMessageW(
                window.get_window_handle().get_int_handle(), set_icon, large, icon
            )


class Surface:
    def __init__(self, size: tuple[int, int], fit_screen: bool = False, zoomed: bool = False) -> None:
        """A size that is `zoomed` is for a screen at 100%, and grows with the system's scaling."""
        if sys.platform == "linux":
            _name_the_display()
            # Panda3D drops what IBus composes, so that ´ and e give a plain e. X11's own composing works.
            os.environ["XMODIFIERS"] = "@im=none"
        load_prc_file_data("window", _SETTINGS)
        before = open_sockets()
        pipe = GraphicsPipeSelection.get_global_ptr().make_default_pipe()
        self.display_sockets = open_sockets() - before
        win = _open(pipe, size, fit_screen, zoomed) if pipe and pipe.is_valid() else None
        if win is None:
            raise NoWindow(_("no window could be opened; Yatzy needs a display with OpenGL 2.1 or later"))
        atexit.register(win.engine.remove_all_windows)  # left to Panda3D, they would outlast the display
        self.win = win
        win.set_clear_color((0, 0, 0, 1))  # the room fades in from black
        self.opened_size = (win.get_x_size(), win.get_y_size())
        if sys.platform == "linux":
            x11.report_held_keys_as_held()
        if sys.platform == "win32" and FROZEN:
            _borrow_the_programs_icon(win)


def _open(pipe: GraphicsPipe, size: tuple[int, int], fit_screen: bool, zoomed: bool) -> GraphicsWindow | None:
    zoom = 1.0 if sys.platform == "darwin" else max(1.0, pipe.display_zoom)  # a Mac measures in points
    if zoomed:
        size = (round(size[0] * zoom), round(size[1] * zoom))
    properties = WindowProperties(title=TITLE, size=size)
    screen = (pipe.get_display_width(), pipe.get_display_height())
    if fit_screen and all(screen):
        area = placement.work_area(screen)
        place = placement.fitted(size, area, zoom) if area else placement.Area(0, 0, *map(min, size, screen))
        properties.set_size(place.width, place.height)
        if sys.platform == "win32":  # elsewhere the system places it, on the screen in use
            properties.set_origin(place.x, place.y)
    if sys.platform == "linux":  # elsewhere the program file carries the icon
        properties.icon_filename = Filename.from_os_specific(str(resource(_ICON)))
    engine, flags = (
        GraphicsEngine.get_global_ptr(),
        GraphicsPipe.BF_fb_props_optional | GraphicsPipe.BF_require_window,
    )
    win = engine.make_output(pipe, TITLE, 0, FrameBufferProperties.get_default(), properties, flags)
    engine.open_windows()
    return win if isinstance(win, GraphicsWindow) and win.is_valid() else None
