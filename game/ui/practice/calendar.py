"""A month of daily puzzles. A day that is missed can be played at any time."""

import calendar
from collections.abc import Callable, Collection
from datetime import date
from functools import partial

from game.i18n import N_, _
from game.ui.kit import pictures
from game.ui.kit.canvas import CENTRE, Canvas, Control
from game.ui.kit.geometry import Rect
from game.ui.kit.style import faded

_MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June"), N_("July")),
    *(N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)
_WEEKS = 6


def day_in_words(day: date) -> str:
    return _("{day} {month} {year}").format(day=day.day, month=_(_MONTHS[day.month - 1]), year=day.year)


def month_in_words(month: date) -> str:
    return f"{_(_MONTHS[month.month - 1])} {month.year}"


def months_between(first: date, last: date) -> list[date]:
    counts = range(min(first, last).year * 12 + min(first, last).month - 1, last.year * 12 + last.month)
    return [date(count // 12, count % 12 + 1, 1) for count in counts]


def draw_month(
    canvas: Canvas,
    rect: Rect,
    month: date,
    today: date,
    solved: Collection[str],
    play: Callable[[date], object],
) -> None:
    names, grid = rect.stack(22, 4)
    with canvas.unspoken():
        for name, cell in zip(_("Mon Tue Wed Thu Fri Sat Sun").split(), names.columns(7, 6), strict=False):
            canvas.text(cell, name, 14, canvas.colors.quiet, align=CENTRE)
    for index, week in enumerate(calendar.Calendar().monthdayscalendar(month.year, month.month)):
        row = Rect(grid.x, grid.y + index * grid.h / _WEEKS, grid.w, grid.h / _WEEKS - 6)
        for number, cell in zip(week, row.columns(7, 6), strict=True):
            if number:
                day = month.replace(day=number)
                _draw_day(canvas, cell, day, today, day.isoformat() in solved, partial(play, day))


def _draw_day(
    canvas: Canvas, cell: Rect, day: date, today: date, solved: bool, play: Callable[[], object]
) -> None:
    colors = canvas.colors
    color = colors.ink if solved else colors.text if day <= today else faded(colors.quiet, 0.45)
    if solved:
        canvas.box(cell, colors.accent, 9, colors.accent_low)
        pictures.tick(canvas, cell.right - 10, cell.y + 10, 4.5, colors.ink)
    elif day <= today:
        canvas.box(cell, colors.raised, 9)
    if day == today:
        canvas.outline(cell, colors.text if solved else colors.accent, 9, 2)
    with canvas.unspoken():
        canvas.text(cell, str(day.day), 18, color, "bold", CENTRE)
    if day <= today:
        label = ", ".join([day_in_words(day), *[_("Solved")] * solved])
        canvas.controls.append(Control(f"sit:{day}", cell, play, radius=9, label=label))
