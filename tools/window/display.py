"""A private X display, and real key and pointer events on it."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from Xlib import XK, X, display
from Xlib.ext import xtest


def xvfb_is_installed() -> bool:
    return shutil.which("Xvfb") is not None


@contextmanager
def virtual_display(width: int, height: int) -> Iterator[str]:
    """Yields its name, for DISPLAY."""
    reader, writer = os.pipe()
    command = [
        "Xvfb",
        "-displayfd",
        str(writer),
        "-screen",
        "0",
        f"{width}x{height}x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        os.close(writer)
        with os.fdopen(reader) as numbers:
            number = numbers.readline().strip()
        try:
            if not number:
                raise RuntimeError("Xvfb did not start")
            yield f":{number}"
        finally:
            server.terminate()


class Hands:
    """Input that reaches a window as a person's does, through the X server."""

    def __init__(self, name: str) -> None:
        self.x = display.Display(name)
        self.x.change_keyboard_control(auto_repeat_mode=X.AutoRepeatModeOff)

    def move(self, x: float, y: float) -> None:
        xtest.fake_input(self.x, X.MotionNotify, x=round(x), y=round(y))
        self.x.sync()

    def button(self, down: bool, number: int = 1) -> None:
        xtest.fake_input(self.x, X.ButtonPress if down else X.ButtonRelease, number)
        self.x.sync()

    def key(self, name: str) -> None:
        """An X key name, such as `Return`."""
        code = self.x.keysym_to_keycode(XK.string_to_keysym(name))
        for event in (X.KeyPress, X.KeyRelease):
            xtest.fake_input(self.x, event, code)
        self.x.sync()

    @contextmanager
    def holding(self, name: str) -> Iterator[None]:
        """Holds a key down, and lets the server repeat it as it does on a desktop."""
        code = self.x.keysym_to_keycode(XK.string_to_keysym(name))
        self.x.change_keyboard_control(auto_repeat_mode=X.AutoRepeatModeOn)
        xtest.fake_input(self.x, X.KeyPress, code)
        self.x.sync()
        try:
            yield
        finally:
            xtest.fake_input(self.x, X.KeyRelease, code)
            self.x.change_keyboard_control(auto_repeat_mode=X.AutoRepeatModeOff)
            self.x.sync()

    def focus(self, window_id: int | None) -> None:
        self.x.set_input_focus(window_id or X.NONE, X.RevertToNone, X.CurrentTime)
        self.x.sync()

    def resize(self, window_id: int, size: tuple[int, int]) -> None:
        self.x.create_resource_object("window", window_id).configure(x=0, y=0, width=size[0], height=size[1])
        self.x.sync()
