"""A finished game on the table, decision by decision."""

from functools import partial

from game import ai
from game.career.practice.slips import PlayedMove, Slip, decisions, slip_in
from game.career.tour.route import room_of
from game.engine import Person, State, Write
from game.i18n import _, ngettext
from game.match.cast import seat_names
from game.match.finished_game import FinishedGame
from game.ui.kit.geometry import Rect
from game.ui.kit.page import Button
from game.ui.play.advice import doubted
from game.ui.play.layout import Layout
from game.ui.play.note import LineKind, Note, NoteLine, Section
from game.ui.practice import verdicts
from game.ui.practice.lead_slider import FOOT, LeadCurve, LeadSlider
from game.ui.practice.puzzles import ThemePuzzles
from game.ui.practice.retry import Retry
from game.ui.practice.sitting import PracticeSitting
from game.ui.screens import choices
from game.ui.screens.review import ReviewPage, lead_of, shown_mistakes
from game.ui.shell import Shell

_BESIDE_NOTE = 170  # how far the table moves aside for the note
_UNDER_NOTE = 190


class Replay(PracticeSitting):
    def __init__(self, shell: Shell, finished: FinishedGame, seat: int, at: State | None = None) -> None:
        """It follows the lead and the mistakes of one seat, and opens at that position or at the first."""
        super().__init__(shell)
        assert finished.review is not None and finished.table is not None
        self._finished, self._table, self._seat = finished, finished.table, seat
        self._game, self.room = choices.named_today(shell, finished.game), room_of(finished.game)
        self._decisions = list(decisions(self._game))
        costly = {
            each.state: each.cost for each in shown_mistakes(finished.review.seats[seat]) if not each.to_win
        }
        self._mistakes = {
            step: costly[each.state] for step, each in enumerate(self._decisions) if each.state in costly
        }
        self._curve = self._lead_curve(finished.review)
        self.way_out = Button("leave", _("Back to the review"), self._leave)
        self.go_to(next((step for step, each in enumerate(self._decisions) if each.state == at), 0))

    def go_to(self, step: int) -> None:
        self.step = min(max(step, 0), len(self._decisions))
        played = self._played
        self._slip: Slip | None = slip_in(self._table, played) if played else None
        self.set_up(self._game.players, played.state if played else self._game.state, stands=True)
        self.match.aimed_box = played.move.box if played and isinstance(played.move, Write) else None

    @property
    def _played(self) -> PlayedMove | None:
        """None at the end of the game."""
        return self._decisions[self.step] if self.step < len(self._decisions) else None

    def _lead_curve(self, review: ai.Review) -> LeadCurve:
        """The lead as each decision is met: that after the last box that was written."""
        leads, turns = [0.0, *lead_of(review, self._seat)], [0]
        for each in self._decisions:
            turns.append(turns[-1] + isinstance(each.move, Write))
        if len(review.seats) == 1:
            title = _("Expected total against par")
        elif choices.is_you(self._game.players, self._seat):
            title = _("Your lead in expected total")
        else:
            title = _("Lead in expected total for {name}").format(
                name=seat_names(self._game.players)[self._seat]
            )
        title = title if review.exact else _("{title}, about").format(title=title)
        return LeadCurve(title, [leads[turn] for turn in turns], self._mistakes)

    def bar(self) -> LeadSlider:
        return LeadSlider(self, self.match, self.buttons, self._curve, lambda: self.step, self.go_to)

    def view(self, layout: Layout) -> Rect:
        view = layout.table._replace(h=layout.table.h - FOOT - 10)
        return view.split(_BESIDE_NOTE)[1] if layout.roomy else view.stack(_UNDER_NOTE)[1]

    def note_room(self, layout: Layout) -> Rect:
        return (
            layout.hint
            if layout.roomy
            else layout.hint._replace(h=max(_UNDER_NOTE + 30, layout.table.h * 0.39))
        )

    def compose(self, table: ai.Table | None) -> Note:
        played, slip, names = self._played, self._slip, seat_names(self._game.players)
        if played is None:
            totals = choices.standings(self._game.players, self._game.state.totals)
            return (
                Section(
                    [
                        NoteLine(LineKind.TITLE, choices.headline(self._game)),
                        NoteLine(LineKind.SENTENCE, totals),
                    ]
                ),
            )
        state = played.state
        when = ngettext(
            "Round {round}, {count} roll left", "Round {round}, {count} rolls left", state.rolls_left
        )
        lines = [NoteLine(LineKind.CAPTION, when.format(round=state.round, count=state.rolls_left))]
        is_you = choices.is_you(self._game.players, state.turn)
        who = _("You played") if is_you else _("{name} played").format(name=names[state.turn])
        if slip is None:
            return (Section([*lines, *verdicts.against(self._table, state, played.move, who)[0].lines]),)
        self.advised = slip.contrast.best
        lines.append(NoteLine(LineKind.TITLE, slip.theme.label))
        return Section([*lines, *verdicts.better(slip.contrast.best).lines]), doubted(who, slip.contrast)

    def buttons(self) -> list[Button]:
        assert self.way_out is not None
        slip, steps = self._slip, sorted(self._mistakes)
        following = next((step for step in steps if step > self.step), steps[0] if steps else self.step)
        is_own = slip is not None and isinstance(self._game.players[slip.played.state.turn], Person)
        return [
            Button("retry", _("Try again"), self._retry if is_own else None, is_own),
            Button(
                "puzzles",
                _("Puzzles like this"),
                partial(ThemePuzzles, self.shell, slip.theme) if slip else None,
            ),
            Button(
                "mistake",
                _("Next mistake"),
                partial(self.go_to, following) if following != self.step else None,
            ),
            self.way_out,
        ]

    def _retry(self) -> None:
        assert self._slip is not None
        back = partial(Replay, self.shell, self._finished, self._seat, self._slip.played.state)
        Retry(self.shell, self._game, self._slip, Button("leave", _("Back to the replay"), back))

    def _leave(self) -> None:
        self.shell.show_title()
        self.shell.open(ReviewPage(self.shell, self._finished, self._seat))
