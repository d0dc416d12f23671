"""A match with all that listens to it: the stage, the sound, the rivals' talk and the screen."""

from collections.abc import Sequence

from game.audio import GameSounds, Sounds
from game.match.events import Listener
from game.match.finished_game import FinishedGame
from game.match.match import Activity, Match
from game.match.pace import Pace, pace_for
from game.scene import Stage
from game.store import SavedGame
from game.ui.kit.geometry import Rect
from game.ui.kit.page import Page
from game.ui.kit.style import Style
from game.ui.play.screen import PlayScreen
from game.ui.play.sitting import Sitting


class RunningGame:
    def __init__(
        self, sitting: Sitting, saved: SavedGame, stage: Stage, sounds: Sounds, style: Style
    ) -> None:
        self.sitting, shell = sitting, sitting.shell
        self._shell, self._stage, self._rules = shell, stage, saved.game.rules
        self.match = Match(shell.games, saved, shell.thinker, self._pace)
        self.screen = PlayScreen(sitting, self.match, stage, style)
        self.layers = [self.screen, *self.screen.overlays, *sitting.open(self.match)]
        self.sounds = GameSounds(sounds)
        self._finished: FinishedGame | None = None
        self._result: Page | None = None

    @property
    def _pace(self) -> Pace:
        return pace_for(self._shell.settings.speed, bool(self._rules.clock))

    @property
    def over(self) -> bool:
        return self.match.activity is Activity.OVER

    @property
    def throwing(self) -> bool:
        return self.match.activity is Activity.THROWING

    @property
    def view(self) -> Rect:
        """The part of the window that shows the table, in the interface's units."""
        view = self.sitting.view(self.screen.layout)
        return (
            view._replace(h=self._result.frame.y - view.y) if self._result and self._result.frame.h else view
        )

    def open(self, listeners: Sequence[Listener]) -> None:
        self.match.open([self._stage.hear, self.sounds.hear, self.screen.hear, *listeners, self.sitting.hear])

    def update(self, dt: float, paused: bool) -> None:
        match, shell = self.match, self._shell
        match.pace = self._pace
        match.update(dt, paused)
        self.screen.intent.advance(dt)
        self.screen.under_page = paused
        if not paused:
            self.sitting.update(dt)
        if not match.shown.finished or match.is_practice:
            return
        self._finished = self._finished or FinishedGame(match.saved, shell.home, shell.thinker)
        self._finished.update()
        # Only once it is whole: a line that came later would move the view and its buttons.
        if match.activity is Activity.OVER and not (
            paused or self._result or self._finished.about_to_be_known
        ):
            self._result = self.sitting.result_page(self._finished, lambda: self.screen.layout.table)
            shell.open(self._result)
