"""The sets of dice, cup and felt that stars earn."""

from dataclasses import replace
from functools import partial

from game.career.tour.route import route
from game.i18n import _, ngettext
from game.match.cues import Cue
from game.store.profiles import Profiles
from game.ui.kit import pictures, widgets
from game.ui.kit.canvas import CENTRE, Canvas, Control
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect
from game.ui.shell import Screen, Shell
from game.ui.tour.stars import draw_count

_IN_A_ROW = 4
_UNLIT = (0.5, 0.48, 0.48, 1.0)


def picture_of(pieces: str) -> str:
    return f"models/sets/{pieces}.jpg"


class PiecesPage(Screen):
    width = 720.0

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._earned = shell.tour.wait().pieces
        self._chosen = Profiles(shell.home).current.pieces
        self.focus = f"pieces:{self._chosen}"

    def title(self) -> str:
        return _("Dice, cup and felt")

    def body(self, column: Column) -> None:
        canvas, sets = column.canvas, list(route().pieces)
        words, own = column.take(38, 10).split(column.width - 210, 10)
        canvas.paragraph(words, _("Stars earn these. They change only the looks."), 16, canvas.colors.quiet)
        widgets.button(canvas, own, "pieces:", _("The room's own"), partial(self._choose, ""), size=16)
        if not self._chosen:
            canvas.outline(own, canvas.colors.accent, widgets.RADIUS, 3)
        height = (column.width - 10 * (_IN_A_ROW - 1)) / _IN_A_ROW * 0.75 + 28
        for first in range(0, len(sets), _IN_A_ROW):
            for pieces, cell in zip(
                sets[first:], column.take(height, 10).columns(_IN_A_ROW, 10), strict=False
            ):
                self._draw_set(canvas, cell, pieces)

    def _draw_set(self, canvas: Canvas, cell: Rect, pieces: str) -> None:
        colors, name, needed = canvas.colors, _(self.shell.piece_sets[pieces]), route().pieces[pieces]
        earned, chosen = pieces in self._earned, pieces == self._chosen
        canvas.box(cell, colors.accent if chosen else colors.raised, 6)
        picture, caption = cell.inset(3).stack(cell.h - 31)
        canvas.picture(picture, pictures.shipped(picture_of(pieces)), (1, 1, 1, 1) if earned else _UNLIT)
        color = colors.ink if chosen else colors.text if earned else colors.quiet
        canvas.text(caption.inset(4, 1), name, 16, color, "bold", CENTRE)
        if earned:
            label = _("{picture}, chosen").format(picture=name) if chosen else name
        else:
            draw_count(canvas, picture.centred(picture.w, 30), str(needed), 22)
            label = ngettext("{name}, earned at {count} star", "{name}, earned at {count} stars", needed)
            label = label.format(name=name, count=needed)
        choose = partial(self._choose, pieces) if earned else partial(self.shell.play, Cue.REFUSE)
        canvas.controls.append(Control(f"pieces:{pieces}", cell, choose, radius=6, label=label))

    def _choose(self, pieces: str) -> None:
        profiles = Profiles(self.shell.home)
        profiles.keep(replace(profiles.current, pieces=pieces))
        self._chosen = pieces
        self.shell.tour.reload()
