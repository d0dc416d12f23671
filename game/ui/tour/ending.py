"""After the final, each rival takes the chair in turn. Then comes the journey in figures."""

from game.career.careers import career_of
from game.career.tour.route import route
from game.cast import character
from game.engine import Rival
from game.i18n import _, ngettext
from game.match.cast import shown_name
from game.match.cues import Cue
from game.store.profiles import Profiles
from game.ui.avatars import avatar
from game.ui.kit import pictures, widgets
from game.ui.kit.actions import Action
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect
from game.ui.kit.style import Style
from game.ui.room_screen import RoomScreen
from game.ui.shell import Shell
from game.ui.tour.invitation import open_map
from game.ui.tour.telling import Telling

_SITTING_DOWN = 0.6  # seconds
_FAREWELL_WIDTH, _FAREWELL_HEIGHT = 900, 124
_HONOURS_HEIGHT = 390
_WORDS_SIZE = 20
_UNLIT = (0.25, 0.25, 0.25, 0.7)


def _evened(canvas: Canvas, place: Rect, words: str) -> Rect:
    """As narrow as it can be without a further line, so that no word is left alone on the last."""
    width, height = place.w, canvas.paragraph_height(words, place.w, _WORDS_SIZE)
    while height <= place.h and canvas.paragraph_height(words, width - 16, _WORDS_SIZE) == height:
        width -= 16
    return place._replace(w=width)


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
        bounds = style.bounds
        if self._honours and not style.tall:
            return Rect(
                max(32.0, bounds.w * 0.25 - 260), bounds.cy - _HONOURS_HEIGHT / 2, 520, _HONOURS_HEIGHT
            )
        width = min(_FAREWELL_WIDTH, bounds.w - 32)
        height = _HONOURS_HEIGHT if self._honours else _FAREWELL_HEIGHT * style.text_scale + 60 * style.tall
        return Rect(bounds.cx - width / 2, bounds.bottom - height - 16, width, height)

    def view(self, style: Style) -> Rect:
        panel = self._panel(style)
        if self._honours and not style.tall:
            return style.bounds.split(panel.right)[1]
        return style.bounds._replace(h=panel.y)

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
        if not self._honours:
            self._draw_farewell(canvas, panel.inset(20, 12))
            return
        self._draw_honours(Column(canvas, panel.x + 24, panel.y + 22, panel.w - 48))
        button = Rect(panel.cx - 150, panel.bottom - 66, 300, 46)
        widgets.button(canvas, button, "next", _("Back to the map"), self._go_on, True)

    def _draw_farewell(self, canvas: Canvas, area: Rect) -> None:
        name, words = character(self.rival.id).name, _(self._farewells[self._step].words)
        face, rest = area.split(88, 18)
        text, button = rest.split(rest.w - 156, 16)
        heading, quote = text.stack(32 * canvas.style.text_scale)
        avatar(canvas, face.centred(88, 88), self.rival, 0)
        with canvas.unspoken():
            canvas.text(heading, name, 24, canvas.colors.accent, "display")
            canvas.paragraph(_evened(canvas, quote, words), words, _WORDS_SIZE, canvas.colors.text)
        canvas.describe(text, _("{name}: “{words}”").format(name=name, words=words))
        widgets.button(canvas, button.centred(button.w, 46), "next", _("Continue"), self._go_on, True)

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
