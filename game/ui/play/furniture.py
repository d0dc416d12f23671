"""The things round the stage: ROLL, the clock, the prompt, the opponent, the hint and the banners."""

import math
from collections.abc import Sequence

from game import ai
from game.engine import Game, Player, State
from game.i18n import _, decimal, ngettext, percent
from game.match.reactions import Moment
from game.rules import RuleSet
from game.rules.wording import box_name
from game.ui.avatars import avatar
from game.ui.kit import pictures, widgets
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas, Control
from game.ui.kit.geometry import Rect
from game.ui.kit.style import faded, rgb
from game.ui.moves import draw_move
from game.ui.play.prompts import Prompt
from game.ui.screens.choices import headline

_HURRY = 3
_MOST_REASONS = 3
_CLOCK_DOTS = 12


def menu_button(canvas: Canvas, rect: Rect, action: widgets.Action) -> None:
    widgets.plate(canvas, rect)
    for dy in (-7, 0, 7):
        canvas.box(rect.centred(20, 2).moved(0, dy), canvas.colors.text, 1)
    canvas.controls.append(Control("menu", rect, action))


def unsaved_mark(canvas: Canvas, rect: Rect) -> None:
    canvas.box(rect, canvas.colors.paper, rect.h / 2)
    canvas.outline(rect, canvas.colors.accent_ink, rect.h / 2, 2)
    canvas.text(rect.inset(8, 2), _("Not saved"), 15, canvas.colors.accent_ink, "bold", CENTRE)


def roll_button(canvas: Canvas, rect: Rect, state: State, action: widgets.Action | None) -> None:
    colors, left = canvas.colors, state.rolls_left
    widgets.plate(canvas, rect, action is not None, rect.h / 2)
    color = colors.ink if action else faded(colors.quiet, 0.8)
    word, count = rect.inset(20, 6).split(rect.w * 0.45, 4)
    canvas.text(word, _("ROLL"), 28, color, "display", CENTRE)
    dots, words = count.stack(count.h * 0.52)
    step = min(18.0, dots.w / state.rules.rolls)
    for roll in range(state.rules.rolls):
        spot = dots.centred(step * 0.68, step * 0.68).moved((roll - (state.rules.rolls - 1) / 2) * step, 2)
        canvas.box(spot, color, 9) if roll < left else canvas.outline(spot, faded(color, 0.6), 9, 1.5)
    label = ngettext("{count} left", "{count} left", left).format(count=left)
    canvas.text(words.moved(0, -2), label, 14, color, "bold", CENTRE)
    if action:
        canvas.controls.append(Control("roll", rect, action, radius=rect.h / 2))


def clock(canvas: Canvas, rect: Rect, left: int, whole: int) -> None:
    colors, hurry = canvas.colors, left <= _HURRY
    widgets.plate(canvas, rect, hurry, rect.w)
    color = colors.ink if hurry else colors.accent
    for dot in range(_CLOCK_DOTS):
        angle, lit = math.tau * (dot + 0.5) / _CLOCK_DOTS, dot < _CLOCK_DOTS * left / whole
        x, y = rect.cx + math.sin(angle) * rect.w * 0.39, rect.cy - math.cos(angle) * rect.w * 0.39
        canvas.dot(x, y, 3 if lit else 1.3, color)
    canvas.text(rect.inset(13), str(left), 26, colors.ink if hurry else colors.text, "display", CENTRE)


def prompt_line(canvas: Canvas, rect: Rect, prompt: Prompt) -> None:
    colors = canvas.colors
    color = colors.ink if prompt.stands_out else colors.text
    words = canvas.paragraph(rect.inset(16, 0), prompt.text, 17, color, "bold", CENTRE)
    pill = rect.centred(words.w + 32, max(32.0, words.h + 4))
    canvas.box(pill, colors.paper if prompt.stands_out else colors.glass, 16)
    if prompt.stands_out:
        canvas.outline(pill, colors.accent_low, 16, 2)


def opponent(
    canvas: Canvas, rect: Rect, player: Player, seat: int, name: str, mood: str, active: bool
) -> None:
    """`rect` is the portrait's."""
    colors = canvas.colors
    canvas.glow(rect.inset(-4), faded(colors.accent, 0.75) if active else rgb(0, 0.6), 18, rect.w)
    avatar(canvas, rect, player, seat, mood)
    tag = Rect(rect.x, rect.bottom + 2, rect.w, 24)
    width = canvas.text(tag.inset(6, 1), name, 16, colors.ink if active else colors.text, "bold", CENTRE).w
    canvas.box(tag.centred(width + 22, tag.h), colors.accent if active else colors.glass, 12)


