"""Panda3D's window, drawn only when something has changed."""

import sys
import time
from typing import Any

from direct.showbase.ShowBase import ShowBase
from panda3d.core import ButtonThrower, GraphicsWindow, WindowProperties

from game.app.desktop import macos
from game.app.surface import Surface
from game.app.waiting import wait_for_input

_SHORTEST_FRAME = 1 / 240  # where nothing waits for the screen's refresh


class Window(ShowBase):
    win: GraphicsWindow

    def __init__(self, surface: Surface) -> None:
        super().__init__(windowType="none")
        self.closed = False
        self.win, self.pipe = surface.win, surface.win.pipe
        self.setupMouse(self.win)
        self._display_sockets = surface.display_sockets
        self.windowed_size = surface.opened_size
        self._windowed_origin: tuple[int, int] | None = None
        self._last_frame = 0.0
        for unused in ("igLoop", "collisionLoop", "ivalLoop", "audioLoop", "resetPrevTransform"):
            self.taskMgr.remove(unused)

    def createBaseAudioManagers(self) -> None:
        """Sound opens its own device, after the first frame."""

    @property
    def size(self) -> tuple[int, int]:
        return (self.win.get_x_size(), self.win.get_y_size())

    @property
    def properties(self) -> WindowProperties:
        return self.win.get_properties()

    @property
    def keyboards(self) -> list[ButtonThrower]:
        """What throws the events of keys and mouse buttons."""
        paths: list[Any] = self.buttonThrowers or []
        return [path.node() for path in paths]

    @property
    def in_front(self) -> bool:
        properties = self.properties
        return bool(properties.foreground) and not properties.minimized

    @property
    def fullscreen(self) -> bool:
        if sys.platform == "darwin":
            return macos.is_fullscreen(self.win.get_window_handle().get_int_handle())
        return bool(self.properties.fullscreen)

    def set_fullscreen(self, on: bool) -> None:
        if on == self.fullscreen:
            return
        if sys.platform == "darwin":
            macos.toggle_fullscreen(self.win.get_window_handle().get_int_handle())
            return
        screen = (self.pipe.get_display_width(), self.pipe.get_display_height())
        wanted = WindowProperties(fullscreen=on, size=screen if on else self.windowed_size)
        if on and self.properties.has_origin():
            self._windowed_origin = (self.properties.get_x_origin(), self.properties.get_y_origin())
        elif self._windowed_origin:
            wanted.set_origin(*self._windowed_origin)
        self.win.request_properties(wanted)

    def windowEvent(self, win: Any) -> None:
        properties = self.properties
        self.closed = not properties.open
        if not (self.closed or self.fullscreen or properties.minimized) and min(self.size) > 0:
            self.windowed_size = self.size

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
