"""A lesson at the table: Otto asks, the player acts, and he answers."""

from functools import partial

from game import ai
from game.career.practice.lessons import Exercise, Lesson, lessons
from game.engine import Phase, Roll, State, Write
from game.i18n import _
from game.match.remarks import Mood
from game.ui.kit.page import Button
from game.ui.play.note import LineKind, Note, NoteLine, Section
from game.ui.practice import verdicts
from game.ui.practice.quiz import Quiz, Stand
from game.ui.practice.ways import Tab, back_to_practice
from game.ui.shell import Shell


class LessonSitting(Quiz):
    def __init__(self, shell: Shell, lesson: Lesson) -> None:
        super().__init__(shell)
        self.way_out = back_to_practice(shell, Tab.LESSONS)
        self._lesson = lesson
        self._begin(0)

    @property
    def exercise(self) -> Exercise:
        return self._lesson.exercises[self._number]

    @property
    def _is_last(self) -> bool:
        return self._number == len(self._lesson.exercises) - 1

    def _begin(self, number: int) -> None:
        self._number = number
        self._later_move: tuple[State, Roll | Write] | None = None  # one with no set answer
        self.pose(self.exercise.state, self.exercise.answers)
        self.say(_(self.exercise.ask), bubble=False)

    def permits(self, move: Roll | Write) -> bool:
        state, table = self.match.shown, self.match.study.table
        if state.phase is not Phase.CHOOSING or (self.exercise.answers and self.stand is Stand.ASKED):
            return super().permits(move)
        self._later_move, self.match.stands = (state, move), isinstance(move, Write)
        if table and verdicts.is_good(table, state, move):
            self.say(_("Just so."), Mood.HAPPY)
        elif table:
            self.say(_("There was a better move."), Mood.THINKING)
        if self.match.stands:
            self.stand = Stand.RIGHT
            self._count_as_done()
        self.reword()
        return True

    def answered(self, right: bool) -> None:
        if right:
            self.say(_(self.exercise.praise), Mood.HAPPY, bubble=False)
            self.match.stands = not self.exercise.play_on
            self._count_as_done()

    def _count_as_done(self) -> None:
        if self._is_last:
            self.book.change(lambda progress: progress.after_lesson(self._lesson.id))

    def compose(self, table: ai.Table | None) -> Note:
        exercise, count = self.exercise, len(self._lesson.exercises)
        if self.stand in (Stand.WRONG, Stand.GIVEN_UP):
            return self.explain_wrong(table)
        place = _("Step {number} of {count}").format(number=self._number + 1, count=count)
        lines = [NoteLine(LineKind.CAPTION, place), NoteLine(LineKind.TITLE, _(self._lesson.title))]
        if self._later_move and table:
            if not exercise.answers and self.stand is Stand.RIGHT:
                lines.append(NoteLine(LineKind.SENTENCE, _(exercise.praise)))
            return Section(lines), *verdicts.comment(table, *self._later_move)
        if self.stand is Stand.ASKED:
            is_set = [NoteLine(LineKind.CAPTION, _("A set position. Every throw from here is real."))]
            return (
                Section(
                    [*lines, NoteLine(LineKind.SENTENCE, _(exercise.ask)), *is_set * bool(exercise.dice)]
                ),
            )
        praise = Section([*lines, NoteLine(LineKind.SENTENCE, _(exercise.praise))])
        reasons = verdicts.in_favour(table, *self.answer)[-1:] if table and self.answer else ()
        return praise, *(section._replace(spare=True) for section in reasons if not exercise.play_on)

    def buttons(self) -> list[Button]:
        assert self.way_out is not None
        if self.stand is not Stand.RIGHT:
            return [*self.buttons_after_wrong(), self.way_out]
        if not self._is_last:
            return [Button("next", _("Next"), partial(self._begin, self._number + 1), True), self.way_out]
        following = lessons()[lessons().index(self._lesson) + 1 :]
        if not following:
            return [self.way_out._replace(primary=True)]
        onward = partial(LessonSitting, self.shell, following[0])
        return [Button("next", _("Next lesson"), onward, True), self.way_out]
