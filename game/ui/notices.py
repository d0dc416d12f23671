"""Notices, which lie over everything and never take the keys; and the shade under a page."""

from collections import deque
from itertools import islice

from game.ui.kit import widgets
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.geometry import Rect
from game.ui.kit.layer import Layer
from game.ui.kit.style import rgb

_CHARACTERS_A_SECOND = 16
_WIDTH = 460


class Notices(Layer):
    takes_input = False

    def __init__(self) -> None:
        super().__init__()
        self.waiting: deque[str] = deque()
        self.corner: Rect | None = None  # where a game has room for them; else at the window's top
        self.held = False  # the place is taken, so they wait
        self._frame = Rect(0, 0, 0, 0)
        self._told_once: set[str] = set()
        self._shown_for = 0.0

    @property
    def shown(self) -> str:
        return self.waiting[0] if self.waiting and not self.held else ""

    @property
    def height(self) -> float:
        """Of the last one that was drawn."""
        return self._frame.h

    @property
    def covered(self) -> list[Rect]:
        return [self._frame] if self.shown else []

    def tell(self, notice: str, once: bool = False) -> None:
        """One that is told again goes last, since the latest news is what holds."""
        if notice not in self._told_once:
            if notice in islice(self.waiting, 1, None):
                del self.waiting[self.waiting.index(notice, 1)]
            if not self.waiting or self.waiting[-1] != notice:
                self.waiting.append(notice)
        if once:
            self._told_once.add(notice)

    def watch(self) -> object:
        return self.shown and (self.shown, self.corner)

    def advance(self, dt: float) -> None:
        if self.shown:
            self._shown_for += dt
            if self._shown_for > 2 + len(self.shown) / _CHARACTERS_A_SECOND:
                self.waiting.popleft()
                self._shown_for = 0.0

    def draw(self, canvas: Canvas) -> None:
        if not (text := self.shown):
            return
        part, size = self.part(canvas, text, rise=-12), 15 if self.corner else 17
        width = min(canvas.text_width(text, size) + 12, (self.corner.w if self.corner else _WIDTH) - 28)
        x, y = self.corner[:2] if self.corner else (canvas.bounds.cx - width / 2 - 14, 12)
        frame = self._frame = Rect(x, y, width + 28, canvas.paragraph_height(text, width, size) + 20)
        widgets.panel(part, frame, 12)
        part.outline(frame, canvas.colors.accent, 12, 2)
        part.paragraph(Rect(x + 14, y + 10, width, 0), text, size, canvas.colors.text, align=CENTRE)


class Shade(Layer):
    takes_input = False
    rise = 0.0

    def draw(self, canvas: Canvas) -> None:
        canvas.box(canvas.bounds.inset(-2), rgb(0x080503, 0.55))
