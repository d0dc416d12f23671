"""What the finished games add up to."""

import time
from functools import partial

from game.engine import Mode
from game.engine.players import seat_called
from game.i18n import _, decimal, ngettext, percent, pgettext
from game.match.cast import shown_name
from game.match.finished_game import FinishedGame
from game.store import History, Result, Statistics
from game.store.history import histories
from game.store.profiles import Profiles
from game.text import BadInput
from game.ui.kit import charts, widgets
from game.ui.kit.canvas import CENTRE, LEFT, RIGHT, Control
from game.ui.kit.column import Column
from game.ui.kit.page import Button
from game.ui.kit.style import Style
from game.ui.screens import choices
from game.ui.screens.profile import ACHIEVEMENTS_TAB, ProfilePage
from game.ui.screens.review import ReviewPage
from game.ui.shell import Screen, Shell

_CHART_POINTS = 60
_SEATS_A_LINE = 2
_GAMES_A_PAGE = 20


def _day(moment: float) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(moment))


def _shown(name: str) -> str:
    return shown_name(seat_called(name))


class StatisticsPage(Screen):
    width = 820.0
    fills_height = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._answer = shell.thinker.ask(partial(histories, shell.home))  # a long history takes seconds
        self._histories: dict[Mode, History] | None = None
        self._profiles = Profiles(shell.home)
        self._mode = Mode.FREE
        self._rule_sets: dict[str, str] = {}
        self._filters: dict[str, str | None] = {}
        self._page = 0

    def update(self, dt: float, style: Style) -> None:
        super().update(dt, style)
        if self._histories is None and self._answer.done():
            self._histories = self._answer.result()
            if self._histories:
                self._show_mode(next(iter(self._histories)))

    def watch(self) -> object:
        return self._histories is None

    @property
    def _history(self) -> History:
        assert self._histories is not None
        return self._histories[self._mode]

    def _show_mode(self, mode: Mode) -> None:
        self._mode, self._page = mode, 0
        self._rule_sets, players = self._history.rule_sets(), self._history.players()
        player = self._filters.get("player")
        self._filters = {
            "player": player if player in players else next(iter(players), None),
            "rules": None,
            "opponent": None,
        }

    def title(self) -> str:
        return _("Statistics")

    def tab_labels(self) -> list[str]:
        return [_("Record"), _("Games"), _("High scores")]

    def buttons(self) -> list[Button]:
        return [*super().buttons(), Button("achievements", _("Achievements"), self._open_achievements)]

    def _open_achievements(self) -> None:
        page = ProfilePage(self.shell)
        page.show_tab(ACHIEVEMENTS_TAB)
        self.shell.open(page)

    def body(self, column: Column) -> None:
        if self._histories is None:
            column.words(_("Reading your games…"), quiet=True, align=CENTRE)
        elif not self._histories:
            column.words(_("Finish a game, and it will be counted here."), quiet=True, align=CENTRE)
        else:
            if list(self._histories) != [Mode.FREE]:
                self._draw_modes(column, list(self._histories))
            (self._draw_record, self._draw_games, self._draw_high_scores)[self.tab](column)

    def _draw_modes(self, column: Column, modes: list[Mode]) -> None:
        names = {Mode.FREE: _("Free play"), Mode.TOUR: _("The Tour"), Mode.PRACTICE: _("Practice")}
        options = [(mode, names[mode]) for mode in modes]
        cell = column.take(40, 10).columns(3, 10)[0]
        widgets.stepper(column.canvas, cell, "mode", options, self._mode, self._show_mode)

    def _draw_filters(self, column: Column, *names: str) -> None:
        history = self._history
        rivals = [name for name in history.opponents() if name != self._filters["player"]]
        options: dict[str, list[tuple[str | None, str]]] = {
            "player": [(name, _shown(name)) for name in history.players()] or [(None, _("The computer"))],
            "rules": [(None, _("All rules")), *self._rule_sets.items()],
            "opponent": [
                (None, _("All rivals")),
                *((name, _shown(name)) for name in rivals),
            ],
        }
        for name, cell in zip(names, column.take(40, 14).columns(3, 10), strict=False):
            widgets.stepper(
                column.canvas, cell, name, options[name], self._filters[name], partial(self._filter, name)
            )

    def _filter(self, name: str, value: str | None) -> None:
        self._filters[name], self._page = value, 0
        if self._filters["opponent"] == self._filters["player"]:
            self._filters["opponent"] = None

    def _draw_record(self, column: Column) -> None:
        self._draw_filters(column, "player", "rules", "opponent")
        canvas, filters = column.canvas, self._filters
        record = self._history.statistics(filters["player"] or "", filters["rules"], filters["opponent"])
        tiles = (
            (_("Wins"), str(record.wins)),
            (_("Draws"), str(record.draws)),
            (_("Losses"), str(record.losses)),
            (_("Best"), "–" if record.best is None else str(record.best)),
            (_("Mean"), "–" if record.mean is None else decimal(record.mean)),
            (_("Bonus rate"), "–" if record.bonus_rate is None else percent(record.bonus_rate)),
        )
        row = column.take(84)
        canvas.describe(row, ". ".join(f"{label} {value}" for label, value in tiles))
        for (label, value), tile in zip(tiles, row.columns(len(tiles), 8), strict=True):
            canvas.box(tile, canvas.colors.raised, 12)
            figure, name = tile.inset(6).stack(46)
            with canvas.unspoken():
                canvas.text(figure, value, 30, canvas.colors.text, "display", CENTRE)
                canvas.text(name, label, 15, canvas.colors.quiet, align=CENTRE)
        count = ngettext(
            "{count} game, {hinted} with hints.", "{count} games, {hinted} with hints.", record.games
        )
        column.words(count.format(count=record.games, hinted=record.hinted), quiet=True, size=15)
        if record.lost_over_time:
            self._draw_points_lost(column, record)

    def _draw_points_lost(self, column: Column, record: Statistics) -> None:
        column.heading(_("Points lost per game, oldest first"), 0)
        lost = [points for _time, points in record.lost_over_time]
        each = -(-len(lost) // _CHART_POINTS)
        groups = (lost[first : first + each] for first in range(0, len(lost), each))
        means = [sum(group) / len(group) for group in groups]
        marks = [(0.0, "1"), *([(1.0, str(len(lost)))] if len(lost) > 1 else [])]
        charts.line_chart(column.canvas, column.take(236, 0), [("", means)], marks)

    def _draw_games(self, column: Column) -> None:
        self._draw_filters(column, "player", "rules", "opponent")
        first, filters = self._page * _GAMES_A_PAGE, self._filters
        games = self._history.games(
            filters["player"], filters["rules"], filters["opponent"], first + _GAMES_A_PAGE + 1
        )
        outcomes = {"win": _("Won"), "draw": _("Draw"), "loss": pgettext("game", "Lost"), "solo": ""}
        for game in games[first : first + _GAMES_A_PAGE]:
            own = self._history.seat_of(filters["player"] or "", game)
            players = self._profiles.named_today([seat.player for seat in game.seats])
            totals = [seat.total for seat in game.seats]
            lines = [
                choices.standings(players, totals, slice(start, start + _SEATS_A_LINE))
                for start in range(0, len(players), _SEATS_A_LINE)
            ]
            cells = [(outcomes[game.outcome(own)] if own else "", 0.12, LEFT), ("\n".join(lines), 0.42, LEFT)]
            self._draw_game(column, f"game:{game.id}", game, cells)
        if any(game.seeded for game in games[first : first + _GAMES_A_PAGE]):
            column.y += 8
            column.words(_("A seeded game was started with --seed."), quiet=True, size=15)
        if self._page or len(games) > _GAMES_A_PAGE:
            column.y += 10
            newer, older = column.take(40).columns(2, 12)
            turn = partial(setattr, self, "_page")
            widgets.button(
                column.canvas,
                newer,
                "newer",
                _("Newer"),
                partial(turn, self._page - 1) if self._page else None,
            )
            more = len(games) > first + _GAMES_A_PAGE
            widgets.button(
                column.canvas, older, "older", _("Older"), partial(turn, self._page + 1) if more else None
            )

    def _draw_high_scores(self, column: Column) -> None:
        self._draw_filters(column, "rules")
        for place, (name, total, game) in enumerate(self._history.high_scores(self._filters["rules"]), 1):
            cells = [(f"{place}.", 0.07, RIGHT), (_shown(name), 0.33, LEFT), (str(total), 0.14, LEFT)]
            self._draw_game(column, f"place:{place}", game, cells)
        column.y += 8
        column.words(
            _("Games started with --seed don't count, since their throws can be learnt."), quiet=True, size=15
        )

    def _draw_game(
        self, column: Column, key: str, game: Result, first: list[tuple[str, float, float]]
    ) -> None:
        marks = _("seeded") if game.seeded else _("with hints") if game.hinted else ""
        last = [
            (self._rule_sets[self._history.rules_key(game)], 0.18, LEFT),
            (marks, 0.13, LEFT),
            (_day(game.finished), 0.15, RIGHT),
        ]
        row = column.cells(
            [*first, *last], height=16 + 22 * max(text.count("\n") + 1 for text, _share, _align in first)
        )
        column.canvas.controls.append(Control(key, row.inset(0, 2), partial(self._review, game.id), radius=6))

    def _review(self, game_id: str) -> None:
        shell = self.shell
        try:
            shell.open(
                ReviewPage(shell, FinishedGame(shell.games.load_finished(game_id), shell.home, shell.thinker))
            )
        except BadInput as error:
            shell.tell(str(error))
