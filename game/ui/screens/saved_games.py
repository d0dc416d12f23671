"""The unfinished games."""

import time
from functools import partial

from game.i18n import _
from game.store import SavedGame
from game.ui.kit import widgets
from game.ui.kit.column import Column
from game.ui.screens import choices
from game.ui.shell import Screen, Shell


class SavedGames(Screen):
    width = 760.0

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._games = shell.games.unfinished()
        self._doomed = ""

    def title(self) -> str:
        return _("Saved games")

    def body(self, column: Column) -> None:
        canvas = column.canvas
        if not self._games:
            column.words(_("No game is unfinished."), quiet=True)
        for saved in self._games:
            game, row = saved.game, column.take(56, 10)
            words, actions = row.split(row.w - 250, 12)
            heading, detail = words.stack(30)
            canvas.text(heading, choices.game_heading(game), 19, canvas.colors.text, "display")
            day = time.strftime("%Y-%m-%d", time.localtime(saved.started))
            standings = choices.standings(game.players, game.state.totals)
            canvas.text(detail, f"{day}  ·  {standings}", 15, canvas.colors.quiet)
            resume, discard = actions.inset(0, 7).columns(2, 8)
            widgets.button(
                canvas,
                resume,
                f"resume:{saved.id}",
                _("Continue"),
                partial(self.shell.resume_game, saved.id),
                size=17,
            )
            doomed = saved.id == self._doomed
            label = _("Sure?") if doomed else _("Delete")
            widgets.button(
                canvas, discard, f"discard:{saved.id}", label, partial(self._discard, saved), doomed, size=17
            )

    def _discard(self, saved: SavedGame) -> None:
        if self._doomed == saved.id:
            self.shell.games.discard(saved.id)
            self._games = self.shell.games.unfinished()
        self._doomed = saved.id
