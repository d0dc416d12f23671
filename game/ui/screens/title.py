"""The title menu, in the room with the chosen rival."""

from functools import partial

from game.cast import character
from game.engine import MAX_SEATS, UNNAMED, Person, Rival
from game.i18n import _, ngettext
from game.rules import RuleSet, rules_key
from game.rules.wording import rules_description, rules_name
from game.ui.avatars import avatar
from game.ui.kit import widgets
from game.ui.kit.canvas import LEFT, Canvas
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect
from game.ui.kit.layer import Layer
from game.ui.kit.style import Style, faded, rgb
from game.ui.screens import choices
from game.ui.screens.learn import Learn
from game.ui.screens.new_game import NewGame
from game.ui.screens.saved_games import SavedGames
from game.ui.screens.settings import SettingsPage
from game.ui.screens.statistics import StatisticsPage
from game.ui.shell import Shell

_WIDTH = 380
_HEIGHT = 570
_CONTINUE_HEIGHT = 78


def _menu_rect(bounds: Rect, tall: bool) -> Rect:
    height = _HEIGHT + _CONTINUE_HEIGHT
    if tall:
        return Rect(bounds.cx - _WIDTH * 0.6, bounds.bottom - height - 16, _WIDTH * 1.2, height)
    return Rect(max(48.0, bounds.w * 0.2 - _WIDTH / 2), bounds.cy - height / 2, _WIDTH, height)


def view_beside_menu(style: Style) -> Rect:
    bounds, menu = style.bounds, _menu_rect(style.bounds, style.tall)
    return bounds._replace(h=menu.y + 40) if style.tall else bounds.split(menu.right + 40)[1]


class Title(Layer):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self._local = choices.local_rules()
        self.reload()
        self.focus = "continue" if self._unfinished else "play"

    def reload(self) -> None:
        """Pages may have changed what is on disk."""
        self._unfinished = self._shell.games.unfinished()
        self._rule_sets, _problems = choices.rule_sets(self._shell)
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

    def draw(self, canvas: Canvas) -> None:
        colors, area = canvas.colors, _menu_rect(canvas.bounds, canvas.style.tall)
        if canvas.style.high_contrast:
            canvas.box(area.inset(-24), colors.panel, 18)
        else:
            shade = area.inset(-240, 0).moved(0, 50) if canvas.style.tall else area.inset(-70, -90)
            canvas.glow(shade, rgb(0x0A0604, 0.86), 220)
        column = Column(canvas, area.x, area.y + (0 if self._unfinished else _CONTINUE_HEIGHT / 2), area.w)
        logo = column.take(124, 0)
        size = 112 / canvas.style.text_scale
        canvas.text(logo, "Yatzy", size, colors.text, "display")
        canvas.text(column.take(30, 24).moved(3, 6), _("Real dice. No tricks."), 21, colors.accent, "display")
        if self._unfinished:
            self._draw_continue(canvas, column.take(_CONTINUE_HEIGHT - 14, 14))
        label = _("New game") if self._unfinished else _("Play")
        widgets.button(canvas, column.take(60, 12), "play", label, self._play, not self._unfinished, size=27)
        self._draw_choices(canvas, column)
        canvas.rule(column.x, column.take(10).y, column.width, faded(colors.edge, 0.8))
        self._draw_pages(canvas, column)

    def _play(self) -> None:
        usual = choices.usual_players(self._shell)
        person = next((player for player in usual if isinstance(player, Person)), UNNAMED)
        self._shell.start_game(self._rules, (person, self.rival))

    def _draw_continue(self, canvas: Canvas, rect: Rect) -> None:
        latest, count = self._unfinished[0], len(self._unfinished)
        rect, more = rect.split(rect.w - 92, 8)
        resume = partial(self._shell.resume_game, latest.id)
        widgets.button(
            canvas, rect, "continue", _("Continue"), resume, True, choices.game_heading(latest.game), 25
        )
        widgets.button(
            canvas,
            more,
            "saved",
            str(count),
            lambda: self._shell.open(SavedGames(self._shell)),
            detail=ngettext("saved", "saved", count),
        )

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

        widgets.stepper(
            canvas,
            column.take(42, 0),
            "rules",
            choices.rule_options(self._rule_sets),
            self._rules,
            choose_rules,
        )
        words, color = rules_description(self._rules), canvas.colors.quiet
        if self._local and not choices.has_chosen_rules(shell):
            words = _("{name} is the usual game in your country.").format(name=rules_name(self._local))
            color = canvas.colors.accent
        canvas.paragraph(column.take(36, 2), words, 15, color, align=0.5)
        row = column.take(42, 0)
        widgets.stepper(canvas, row, "opponent", choices.rival_options(), rival, choose_rival)
        avatar(canvas, Rect(row.x + 44, row.cy - 18, 36, 36), rival, 1)
        canvas.paragraph(column.take(38, 6), _(character(rival.id).blurb), 15, canvas.colors.quiet, align=0.5)

    def _draw_pages(self, canvas: Canvas, column: Column) -> None:
        shell = self._shell
        rows = (
            (
                ("custom", _("Players and rules"), lambda: shell.open(NewGame(shell))),
                ("learn", _("How to play"), lambda: shell.open(Learn(shell, self._rules))),
            ),
            (
                ("statistics", _("Statistics"), lambda: shell.open(StatisticsPage(shell))),
                ("settings", _("Settings"), lambda: shell.open(SettingsPage(shell, LEFT))),
                ("quit", _("Quit"), shell.quit),
            ),
        )
        for row in rows:
            for (key, label, action), cell in zip(row, column.take(42).columns(len(row), 8), strict=True):
                widgets.button(canvas, cell, key, label, action, size=17)
