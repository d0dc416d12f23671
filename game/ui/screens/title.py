"""The title menu, in the room with the chosen rival. Its pages are imported only when they are opened."""

from functools import partial

from game.cast import character
from game.engine import MAX_SEATS, Person, Rival
from game.i18n import _, ngettext
from game.match.cast import shown_name
from game.rules import RuleSet, rules_key
from game.rules.wording import rules_description, rules_name
from game.store.profiles import Profiles
from game.ui.avatars import avatar
from game.ui.kit import widgets
from game.ui.kit.canvas import LEFT, Canvas, Control
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect
from game.ui.kit.page import Page
from game.ui.kit.style import Style, rgb
from game.ui.room_screen import RoomScreen
from game.ui.screens import choices
from game.ui.shell import Shell
from game.ui.tour.invitation import draw_invitation

_WIDTH = 380
_HEIGHT = 584
_CONTINUE_HEIGHT = 70


def _menu_rect(style: Style) -> Rect:
    bounds, height = style.bounds, _HEIGHT + _CONTINUE_HEIGHT
    if style.tall:
        return Rect(bounds.cx - _WIDTH * 0.6, bounds.bottom - height - 16, _WIDTH * 1.2, height)
    return Rect(max(48.0, bounds.w * 0.2 - _WIDTH / 2), bounds.cy - height / 2, _WIDTH, height)


