"""A finished game taken apart: luck, points lost, the lead, and the costliest decisions."""

from functools import partial

from game import ai
from game.career.practice.slips import WORTH_SHOWING
from game.engine import Person, State
from game.i18n import _, decimal, ngettext
from game.match.cast import seat_names
from game.match.finished_game import FinishedGame
from game.ui.kit import charts, pictures, widgets
from game.ui.kit.canvas import CENTRE, LEFT, RIGHT, Canvas, Control
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect
from game.ui.kit.page import Button
from game.ui.kit.style import Style
from game.ui.moves import draw_move
from game.ui.screens import choices
from game.ui.shell import Screen, Shell

_MOST_SHOWN = 8
_MOST_MARKS = 21


class ReviewPage(Screen):
    width = 780.0
    fills_height = True

    def __init__(self, shell: Shell, finished: FinishedGame, seat: int | None = None) -> None:
        """With a seat, it opens at that seat's costliest decisions."""
        super().__init__(shell)
        self._finished, self._game = finished, choices.named_today(shell, finished.game)
        self._names = seat_names(self._game.players)
        people = (each for each, player in enumerate(self._game.players) if isinstance(player, Person))
        self._seat, self.tab = (next(people, 0), 0) if seat is None else (seat, 1)

    def title(self) -> str:
        return _("Review")

    def tab_labels(self) -> list[str]:
        return [_("The game"), _("Costliest decisions")]

    def buttons(self) -> list[Button]:
        replay = partial(self._replay, None) if self._finished.review else None
        return [Button("sit:replay", _("Replay the game"), replay, True), *super().buttons()]

    def _replay(self, at: State | None) -> None:
        from game.ui.practice.replay import Replay  # which leads back here

        Replay(self.shell, self._finished, self._seat, at)

    def update(self, dt: float, style: Style) -> None:
        self._finished.update()

    def watch(self) -> object:
        return self._finished.table

    def body(self, column: Column) -> None:
        review = self._finished.review
        if review is None:
            column.words(_("Working it out…"), True, align=CENTRE)
            return
        if self._finished.table and not self._finished.table.exact:
            column.words(_("These figures rest on an estimate, so read each as “about”."), True, 15)
        if self.tab:
            self._draw_mistakes(column, review.seats[self._seat])
        else:
            self._draw_accounts(column, review)
            self._draw_lead(column, review)

    def _draw_accounts(self, column: Column, review: ai.Review) -> None:
        def row(name: str, *figures: str, header: bool = False) -> None:
            column.cells([(name, 0.32, LEFT), *((figure, 0.17, RIGHT) for figure in figures)], header, 30)

        row("", _("Total"), "= " + _("Par"), "+ " + _("Luck"), "− " + _("Lost"), header=True)
        for name, seat in zip(self._names, review.seats, strict=True):
            # Rounded so that the row adds up as it is printed.
            par, lost = round(seat.par, 1), round(seat.lost, 1)
            row(
                name,
                decimal(seat.total, 0),
                decimal(par),
                decimal(seat.total - par + lost, 1, True),
                decimal(lost),
            )
        column.y += 6
        note = _(
            "Par is the average of perfect play. Luck is what the dice gave beyond average throws. "
            "Lost is what the decisions gave away."
        )
        column.words(note, quiet=True, size=15)

    def _draw_lead(self, column: Column, review: ai.Review) -> None:
        seats, rounds = len(self._names), -(-len(review.expected_by_turn) // len(self._names))
        if seats == 1:
            column.heading(_("Expected total against par, turn by turn"), 0)
            series = [("", [0.0, *lead_of(review, 0)])]
        else:
            column.heading(_("The lead in expected total, turn by turn"), 0)
            drawn = [self._seat] if seats == 2 else range(seats)
            series = [(self._names[seat], [0.0, *lead_of(review, seat)]) for seat in drawn]
        marks = [(number / rounds, str(number)) for number in range(rounds, 0, -1 - rounds // _MOST_MARKS)]
        charts.line_chart(column.canvas, column.take(250, 0), series, marks)

    def _draw_mistakes(self, column: Column, seat: ai.SeatReview) -> None:
        canvas = column.canvas
        if len(self._names) > 1:
            choose = partial(setattr, self, "_seat")
            widgets.stepper(
                canvas, column.field(_("Player")), "seat", list(enumerate(self._names)), self._seat, choose
            )
        mistakes = shown_mistakes(seat)[:_MOST_SHOWN]
        if not mistakes:
            column.words(_("No decision gave away anything worth counting."), quiet=True)
        else:
            column.words(
                _("Choose one to see it on the table, with the reason, and to try it again."), True, 15
            )
        for index, mistake in enumerate(mistakes):
            row = column.take(76)
            self._draw_mistake(canvas, row, mistake)
            canvas.controls.append(
                Control(f"sit:{index}", row, partial(self._replay, mistake.state), radius=12)
            )
            if mistake.to_win:
                column.words(_("No mistake: that gave up points for a better chance of winning."), True, 15)

    def _draw_mistake(self, canvas: Canvas, row: Rect, mistake: ai.Mistake) -> None:
        colors, rules = canvas.colors, self._game.rules
        canvas.box(row, colors.raised, 12)
        pictures.chevron(canvas, row.right - 18, row.cy, 1, colors.accent)
        position, rest = row._replace(w=row.w - 22).inset(14, 7).split(190, 14)
        words, cost = rest.split(rest.w - 84)
        when, dice = position.stack(22, 5)
        moment = ngettext(
            "Round {round}, {count} roll left", "Round {round}, {count} rolls left", mistake.rolls_left
        )
        canvas.text(when, moment.format(round=mistake.round, count=mistake.rolls_left), 14, colors.quiet)
        pictures.dice_row(canvas, dice._replace(h=150 / rules.dice), mistake.dice, wild=rules.wild_dice)
        played, better = words.stack(words.h / 2)
        if mistake.to_win:
            labels, inks = (_("To win"), _("For points")), (colors.text, colors.quiet)
        else:
            labels, inks = (_("Played"), _("Better")), (colors.quiet, colors.text)
        for line, label, choice, color in zip(
            (played, better), labels, (mistake.played, mistake.best), inks, strict=True
        ):
            tag, move = line.split(76, 6)
            canvas.text(tag, label, 14, colors.quiet)
            draw_move(canvas, move, rules, choice, 18, color, "bold")
        canvas.text(cost, decimal(-mistake.cost), 24, colors.accent, "display", RIGHT)


def shown_mistakes(seat: ai.SeatReview) -> list[ai.Mistake]:
    return [mistake for mistake in seat.mistakes if mistake.cost >= WORTH_SHOWING]


def lead_of(review: ai.Review, seat: int) -> list[float]:
    """After each turn, in expected total: over the best of the others, or else over par."""
    par = review.seats[seat].par
    return [each[seat] - max(each[:seat] + each[seat + 1 :], default=par) for each in review.expected_by_turn]
