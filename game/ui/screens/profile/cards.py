"""The rivals' cards and the achievements' cards."""

import time
from collections.abc import Iterator, Sequence
from typing import TypeVar

from game.career.careers import Career
from game.cast import characters
from game.engine import Rival
from game.i18n import _
from game.store import Achievement
from game.ui.avatars import avatar
from game.ui.kit import pictures
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect
from game.ui.kit.style import faded

T = TypeVar("T")

_NARROWEST_CARD = 330
_NOT_YET = (0.5, 0.5, 0.56, 0.5)


def draw_rivals(column: Column, career: Career) -> None:
    canvas, colors = column.canvas, column.canvas.colors
    for rival, card in _grid(column, characters(), 108):
        canvas.box(card, colors.raised, 12)
        face, words = card.inset(10, 6).split(88, 12)
        avatar(canvas, face.centred(88, 88), Rival(rival.id), 0)
        heading, rest = words.stack(words.h * 0.3)
        habit, foot = rest.stack(rest.h * 0.68)
        name, rating = heading.split(heading.w * 0.5)
        canvas.text(name, rival.name, 21, colors.text, "display")
        if rival.rating is not None:
            canvas.text(
                rating, _("Rating {value}").format(value=rival.rating), 15, colors.accent, "bold", RIGHT
            )
        canvas.paragraph(habit, _(rival.blurb), 15, colors.quiet)
        record = career.record_against(rival.id)
        met = record.wins + record.draws + record.losses
        summary = _("You: {wins} won, {draws} drawn, {losses} lost") if met else _("No games together yet")
        canvas.text(foot, summary.format(**vars(record)), 14, colors.text if met else colors.quiet, "bold")


def draw_achievements(column: Column, career: Career) -> None:
    column.words(_("Practice and games started with --seed don't count."), quiet=True, size=15)
    for achievement, card in _grid(column, career.achievements(), 92):
        _draw_achievement(column.canvas, card, achievement)


def _draw_achievement(canvas: Canvas, card: Rect, goal: Achievement) -> None:
    colors = canvas.colors
    canvas.box(card, faded(colors.accent, 0.14) if goal.earned else faded(colors.raised, 0.7), 12)
    badge, words = card.inset(10, 5).split(68, 12)
    canvas.picture(
        badge.centred(68, 68), pictures.shipped(goal.picture), (1, 1, 1, 1) if goal.earned else _NOT_YET
    )
    heading, rest = words.stack(words.h * 0.3)
    name, count = heading.split(heading.w - 64)
    description, foot = rest.stack(rest.h * 0.68)
    canvas.text(name, goal.name, 17, colors.accent if goal.earned else colors.text, "display")
    canvas.paragraph(description, goal.description, 14, colors.text)
    if goal.earned:
        day = time.strftime("%Y-%m-%d", time.localtime(goal.earned))
        canvas.text(foot, _("Earned on {date}").format(date=day), 13, colors.accent)
        return
    canvas.text(foot, goal.condition, 13, colors.quiet)
    if goal.goal > 1:
        canvas.text(count, f"{goal.count} / {goal.goal}", 13, colors.quiet, "bold", RIGHT)
    else:
        canvas.describe(count, _("Not earned yet"))


def _grid(column: Column, items: Sequence[T], height: float) -> Iterator[tuple[T, Rect]]:
    scale = column.canvas.style.text_scale
    across = 2 if column.width >= 2 * _NARROWEST_CARD * scale else 1
    for first in range(0, len(items), across):
        yield from zip(
            items[first : first + across], column.take(height * scale, 8).columns(across, 8), strict=False
        )
