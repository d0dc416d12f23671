"""The themes that cost the current profile most, for the practice page and the profile's own."""

from concurrent.futures import Future
from datetime import date
from functools import partial
from statistics import fmean

from game.career.practice.habits import LEAST_FOR_A_TREND, GameSlips, Habit, Trend, habits, latest_slips
from game.career.practice.progress import PracticeBook
from game.career.practice.themes import Theme
from game.i18n import N_, _, decimal, ngettext, percent
from game.ui.kit import widgets
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect
from game.ui.kit.style import faded
from game.ui.practice.puzzles import OwnMistakes, ThemePuzzles
from game.ui.shell import Shell

_NAMED = 3
_TRENDS = {
    Trend.SHRINKING: N_("Shrinking: from {earlier} to {later}"),
    Trend.STEADY: N_("No clear change yet"),
    Trend.GROWING: N_("Growing: from {earlier} to {later}"),
}


class Habits:
    """The games are gone through one at a time, off the thread that draws, from the first `update` on."""

    def __init__(self, shell: Shell) -> None:
        self.done = False
        self._shell, self._book = shell, PracticeBook(shell.home)
        self._source = latest_slips(shell.home, self._book.profile)
        self._games: list[GameSlips] = []
        self._next: Future[GameSlips | None] | None = None

    def update(self) -> None:
        if self._next and self._next.done():
            game, self._next = self._next.result(), None
            self.done = game is None
            if game:
                self._games.append(game)
                if game.game not in self._book.progress.searched:
                    self._book.change(lambda progress: progress.with_mistakes(game.game, game.to_repeat))
        if not (self._next or self.done):
            self._next = self._shell.thinker.ask(lambda: next(self._source, None))

    def draw(self, column: Column) -> None:
        if not self.done:
            column.words(_("Reading your games…"), quiet=True, align=CENTRE)
            return
        if not self._games:
            column.words(_("Finish a game, and this page names what cost you most in it."), align=CENTRE)
            return
        found, count = habits(self._games), len(self._games)
        heading = ngettext(
            "What cost you most in your last game", "What cost you most in your last {count} games", count
        )
        column.heading(heading.format(count=count), 0)
        if not found:
            column.words(_("No decision gave away anything worth counting."), quiet=True)
        for index, habit in enumerate(found):
            if index < _NAMED or habit.theme is Theme.RISK:
                self._draw_habit(column.canvas, column.take(84), habit)
        if found and count < LEAST_FOR_A_TREND:
            wait = _("After {count} games, this shows whether each is shrinking.")
            column.words(wait.format(count=LEAST_FOR_A_TREND), quiet=True, size=15)
        self._draw_own_mistakes(column)

    def _draw_habit(self, canvas: Canvas, row: Rect, habit: Habit) -> None:
        colors = canvas.colors
        canvas.box(row, colors.raised, 12)
        figure, rest = row.inset(14, 9).split(108, 14)
        words, rest = rest.split(rest.w * 0.56, 10)
        bars, button = rest.split(rest.w - 122, 12)
        name, below = words.stack(26)
        canvas.text(name, habit.theme.label, 20, colors.text, "display")
        canvas.paragraph(below, habit.theme.description, 15, colors.quiet)
        amount, unit = figure.stack(42)
        about = "" if all(game.exact for game in self._games) else "≈"
        canvas.text(amount, about + _figure(habit, habit.cost), 32, colors.accent, "display", CENTRE)
        per_game = _("chance to win lost") if habit.theme is Theme.RISK else _("points a game")
        canvas.text(unit, per_game, 14, colors.quiet, align=CENTRE)
        if habit.trend:
            self._draw_trend(canvas, bars, habit, habit.trend)
        practise = partial(ThemePuzzles, self._shell, habit.theme)
        spoken = f"{_('Practise')}: {habit.theme.label}"
        widgets.button(
            canvas,
            button.centred(button.w, 44),
            f"sit:{habit.theme}",
            _("Practise"),
            practise,
            True,
            spoken=spoken,
        )

    def _draw_trend(self, canvas: Canvas, rect: Rect, habit: Habit, trend: Trend) -> None:
        """A bar for each game, the later half brighter."""
        colors, (bars, words) = canvas.colors, rect.stack(rect.h - 34, 2)
        for index, (cost, bar) in enumerate(zip(habit.costs, bars.columns(len(habit.costs), 2), strict=True)):
            height = max(1.5, bar.h * cost / max(habit.costs))
            color = colors.accent if index >= len(habit.halves[0]) else faded(colors.quiet, 0.6)
            canvas.box(Rect(bar.x, bar.bottom - height, bar.w, height), color, 1)
        earlier, later = (_figure(habit, fmean(half)) for half in habit.halves)
        text = _(_TRENDS[trend]).format(earlier=earlier, later=later)
        canvas.paragraph(words, text, 13, colors.text, align=CENTRE)

    def _draw_own_mistakes(self, column: Column) -> None:
        canvas, progress = column.canvas, self._book.progress
        if not progress.own_mistakes:
            return
        due = len(progress.due(date.today()))
        column.heading(_("Your own mistakes, as puzzles"), 4)
        words, button = column.take(48).split(column.width - 222, 12)
        canvas.paragraph(
            words, _("Each comes back after a longer wait, until you have learnt it."), 16, canvas.colors.text
        )
        label = ngettext("Play {count} puzzle", "Play {count} puzzles", due).format(count=due)
        play = partial(OwnMistakes, self._shell) if due else None
        widgets.button(canvas, button, "sit:own", label if due else _("None is due today"), play, True)


def _figure(habit: Habit, cost: float) -> str:
    return percent(cost, 1) if habit.theme is Theme.RISK else decimal(cost)
