"""A decision of a finished game, tried again with real throws."""

from functools import partial

from game import ai
from game.career.practice.puzzles import unheld
from game.career.practice.slips import Slip
from game.career.tour.route import room_of
from game.engine import Game, Person, Phase, Roll, State, Write
from game.i18n import _
from game.match.cues import Cue
from game.rules.wording import cell_name
from game.ui.kit.page import Button
from game.ui.play.note import LineKind, Note, NoteLine, Section
from game.ui.practice import verdicts
from game.ui.practice.puzzles import ThemePuzzles
from game.ui.practice.sitting import PracticeSitting
from game.ui.shell import Shell


class Retry(PracticeSitting):
    """It stops at the end of the turn, and may then be played on to the end of the game."""

    def __init__(self, shell: Shell, game: Game, slip: Slip, way_out: Button) -> None:
        super().__init__(shell)
        self.way_out, self._game, self._slip = way_out, game, slip
        self.room = room_of(game)
        assert isinstance(game.players[slip.played.state.turn], Person)
        self._begin()

    def _begin(self) -> None:
        self._latest: tuple[State, Roll | Write] | None = None
        self._plays_on = False
        self.set_up(self._game.players, unheld(self._slip.played.state))

    def permits(self, move: Roll | Write) -> bool:
        state, table = self.match.shown, self.match.study.table
        if state.phase is Phase.CHOOSING:
            if table and self._latest is None:
                self.shell.play(Cue.RIGHT if verdicts.is_good(table, state, move) else Cue.WRONG)
            self._latest = (state, move)
            self.match.stands = isinstance(move, Write) and not self._plays_on
            self.reword()
        return True

    def compose(self, table: ai.Table | None) -> Note:
        lines = [
            NoteLine(LineKind.CAPTION, _("Practice. Your game stays as it was.")),
            NoteLine(LineKind.TITLE, _("Try again")),
        ]
        if self._latest is None or table is None:
            return (
                Section(
                    [
                        *lines,
                        NoteLine(
                            LineKind.SENTENCE, _("These were your dice. Every throw from here is real.")
                        ),
                    ]
                ),
            )
        if self.match.standing and not self._plays_on:
            lines.append(NoteLine(LineKind.SENTENCE, self._as_it_went()))
        return Section(lines), *verdicts.comment(table, *self._latest)

    def _as_it_went(self) -> str:
        later_steps = list(self._game.steps())[self._slip.played.place :]
        points, box = next(
            (before.options[move.box], move.box)
            for before, move, _after in later_steps
            if isinstance(move, Write)
        )
        went = _("In the game, this turn ended with {points} in {box}.")
        return went.format(points=points, box=cell_name(self._game.rules, box))

    def buttons(self) -> list[Button]:
        assert self.way_out is not None
        puzzles = partial(ThemePuzzles, self.shell, self._slip.theme)
        return [
            Button("puzzles", _("Puzzles like this"), puzzles, True),
            Button("again", _("Try again"), self._begin),
            Button("on", _("Play on"), None if self.match.shown.finished else self._play_on),
            self.way_out,
        ]

    def _play_on(self) -> None:
        self._plays_on = True
        self.match.play_on()
