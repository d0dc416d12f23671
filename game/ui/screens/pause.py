"""The pause menu."""

from collections.abc import Callable

from game.engine import Game
from game.i18n import _
from game.ui.kit import widgets
from game.ui.kit.canvas import CENTRE, RIGHT
from game.ui.kit.column import Column
from game.ui.kit.page import Button
from game.ui.screens import choices
from game.ui.screens.learn import Learn
from game.ui.screens.new_game import NewGame
from game.ui.screens.settings import SettingsPage
from game.ui.shell import Screen, Shell


class Pause(Screen):
    width = 400.0
    title_align = CENTRE
    keeps_game_in_view = True

    def __init__(
        self, shell: Shell, game: Game, unsaved: Callable[[], bool], way_out: Button | None = None
    ) -> None:
        super().__init__(shell)
        self._game, self._unsaved = game, unsaved
        self._way_out = way_out or Button("new", _("New game"), lambda: shell.open(NewGame(shell)))

    def watch(self) -> object:
        return self._unsaved()

    def title(self) -> str:
        return _("Paused")

    def buttons(self) -> list[Button]:
        return []

    def body(self, column: Column) -> None:
        shell, game = self.shell, self._game
        column.words(choices.game_heading(game), quiet=True, size=16, align=CENTRE)
        if self._unsaved():
            column.words(
                _("This game can't be saved. If you leave it, its last moves are lost."), align=CENTRE
            )
        column.y += 8
        for key, label, action in (
            ("resume", _("Resume"), self.back),
            ("learn", _("How to play"), lambda: shell.open(Learn(shell, game.rules, game))),
            ("settings", _("Settings"), lambda: shell.open(SettingsPage(shell, RIGHT))),
            self._way_out[:3],
            ("title", _("Main menu"), shell.show_title),
            ("quit", _("Quit"), shell.quit),
        ):
            widgets.button(column.canvas, column.take(48, 10), key, label, action, key == "resume")
