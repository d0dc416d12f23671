"""The rating, what it means, and its chart among the rivals'."""

from collections.abc import Sequence
from itertools import pairwise

from game.career.careers import Career
from game.career.rating import PERFECT, SURE_FROM, Rating
from game.cast import characters
from game.engine import Rival
from game.i18n import _, ngettext
from game.ui.avatars import avatar
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect
from game.ui.kit.style import faded

_FACE = 30
_CHART_HEIGHT = 290


def draw_rating(column: Column, career: Career) -> None:
    canvas, rating = column.canvas, career.rating
    tile = column.take(112 * canvas.style.text_scale, 10)
    canvas.box(tile, canvas.colors.raised, 14)
    face, rest = tile.inset(14, 10).split(88, 12)
    figure, words = rest.split(min(170.0, rest.w * 0.36), 12)
    avatar(canvas, face.centred(88, 88), career.profile.person, 0, career.profile.picture)
    number, band = figure.stack(figure.h * 0.64)
    canvas.text(number, str(rating.value) if rating else "–", 50, canvas.colors.accent, "display", CENTRE)
    canvas.text(band, rating.band if rating else _("No rating yet"), 18, canvas.colors.text, "bold", CENTRE)
    canvas.paragraph(words, _verdict(rating), 17, canvas.colors.text)
    _draw_chart(canvas, column.take(_CHART_HEIGHT, 8), career.ratings)
    column.words(
        _(
            "The rating comes from the points that you lose to mistakes, so the dice can't move it. "
            "Recent games count most. Games with hints, a seed or house rules are not rated."
        ),
        quiet=True,
        size=15,
    )


def _verdict(rating: Rating | None) -> str:
    if rating is None:
        return _("Finish a game without hints, and you will see which rival you play like.")
    if rating.sure:
        verdict = _("You now play like {name}. Your rating is right to within about {margin}.")
    else:
        verdict = ngettext(
            "So far you play like {name}. Give or take {margin}: {count} more game will tell.",
            "So far you play like {name}. Give or take {margin}: {count} more games will tell.",
            SURE_FROM - rating.games,
        )
    margin = max(10, round(rating.margin, -1))
    return verdict.format(name=rating.plays_like.name, margin=margin, count=SURE_FROM - rating.games)


def _draw_chart(canvas: Canvas, rect: Rect, ratings: Sequence[Rating]) -> None:
    """Each rival is a level line, so that the player's own line is seen to pass them."""
    colors, values = canvas.colors, [rating.value for rating in ratings]
    levels: dict[int, list[str]] = {}
    for each in characters():
        if each.rating is not None:
            levels.setdefault(each.rating, []).append(each.id)
    low = min([*values, *levels]) - 40
    plot = Rect(rect.x + 48, rect.y + _FACE / 2, rect.w - 48 - 2 * _FACE - 16, rect.h - _FACE / 2 - 26)

    def height_of(value: int) -> float:
        return plot.bottom - plot.h * (value - low) / (PERFECT - low)

    with canvas.unspoken():
        for level, rivals in levels.items():
            y = height_of(level)
            canvas.rule(plot.x, y, plot.w + 8, faded(colors.text, 0.16))
            canvas.text(Rect(rect.x, y - 9, 42, 18), str(level), 13, colors.quiet, align=RIGHT)
            for index, rival in enumerate(rivals):
                place = Rect(plot.right + 12 + index * (_FACE + 2), y - _FACE / 2, _FACE, _FACE)
                avatar(canvas, place, Rival(rival), 0)
        if not values:
            return
        steps = max(len(values), SURE_FROM) - 1
        points = [(plot.x + plot.w * index / steps, height_of(value)) for index, value in enumerate(values)]
        for start, end in pairwise(points):
            canvas.line(start, end, 3, colors.accent)
        canvas.dot(*points[-1], 6, colors.accent)
    caption = ngettext("Your {count} rated game", "Your last {count} rated games", len(values))
    foot = Rect(plot.x, plot.bottom + 6, plot.w, 18)
    canvas.text(foot, caption.format(count=len(values)), 13, colors.quiet, align=CENTRE)
    canvas.describe(
        plot, _("Your rating went from {first} to {last}.").format(first=values[0], last=values[-1])
    )
