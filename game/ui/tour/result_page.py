"""The end of a game of the Tour: its stars, its prizes, and where to go next."""

from collections.abc import Callable
from functools import partial

from game.career.tour.progress import Star
from game.career.tour.route import TourTable
from game.engine import Rival
from game.i18n import _
from game.match.cast import shown_name
from game.match.cues import Cue
from game.match.finished_game import FinishedGame
from game.ui.kit.canvas import CENTRE
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect
from game.ui.kit.page import Button
from game.ui.kit.style import Style
from game.ui.screens.prizes import Prize, draw_prizes
from game.ui.screens.result import ResultPage
from game.ui.shell import Shell
from game.ui.tour.ending import Ending
from game.ui.tour.goals import draw_goals
from game.ui.tour.invitation import open_map
from game.ui.tour.pieces_page import PiecesPage, picture_of
from game.ui.tour.wording import series_score, what_opens

_STAR_SECONDS = 0.55


class TourResultPage(ResultPage):
    def __init__(
        self,
        shell: Shell,
        finished: FinishedGame,
        beside_card: Callable[[], Rect],
        table: TourTable,
        sit_at: Callable[[Shell, TourTable, bool], None],
    ) -> None:
        super().__init__(shell, finished, beside_card)
        self._table, self._sit_at = table, partial(sit_at, shell)
        self._shown: list[Star] = []  # the new stars light up one after another
        self._wait, self._celebrated = _STAR_SECONDS, False
        self._read()
        self.focus = self.buttons()[0].key

    def _read(self) -> None:
        self._read_for = self._finished.table
        self.shell.tour.reload()
        self._now = now = self.shell.tour.wait()
        self._before = before = now.before(self._finished.game_id)
        earned = now.at(self._table).stars - before.at(self._table).stars
        self._new_stars = [star for star in Star if star in earned]
        self._shown = [star for star in self._shown if star in earned]
        self._new_trophies = [place for place in now.trophies if place not in before.trophies]
        self._new_pieces = [pieces for pieces in now.pieces if pieces not in before.pieces]

    def update(self, dt: float, style: Style) -> None:
        super().update(dt, style)
        if self._finished.table is not self._read_for:
            self._read()
        self._wait -= dt
        if self._wait > 0:
            return
        if waiting := [star for star in self._new_stars if star not in self._shown]:
            self._shown.append(waiting[0])
            self._wait = _STAR_SECONDS
            self.shell.play(Cue.STAR)
        elif not self._celebrated and (self._new_trophies or self._new_pieces):
            self._celebrated = True
            self.shell.play(Cue.UNLOCK)
            for place in self._new_trophies:
                self.shell.say(self._table.host_seat, _(place.parting))

    def watch(self) -> object:
        return super().watch(), len(self._shown), self._now

    def body(self, column: Column) -> None:
        canvas, shell = column.canvas, self.shell
        self._draw_verdicts(column)
        self._draw_figures(column)
        earned, unlit = self._now.at(self._table).stars, {*self._new_stars} - {*self._shown}
        draw_goals(canvas, column.take(40, 4), self._table, earned, self._shown, self._finished.hinted, unlit)
        trophies = [Prize(each.picture, _("Trophy"), _(each.trophy)) for each in self._new_trophies]
        sets = [
            Prize(picture_of(each), _("New dice"), _(shell.piece_sets[each]), self._choose_pieces)
            for each in self._new_pieces
        ]
        draw_prizes(column, [*trophies, *sets, *self._achievements()])
        if outlook := self._outlook():
            canvas.text(column.take(20, 0), outlook, 15, canvas.colors.quiet, align=CENTRE)

    def title(self) -> str:
        winners = self._game.state.winners
        if self._table.wins_needed == 1 or self._now.at(self._table).in_series or len(winners) > 1:
            return super().title()
        winner = self._game.players[winners[0]]
        theirs = _("{name} wins the series").format(name=shown_name(winner))
        return theirs if isinstance(winner, Rival) else _("You win the series!")

    def _choose_pieces(self) -> None:
        self.shell.open(PiecesPage(self.shell))

    def _outlook(self) -> str:
        now, standing = self._now, self._now.at(self._table)
        if standing.in_series:
            return series_score(standing)
        if now.discount > self._before.discount and self._before.first_closed:
            return _("For not giving up, the tables ahead now open one star sooner.")
        if (closed := now.first_closed) and (following := now.next_table) and now.at(following).games:
            return what_opens(now, closed)
        return ""

    @property
    def _ends_the_tour(self) -> bool:
        return self._now.finished and not self._before.finished

    def back(self) -> None:
        self.shell.show(Ending(self.shell)) if self._ends_the_tour else super().back()

    def buttons(self) -> list[Button]:
        shell, table, following = self.shell, self._table, self._now.next_table
        review = Button("review", _("Review"), self._review)
        if self._ends_the_tour:
            return [Button("next", _("Continue"), self.back, True), review]
        again = partial(self._sit_at, table, False)
        if self._now.at(table).in_series:
            onward = [Button("again", _("Next game"), again)]
        else:
            onward = [Button("again", _("Play again"), again)]
            if following and following is not table:
                onward.insert(0, Button("next", _("Next table"), partial(self._sit_at, following, True)))
        leaving = [
            Button("map", _("Map"), partial(open_map, shell)),
            Button("title", _("Main menu"), self.back),
        ]
        return [onward[0]._replace(primary=True), *onward[1:], review, *leaving]
