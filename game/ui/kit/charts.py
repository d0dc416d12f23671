"""Line and bar charts. Every series is named or numbered where it is drawn, not by colour alone."""

import math
from collections.abc import Sequence
from itertools import pairwise

from game.i18n import decimal
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.geometry import Rect
from game.ui.kit.style import faded

_LABEL_HEIGHT = 18
_NAME_WIDTH = 110
_NUMBERS_A_LINE = 3


def _grid(low: float, high: float) -> list[int]:
    """Round values from at or below `low` to at or above `high`."""
    steps = (base * 10**power for power in range(9) for base in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= 4)
    first = math.floor(low / step)
    return [step * index for index in range(first, max(first + 1, math.ceil(high / step)) + 1)]


def line_chart(
    canvas: Canvas,
    rect: Rect,
    series: Sequence[tuple[str, Sequence[float]]],
    marks: Sequence[tuple[float, str]],
) -> None:
    """Each series runs from the left edge to the right. `marks` label shares of that way."""
    colors = canvas.colors
    every = [0.0, *(value for _name, values in series for value in values)]
    grid = _grid(min(every), max(every))
    names = _NAME_WIDTH if any(name for name, _values in series) else 24
    plot = Rect(rect.x + 46, rect.y + 10, rect.w - 46 - names, rect.h - 42)

    def height_of(value: float) -> float:
        return plot.bottom - plot.h * (value - grid[0]) / (grid[-1] - grid[0])

    for value in grid:
        y = height_of(value)
        canvas.rule(plot.x, y, plot.w, faded(colors.text, 0.1 if value else 0.45))
        canvas.text(Rect(rect.x, y - 9, 38, _LABEL_HEIGHT), decimal(value, 0), 13, colors.quiet, align=RIGHT)
    for share, label in marks:
        place = Rect(plot.x + plot.w * share - 24, plot.bottom + 10, 48, _LABEL_HEIGHT)
        canvas.text(place, label, 13, colors.quiet, align=CENTRE)

    ends = []
    for number, ((name, values), color) in enumerate(zip(series, colors.series, strict=False), 1):
        steps = max(1, len(values) - 1)
        points = [(plot.x + plot.w * index / steps, height_of(value)) for index, value in enumerate(values)]
        for start, end in pairwise(points):
            canvas.line(start, end, 2.5, color)
        canvas.dot(*points[-1], 4.5, color)
        if len(series) > 1:
            # Each line is numbered at places of its own, so that the numbers never meet.
            stride = max(1, steps // (_NUMBERS_A_LINE * len(series)))
            for x, y in points[number * stride :: len(series) * stride]:
                canvas.dot(x, y, 8, color)
                canvas.text(Rect(x - 7, y - 7, 14, 14), str(number), 12, colors.ink, "bold", CENTRE)
        ends.append((points[-1][1], f"{number}  {name}" if len(series) > 1 else name, color))
    lowest_free = plot.y
    for index, (y, name, color) in enumerate(sorted(ends)):
        y = max(lowest_free, min(y, plot.bottom - _LABEL_HEIGHT * (len(ends) - 1 - index)))
        lowest_free = y + _LABEL_HEIGHT
        canvas.text(Rect(plot.right + 10, y - 9, names - 10, _LABEL_HEIGHT), name, 14, color, "bold")


def bar_chart(canvas: Canvas, rect: Rect, counts: Sequence[int], expected: float) -> list[Rect]:
    """Bars against a dashed line. Returns their columns."""
    colors = canvas.colors
    unit = (rect.h - 24) / max(1.0, expected * 1.25, *counts)
    columns = rect.columns(len(counts), 8)
    line = rect.bottom - expected * unit
    for count, column in zip(counts, columns, strict=True):
        top = rect.bottom - max(2.0, count * unit)
        canvas.box(Rect(column.x, top, column.w, rect.bottom - top), colors.accent, 4, colors.accent_low)
        label = Rect(column.x - 3, min(top, line) - 22, column.w + 6, 20)
        canvas.text(label, str(count), 14, colors.text, "bold", CENTRE)
    for x in range(int(rect.x), int(rect.right) - 5, 10):
        canvas.box(Rect(x, line - 1, 6, 2), colors.text)
    return columns
