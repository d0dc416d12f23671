"""The end of a game. It keeps to the foot of the table, so that the last throw and the rival stay in view."""

from collections.abc import Callable
from functools import partial

from game.engine import Person
from game.i18n import _, decimal
from game.match.cast import seat_names
from game.match.cues import Cue
from game.match.finished_game import FinishedGame
from game.ui.kit import pictures
from game.ui.kit.actions import Action
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect
from game.ui.kit.page import Button
from game.ui.kit.style import Style
from game.ui.screens import choices
from game.ui.screens.review import ReviewPage
from game.ui.shell import Screen, Shell

_MOST_ACCOUNTS = 3  # the review has every seat's


class ResultPage(Screen):
    width = 660.0
    title_align = CENTRE
    title_size = 40.0
    drop = 1.0
    shades_table = False
    keeps_game_in_view = True

    def __init__(self, shell: Shell, finished: FinishedGame, beside_card: Callable[[], Rect]) -> None:
        super().__init__(shell)
        self._finished, self._beside_card = finished, beside_card
        self._game = finished.game
        self._announced = False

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
        canvas, players, totals = column.canvas, self._game.players, self._game.state.totals
        review, names = self._finished.review, seat_names(players)
        ranked = sorted(
            range(len(players)), key=lambda seat: (not isinstance(players[seat], Person), -totals[seat])
        )
        shown = sorted(ranked[:_MOST_ACCOUNTS])
        row = column.take(44, 2)
        for seat, cell in zip(
            shown, row.centred(min(row.w, 240 * len(shown)), row.h).columns(len(shown), 8), strict=True
        ):
            name, detail = cell.stack(24)
            color = canvas.colors.accent if seat in self._game.state.winners else canvas.colors.text
            canvas.text(name, f"{names[seat]}  {totals[seat]}", 20, color, "display", CENTRE)
            if review and (table := self._finished.table):
                account = (
                    _("Luck {luck}, points lost {lost}")
                    if table.exact
                    else _("Luck about {luck}, lost about {lost}")
                )
                own = review.seats[seat]
                words = account.format(luck=decimal(own.luck, 0, True), lost=decimal(own.lost, 0))
                canvas.text(detail, words, 15, canvas.colors.quiet, align=CENTRE)
        if earned := self._finished.achievements:
            line = _("Achievement: {name}").format(name=", ".join(each.name for each in earned))
            row = column.take(canvas.paragraph_height(line, column.width - 56, 17, "bold") + 2, 0)
            words = canvas.paragraph(row.inset(28, 0), line, 17, canvas.colors.accent, "bold", CENTRE)
            pictures.star(canvas, Rect(words.x - 26, row.cy - 10, 20, 20), canvas.colors.accent)

    def buttons(self) -> list[Button]:
        shell, game = self.shell, self._game
        return [
            Button("again", _("Play again"), partial(shell.start_game, game.rules, game.players), True),
            Button("review", _("Review"), lambda: shell.open(ReviewPage(shell, self._finished))),
            Button("title", _("Main menu"), self.back),
        ]

    def key(self, action: Action) -> bool:
        # A Space that was meant to skip the last turn must not dismiss its result.
        return action is Action.PRESS or super().key(action)

    def back(self) -> None:
        self.shell.show_title()
