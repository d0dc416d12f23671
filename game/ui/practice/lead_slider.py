"""A replay's foot: the chart of the lead, which is also its slider, and the buttons."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from game.i18n import _, decimal
from game.match.match import Match
from game.ui.kit import pictures, widgets
from game.ui.kit.actions import Action
from game.ui.kit.canvas import RIGHT, Canvas, Control
from game.ui.kit.geometry import Rect
from game.ui.kit.page import Button
from game.ui.kit.style import faded
from game.ui.play.sitting import Sitting
from game.ui.practice.button_bar import ButtonBar

FOOT = 172
_LEAST_RANGE = 10  # points, up and down
_PAGE = 10  # steps


class LeadCurve(NamedTuple):
    title: str
    leads: Sequence[float]  # at each step
    mistakes: Mapping[int, float]  # their costs, by step


class LeadSlider(ButtonBar):
    def __init__(
        self,
        sitting: Sitting,
        match: Match,
        buttons: Callable[[], list[Button]],
        curve: LeadCurve,
        step: Callable[[], int],
        go_to: Callable[[int], None],
    ) -> None:
        super().__init__(sitting, match, buttons)
        self._curve, self._step, self._go_to = curve, step, go_to

    def watch(self) -> object:
        return super().watch(), self._step()

    def draw(self, canvas: Canvas) -> None:
        table, colors, step = self.sitting.shell.beside_card(), canvas.colors, self._step()
        frame = Rect(table.x + 14, table.bottom - FOOT, table.w - 28, FOOT - 14)
        widgets.panel(canvas, frame, 14)
        above, row = frame.inset(14, 10).stack(frame.h - 70, 8)
        heading, chart = above.stack(18, 6)
        with canvas.unspoken():
            title = f"{self._curve.title}: {decimal(self._curve.leads[step], 0, True)}"
            canvas.text(heading.split(heading.w * 0.68)[0], title, 14, colors.text, "bold")
            key = canvas.text(
                heading.split(heading.w * 0.72)[1], _("Mistakes"), 14, colors.quiet, align=RIGHT
            )
        canvas.dot(key.x - 10, heading.cy, 4, colors.series[2])
        for way, x, label in ((-1, chart.x, _("Previous")), (1, chart.right - 40, _("Next"))):
            place = Rect(x, chart.y + 6, 40, chart.h - 12)
            widgets.plate(canvas, place)
            pictures.chevron(canvas, place.cx, place.cy, way, colors.accent)
            move = partial(self._move, way)
            canvas.controls.append(Control(("step", way), place, move, focusable=False, label=label))
        self._draw_chart(canvas, chart.inset(50, 0), title)
        buttons = self._buttons()
        self.focus = self.focus or next((each.key for each in buttons if each.primary), "slider")
        self.draw_buttons(canvas, row, buttons)
        if not any(each.key == self.focus and each.focusable for each in canvas.controls):
            self.focus = "slider"

    def _draw_chart(self, canvas: Canvas, rect: Rect, heading: str) -> None:
        colors, (_title, leads, mistakes), step = canvas.colors, self._curve, self._step()
        plot, last = rect.inset(8), max(1, len(leads) - 1)
        low, high = min(-_LEAST_RANGE, *leads), max(_LEAST_RANGE, *leads)

        def height_of(lead: float) -> float:
            return plot.bottom - plot.h * (lead - low) / (high - low)

        points = [(plot.x + plot.w * index / last, height_of(lead)) for index, lead in enumerate(leads)]
        canvas.box(rect, colors.raised, 8)
        canvas.rule(plot.x, height_of(0), plot.w, faded(colors.text, 0.35))
        for index, (start, end) in enumerate(pairwise(points)):
            canvas.line(start, end, 2.5, colors.accent if index < step else colors.quiet)
        for index, cost in mistakes.items():
            canvas.dot(*points[index], min(7.0, 3 + cost * 0.4), colors.series[2])
        x, y = points[step]
        canvas.box(Rect(x - 1, rect.y, 2, rect.h), colors.text, 1)
        canvas.outline(Rect(x - 8, y - 8, 16, 16), colors.text, 8, 2.5)

        def slide(share: float) -> None:
            self._move(round((rect.x + share * rect.w - plot.x) / plot.w * last) - self._step())

        label = _("Move {number} of {count}").format(number=step + 1, count=len(leads)) + f". {heading}"
        canvas.controls.append(Control("slider", rect, None, self._move, slide, True, radius=8, label=label))

    def key(self, action: Action) -> bool:
        if action in (Action.PAGE_UP, Action.PAGE_DOWN):
            self._move(_PAGE if action is Action.PAGE_DOWN else -_PAGE)
            return True
        return super().key(action)

    def scroll(self, lines: float) -> None:
        self._move(1 if lines > 0 else -1)

    def _move(self, by: int) -> None:
        step = min(max(self._step() + by, 0), len(self._curve.leads) - 1)
        if step != self._step():
            self._go_to(step)
