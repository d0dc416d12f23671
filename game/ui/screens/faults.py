"""How a page marks what it refuses."""

from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Rect
from game.ui.kit.style import faded, rgb

FAULT = rgb(0xFF9B7D)


def mark_fault(canvas: Canvas, rect: Rect) -> None:
    canvas.box(rect, faded(FAULT, 0.12), widgets.RADIUS)
    canvas.outline(rect, faded(FAULT, 0.7), widgets.RADIUS)
