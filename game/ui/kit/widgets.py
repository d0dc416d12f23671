"""Controls. Each draws itself and tells the canvas how it is worked."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from typing import TypeVar

from game.i18n import _, percent
from game.ui.kit import pictures
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas, Control
from game.ui.kit.geometry import Rect
from game.ui.kit.style import faded, rgb

T = TypeVar("T")
Callback = Callable[[], object]

RADIUS = 10


def panel(canvas: Canvas, rect: Rect, radius: float = 18) -> None:
    canvas.sheet(rect, canvas.colors.panel, canvas.colors.panel_low, radius, 32)
    canvas.outline(rect, canvas.colors.edge, radius)


def plate(canvas: Canvas, rect: Rect, primary: bool = False, radius: float = RADIUS) -> None:
    colors = canvas.colors
    if primary:
        canvas.glow(rect.moved(0, 4), rgb(0, 0.45), 14, radius)
        canvas.box(rect, colors.accent, radius, colors.accent_low)
        canvas.outline(rect, rgb(0xFFF3CF, 0.5), radius)
    else:
        canvas.box(rect, colors.glass, radius)
        canvas.box(rect, colors.raised, radius)
        canvas.outline(rect, colors.edge, radius)


def button(
    canvas: Canvas,
    rect: Rect,
    key: str,
    label: str,
    action: Callback | None,
    primary: bool = False,
    detail: str = "",
    size: float = 18,
    spoken: str = "",
) -> None:
    """With no action it is dimmed, and can't be pressed."""
    colors = canvas.colors
    primary = primary and action is not None
    plate(canvas, rect, primary)
    color = colors.ink if primary else colors.text if action else faded(colors.quiet, 0.55)
    inner = rect.inset(10, 5)
    inner, below = inner.stack(inner.h * 0.58 if detail else inner.h)
    # What can't be pressed is not read out.
    with nullcontext() if action else canvas.unspoken():
        canvas.text(inner, label, size, color, "display" if size > 20 else "bold", CENTRE)
        if detail:
            canvas.text(below, detail, 14, faded(color, 0.85), align=CENTRE)
    if action:
        canvas.controls.append(Control(key, rect, action, label=spoken))


def stepper(
    canvas: Canvas,
    rect: Rect,
    key: str,
    options: Sequence[tuple[T, str]],
    value: T,
    change: Callable[[T], None],
) -> None:
    """One of several values, each with its label."""
    values = [option for option, _label in options]
    index = values.index(value) if value in values else 0

    def step(by: int) -> None:
        change(values[(index + by) % len(values)])

    plate(canvas, rect)
    pictures.chevron(canvas, rect.x + 18, rect.cy, -1, canvas.colors.accent)
    pictures.chevron(canvas, rect.right - 18, rect.cy, 1, canvas.colors.accent)
    canvas.text(rect.inset(30, 4), options[index][1], 17, canvas.colors.text, "bold", CENTRE)
    canvas.describe(rect, _("{number} of {count}").format(number=index + 1, count=len(values)))
    canvas.controls.append(Control(key, rect, lambda: step(1), step, lambda x: step(-1 if x < 0.35 else 1)))


def toggle(canvas: Canvas, rect: Rect, key: str, on: bool, change: Callable[[bool], None]) -> None:
    colors = canvas.colors
    track = Rect(rect.right - 58, rect.cy - 13, 48, 26)
    canvas.box(track, colors.accent if on else colors.raised, 13)
    canvas.outline(track, colors.edge, 13)
    canvas.dot(track.right - 13 if on else track.x + 13, track.cy, 9, colors.ink if on else colors.quiet)
    words = rect._replace(w=rect.w - 68)
    canvas.text(words, _("On") if on else _("Off"), 16, colors.text if on else colors.quiet, "bold", RIGHT)
    canvas.controls.append(Control(key, rect, lambda: change(not on), lambda by: change(by > 0)))


def slider(canvas: Canvas, rect: Rect, key: str, share: float, change: Callable[[float], None]) -> None:
    colors = canvas.colors
    track = Rect(rect.x + 16, rect.cy - 3, rect.w - 90, 6)

    def move_to(new_share: float) -> None:
        change(round(min(1.0, max(0.0, new_share)) * 20) / 20)

    meter(canvas, track, share)
    canvas.dot(track.x + track.w * share, track.cy, 10, colors.text)
    canvas.text(Rect(track.right + 12, rect.y, 54, rect.h), percent(share), 16, colors.text, "bold", RIGHT)
    canvas.controls.append(
        Control(
            key,
            rect,
            adjust=lambda by: move_to(share + by * 0.05),
            point=lambda x: move_to((rect.x + x * rect.w - track.x) / track.w),
            drags=True,
        )
    )


def meter(canvas: Canvas, track: Rect, share: float) -> None:
    canvas.box(track, faded(canvas.colors.text, 0.16), track.h)
    if share > 0:
        canvas.box(track._replace(w=max(track.h, track.w * min(1.0, share))), canvas.colors.accent, track.h)


def tabs(
    canvas: Canvas, rect: Rect, labels: Sequence[str], chosen: int, change: Callable[[int], None]
) -> None:
    colors, count = canvas.colors, len(labels)
    canvas.box(rect, colors.raised, RADIUS)
    for index, (label, cell) in enumerate(zip(labels, rect.inset(3).columns(count), strict=True)):
        if index == chosen:
            canvas.box(cell, colors.paper, RADIUS - 2)
        canvas.text(
            cell.inset(6, 2), label, 17, colors.ink if index == chosen else colors.quiet, "bold", CENTRE
        )

    def step(by: int) -> None:
        change((chosen + by) % count)

    label = _("{name}, tab {number} of {count}").format(name=labels[chosen], number=chosen + 1, count=count)
    control = Control("tabs", rect, lambda: step(1), step, lambda x: change(int(x * count)), label=label)
    canvas.controls.append(control)


class TextField:
    """The first thing typed replaces what was there."""

    def __init__(self, text: str, limit: int) -> None:
        self.text = text
        self._limit = limit
        self._untouched = True

    @property
    def starts_word(self) -> bool:
        return self._untouched or self.text[-1:] in ("", " ")

    def type(self, char: str) -> None:
        if char == "\b":
            self.text = self.text[:-1]
        elif self._untouched:
            self.text = char
        elif len(self.text) < self._limit:
            self.text += char
        self._untouched = False

    def draw(self, canvas: Canvas, rect: Rect, key: str, spell: Callback) -> None:
        colors, focused = canvas.colors, canvas.focus == key
        self._untouched = self._untouched or not focused
        canvas.box(rect, colors.paper, RADIUS)
        taken = canvas.text(rect.inset(14, 4), self.text, 18, colors.ink, "bold")
        canvas.describe(rect, _("text field"))
        if focused and self._untouched and self.text:
            canvas.box(Rect(taken.x - 3, rect.y + 7, taken.w + 6, rect.h - 14), colors.accent, 3)
        if focused:
            canvas.box(Rect(taken.right + 2, rect.y + 8, 2, rect.h - 16), colors.ink)
        canvas.controls.append(Control(key, rect, spell, typed=self.type, on_paper=True))
