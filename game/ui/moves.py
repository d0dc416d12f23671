"""A move in words, with pictures for its dice."""

from game import ai
from game.rules import RuleSet
from game.rules.dice import without
from game.ui.kit import pictures
from game.ui.kit.canvas import Canvas
from game.ui.kit.fonts import Face
from game.ui.kit.geometry import Rect
from game.ui.kit.style import Color


def draw_move(
    canvas: Canvas, rect: Rect, rules: RuleSet, choice: ai.Choice, size: float, color: Color, face: Face
) -> None:
    text = ai.describe(rules, choice)
    if not choice.keep:
        canvas.text(rect, text, size, color, face)
        return
    before, _dice, after = map(str.strip, text.partition(ai.kept_text(choice.keep, choice.jokers)))
    dice = (*without(choice.keep, choice.jokers), *choice.jokers)
    side = min(size * 1.15, rect.h - 2, rect.w / 9)
    room = rect._replace(w=rect.w - side * 1.15 * len(choice.keep) - 8)
    x = canvas.text(room, before, size, color, face).right + 8 if before else rect.x
    x = (
        pictures.dice_row(canvas, Rect(x, rect.cy - side / 2, 0, side), dice, jokers=len(choice.jokers)).right
        + 8
    )
    if after:
        canvas.text(Rect(x, rect.y, rect.right - x, rect.h), after, size, color, face)
