"""What a game has earned, each with its picture, in one row where they fit."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.kit import pictures, widgets
from game.ui.kit.canvas import Canvas, Control
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect
from game.ui.kit.style import faded

_HEIGHT, _GAP, _PADDING = 44, 4, 4
_CHEVRON = 14
_NAME_SIZE, _SMALL_SIZE = 16, 13


class Prize(NamedTuple):
    picture: str  # for `resource`
    kind: str
    name: str
    open: widgets.Callback | None = None


def draw_prizes(column: Column, prizes: Sequence[Prize]) -> None:
    """Where they are many, each has a smaller picture and its name alone."""
    canvas = column.canvas
    crowded = sum(_width(canvas, prize, False) + _GAP for prize in prizes) - _GAP > column.width
    rows: list[list[tuple[Prize, float]]] = []
    for prize in prizes:
        width = _width(canvas, prize, crowded)
        if not rows or sum(taken + _GAP for _prize, taken in rows[-1]) + width > column.width:
            rows.append([])
        rows[-1].append((prize, width))
    for row in rows:
        needed = sum(width + _GAP for _prize, width in row) - _GAP
        spare = min(24.0, (column.width - needed) / len(row))
        rest = column.take(_HEIGHT, _GAP).centred(needed + spare * len(row), _HEIGHT)
        for prize, width in row:
            cell, rest = rest.split(width + spare, _GAP)
            _draw_prize(canvas, cell, prize, crowded)


def _picture_size(prize: Prize, crowded: bool) -> tuple[float, float]:
    texture, height = pictures.shipped(prize.picture), 28 if crowded else _HEIGHT - 2 * _PADDING
    return height * texture.orig_file_x_size / texture.orig_file_y_size, height


def _width(canvas: Canvas, prize: Prize, crowded: bool) -> float:
    if crowded:  # on two lines, broken at the best place
        words = prize.name.split(" ")
        halves = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(len(words)))
        text = min(max(canvas.text_width(line, _SMALL_SIZE) for line in pair if line) for pair in halves)
    else:
        text = max(
            canvas.text_width(prize.kind, _SMALL_SIZE), canvas.text_width(prize.name, _NAME_SIZE, "bold")
        )
    return _picture_size(prize, crowded)[0] + text + 1 + 3 * _PADDING + _CHEVRON * bool(prize.open)


def _draw_prize(canvas: Canvas, cell: Rect, prize: Prize, crowded: bool) -> None:
    colors, size = canvas.colors, _picture_size(prize, crowded)
    canvas.box(cell, faded(colors.accent, 0.14), widgets.RADIUS)
    picture, words = cell.inset(_PADDING, 0).split(size[0], _PADDING)
    canvas.picture(picture.centred(*size), pictures.shipped(prize.picture))
    if prize.open:
        words = words._replace(w=words.w - _CHEVRON)
        pictures.chevron(canvas, cell.right - 11, cell.cy, 1, colors.accent)
        canvas.controls.append(Control(prize.picture, cell, prize.open))
    with canvas.unspoken():
        if crowded:
            canvas.paragraph(words, prize.name, _SMALL_SIZE, colors.text)
        else:
            above, below = words.inset(0, 3).stack(17)
            canvas.text(above, prize.kind, _SMALL_SIZE, colors.quiet)
            canvas.text(below, prize.name, _NAME_SIZE, colors.text, "bold")
    canvas.describe(words, f"{prize.kind}: {prize.name}")
