"""Notices, which lie over everything and never take the keys; and the shade under a page."""

from collections import deque

from game.ui.kit import widgets
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.geometry import Rect
from game.ui.kit.layer import Layer
from game.ui.kit.style import rgb

_CHARACTERS_A_SECOND = 16


class Notices(Layer):
    takes_input = False

    def __init__(self) -> None:
        super().__init__()
        self.waiting: deque[str] = deque()
        self._told_once: set[str] = set()
        self._shown_for = 0.0

    def tell(self, notice: str, once: bool = False) -> None:
        if notice not in self.waiting and notice not in self._told_once:
            self.waiting.append(notice)
        if once:
            self._told_once.add(notice)

    def watch(self) -> object:
        return self.waiting[0] if self.waiting else None

    def advance(self, dt: float) -> None:
        if self.waiting:
            self._shown_for += dt
            if self._shown_for > 2 + len(self.waiting[0]) / _CHARACTERS_A_SECOND:
                self.waiting.popleft()
                self._shown_for = 0.0

    def draw(self, canvas: Canvas) -> None:
        if not self.waiting:
            return
        text = self.waiting[0]
        part = self.part(canvas, text, rise=-12)
        width = min(canvas.text_width(text, 17) + 12, 420.0)
        frame = Rect(
            canvas.bounds.cx - width / 2 - 20, 12, width + 40, canvas.paragraph_height(text, width, 17) + 24
        )
        widgets.panel(part, frame, 12)
        part.outline(frame, canvas.colors.accent, 12, 2)
        part.paragraph(Rect(frame.x + 20, frame.y + 12, width, 0), text, 17, canvas.colors.text, align=CENTRE)


class Shade(Layer):
    takes_input = False
    rise = 0.0

    def draw(self, canvas: Canvas) -> None:
        canvas.box(canvas.bounds.inset(-2), rgb(0x080503, 0.55))
