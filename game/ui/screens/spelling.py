"""Typing with a gamepad."""

from functools import partial

from game.i18n import _
from game.ui.kit import widgets
from game.ui.kit.canvas import CENTRE
from game.ui.kit.column import Column
from game.ui.kit.page import Button
from game.ui.shell import Screen, Shell

_ROWS = ("abcdefghij", "klmnopqrst", "uvwxyzåäöü", "1234567890")


class Spelling(Screen):
    def __init__(self, shell: Shell, field: widgets.TextField) -> None:
        super().__init__(shell)
        self._field = field

    def title(self) -> str:
        return _("Name")

    def body(self, column: Column) -> None:
        canvas, line = column.canvas, column.take(48, 14)
        canvas.box(line, canvas.colors.paper, widgets.RADIUS)
        canvas.text(line.inset(12, 4), self._field.text, 22, canvas.colors.ink, "bold", CENTRE)
        for row in _ROWS:
            for letter, cell in zip(row, column.take(46, 6).columns(len(row), 6), strict=True):
                widgets.button(canvas, cell, f"letter:{letter}", letter.upper(), partial(self._add, letter))

    def buttons(self) -> list[Button]:
        return [
            Button("space", _("Space"), partial(self._field.type, " ")),
            Button("erase", _("Erase"), partial(self._field.type, "\b")),
            Button("back", _("Done"), self.back, True),
        ]

    def _add(self, letter: str) -> None:
        self._field.type(letter.upper() if self._field.starts_word else letter)