class Title(RoomScreen):
    greets = True

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self._local = choices.local_rules()
        self.reload()
        self.focus = "continue" if self._unfinished else "play"

    def reload(self) -> None:
        self._unfinished = self._shell.games.unfinished()
        self._rule_sets, _problems = choices.rule_sets(self._shell)
        self._profile = Profiles(self._shell.home).current
        if not self._unfinished and self.focus in ("continue", "saved"):
            self.focus = "play"
        self.invalidate()

    @property
    def _rules(self) -> RuleSet:
        return choices.preset_rules(self._shell, self._rule_sets, self._local)

    @property
    def rival(self) -> Rival:
        usual = choices.usual_players(self._shell)
        return next((player for player in usual if isinstance(player, Rival)), choices.DEFAULT_RIVAL)

    def view(self, style: Style) -> Rect:
        bounds, menu = style.bounds, _menu_rect(style)
        return bounds._replace(h=menu.y + 40) if style.tall else bounds.split(menu.right + 40)[1]

    def watch(self) -> object:
        return self._shell.tour.progress

    def draw(self, canvas: Canvas) -> None:
        colors, area = canvas.colors, _menu_rect(canvas.style)
        if canvas.style.high_contrast:
            canvas.box(area.inset(-24, -16), colors.panel, 18)
        else:
            shade = area.inset(-240, 0).moved(0, 50) if canvas.style.tall else area.inset(-70, -90)
            canvas.glow(shade, rgb(0x0A0604, 0.86), 220)
        column = Column(canvas, area.x, area.y + (0 if self._unfinished else _CONTINUE_HEIGHT / 2), area.w)
        canvas.text(column.take(104, 0), "Yatzy", 98 / canvas.style.text_scale, colors.text, "display")
        canvas.text(column.take(30, 20).moved(3, 6), _("Real dice. No tricks."), 21, colors.accent, "display")
        if self._unfinished:
            self._draw_continue(canvas, column.take(_CONTINUE_HEIGHT - 10, 10))
        label = _("New game") if self._unfinished else _("Play")
        widgets.button(canvas, column.take(58, 10), "play", label, self._play, not self._unfinished, size=27)
        self._draw_choices(canvas, column)
        draw_invitation(canvas, column.take(76, 16), self._shell)
        self._draw_pages(canvas, column)
        self._draw_profile(canvas)

    def _play(self) -> None:
        usual = choices.usual_players(self._shell)
        person = next((player for player in usual if isinstance(player, Person)), self._profile.person)
        self._shell.start_game(self._rules, (person, self.rival))

    def _draw_continue(self, canvas: Canvas, rect: Rect) -> None:
        latest, count = self._unfinished[0], len(self._unfinished)
        rect, more = rect.split(rect.w - 92, 8)
        resume = partial(self._shell.resume_game, latest.id)
        widgets.button(
            canvas, rect, "continue", _("Continue"), resume, True, choices.game_heading(latest.game), 25
        )
        saved = ngettext("saved", "saved", count)
        widgets.button(canvas, more, "saved", str(count), partial(self._open, "saved"), detail=saved)

    def _draw_choices(self, canvas: Canvas, column: Column) -> None:
        shell, rival = self._shell, self.rival

        def choose_rival(chosen: Rival) -> None:
            # The other seats stay as the new-game screen had them.
            seats = list(choices.usual_players(shell))
            seat = seats.index(rival) if rival in seats else min(len(seats), MAX_SEATS - 1)
            seats[seat : seat + 1] = [chosen]
            choices.remember_players(shell, seats)

        def choose_rules(rules: RuleSet) -> None:
            shell.change_settings(last_rules=rules_key(rules), rules_chosen=True)

        options = choices.rule_options(self._rule_sets)
        widgets.stepper(canvas, column.take(40, 0), "rules", options, self._rules, choose_rules)
        words, color = rules_description(self._rules), canvas.colors.quiet
        if self._local and not choices.has_chosen_rules(shell):
            words = _("{name} is the usual game in your country.").format(name=rules_name(self._local))
            color = canvas.colors.accent
        canvas.paragraph(column.take(36, 0), words, 15, color, align=0.5)
        row = column.take(40, 0)
        widgets.stepper(canvas, row, "opponent", choices.rival_options(), rival, choose_rival)
        avatar(canvas, Rect(row.x + 44, row.cy - 17, 34, 34), rival, 1)
        canvas.paragraph(
            column.take(36, 12), _(character(rival.id).blurb), 15, canvas.colors.quiet, align=0.5
        )

    def _draw_pages(self, canvas: Canvas, column: Column) -> None:
        for row in (
            {"practice": _("Practice"), "custom": _("Players and rules"), "learn": _("How to play")},
            {"statistics": _("Statistics"), "settings": _("Settings"), "quit": _("Quit")},
        ):
            place = column.take(42)
            needs = [canvas.text_width(label, 16, "bold") + 24 for label in row.values()]
            stretch = (place.w - 8 * (len(row) - 1)) / sum(needs)
            for (key, label), need in zip(row.items(), needs, strict=True):
                cell, place = place.split(need * stretch, 8)
                action = self._shell.quit if key == "quit" else partial(self._open, key)
                widgets.button(canvas, cell, key, label, action, size=16)

    def _draw_profile(self, canvas: Canvas) -> None:
        person = self._profile.person
        name = _("Profile") if person.unnamed else shown_name(person)
        width = min(240.0, canvas.text_width(name, 17, "bold") + 70)
        rect = Rect(canvas.bounds.right - width - 16, 16, width, 44)
        widgets.plate(canvas, rect, radius=22)
        avatar(canvas, Rect(rect.x + 5, rect.y + 5, 34, 34), person, 0, self._profile.picture)
        canvas.text(Rect(rect.x + 48, rect.y, width - 62, rect.h), name, 17, canvas.colors.text, "bold")
        label = _("Profile: {name}").format(name=shown_name(person))
        canvas.controls.append(
            Control("profile", rect, partial(self._open, "profile"), radius=22, label=label)
        )

    def _open(self, key: str) -> None:
        self._shell.open(self._page(key))

    def _page(self, key: str) -> Page:
        shell = self._shell
        match key:
            case "saved":
                from game.ui.screens.saved_games import SavedGames

                return SavedGames(shell)
            case "practice":
                from game.ui.practice import PracticePage

                return PracticePage(shell)
            case "custom":
                from game.ui.screens.new_game import NewGame

                return NewGame(shell)
            case "learn":
                from game.ui.screens.learn import Learn

                return Learn(shell, self._rules)
            case "statistics":
                from game.ui.screens.statistics import StatisticsPage

                return StatisticsPage(shell)
            case "settings":
                from game.ui.screens.settings import SettingsPage

                return SettingsPage(shell, LEFT)
            case _:
                from game.ui.screens.profile import ProfilePage

                return ProfilePage(shell)
