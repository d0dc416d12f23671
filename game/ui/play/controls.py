"""The things round the view of the table: the menu button, ROLL, the clock and the prompt."""

import math

from game.engine import State
from game.i18n import _, ngettext
from game.ui.kit import widgets
from game.ui.kit.canvas import CENTRE, Canvas, Control
from game.ui.kit.geometry import Rect
from game.ui.kit.style import faded
from game.ui.play.prompts import Prompt

_HURRY = 3
_CLOCK_DOTS = 12
_MOST_ROLL_DOTS = 8


def menu_button(canvas: Canvas, rect: Rect, action: widgets.Callback) -> None:
    widgets.plate(canvas, rect)
    for dy in (-7, 0, 7):
        canvas.box(rect.centred(20, 2).moved(0, dy), canvas.colors.text, 1)
    canvas.controls.append(Control("menu", rect, action, label=_("Pause")))


def unsaved_mark(canvas: Canvas, rect: Rect) -> None:
    canvas.box(rect, canvas.colors.paper, rect.h / 2)
    canvas.outline(rect, canvas.colors.accent_ink, rect.h / 2, 2)
    canvas.text(rect.inset(8, 2), _("Not saved"), 15, canvas.colors.accent_ink, "bold", CENTRE)


def roll_button(canvas: Canvas, rect: Rect, state: State, action: widgets.Callback | None) -> None:
    colors, left = canvas.colors, state.rolls_left
    widgets.plate(canvas, rect, action is not None, rect.h / 2)
    color = colors.ink if action else faded(colors.quiet, 0.8)
    word, count = rect.inset(20, 6).split(rect.w * 0.45, 4)
    canvas.text(word, _("ROLL"), 28, color, "display", CENTRE)
    dots, words = count.stack(count.h * 0.52)
    rolls = min(state.rules.turn_rolls(state.card), _MOST_ROLL_DOTS)
    step = min(18.0, dots.w / rolls)
    for roll in range(rolls):
        spot = dots.centred(step * 0.68, step * 0.68).moved((roll - (rolls - 1) / 2) * step, 2)
        canvas.box(spot, color, 9) if roll < left else canvas.outline(spot, faded(color, 0.6), 9, 1.5)
    label = ngettext("{count} left", "{count} left", left).format(count=left)
    canvas.text(words.moved(0, -2), label, 14, color, "bold", CENTRE)
    if action:
        canvas.controls.append(Control("roll", rect, action, radius=rect.h / 2, label=_("Roll")))


def clock(canvas: Canvas, rect: Rect, left: int, whole: int) -> None:
    colors, hurry = canvas.colors, left <= _HURRY
    widgets.plate(canvas, rect, hurry, rect.w)
    color = colors.ink if hurry else colors.accent
    for dot in range(_CLOCK_DOTS):
        angle, lit = math.tau * (dot + 0.5) / _CLOCK_DOTS, dot < _CLOCK_DOTS * left / whole
        x, y = rect.cx + math.sin(angle) * rect.w * 0.39, rect.cy - math.cos(angle) * rect.w * 0.39
        canvas.dot(x, y, 3 if lit else 1.3, color)
    canvas.text(rect.inset(13), str(left), 26, colors.ink if hurry else colors.text, "display", CENTRE)


def prompt_line(canvas: Canvas, rect: Rect, prompt: Prompt) -> None:
    colors = canvas.colors
    color = colors.ink if prompt.stands_out else colors.text
    words = canvas.paragraph(rect.inset(16, 0), prompt.text, 16, color, "bold", CENTRE)
    pill = rect.centred(words.w + 32, max(32.0, words.h + 8))
    canvas.box(pill, colors.paper if prompt.stands_out else colors.glass, 16)
    if prompt.stands_out:
        canvas.outline(pill, colors.accent_low, 16, 2)


def needs_panel(canvas: Canvas, place: Rect, lines: tuple[str, ...]) -> Rect:
    """Returns the room that it took."""
    colors, step = canvas.colors, 21 * canvas.style.text_scale
    rows = [Rect(place.x + 14, place.y + 7 + step * row, place.w - 28, step) for row in range(len(lines) + 1)]
    taken = [canvas.text(rows[0], _("Last round"), 16, colors.accent, "display")]
    taken += [
        canvas.text(row, line, 16, colors.text, "bold") for row, line in zip(rows[1:], lines, strict=True)
    ]
    frame = place._replace(w=max(line.w for line in taken) + 28, h=step * len(rows) + 14)
    canvas.box(frame, colors.glass, 12)
    canvas.outline(frame, colors.edge, 12)
    return frame
