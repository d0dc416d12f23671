"""A panel with a title, a body that scrolls when it must, and buttons at its foot."""

from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple

from panda3d.core import NodePath, ScissorAttrib

from game.ui.kit import widgets
from game.ui.kit.actions import STEPS, VERTICAL, Action
from game.ui.kit.canvas import LEFT, Canvas, Control, Lettering, Phrase
from game.ui.kit.column import Column
from game.ui.kit.focus import neighbour
from game.ui.kit.geometry import Rect
from game.ui.kit.layer import Layer, approach
from game.ui.kit.style import Style, faded

_MARGIN = 16
_PADDING = 28
_RING_ROOM = 6
_LINE = 70


class Button(NamedTuple):
    key: str
    label: str
    action: widgets.Callback | None
    primary: bool = False


class Page(Layer):
    width = 620.0
    fills_height = False  # for a body that changes, so that the buttons stay put
    least_body = 0.0
    title_align = LEFT
    title_size = 32.0
    compact = False  # less room round the title and the buttons
    drop = 0.5  # the share of the spare height that lies above it
    shades_table = True
    keeps_game_in_view = False

    def __init__(self) -> None:
        super().__init__()
        self.tab = 0
        self.frame = Rect(0, 0, 0, 0)
        self._body: Canvas | None = None
        self._thumb = NodePath("thumb")
        self._view = Rect(0, 0, 1, 1)
        self._head_controls = 0
        self._dragging_thumb = False
        self._to_reveal: Hashable = None
        self._offset = self._target = self._overflow = self._thumb_travel = 0.0

    def title(self) -> str:
        raise NotImplementedError

    def body(self, column: Column) -> None:
        raise NotImplementedError

    def buttons(self) -> list[Button]:
        return []

    def back(self) -> None:
        raise NotImplementedError

    def tab_labels(self) -> list[str]:
        return []

    def area(self, canvas: Canvas) -> Rect:
        return canvas.bounds

    def show_tab(self, tab: int) -> None:
        self.tab = tab
        self._offset = self._target = 0.0

    def draw(self, canvas: Canvas) -> None:
        area, labels, buttons = self.area(canvas).inset(_MARGIN), self.tab_labels(), self.buttons()
        width = min(self.width * (1 + canvas.style.text_scale) / 2, area.w)
        self._body = canvas.fresh()
        column = Column(self._body, area.cx - width / 2 + _PADDING, _RING_ROOM, width - 2 * _PADDING)
        self.body(column)

        head, foot = (46, 58) if self.compact else (72 + 52 * bool(labels), 78 if buttons else 20)
        most = min(area.h, 860)
        frame = area.centred(
            width, most if self.fills_height else min(most, head + max(column.y, self.least_body) + foot)
        )
        frame = self.frame = frame._replace(y=area.y + (area.h - frame.h) * self.drop)
        self._view = Rect(frame.x, frame.y + head, frame.w, frame.h - head - foot)
        self._overflow = max(0.0, column.y - self._view.h - 0.5)
        widgets.panel(canvas, frame)
        above, height = (8, 40) if self.compact else (14, 54)
        title = Rect(column.x, frame.y + above, column.width, height)
        canvas.text(title, self.title(), self.title_size, canvas.colors.text, "display", self.title_align)
        if labels:
            widgets.tabs(
                canvas, Rect(column.x, frame.y + 74, column.width, 40), labels, self.tab, self.show_tab
            )
        self._head_controls = len(canvas.controls)
        if buttons:
            rise, height = (54, 42) if self.compact else (66, 46)
            self._draw_buttons(canvas, Rect(column.x, frame.bottom - rise, column.width, height), buttons)
        self._mount_body(canvas)
        if self.focused() is None:
            first = neighbour(self.controls(), None, Action.NEXT)
            self.focus = first.key if first else None

    def _draw_buttons(self, canvas: Canvas, row: Rect, buttons: list[Button]) -> None:
        width = row.w if self.compact else min(row.w, 210 * len(buttons))
        cells = Rect(row.right - width, row.y, width, row.h).columns(len(buttons), 12)
        for cell, (key, label, action, primary) in zip(cells, buttons, strict=True):
            widgets.button(canvas, cell, key, label, action, primary)

    def _mount_body(self, canvas: Canvas) -> None:
        assert self._body is not None
        view, whole = self._view, canvas.bounds
        self._body.finish().reparent_to(canvas.root)
        if self._overflow:
            clip = ScissorAttrib.make(0, 1, 1 - view.bottom / whole.h, 1 - view.y / whole.h)
            self._body.root.set_attrib(clip)
            for y in (view.y - 1, view.bottom):
                canvas.rule(view.x, y, view.w, faded(canvas.colors.edge, 0.6))
            length = max(30.0, view.h * view.h / (view.h + self._overflow))
            self._thumb_travel = view.h - length - 8
            thumb = canvas.fresh()
            thumb.box(Rect(view.right - 14, view.y + 4, 6, length), faded(canvas.colors.quiet, 0.7), 3)
            self._thumb = thumb.finish()
            self._thumb.reparent_to(canvas.root)
        self._scroll_to(self._target)
        self._scroll_to_control(self._to_reveal)
        self._to_reveal = None
        self._offset = min(self._offset, self._overflow)
        self._place_body(canvas.style)

    def _place_body(self, style: Style) -> None:
        assert self._body is not None
        self._body.root.set_z(-round((self._view.y - self._offset) * style.scale))
        if self._overflow:
            self._thumb.set_z(-round(self._thumb_travel * self._offset / self._overflow * style.scale))

    def animate(self, dt: float, style: Style) -> bool:
        scrolling = self._offset != self._target
        if scrolling:
            self._offset = approach(self._offset, self._target, 1.0 if style.reduced_motion else dt)
            self._place_body(style)
        return super().animate(dt, style) or scrolling

    def controls(self) -> list[Control]:
        own, shift = super().controls(), self._view.y - self._offset
        body = (
            [replace(c, rect=c.rect.moved(0, shift), in_body=True) for c in self._body.controls]
            if self._body
            else []
        )
        return [*own[: self._head_controls], *body, *own[self._head_controls :]]

    def control_at(self, x: float, y: float) -> Control | None:
        in_view = (self.marked(control) for control in self.controls() if control.rect.contains(x, y))
        return next((control for control in in_view if control and control.rect.contains(x, y)), None)

    def marked(self, control: Control) -> Control | None:
        if self._in_body(control.key) is None:
            return control
        rect = control.rect.overlap(self._view)
        return replace(control, rect=rect) if rect else None

    def lettering(self) -> list[Lettering]:
        shift = self._view.y - self._offset
        body = (
            [line._replace(rect=line.rect.moved(0, shift)) for line in self._body.lettering]
            if self._body
            else []
        )
        return super().lettering() + [line for line in body if line.rect.overlap(self._view)]

    def phrases(self) -> list[Phrase]:
        """The whole body, scrolled into view or not."""
        shift = self._view.y - self._offset
        body = [
            Phrase(text, rect.moved(0, shift), labels and labels.moved(0, shift), in_body=True)
            for text, rect, labels, _in_body in (self._body.phrases if self._body else [])
        ]
        return super().phrases() + body

    def key(self, action: Action) -> bool:
        if action in (Action.BACK, Action.MENU):
            self.back()
        elif action in (Action.PAGE_UP, Action.PAGE_DOWN):
            self._scroll_to(self._target + self._view.h * (0.85 if action is Action.PAGE_DOWN else -0.85))
        elif action in VERTICAL and self._reads_on(action):
            self.scroll(STEPS[action])
        else:
            return False
        return True

    def _reads_on(self, action: Action) -> bool:
        """Whether there is more to read before the next control."""
        if self._target == (self._overflow if action is Action.DOWN else 0):
            return False
        following = neighbour(self.controls(), self.focused(), action)
        rect = self._in_body(following.key) if following else None
        return rect is None or not self._target - 2 * _LINE < rect.y < self._target + self._view.h + _LINE

    def scroll(self, lines: float) -> None:
        self._scroll_to(self._target + lines * _LINE)

    def press(self, x: float, y: float) -> None:
        self._dragging_thumb = Rect(self._view.right - 26, self._view.y, 26, self._view.h).contains(x, y)
        self.point(x, y, False)

    def point(self, x: float, y: float, over_control: bool) -> None:
        if self._dragging_thumb and self._overflow:
            self._scroll_to(self._overflow * (0.5 + (y - self._view.cy) / max(1.0, self._thumb_travel)))

    def release(self) -> None:
        self._dragging_thumb = False

    def reveal(self, key: Hashable) -> None:
        """Scrolls to that control when the page is next drawn."""
        self._to_reveal = key

    def reveal_focus(self) -> None:
        self._scroll_to_control(self.focus)

    def _scroll_to_control(self, key: Hashable) -> None:
        if rect := self._in_body(key):
            self._scroll_to(min(max(self._target, rect.bottom + 50 - self._view.h), rect.y - 50))

    def _in_body(self, key: Hashable) -> Rect | None:
        controls = self._body.controls if self._body else []
        return next((control.rect for control in controls if control.key == key), None)

    def _scroll_to(self, offset: float) -> None:
        self._target = min(self._overflow, max(0.0, offset))
