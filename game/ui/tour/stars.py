"""Stars, drawn."""

from game.ui.kit import pictures
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Rect
from game.ui.kit.style import faded


def draw_star(canvas: Canvas, rect: Rect, earned: bool) -> None:
    """One that is missing is hollow, so that colour is not all that tells them apart."""
    colors = canvas.colors
    pictures.star(canvas, rect, colors.accent if earned else faded(colors.quiet, 0.8))
    if not earned:
        pictures.star(canvas, rect.inset(rect.w * 0.17).moved(0, rect.h * 0.015), colors.panel)


def draw_count(canvas: Canvas, rect: Rect, words: str, size: float, align: float = 0.5) -> None:
    """A star and a few words after it. The caller gives speech its own words."""
    side = size * 1.1
    width = min(rect.w, side + 5 + canvas.text_width(words, size, "bold"))
    star, rest = Rect(rect.x + (rect.w - width) * align, rect.y, width, rect.h).split(side, 5)
    draw_star(canvas, star.centred(side, side).moved(0, -1), True)
    with canvas.unspoken():
        canvas.text(rest, words, size, canvas.colors.text, "bold")
