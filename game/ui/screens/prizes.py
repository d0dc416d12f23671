"""What a game has earned, each with its picture."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.kit import pictures, widgets
from game.ui.kit.canvas import Canvas, Control
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect
from game.ui.kit.style import faded

_IN_A_ROW = 3


class Prize(NamedTuple):
    picture: str  # for `resource`
    kind: str
    name: str
    open: widgets.Callback | None = None


def draw_prizes(column: Column, prizes: Sequence[Prize]) -> None:
    for first in range(0, len(prizes), _IN_A_ROW):
        some, row = prizes[first : first + _IN_A_ROW], column.take(54, 6)
        cells = row.centred(min(row.w, 270 * len(some)), row.h).columns(len(some), 8)
        for prize, cell in zip(some, cells, strict=True):
            _draw_prize(column.canvas, cell, prize)


def _draw_prize(canvas: Canvas, cell: Rect, prize: Prize) -> None:
    colors, texture, inner = canvas.colors, pictures.shipped(prize.picture), cell.inset(5)
    canvas.box(cell, faded(colors.accent, 0.14), widgets.RADIUS)
    picture, words = inner.split(inner.h * texture.orig_file_x_size / texture.orig_file_y_size, 8)
    canvas.picture(picture, texture)
    if prize.open:
        words = words._replace(w=words.w - 18)
        pictures.chevron(canvas, cell.right - 16, cell.cy, 1, colors.accent)
        canvas.controls.append(Control(prize.picture, cell, prize.open))
    above, below = words.stack(19)
    with canvas.unspoken():
        canvas.text(above, prize.kind, 13, colors.quiet)
        canvas.text(below, prize.name, 17, colors.text, "bold")
    canvas.describe(words, f"{prize.kind}: {prize.name}")
