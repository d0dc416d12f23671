"""The end of a game. It keeps to the foot of the table, so that the last throw and the rival stay in view."""

import math
from collections.abc import Callable
from functools import partial

from game.career.careers import career_of
from game.engine import UNNAMED, Person
from game.i18n import _, decimal
from game.match.cast import seat_names
from game.match.cues import Cue
from game.match.finished_game import FinishedGame
from game.store.profiles import Profiles
from game.ui.kit import widgets
from game.ui.kit.actions import Action
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect
from game.ui.kit.page import Button
from game.ui.kit.style import Style
from game.ui.screens import choices
from game.ui.screens.prizes import Prize, draw_prizes
from game.ui.screens.review import ReviewPage
from game.ui.screens.verdict import verdict
from game.ui.shell import Screen, Shell

_ROOM_FOR_TWO = 620  # verdicts side by side in a row
_ACCOUNT_WIDTHS = (160, 240)  # of one seat's figures: the least and the most
_OFFER_WIDTH = 208


class ResultPage(Screen):
    width = 900.0
    title_align = CENTRE
    title_size = 32.0
    compact = True
    drop = 1.0
    shades_table = False
    keeps_game_in_view = True

    def __init__(self, shell: Shell, finished: FinishedGame, beside_card: Callable[[], Rect]) -> None:
        super().__init__(shell)
        self._finished, self._beside_card = finished, beside_card
        self._game = choices.named_today(shell, finished.game)
        self._announced = False
        self._offers_name = bool(finished.review) and self._was_first_game_without_name()
        self.focus = "again"

    def _was_first_game_without_name(self) -> bool:
        profile = Profiles(self.shell.home).current
        unnamed = profile.person == UNNAMED and UNNAMED in self._game.players
        return unnamed and career_of(self.shell.home, profile).games == 1

    def area(self, canvas: Canvas) -> Rect:
        return self._beside_card()

    def update(self, dt: float, style: Style) -> None:
        if self._finished.achievements and not self._announced:
            self._announced = True
            self.shell.play(Cue.ACHIEVEMENT)

    def watch(self) -> object:
        return (self._finished.table, self._beside_card())

    def title(self) -> str:
        return choices.headline(self._game)

    def body(self, column: Column) -> None:
        self._draw_verdicts(column)
        self._draw_figures(column)
        draw_prizes(column, self._achievements())
        if self._game.setup.seed is not None:
            words = _("Seed {seed} fixed these throws, so the game is not rated and earns no achievements.")
            column.words(words.format(seed=self._game.setup.seed), quiet=True, size=14, align=CENTRE)

    def _achievements(self) -> list[Prize]:
        return [Prize(each.picture, _("Achievement"), each.name) for each in self._finished.achievements]

    def _draw_verdicts(self, column: Column) -> None:
        review, players, canvas = self._finished.review, self._game.players, column.canvas
        people = [seat for seat, player in enumerate(players) if isinstance(player, Person)]
        if review is None:
            return
        abreast = 2 if len(people) > 2 and column.width > _ROOM_FOR_TWO else 1
        for first in range(0, len(people), abreast):
            cells = column.take(24, 0).moved(0, -3).columns(abreast, 12)
            for seat, cell in zip(people[first : first + abreast], cells, strict=False):
                words, size = verdict(self._game, seat, review.seats[seat]), 19
                if len(people) > 1:
                    size = 16
                if len(people) > 1 or seat not in self._game.state.winners:  # the headline names another
                    words = f"{seat_names(players)[seat]}: {words}"
                canvas.text(cell, words, size, canvas.colors.accent, "display", CENTRE)

    def _draw_figures(self, column: Column) -> None:
        canvas, totals, names = column.canvas, self._game.state.totals, seat_names(self._game.players)
        least, most = (width * canvas.style.text_scale for width in _ACCOUNT_WIDTHS)
        rows = math.ceil(len(names) / max(2, column.width // least))
        abreast = math.ceil(len(names) / rows)
        area = column.take(38 * rows, 4)
        if self._offers_name:
            fits_beside = area.w - 2 * _OFFER_WIDTH >= least * abreast
            offer = area.split(area.w - _OFFER_WIDTH)[1] if fits_beside else column.take(38, 4)
            area = area.inset(_OFFER_WIDTH * fits_beside, 0)
            label = _("Add your name and picture")
            widgets.button(canvas, offer.centred(min(offer.w, 320), 34), "name", label, self._name, size=15)
        cells = area.centred(min(area.w, most * abreast), area.h)._replace(h=38).columns(abreast, 8)
        spoken = []
        for seat, total in enumerate(totals):
            name, detail = cells[seat % abreast].moved(0, seat // abreast * 38).stack(21)
            account = self._account(seat)
            with canvas.unspoken():
                canvas.text(name, f"{names[seat]}  {total}", 18, canvas.colors.text, "display", CENTRE)
                if account:
                    canvas.text(detail, account, 14, canvas.colors.quiet, align=CENTRE)
            spoken.append(": ".join(filter(None, [f"{names[seat]} {total}", account])))
        # As one phrase, so that figures which come later are said with their names.
        canvas.describe(area, ". ".join(spoken))

    def _account(self, seat: int) -> str:
        review, table = self._finished.review, self._finished.table
        if not (review and table):
            return ""
        words = (
            _("Luck {luck}, points lost {lost}") if table.exact else _("Luck about {luck}, lost about {lost}")
        )
        own = review.seats[seat]
        return words.format(luck=decimal(own.luck, 0, True), lost=decimal(own.lost, 0))

    def _name(self) -> None:
        from game.ui.screens.profile import NamePage

        self.shell.open(NamePage(self.shell, done=self._named))

    def _named(self) -> None:
        self._offers_name, self._game = False, choices.named_today(self.shell, self._game)

    def buttons(self) -> list[Button]:
        shell, game = self.shell, self._game
        return [
            Button("again", _("Play again"), partial(shell.start_game, game.rules, game.players), True),
            Button("review", _("Review"), self._review),
            Button("title", _("Main menu"), self.back),
        ]

    def _review(self) -> None:
        self.shell.open(ReviewPage(self.shell, self._finished))

    def key(self, action: Action) -> bool:
        # A Space that was meant to skip the last turn must not dismiss its result.
        return action is Action.PRESS or super().key(action)

    def back(self) -> None:
        self.shell.show_title()
