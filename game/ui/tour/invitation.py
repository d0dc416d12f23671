"""The Tour on the title screen: where you are, the next table and the map."""

from functools import partial

from game.engine import Rival
from game.i18n import _
from game.ui.avatars import avatar
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas, Control
from game.ui.kit.geometry import Rect
from game.ui.kit.style import faded
from game.ui.shell import Shell
from game.ui.tour.stars import draw_count


def draw_invitation(canvas: Canvas, rect: Rect, shell: Shell) -> None:
    colors, progress = canvas.colors, shell.tour.progress
    card, side = rect.split(rect.w - 92, 8)
    widgets.plate(canvas, card)
    canvas.outline(card, faded(colors.accent, 0.7), widgets.RADIUS, 1.5)
    face, words = card.inset(10, 9).split(58, 10)
    above, below = words.stack(24)
    heading, name = _("The Tour"), ""
    if progress and (table := progress.next_table):
        heading, name = f"{heading} · {_(shell.rooms[table.place])}", _(table.name)
        avatar(canvas, face, Rival(table.host), 0)
    elif progress:
        name = _("Every star is yours")
        avatar(canvas, face, Rival("champion"), 0)
    canvas.text(above, heading, 15, colors.accent, "bold")
    canvas.text(below, name, 22, colors.text, "display")
    canvas.controls.append(Control("tour", card, partial(_go_on, shell)))

    widgets.plate(canvas, side)
    above, below = side.inset(8, 12).stack(28)
    canvas.text(above, _("Map"), 18, colors.text, "bold", 0.5)
    if progress:
        draw_count(canvas, below, str(progress.stars), 15)
        canvas.describe(
            below, _("{stars} of {most} stars").format(stars=progress.stars, most=progress.most_stars)
        )
    canvas.controls.append(Control("map", side, partial(open_map, shell)))


def _go_on(shell: Shell) -> None:
    from game.ui.tour.sitting import sit_at

    if table := shell.tour.wait().next_table:
        sit_at(shell, table)
    else:
        open_map(shell)


def open_map(shell: Shell) -> None:
    from game.ui.tour.map_page import MapPage

    shell.open(MapPage(shell))
