"""The unfinished games."""

import time
from functools import partial

from game.engine import Mode
from game.i18n import _, pgettext
from game.store.profiles import Profiles
from game.ui.kit import widgets
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect
from game.ui.screens import choices
from game.ui.shell import Screen, Shell


class SavedGames(Screen):
    width = 760.0

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._games = shell.games.unfinished()
        self._profiles = Profiles(shell.home)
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
            standings = choices.standings(self._profiles.named_today(game.players), game.state.totals)
            canvas.text(detail, f"{day}  ·  {standings}", 15, canvas.colors.quiet)
            self._draw_actions(canvas, actions.inset(0, 7), saved.id, game.setup.mode)

    def _draw_actions(self, canvas: Canvas, rect: Rect, game_id: str, mode: Mode) -> None:
        left, right = rect.columns(2, 8)
        # Keep takes Delete's place, so a double click deletes nothing.
        if game_id == self._doomed:
            widgets.button(canvas, left, f"delete:{game_id}", _("Delete"), self._delete, True, size=17)
            widgets.button(
                canvas, right, f"doom:{game_id}", pgettext("game", "Keep"), partial(self._doom, ""), size=17
            )
        else:
            resume = partial(self.shell.resume_game, game_id)
            widgets.button(canvas, left, f"resume:{game_id}", _("Continue"), resume, size=17)
            if mode is Mode.TOUR:  # deleting a game that goes badly would be a way to win every series
                canvas.text(right, _("The Tour"), 17, canvas.colors.quiet, align=CENTRE)
            else:
                doom = partial(self._doom, game_id)
                widgets.button(canvas, right, f"doom:{game_id}", _("Delete") + "…", doom, size=17)

    def _doom(self, game_id: str) -> None:
        self._doomed = game_id

    def _delete(self) -> None:
        if not self.shell.games.discard(self._doomed):
            self.shell.tell(
                _("That game can't be deleted from {folder}.").format(folder=self.shell.home.games)
            )
        self._doomed = ""
        self._games = self.shell.games.unfinished()
