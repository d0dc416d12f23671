"""A rule set at a glance, as the paper card that people know their game by."""

from collections.abc import Iterator
from typing import NamedTuple

from game.i18n import _, ngettext
from game.rules import NUMBERS, STAR, Box, Dice, RuleSet
from game.rules.wording import box_name, column_name, rules_description, rules_name
from game.ui.kit import pictures
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.geometry import Rect
from game.ui.kit.style import rgb
from game.ui.screens.box_rows import example_dice

_TALLEST_LINE = 42.0
_MOST_ROWS_IN_FULL = 15  # on a longer card the number boxes share a line


class _Line(NamedTuple):
    name: str
    dice: Dice
    points: str


def draw_card_preview(canvas: Canvas, rect: Rect, rules: RuleSet) -> None:
    colors = canvas.colors
    canvas.glow(rect.moved(0, 4), rgb(0, 0.5), 14, 8)
    canvas.box(rect, colors.paper, 8, colors.paper_low)
    title, rest = rect.inset(16, 14).stack(38)
    canvas.text(title, rules_name(rules), 27, colors.ink, "display", CENTRE)
    words, rest = rest.stack(58 if len(rules.description) < 90 else 90, 4)
    canvas.paragraph(words, rules_description(rules), 15, colors.faint_ink, align=CENTRE)
    table, foot = rest.stack(rest.h - 40, 10)
    lines = list(_lines(rules))
    height = min(_TALLEST_LINE, table.h / len(lines))
    canvas.rule(table.x, table.y, table.w, colors.faint_ink)
    for index, line in enumerate(lines):
        _draw_line(canvas, table._replace(y=table.y + index * height, h=height), line)
    dice, rounds = foot.split(foot.w * 0.58)
    values = [STAR if rules.is_wild_die(die) else NUMBERS[die] for die in range(rules.dice)]
    pictures.dice_row(canvas, dice.centred(dice.w, 22), values, 0.0, rules.wild_dice)
    count = len(rules.boxes)
    length = ngettext("{count} round", "{count} rounds", count).format(count=count)
    canvas.text(rounds, length, 15, colors.accent_ink, "bold", RIGHT)


def _draw_line(canvas: Canvas, row: Rect, line: _Line) -> None:
    colors, side = canvas.colors, min(15.0, row.h - 3)
    points_room = 52.0 if line.dice else row.w * 0.55
    rest, points = row.split(row.w - points_room)
    name, dice = rest.split(rest.w - 6.8 * side * bool(line.dice))
    canvas.text(name._replace(w=name.w - 4), line.name, 15, colors.ink, "bold")
    if line.dice:
        pictures.dice_row(canvas, dice.centred(dice.w, side), line.dice)
    canvas.text(points, line.points, 14, colors.accent_ink, "bold", RIGHT)
    canvas.rule(row.x, row.bottom, row.w, colors.paper_rule)


def _lines(rules: RuleSet) -> Iterator[_Line]:
    if len(rules.columns) > 1:
        names = (column_name(rules, column) for column in range(len(rules.columns)))
        yield _Line(_("Columns"), (), "   ".join(names))
    upper = [box for box in rules.rows if box.number]
    if len(rules.rows) > _MOST_ROWS_IN_FULL and len(set(map(_points, upper))) == 1:
        yield _Line(_("Numbers"), tuple(box.number for box in upper), _points(upper[0]))
    else:
        yield from (_line(rules, box) for box in upper)
    if upper and rules.bonus_points:
        yield _Line(
            _("Bonus"), (), _("+{points} at {at}").format(points=rules.bonus_points, at=rules.bonus_at)
        )
    yield from (_line(rules, box) for box in rules.rows if not box.number)
    if rules.extra_bonus:
        yield _Line(_("Extra bonus"), (), f"+{rules.extra_bonus}")


def _line(rules: RuleSet, box: Box) -> _Line:
    return _Line(box_name(box), example_dice(rules, box.pattern), _points(box))


def _points(box: Box) -> str:
    if isinstance(box.points, int):
        return str(box.points + box.plus)
    return (_("sum") if box.points == "matching" else _("all dice")) + (f"+{box.plus}" if box.plus else "")
