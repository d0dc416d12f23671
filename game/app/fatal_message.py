"""Telling the player why the game can't go on. Started from a menu, it has no terminal to print in."""

import subprocess
import sys
from contextlib import suppress

from game.app.surface import TITLE
from game.app.window import Window
from game.i18n import _
from game.resources import FROZEN
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.fonts import Fonts
from game.ui.kit.interface import Interface
from game.ui.kit.layer import Layer
from game.ui.kit.style import Style


class _Message(Layer):
    """Text alone, which needs no shader."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self._text = text

    def draw(self, canvas: Canvas) -> None:
        words, foot = canvas.bounds.centred(640, 400).stack(340)
        canvas.paragraph(words, self._text, 22, canvas.colors.text, align=CENTRE)
        canvas.text(foot, _("Press Esc to close."), 18, canvas.colors.accent, "bold", CENTRE)


def show_in_window(window: Window, fonts: Fonts, text: str) -> None:
    window.win.set_clear_color((0.09, 0.06, 0.04, 1))
    window.win.set_clear_color_active(True)
    interface = Interface(fonts, Style(window.size, reduced_motion=True), lambda: None)
    interface.show_in(window.win)
    interface.add(_Message(text))
    window.keyboard.specific_flag = True
    window.accept("escape", lambda: setattr(window, "closed", True))
    while not window.closed:
        if window.size != interface.style.size:
            interface.restyle(Style(window.size, reduced_motion=True))
        interface.update(1.0)
        window.draw()
        window.rest(0.5)
        window.take_events()


def show_without_window(text: str) -> None:
    if not FROZEN:
        return
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, TITLE, 0x10)
    elif sys.platform == "darwin":
        script = ("on run argv", "display alert (item 1 of argv) message (item 2 of argv)", "end run")
        with suppress(OSError):
            subprocess.run(["osascript", *(part for line in script for part in ("-e", line)), TITLE, text])
