"""The hint: the best move, why, and what the next two cost."""

from collections.abc import Sequence

from game import ai
from game.i18n import _, decimal, percent
from game.rules import RuleSet
from game.ui.kit import widgets
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.geometry import Rect
from game.ui.moves import draw_move

_MOST_REASONS = 3
_WIDE = 600


def hint_panel(canvas: Canvas, frame: Rect, rules: RuleSet, advice: Sequence[ai.Advice], exact: bool) -> None:
    colors, inner = canvas.colors, frame.inset(16, 10)
    widgets.panel(canvas, frame, 14)
    if not advice:
        canvas.text(inner, _("Working it out…"), 18, colors.quiet, align=CENTRE)
        return
    best, *others = advice
    if frame.h > frame.w:
        main, aside = inner.stack(inner.h - 96, 6)
        canvas.rule(aside.x, aside.y - 3, aside.w, colors.edge)
    elif frame.w > _WIDE:
        main, aside = inner.split(inner.w * 0.62, 24)
        canvas.box(Rect(aside.x - 12, aside.y + 6, 1, aside.h - 12), colors.edge)
        aside = aside.inset(0, 8)
    else:
        main, aside = inner.stack(inner.h - 22)
    title, reasons = main.stack(32, 4)
    draw_move(canvas, title, rules, best.choice, 23, colors.accent, "display")
    if frame.h > frame.w or frame.w > _WIDE:
        _list_reasons(canvas, reasons, best.reasons[:_MOST_REASONS])
        rows = _headed_rows(canvas, aside, advice, exact)
    else:
        canvas.paragraph(reasons, "; ".join(best.reasons), 16, colors.text)
        rows = aside.columns(2, 20)
    for other, row in zip(others, rows, strict=False):
        words, cost = row.split(row.w - 50)
        draw_move(canvas, words, rules, other.choice, 16, colors.text, "bold")
        behind = decimal(-other.cost, 1 if other.cost >= 0.1 else 2)
        figure = behind if other.choice.win is None else percent(other.choice.win)
        canvas.text(cost, figure if exact else f"≈{figure}", 16, colors.quiet, align=RIGHT)


def _list_reasons(canvas: Canvas, area: Rect, reasons: Sequence[str]) -> None:
    words = area.split(14)[1]
    heights = [canvas.paragraph_height(reason, words.w, 16) + 4 for reason in reasons]
    squeeze, y = min(1.0, area.h / max(1.0, sum(heights))), area.y
    for reason, height in zip(reasons, heights, strict=True):
        taken = canvas.paragraph(words._replace(y=y, h=height * squeeze), reason, 16, canvas.colors.text)
        canvas.dot(area.x + 4, taken.y + 10, 2.5, canvas.colors.accent)
        y += height * squeeze


def _headed_rows(canvas: Canvas, area: Rect, advice: Sequence[ai.Advice], exact: bool) -> list[Rect]:
    best, quiet = advice[0].choice, canvas.colors.quiet
    heading, rest = area.stack(20)
    if best.win is not None:
        title = _("Next best, and its chance to win")
    else:
        title = _("Next best, and its cost in points") if exact else _("Next best, and about what it costs")
    if len(advice) > 1:
        canvas.text(heading, title, 14, quiet)
    if best.box is None and best.win is None:
        canvas.text(rest.stack(52)[1], _("Odds are for aiming at that box."), 13, quiet)
    return [Rect(rest.x, rest.y + 26 * index, rest.w, 26) for index in range(2)]
