"""A move in words, with pictures for its dice."""

from game import ai
from game.rules import RuleSet
from game.ui.kit import pictures
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import Face
from game.ui.kit.geometry import Rect
from game.ui.kit.style import Color


def draw_move(
    canvas: Canvas, rect: Rect, rules: RuleSet, choice: ai.Choice, size: float, color: Color, face: Face
) -> None:
    before, dice, wild, after = ai.move_parts(rules, choice)
    if not dice:
        canvas.text(rect, before, size, color, face)
        return
    side = min(size * 1.15, rect.h - 2, rect.w / (rules.dice + 4))
    room = rect._replace(w=rect.w - side * 1.15 * len(dice) - 8)
    x = canvas.text(room, before, size, color, face).right + 8 if before else rect.x
    x = pictures.dice_row(canvas, Rect(x, rect.cy - side / 2, 0, side), dice, wild=wild).right + 8
    if after:
        canvas.text(Rect(x, rect.y, rect.right - x, rect.h), after, size, color, face)
