"""The buttons that take ROLL's place while practice has stopped the game."""

from collections.abc import Callable

from game.match.match import Match
from game.ui.kit import widgets
from game.ui.kit.actions import Action
from game.ui.kit.canvas import Canvas, Control
from game.ui.kit.geometry import Rect
from game.ui.kit.layer import Layer
from game.ui.kit.page import Button
from game.ui.kit.style import Style
from game.ui.play import controls
from game.ui.play.layout import Layout
from game.ui.play.sitting import Sitting
from game.ui.screens.pause import Pause

_DOUBLE_CLICK = 0.3  # seconds; its second half was meant for ROLL
_WIDEST_BUTTON = 190


class ButtonBar(Layer):
    takes_input = False
    rise = 0.0

    def __init__(self, sitting: Sitting, match: Match, buttons: Callable[[], list[Button]]) -> None:
        super().__init__()
        self.sitting, self._match, self._buttons = sitting, match, buttons
        self._age = 0.0

    def update(self, dt: float, style: Style) -> None:
        self.takes_input = self._match.standing
        self._age = self._age + dt if self.takes_input else 0.0
        if not self.takes_input:
            self.focus = None

    def watch(self) -> object:
        looks = [(each.key, each.label, each.primary, bool(each.action)) for each in self._shown()]
        return looks, self.sitting.shell.beside_card()

    def draw(self, canvas: Canvas) -> None:
        if buttons := self._shown():
            table = self.sitting.shell.beside_card()
            row = Rect(table.x + 14, table.bottom - 64, table.w - 28, 48)
            self.draw_buttons(self.part(canvas, "buttons", rise=12), row, buttons)

    def draw_buttons(self, canvas: Canvas, row: Rect, buttons: list[Button]) -> None:
        cells = row.centred(min(row.w, _WIDEST_BUTTON * len(buttons)), row.h).columns(len(buttons), 10)
        for cell, (key, label, action, primary) in zip(cells, buttons, strict=True):
            widgets.button(canvas, cell, key, label, action, primary, size=17)
        controls.menu_button(canvas, Layout.menu_in(self.sitting.shell.beside_card()), self._pause)
        if not any(control.key == self.focus for control in canvas.controls):
            self.focus = next((each.key for each in buttons if each.primary), canvas.controls[0].key)

    def control_at(self, x: float, y: float) -> Control | None:
        return super().control_at(x, y) if self._age >= _DOUBLE_CLICK else None

    def key(self, action: Action) -> bool:
        way_out = self.sitting.way_out
        if action is Action.MENU:
            self._pause()
        elif action is Action.BACK and way_out and way_out.action:
            way_out.action()
        # A Space that was meant to skip the throw must not dismiss the verdict.
        return action in (Action.MENU, Action.BACK, Action.PRESS)

    def _shown(self) -> list[Button]:
        return self._buttons() if self._match.standing else []

    def _pause(self) -> None:
        shell = self.sitting.shell
        shell.open(Pause(shell, self._match.game, lambda: False, self.sitting.way_out))
