"""A table's three goals, side by side."""

from collections.abc import Collection

from game.career.tour.progress import Star
from game.career.tour.route import TourTable
from game.i18n import _
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Rect
from game.ui.kit.style import faded
from game.ui.tour.stars import draw_star
from game.ui.tour.wording import goal, spoken_goal

_SHARES = {Star.WIN: 0.27, Star.WELL: 0.39, Star.FEAT: 0.34}
_GAP = 6


def draw_goals(
    canvas: Canvas,
    row: Rect,
    table: TourTable,
    earned: Collection[Star],
    new: Collection[Star] = (),
    hinted: bool = False,
    unlit: Collection[Star] = (),
) -> None:
    """The `unlit` stars are earned and about to light up. Speech doesn't wait for them."""
    colors, width = canvas.colors, row.w - 2 * _GAP
    for star, share in _SHARES.items():
        cell, row = row.split(width * share, _GAP)
        canvas.box(cell, faded(colors.accent, 0.2) if star in new else colors.raised, 10)
        picture, words = cell.inset(8, 2).split(30, 7)
        if star in new:
            canvas.outline(cell, colors.accent, 10, 1.5)
            canvas.glow(picture.centred(26, 26), faded(colors.accent, 0.55), 22, 13)
        side = 36 if star in new else 30
        draw_star(canvas, picture.centred(side, side), star in earned and star not in unlit)
        if hinted and star is Star.WELL and star not in earned:
            canvas.paragraph(words, _("A game with a hint can't earn this star"), 14, colors.text)
            continue
        with canvas.unspoken():
            canvas.paragraph(words, goal(table, star), 14, colors.text)
        canvas.describe(cell, spoken_goal(table, star, star in earned))
