"""The current profile's page."""

from collections.abc import Iterator
from concurrent.futures import Future
from functools import partial
from itertools import islice

from game.career.careers import Career, careers
from game.career.reviewing import review_waiting_games
from game.i18n import _, ngettext, percent
from game.match.cast import shown_name
from game.store.profiles import Profile, Profiles
from game.ui.avatars import avatar
from game.ui.kit import widgets
from game.ui.kit.canvas import CENTRE
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect
from game.ui.kit.page import Button
from game.ui.kit.style import Style, faded
from game.ui.practice.habits import Habits
from game.ui.screens.profile.cards import draw_achievements, draw_rivals
from game.ui.screens.profile.naming import NamePage, take_the_seat
from game.ui.screens.profile.rating import draw_rating
from game.ui.shell import Screen, Shell

ACHIEVEMENTS_TAB = 2
_MISTAKES_TAB = 4
_REVIEWS_AT_A_TIME = 5


class ProfilePage(Screen):
    """Careers are read off the thread that draws, and again as earlier games get their reviews."""

    width = 860.0
    fills_height = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._careers: list[Career] = []
        self._reload()

    def _reload(self) -> None:
        self._profiles = Profiles(self.shell.home)
        self._current = self._profiles.current
        self._doomed: Profile | None = None
        self._habits = Habits(self.shell)
        self._reviews = review_waiting_games(self.shell.home, self._current)
        self._reviewed: float | None = None  # the share of the waiting games, while there are any
        self._answer: Future[tuple[float | None, list[Career]]] | None = self.shell.thinker.ask(
            partial(self._read, self._reviews, 0)
        )

    def _read(self, reviews: Iterator[float], count: int) -> tuple[float | None, list[Career]]:
        reviewed = max(islice(reviews, count), default=None) if count else 0.0
        return reviewed, careers(self.shell.home, self._profiles)

    def update(self, dt: float, style: Style) -> None:
        super().update(dt, style)
        if self.tab == _MISTAKES_TAB:
            self._habits.update()
        if self._answer and self._answer.done():
            (self._reviewed, self._careers), self._answer = self._answer.result(), None
            if self._reviewed is not None:
                self._answer = self.shell.thinker.ask(partial(self._read, self._reviews, _REVIEWS_AT_A_TIME))

    def watch(self) -> object:
        return self._answer, self._habits.done

    def title(self) -> str:
        return shown_name(self._current.person)

    def tab_labels(self) -> list[str]:
        return [_("Rating"), _("Rivals"), _("Achievements"), _("Profiles"), _("Your mistakes")]

    def buttons(self) -> list[Button]:
        return [*super().buttons(), Button("name", _("Name and picture"), partial(self._name, self._current))]

    def body(self, column: Column) -> None:
        career = next((each for each in self._careers if each.profile.id == self._current.id), None)
        if career is None:
            column.words(_("Reading your games…"), quiet=True, align=CENTRE)
            return
        if self.tab == _MISTAKES_TAB:
            self._habits.draw(column)
            return
        if self._reviewed and not self.tab:
            column.words(_("Rating earlier games") + f": {percent(self._reviewed)}", quiet=True, size=15)
        (draw_rating, draw_rivals, draw_achievements, self._draw_profiles)[self.tab](column, career)

    def _draw_profiles(self, column: Column, current: Career) -> None:
        canvas, colors = column.canvas, column.canvas.colors
        for index, career in enumerate(self._careers):
            profile, row = career.profile, column.take(72, 6)
            canvas.box(row, faded(colors.accent, 0.14) if career is current else colors.raised, 12)
            face, rest = row.inset(10, 8).split(56, 12)
            words, actions = rest.split(rest.w * 0.4, 8)
            avatar(canvas, face, profile.person, index % 6, profile.picture)
            name, games = words.stack(32)
            canvas.text(name, shown_name(profile.person), 21, colors.text, "display")
            played = ngettext("{count} game", "{count} games", career.games).format(count=career.games)
            canvas.text(
                games, played + (f" · {career.rating.value}" if career.rating else ""), 15, colors.quiet
            )
            self._draw_actions(column, actions.inset(0, 6), profile)
            if profile == self._doomed:
                warning = _("This deletes the rating, stars and achievements of {name} for good.")
                column.words(warning.format(name=shown_name(profile.person)), size=15, align=CENTRE)
        new = partial(NamePage, self.shell, new=True, done=self._reload)
        widgets.button(
            canvas, column.take(46).centred(260, 46), "new", _("New profile"), lambda: self.shell.open(new())
        )

    def _draw_actions(self, column: Column, rect: Rect, profile: Profile) -> None:
        doom = partial(setattr, self, "_doomed")
        # Keep takes the place of Delete, so that a double click deletes nothing.
        if profile == self._doomed:
            buttons = [
                Button("confirm", _("Delete for good"), partial(self._delete, profile)),
                Button("delete", _("Keep"), partial(doom, None), True),
            ]
        else:
            is_current = profile.id == self._current.id
            buttons = [
                Button(
                    "choose",
                    _("Playing") if is_current else _("Switch"),
                    None if is_current else partial(self._choose, profile),
                ),
                Button("edit", _("Edit"), partial(self._name, profile)),
                Button("delete", _("Delete"), partial(doom, profile)),
            ]
        for button, cell in zip(buttons, rect.columns(len(buttons), 6), strict=True):
            widgets.button(
                column.canvas,
                cell,
                f"{button.key}:{profile.id}",
                button.label,
                button.action,
                button.primary,
                size=16,
            )

    def _name(self, profile: Profile) -> None:
        self.shell.open(NamePage(self.shell, profile, done=self._reload))

    def _choose(self, profile: Profile) -> None:
        self._profiles.pin()
        self._profiles.choose(profile)
        take_the_seat(self.shell)
        self._reload()

    def _delete(self, profile: Profile) -> None:
        self._profiles.pin()
        self._profiles.delete(profile)
        take_the_seat(self.shell)
        self._reload()
