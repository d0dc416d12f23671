"""The practice page: lessons, puzzles by theme, the daily puzzle, and what the player keeps getting wrong."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from game.career.practice import bank
from game.career.practice.lessons import TEACHER, Lesson, lessons
from game.career.practice.progress import PracticeBook
from game.career.practice.puzzles import LEVELS
from game.career.practice.themes import Theme
from game.engine import Rival
from game.i18n import _, ngettext
from game.ui.avatars import avatar
from game.ui.kit import pictures, widgets
from game.ui.kit.canvas import CENTRE, Canvas, Control
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect
from game.ui.kit.style import Style, faded
from game.ui.practice.calendar import day_in_words, draw_month, month_in_words, months_between
from game.ui.practice.habits import Habits
from game.ui.practice.lesson import LessonSitting
from game.ui.practice.puzzles import DailyPuzzle, ThemePuzzles
from game.ui.practice.ways import Tab
from game.ui.shell import Screen, Shell


class PracticePage(Screen):
    """A control whose key begins with `sit:` leaves the page for the table."""

    width = 900.0
    fills_height = True

    def __init__(self, shell: Shell, tab: Tab | None = None) -> None:
        super().__init__(shell)
        self._progress, self._habits = PracticeBook(shell.home).progress, Habits(shell)
        self._today = date.today()
        self._month = self._today.replace(day=1)
        self.tab = self._first_tab() if tab is None else tab

    def _first_tab(self) -> Tab:
        progress = self._progress
        if not (progress.lessons or progress.served or progress.days):
            return Tab.LESSONS
        return Tab.PUZZLES if self._today.isoformat() in progress.days else Tab.DAILY

    def title(self) -> str:
        return _("Practice")

    def tab_labels(self) -> list[str]:
        return [_("Lessons"), _("Puzzles"), _("Daily puzzle"), _("Your mistakes")]

    def update(self, dt: float, style: Style) -> None:
        if self.tab == Tab.MISTAKES:
            self._habits.update()

    def watch(self) -> object:
        return self._habits.done

    def body(self, column: Column) -> None:
        (self._draw_lessons, self._draw_puzzles, self._draw_daily, self._habits.draw)[self.tab](column)

    def _draw_lessons(self, column: Column) -> None:
        canvas, course = column.canvas, lessons()
        face, words = column.take(64, 12).split(64, 16)
        avatar(canvas, face, Rival(TEACHER), 0)
        welcome = _("Otto sets a position, you play it, and he answers. Each lesson takes a minute or two.")
        canvas.paragraph(words, welcome, 18, canvas.colors.text)
        following = next((each for each in course if each.id not in self._progress.lessons), None)
        for number, (lesson, tile) in enumerate(
            zip(course, _tiles(column, 2, 88, len(course)), strict=False), 1
        ):
            self._draw_lesson(canvas, tile, number, lesson, lesson is following)

    def _draw_lesson(self, canvas: Canvas, tile: Rect, number: int, lesson: Lesson, is_next: bool) -> None:
        colors = canvas.colors
        _tile(canvas, tile, f"sit:{lesson.id}", partial(LessonSitting, self.shell, lesson), is_next)
        badge, words = tile.inset(14, 10).split(42, 14)
        badge = badge.centred(42, 42)
        heading, summary = words.stack(28, 2)
        with canvas.unspoken():
            dice = pictures.dice_row(canvas, heading.centred(heading.w, 17), lesson.picture, 1)
        canvas.text(heading._replace(w=dice.x - heading.x - 6), _(lesson.title), 20, colors.text, "display")
        canvas.paragraph(summary, _(lesson.summary), 15, colors.quiet)
        if lesson.id in self._progress.lessons:
            canvas.dot(badge.cx, badge.cy, 21, colors.accent)
            pictures.tick(canvas, badge.cx, badge.cy, 10, colors.ink)
            canvas.describe(badge, _("Finished"))
        else:
            canvas.outline(badge, colors.accent_low, 21, 2)
            with canvas.unspoken():
                canvas.text(badge, str(number), 22, colors.accent, "display", CENTRE)

    def _draw_puzzles(self, column: Column) -> None:
        canvas, solved = column.canvas, self._progress.solved
        words, button = column.take(64, 12).split(column.width - 246, 16)
        welcome = _("In each of these the natural move is wrong. They get harder as you succeed.")
        canvas.paragraph(words, welcome, 18, canvas.colors.text)
        count = ngettext("{count} solved", "{count} solved", solved).format(count=solved) if solved else ""
        mixed = partial(ThemePuzzles, self.shell, None)
        widgets.button(canvas, button.inset(0, 4), "sit:mixed", _("Mixed puzzles"), mixed, True, count, 21)
        for theme, tile in zip(
            Theme, _tiles(column, 2 if canvas.style.tall else 3, 122, len(Theme)), strict=False
        ):
            self._draw_theme(canvas, tile, theme)

    def _draw_theme(self, canvas: Canvas, tile: Rect, theme: Theme) -> None:
        colors, level = canvas.colors, self._progress.level(theme)
        _tile(canvas, tile, f"sit:{theme}", partial(ThemePuzzles, self.shell, theme))
        name, rest = tile.inset(14, 10).stack(26)
        words, foot = rest.stack(rest.h - 22, 2)
        canvas.text(name, theme.label, 19, colors.text, "display")
        canvas.paragraph(words, theme.description, 15, colors.quiet)
        for face in range(1, LEVELS + 1):
            spot = Rect(foot.x + (face - 1) * 22, foot.cy - 9, 18, 18)
            pictures.die(canvas, spot, face) if face <= level else canvas.outline(spot, colors.edge, 4)
        named = _("Level {level}").format(level=level)
        canvas.text(foot.split(LEVELS * 22, 4)[1], named, 14, colors.accent, "bold", 1)

    def _draw_daily(self, column: Column) -> None:
        canvas, today, days = column.canvas, self._today, self._progress.days
        card, month = column.take(440, 0).split(column.width * 0.4, 24)
        self._draw_today(canvas, card)
        choice, grid = month.stack(42, 12)
        months = [(each, month_in_words(each)) for each in months_between(bank.FIRST_DAY, today)]
        widgets.stepper(canvas, choice, "month", months, self._month, partial(setattr, self, "_month"))
        grid, note = grid.stack(grid.h - 40)
        draw_month(canvas, grid, self._month, today, days, partial(DailyPuzzle, self.shell))
        free = _("Missed a day? Play it whenever you like. It costs nothing.")
        canvas.paragraph(note, free, 15, canvas.colors.quiet, align=CENTRE)

    def _draw_today(self, canvas: Canvas, card: Rect) -> None:
        colors, today, days = canvas.colors, self._today, self._progress.days
        state, solved = bank.daily_puzzle(today).state, today.isoformat() in days
        canvas.box(card, colors.paper, 14, colors.paper_low)
        inner = Column(canvas, card.x + 20, card.y + 34, card.w - 40)
        canvas.text(inner.take(38, 0), _("Today's puzzle"), 30, colors.ink, "display", CENTRE)
        canvas.text(inner.take(24, 38), day_in_words(today), 17, colors.faint_ink, align=CENTRE)
        pictures.dice_row(canvas, inner.take(min(52, inner.width / 5.5), 12), state.dice, CENTRE)
        when = ngettext(
            "Round {round}, {count} roll left", "Round {round}, {count} rolls left", state.rolls_left
        )
        when = when.format(round=state.round, count=state.rolls_left)
        canvas.text(inner.take(24, 14), when, 17, colors.ink, "bold", CENTRE)
        same = (
            _("Solved. There is a new one tomorrow.") if solved else _("It is the same for everyone today.")
        )
        canvas.paragraph(
            inner.take(46), same, 16, colors.accent_ink if solved else colors.faint_ink, align=CENTRE
        )
        inner.y = card.bottom - 112
        play = partial(DailyPuzzle, self.shell, today)
        widgets.button(
            canvas,
            inner.take(54, 12),
            "sit:today",
            _("Play again") if solved else _("Play"),
            play,
            True,
            size=22,
        )
        count = ngettext("{count} day solved", "{count} days solved", len(days)).format(count=len(days))
        canvas.text(inner.take(22), count, 15, colors.faint_ink, align=CENTRE)


def _tiles(column: Column, across: int, height: float, count: int) -> Iterator[Rect]:
    for _row in range(0, count, across):
        yield from column.take(height, 10).columns(across, 10)


def _tile(canvas: Canvas, rect: Rect, key: str, action: Callable[[], object], lit: bool = False) -> None:
    colors = canvas.colors
    canvas.box(rect, faded(colors.accent, 0.14) if lit else colors.raised, 12)
    canvas.outline(rect, colors.accent_low if lit else faded(colors.edge, 0.6), 12)
    canvas.controls.append(Control(key, rect, action, radius=12))
