"""The end of a game."""

from collections.abc import Callable
from functools import partial

from game.i18n import _, decimal
from game.match.aftermath import Aftermath
from game.match.cast import seat_names
from game.match.reactions import Remark
from game.ui.avatars import avatar
from game.ui.kit import pictures
from game.ui.kit.canvas import CENTRE, RIGHT, Canvas
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect
from game.ui.kit.page import Button
from game.ui.kit.style import faded
from game.ui.screens import choices
from game.ui.screens.review import ReviewPage
from game.ui.shell import Screen, Shell


class ResultPage(Screen):
    width = 520.0
    title_align = CENTRE
    title_size = 46.0
    drop = 0.22  # the last dice lie below it
    shades_table = False
    keeps_game_in_view = True

    def __init__(
        self, shell: Shell, aftermath: Aftermath, remark: Remark | None, beside_card: Callable[[], Rect]
    ) -> None:
        super().__init__(shell)
        self._aftermath, self._remark, self._beside_card = aftermath, remark, beside_card
        self._game = aftermath.game
        self._names = seat_names(self._game.players)
        self._announced = False

    def area(self, canvas: Canvas) -> Rect:
        return self._beside_card()

    def watch(self) -> object:
        review = self._aftermath.review()
        # One achievement depends on the review.
        earned = self._aftermath.achievements() if review else []
        if earned and not self._announced:
            self._announced = True
            self.shell.play("achievement")
        return (review is not None, len(earned))

    def title(self) -> str:
        return choices.headline(self._game)

    def body(self, column: Column) -> None:
        canvas, totals = column.canvas, self._game.state.totals
        height = 68 if len(totals) <= 3 else 46
        for seat in sorted(range(len(totals)), key=lambda seat: -totals[seat]):
            self._draw_seat(canvas, column.take(height, 6), seat)
        if self._remark and self._remark.text and self.shell.settings.banter:
            column.y += 4
            said = _("{name}: “{words}”").format(name=self._names[self._remark.seat], words=self._remark.text)
            column.words(said, size=18, align=CENTRE)
        for earned in self._aftermath.achievements() if self._announced else []:
            row = column.take(26, 4)
            words = canvas.text(
                row.inset(28, 0),
                _("Achievement: {name}").format(name=earned.name),
                17,
                canvas.colors.accent,
                "bold",
                CENTRE,
            )
            pictures.star(canvas, Rect(words.x - 26, row.cy - 10, 20, 20), canvas.colors.accent)

    def _draw_seat(self, canvas: Canvas, row: Rect, seat: int) -> None:
        colors, state, review = canvas.colors, self._game.state, self._aftermath.review()
        won = seat in state.winners
        canvas.box(row, faded(colors.accent, 0.16) if won else colors.raised, 12)
        if won:
            canvas.outline(row, colors.accent, 12, 1.5)
        face, rest = row.inset(10, 5).split(row.h - 10, 12)
        words, total = rest.split(rest.w - 96)
        name, detail = words.stack(words.h * 0.56)
        avatar(canvas, face, self._game.players[seat], seat, "happy" if won else "sad")
        canvas.text(name, self._names[seat], 22, colors.text, "display")
        canvas.text(
            total.moved(-6, 0),
            str(state.totals[seat]),
            36,
            colors.accent if won else colors.text,
            "display",
            RIGHT,
        )
        if review:
            own = review.seats[seat]
            account = _("Luck {luck}, points lost {lost}").format(
                luck=decimal(own.luck, 0, True), lost=decimal(own.lost, 0)
            )
            canvas.text(detail, account, 15, colors.quiet)

    def buttons(self) -> list[Button]:
        shell = self.shell
        return [
            Button(
                "again",
                _("Play again"),
                partial(shell.start_game, self._game.rules, self._game.players),
                True,
            ),
            Button("review", _("Review"), lambda: shell.open(ReviewPage(shell, self._aftermath))),
            Button("title", _("Main menu"), self.back),
        ]

    def key(self, action: str) -> bool:
        # A Space that was meant to skip the last turn must not dismiss its result.
        return action == "roll" or super().key(action)

    def back(self) -> None:
        self.shell.show_title()
