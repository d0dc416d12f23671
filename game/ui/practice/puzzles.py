"""Puzzles at the table: by theme, a day's own, and the player's own mistakes."""

import random
from concurrent.futures import Future
from datetime import date
from functools import partial

from game import ai
from game.career.practice.bank import daily_puzzle
from game.career.practice.progress import OwnMistake
from game.career.practice.puzzles import LEVELS, Puzzle
from game.career.practice.supply import PuzzleSupply, own_puzzle
from game.career.practice.themes import Theme
from game.i18n import N_, _, ngettext
from game.match.remarks import Mood
from game.text import BadInput
from game.ui.kit.page import Button
from game.ui.play.advice import working
from game.ui.play.note import LineKind, Note, NoteLine, Section
from game.ui.practice import verdicts
from game.ui.practice.calendar import day_in_words
from game.ui.practice.quiz import Quiz, Stand
from game.ui.practice.ways import Tab, back_to_practice
from game.ui.shell import Shell

_PRAISE = (N_("Just so."), N_("Well spotted."), N_("That is the one."), N_("Quite right."))


class PuzzleSitting(Quiz):
    tab = Tab.PUZZLES
    puzzle: Puzzle

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.way_out = back_to_practice(shell, self.tab)

    def caption(self) -> str:
        raise NotImplementedError

    def record(self, unaided: bool) -> None:
        """Of the first answer: whether it was right, with no hint."""

    def onward(self) -> Button | None:
        raise NotImplementedError

    def show(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.pose(puzzle.state, puzzle.answers)

    def answered(self, right: bool) -> None:
        if self.tries == 1:
            self.record(right and not self.match.saved.hints)
        if right:
            self.say(_(random.choice(_PRAISE)), Mood.HAPPY)

    def compose(self, table: ai.Table | None) -> Note:
        if self.stand is Stand.ASKED:
            return (Section([NoteLine(LineKind.CAPTION, self.caption()), *self._question()]),)
        if self.stand is not Stand.RIGHT:
            return self.explain_wrong(table)
        heading = [NoteLine(LineKind.TITLE, _("The best move"))]
        if table is None or self.answer is None:
            return Section(heading), working()
        best, *tempts = verdicts.in_favour(table, *self.answer)
        return Section([*heading, *best.lines]), *tempts

    def buttons(self) -> list[Button]:
        onward = self.onward()
        assert self.way_out is not None
        if self.stand is Stand.RIGHT:
            return [onward._replace(primary=True), self.way_out] if onward else [self.way_out]
        return [*self.buttons_after_wrong(), *filter(None, [onward]), self.way_out]

    def _question(self) -> list[NoteLine]:
        state = self.match.shown
        rolls = ngettext("{count} roll left", "{count} rolls left", state.rolls_left)
        how = _("Hold dice and roll, or choose a box.") if state.rolls_left else _("Choose a box.")
        if len(state.cards) > 1:
            title = _("Find the best chance to win")
            aim = _("You have {total}, and the total to beat is {other}.")
            aim = aim.format(total=state.totals[0], other=state.totals[1])
        else:
            title, aim = _("Find the best move"), _("Play for the highest final score, on average.")
        position = _("Set position, {rolls}").format(rolls=rolls.format(count=state.rolls_left))
        return [
            NoteLine(LineKind.TITLE, title),
            NoteLine(LineKind.SENTENCE, f"{aim} {how}"),
            NoteLine(LineKind.CAPTION, position),
        ]


class ThemePuzzles(PuzzleSitting):
    """One after another, for as long as the player likes. With no theme they are mixed."""

    def __init__(self, shell: Shell, theme: Theme | None) -> None:
        super().__init__(shell)
        self._theme, self._supply = theme, PuzzleSupply(random.Random())
        self._mining: Future[None] | None = None
        self.next()

    def next(self) -> None:
        self.show(self._supply.take(self.book.progress, self._theme))

    def update(self, dt: float) -> None:
        super().update(dt)
        table, progress = self.match.study.table, self.book.progress
        if self._mining and self._mining.done():
            self._mining.result()  # an error in the miner is raised here
            self._mining = None
        themes = [self._theme] if self._theme else Theme
        # Only while the dice lie still, since mining takes time from the frames.
        idle = self._mining is None and (self.match.waiting or self.match.standing)
        if idle and table and table.exact and any(self._supply.runs_low(progress, each) for each in themes):
            self._mining = self.shell.thinker.ask(partial(self._supply.mine, table))

    def caption(self) -> str:
        level = _("Level {level} of {levels}").format(
            level=self.book.progress.level(self.puzzle.theme), levels=LEVELS
        )
        return f"{self._theme.label if self._theme else _('Mixed puzzles')} · {level}"

    def record(self, unaided: bool) -> None:
        self.book.change(lambda progress: progress.after_puzzle(self.puzzle, unaided))

    def onward(self) -> Button:
        return Button("next", _("Next puzzle"), self.next)


class DailyPuzzle(PuzzleSitting):
    tab = Tab.DAILY

    def __init__(self, shell: Shell, day: date) -> None:
        super().__init__(shell)
        self._day = day
        self.show(daily_puzzle(day))

    def caption(self) -> str:
        return _("The puzzle of {date}").format(date=day_in_words(self._day))

    def answered(self, right: bool) -> None:
        super().answered(right)
        if right:
            self.book.change(lambda progress: progress.after_day(self._day))

    def onward(self) -> Button | None:
        more = partial(ThemePuzzles, self.shell, self.puzzle.theme)
        return Button("more", _("More like this"), more) if self.stand is Stand.RIGHT else None


class OwnMistakes(PuzzleSitting):
    tab = Tab.MISTAKES
    _mistake: OwnMistake

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.next()

    def next(self) -> None:
        while due := self.book.progress.due(date.today()):
            self._mistake = due[0]
            try:
                self.show(own_puzzle(self.shell.games, self._mistake))
                break
            except BadInput as error:
                self.shell.tell(str(error))
                self.book.change(lambda progress: progress.without(self._mistake))

    def caption(self) -> str:
        return _("From one of your own games")

    def record(self, unaided: bool) -> None:
        self.book.change(lambda progress: progress.after_own_mistake(self._mistake, unaided, date.today()))

    def onward(self) -> Button | None:
        return Button("next", _("Next puzzle"), self.next) if self.book.progress.due(date.today()) else None
