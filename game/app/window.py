"""Panda3D's window, drawn only when something has changed."""

import os
import sys
import time
from typing import Any

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    ButtonThrower,
    ExecutionEnvironment,
    Filename,
    GraphicsWindow,
    WindowProperties,
    load_prc_file_data,
)

from game.app.waiting import open_sockets, wait_for_input
from game.i18n import _
from game.resources import FROZEN, resource
from game.text import BadInput

TITLE = "Yatzy"
_ICON = "models/icon/icon-64.png"
_SHORTEST_FRAME = 1 / 240  # where nothing waits for the screen's refresh

_SETTINGS = """
auto-flip true
sync-video true
depth-bits 0
framebuffer-depth false
textures-power-2 none
model-cache-dir
print-pipe-types false
default-directnotify-level error
notify-level error
notify-level-x11display fatal
notify-level-device fatal
x-wm-class yatzy
x-wm-class-name yatzy
dpi-aware true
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


class Window(ShowBase):
    win: GraphicsWindow

    def __init__(self, size: tuple[int, int], fit_screen: bool) -> None:
        if sys.platform == "linux":
            _name_the_display()
        load_prc_file_data("window", _SETTINGS)
        super().__init__(windowType="none")
        self.closed = False
        self._windowed_size = size
        self._last_frame = 0.0
        self._open(size, fit_screen)
        if sys.platform == "win32" and FROZEN:
            _borrow_the_programs_icon(self.win)
        for region in self.win.get_display_regions():
            region.active = False
        for unused in ("igLoop", "collisionLoop", "ivalLoop", "audioLoop", "resetPrevTransform"):
            self.taskMgr.remove(unused)

    def createBaseAudioManagers(self) -> None:
        """Sound opens its own device, after the first frame."""

    def _open(self, size: tuple[int, int], fit_screen: bool) -> None:
        properties = WindowProperties(title=TITLE, size=size)
        try:
            before = open_sockets()
            self.makeDefaultPipe()
            self._display_sockets = open_sockets() - before
            screen = (self.pipe.get_display_width(), self.pipe.get_display_height())
            if fit_screen and all(screen):
                properties.set_size(min(size[0], screen[0]), min(size[1], screen[1]))
            if sys.platform == "linux":  # elsewhere the program file carries the icon
                properties.icon_filename = Filename.from_os_specific(str(resource(_ICON)))
            self.openMainWindow(props=properties, type="onscreen", requireWindow=True, makeCamera=False)
        except Exception as error:  # ShowBase raises nothing more exact
            reason = _("no window could be opened; Yatzy needs a display with OpenGL 2.1 or later")
            raise NoWindow(reason) from error

    @property
    def size(self) -> tuple[int, int]:
        return (self.win.get_x_size(), self.win.get_y_size())

    @property
    def properties(self) -> WindowProperties:
        return self.win.get_properties()

    @property
    def windowed_size(self) -> tuple[int, int]:
        return self._windowed_size if self.properties.fullscreen else self.size

    @property
    def keyboards(self) -> list[ButtonThrower]:
        """What throws the events of keys and mouse buttons."""
        paths: list[Any] = self.buttonThrowers or []
        return [path.node() for path in paths]

    def set_fullscreen(self, on: bool) -> None:
        if on == self.properties.fullscreen:
            return
        screen = (self.pipe.get_display_width(), self.pipe.get_display_height())
        if on:
            self._windowed_size = self.size
        self.win.request_properties(
            WindowProperties(fullscreen=on, size=screen if on else self._windowed_size)
        )

    def windowEvent(self, win: Any) -> None:
        self.closed = not self.properties.open

    def take_events(self) -> None:
        self.taskMgr.step()

    def draw(self) -> None:
        self.graphicsEngine.render_frame()
        time.sleep(max(0.0, self._last_frame + _SHORTEST_FRAME - time.perf_counter()))
        self._last_frame = time.perf_counter()

    def rest(self, seconds: float) -> None:
        """Returns after that long, or as soon as there is input."""
        wait_for_input(self._display_sockets, seconds)
        self.poll()

    def poll(self) -> None:
        """Collects the window's events without drawing."""
        drawing = [output for output in self.graphicsEngine.get_windows() if output.active]
        for output in drawing:
            output.active = False
        self.graphicsEngine.render_frame()
        for output in drawing:
            output.active = True
