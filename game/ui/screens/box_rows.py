"""A box of the card, with dice that would make its hand."""

from game.rules import PATTERNS, Dice, RuleSet
from game.rules.wording import box_conditions, box_name, box_pays, hand_name
from game.ui.kit import pictures
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.geometry import Rect

_DIE = 21


def example_dice(rules: RuleSet, pattern: str) -> Dice:
    example = PATTERNS[pattern].example
    if PATTERNS[pattern].number:
        return example * 3
    takes_every_die = pattern in ("any", "all_odd", "all_even")
    return (*example, example[0])[: rules.dice] if takes_every_die else example


def draw_example(canvas: Canvas, rect: Rect, rules: RuleSet, pattern: str) -> None:
    pictures.dice_row(canvas, rect.centred(rect.w, _DIE), example_dice(rules, pattern))


def box_row_height(rules: RuleSet, row: int) -> float:
    return 54 if box_conditions(rules, row) else 36


def draw_box_row(canvas: Canvas, rect: Rect, rules: RuleSet, row: int) -> None:
    colors, box = canvas.colors, rules.rows[row]
    line, below = rect.stack(36, -7)
    name, rest = line.split(line.w * 0.25, 6)
    example, rest = rest.split(6.8 * _DIE, 8)
    hand, pays = rest.split(rest.w * 0.6, 6)
    canvas.text(name, box_name(box), 17, colors.text, "bold")
    draw_example(canvas, example, rules, box.pattern)
    canvas.paragraph(hand, hand_name(box.pattern), 16, colors.quiet)
    canvas.paragraph(pays, box_pays(box), 16, colors.text, align=RIGHT)
    if conditions := box_conditions(rules, row):
        canvas.text(below.inset(0, 2), conditions, 15, colors.accent, align=RIGHT)
