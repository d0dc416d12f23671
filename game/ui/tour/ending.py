"""After the final, each rival takes the chair in turn. Then comes the journey in figures."""

from game.career.careers import career_of
from game.career.tour.route import route
from game.cast import character
from game.engine import Rival
from game.i18n import _, ngettext
from game.match.cast import shown_name
from game.match.cues import Cue
from game.store.profiles import Profiles
from game.ui.kit import pictures, widgets
from game.ui.kit.actions import Action
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect
from game.ui.kit.style import Style
from game.ui.room_screen import RoomScreen
from game.ui.shell import Shell
from game.ui.tour.invitation import open_map
from game.ui.tour.story_page import draw_quote
from game.ui.tour.telling import Telling

_SITTING_DOWN = 0.6  # seconds
_QUOTE_HEIGHT, _HONOURS_HEIGHT = 190, 330
_UNLIT = (0.25, 0.25, 0.25, 0.7)


class Ending(RoomScreen):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._farewells = shell, route().ending
        self._progress = shell.tour.wait()
        self._career = career_of(shell.home, Profiles(shell.home).current)
        self.room, self.focus = route().places[-1].room, "next"
        self._step = -1
        self._go_on()

    @property
    def _honours(self) -> bool:
        return self._step == len(self._farewells)

    @property
    def rival(self) -> Rival:
        return Rival(self._farewells[-1 if self._honours else self._step].rival)

    def _panel(self, style: Style) -> Rect:
        bounds, height = style.bounds, _HONOURS_HEIGHT if self._honours else _QUOTE_HEIGHT
        if self._honours and not style.tall:
            return Rect(max(32.0, bounds.w * 0.25 - 260), bounds.cy - height / 2 - 30, 520, height + 60)
        return Rect(
            bounds.cx - 330,
            bounds.bottom - height - 16 - 60 * self._honours,
            660,
            height + 60 * self._honours,
        )

    def view(self, style: Style) -> Rect:
        panel = self._panel(style)
        if self._honours and not style.tall:
            return style.bounds.split(panel.right)[1]
        return style.bounds._replace(h=panel.y + 60)

    def update(self, dt: float, style: Style) -> None:
        self._telling.update(dt)

    def key(self, action: Action) -> bool:
        if action not in (Action.BACK, Action.MENU):
            return False
        self._step = max(self._step, len(self._farewells) - 1)
        self._go_on()
        return True

    def _go_on(self) -> None:
        if self._honours:
            self._shell.show_title()
            open_map(self._shell)
            return
        self._step += 1
        words = "" if self._honours else _(self._farewells[self._step].words)
        self._telling = Telling(self._shell, 0, words, _SITTING_DOWN)
        if self._honours:
            self._shell.play(Cue.FINALE)

    def draw(self, canvas: Canvas) -> None:
        panel = self._panel(canvas.style)
        widgets.panel(canvas, panel)
        column = Column(canvas, panel.x + 24, panel.y + 22, panel.w - 48)
        foot = Rect(column.x, panel.bottom - 66, column.width, 46)
        if self._honours:
            self._draw_honours(column)
            widgets.button(canvas, foot.centred(300, 46), "next", _("Back to the map"), self._go_on, True)
            return
        draw_quote(column, self.rival.id, _(self._farewells[self._step].words))
        name, button = foot.split(foot.w - 200)
        with canvas.unspoken():
            canvas.text(name.inset(6, 0), character(self.rival.id).name, 24, canvas.colors.accent, "display")
        widgets.button(canvas, button, "next", _("Continue"), self._go_on, True)

    def _draw_honours(self, column: Column) -> None:
        canvas, progress, career = column.canvas, self._progress, self._career
        colors, person = canvas.colors, career.profile.person
        canvas.text(column.take(48, 0), _("Champion of the Tour"), 38, colors.text, "display", CENTRE)
        name = _("That's you.") if person.unnamed else shown_name(person)
        canvas.text(column.take(32, 6), name, 24, colors.accent, "display", CENTRE)
        places = route().places
        for place, cell in zip(places, column.take(112, 10).columns(len(places)), strict=True):
            won, trophy = (
                place in progress.trophies,
                pictures.shipped(place.picture),
            )
            canvas.picture(cell.centred(112, 112), trophy, (1, 1, 1, 1) if won else _UNLIT)
            canvas.describe(cell, _(place.trophy) if won else "")
        games = ngettext("{count} game", "{count} games", len(progress.games)).format(
            count=len(progress.games)
        )
        stars = _("{stars} of {most} stars").format(stars=progress.stars, most=progress.most_stars)
        figures = [games, stars]
        if rating := career.rating:
            figures.append(_("rated {rating}").format(rating=rating.value))
        canvas.text(column.take(26, 4), " · ".join(figures), 18, colors.text, "bold", CENTRE)
        missing = progress.stars < progress.most_stars
        words = (
            _("Every table stays open, and the missing stars are waiting.")
            if missing
            else _("Every star is yours")
        )
        canvas.paragraph(column.take(44), words, 16, colors.quiet, align=CENTRE)