def speech(canvas: Canvas, rect: Rect, text: str) -> None:
    """A bubble whose tail leads left."""
    colors = canvas.colors
    words = canvas.paragraph(Rect(rect.x + 34, rect.y, rect.w - 50, rect.h), text, 18, colors.ink, "bold")
    height = max(38.0, words.h + 8)
    bubble = Rect(rect.x + 18, rect.cy - height / 2, words.w + 32, height)
    canvas.glow(bubble.moved(0, 3), rgb(0, 0.45), 12, 16)
    canvas.box(bubble, colors.paper, 19)
    canvas.dot(rect.x + 15, bubble.bottom - 6, 6, colors.paper)
    canvas.dot(rect.x + 5, bubble.bottom, 3.2, colors.paper)


def hint_panel(
    canvas: Canvas, area: Rect, rules: RuleSet, advice: Sequence[ai.Advice], solved: float
) -> None:
    colors = canvas.colors
    frame = area._replace(w=min(area.w, 760.0))
    widgets.panel(canvas, frame, 14)
    inner = frame.inset(18, 10)
    if not advice:
        waiting = (
            _("Solving {progress}").format(progress=percent(solved)) if solved < 1 else _("Working it out…")
        )
        canvas.text(inner, waiting, 18, colors.quiet, align=CENTRE)
        return
    best, *others = advice
    to_win = best.choice.win is not None
    if frame.w > 600:
        main, aside = inner.split(inner.w * 0.62, 24)
        canvas.box(Rect(aside.x - 12, aside.y + 6, 1, aside.h - 12), colors.edge)
        heading, aside = aside.stack(32)
        if others:
            title_text = (
                _("Next best, and its chance to win") if to_win else _("Next best, and its cost in points")
            )
            canvas.text(heading, title_text, 14, colors.quiet)
        rows = [Rect(aside.x, aside.y - 2 + 28 * index, aside.w, 27) for index in range(2)]
        if best.choice.box is None and not to_win:
            canvas.text(aside.stack(58)[1], _("Odds are for aiming at that box."), 13, colors.quiet)
    else:
        main, aside = inner.stack(inner.h - 22)
        rows = aside.columns(2, 20)
    title, reasons = main.stack(32, 6)
    draw_move(canvas, title, rules, best.choice, 23, colors.accent, "display")
    if len(best.reasons) == 1 or frame.w <= 600:
        canvas.paragraph(reasons, "; ".join(best.reasons), 16, colors.text)
    else:
        for index, reason in enumerate(best.reasons[:_MOST_REASONS]):
            line = Rect(reasons.x + 14, reasons.y + index * reasons.h / _MOST_REASONS, reasons.w - 14, 24)
            canvas.dot(reasons.x + 4, line.cy, 2.5, colors.accent)
            canvas.text(line, reason, 16, colors.text)
    for other, row in zip(others, rows, strict=False):
        words, cost = row.split(row.w - 46)
        draw_move(canvas, words, rules, other.choice, 16, colors.text, "bold")
        behind = decimal(-other.cost, 1 if other.cost >= 0.1 else 2)
        canvas.text(
            cost,
            behind if other.choice.win is None else percent(other.choice.win),
            16,
            colors.quiet,
            align=RIGHT,
        )


def banner(canvas: Canvas, stage: Rect, moment: Moment, game: Game) -> None:
    rules, colors = game.rules, canvas.colors
    if moment.kind == "win":
        text = headline(game)
    elif moment.kind == "bonus":
        text = _("Bonus +{points}!").format(points=rules.bonus_points)
    elif moment.kind == "time_up":
        text = _("Time is up")
    else:
        box = rules.five_alike_box
        text = _("Five alike!") if box is None else _("{box}!").format(box=box_name(rules.boxes[box]))
    place = Rect(stage.x + 60, stage.y + stage.h * 0.2, stage.w - 120, min(92.0, stage.h * 0.22))
    words = canvas.text(place.inset(0, 8), text, 60, colors.accent, "display", CENTRE)
    ribbon = place.centred(words.w + 112, place.h)
    canvas.glow(ribbon, faded(colors.accent, 0.45), 44, ribbon.h / 2)
    canvas.box(ribbon, colors.panel, ribbon.h / 2, colors.panel_low)
    canvas.outline(ribbon, colors.accent, ribbon.h / 2, 2)
    if moment.kind != "time_up":
        for x in (ribbon.x + 20, ribbon.right - 46):
            pictures.star(canvas, Rect(x, ribbon.cy - 13, 26, 26), colors.accent)
