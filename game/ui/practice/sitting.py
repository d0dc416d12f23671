"""What all practice at the table has in common: a note, buttons while the game stands, and no save."""

import time
from collections.abc import Hashable
from dataclasses import replace

from game import ai
from game.engine import Game, Mode, Seat, Setup, State
from game.match.match import Match
from game.store import SavedGame
from game.ui.kit.geometry import Rect
from game.ui.kit.layer import Layer
from game.ui.kit.page import Button
from game.ui.play.layout import Layout
from game.ui.play.note import Note
from game.ui.play.sitting import Sitting
from game.ui.practice.button_bar import ButtonBar

_NOTE_HEIGHT = 130  # that the table keeps below, where the note lies over it and not beside it


class PracticeSitting(Sitting):
    match: Match
    _seated = False
    _worded_for: Hashable = None

    def compose(self, table: ai.Table | None) -> Note:
        """The note for what is on the table. It may set `advised` too."""
        raise NotImplementedError

    def buttons(self) -> list[Button]:
        """While the game stands."""
        raise NotImplementedError

    def set_up(self, seats: tuple[Seat, ...], state: State, stands: bool = False) -> None:
        """Puts a position on the table. Practice has no clock."""
        if state.rules.clock:
            state = state._replace(rules=replace(state.rules, clock=0))
        setup = Setup(state.rules, seats, None if state.finished else state, mode=Mode.PRACTICE)
        game = Game(seats, (), state, setup)
        if self._seated and (self.match.game.rules, self.match.game.players) == (state.rules, seats):
            self.match.set_up(game, stands)
        else:
            self._stands_at_first = stands
            self.shell.sit_down(SavedGame("practice", game, time.time()), self)
        self.shell.hush()
        self.reword()

    def open(self, match: Match) -> list[Layer]:
        self.match, self._seated, match.stands = match, True, self._stands_at_first
        return [self.bar()]

    def bar(self) -> ButtonBar:
        return ButtonBar(self, self.match, self.buttons)

    def view(self, layout: Layout) -> Rect:
        return layout.view if layout.roomy else layout.view.stack(_NOTE_HEIGHT)[1]

    def update(self, dt: float) -> None:
        if self._worded_for != self._wording_depends_on():
            self.reword()

    def reword(self) -> None:
        self._worded_for, self.advised = self._wording_depends_on(), None
        self.note = self.compose(self.match.study.table)

    def _wording_depends_on(self) -> Hashable:
        return self.match.study.table, self.shell.settings.language, self.match.standing
