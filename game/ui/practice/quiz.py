"""A set position with right answers, played with the ordinary controls. Puzzles and lessons are quizzes."""

from enum import Enum, auto

from game import ai
from game.career.practice.lessons import TEACHER
from game.career.practice.progress import PracticeBook
from game.career.practice.puzzles import answer_of
from game.engine import Phase, Rival, Roll, State, Write
from game.i18n import _
from game.match.cues import Cue
from game.match.remarks import Mood
from game.ui.kit.page import Button
from game.ui.play.advice import working
from game.ui.play.note import LineKind, Note, NoteLine, Section
from game.ui.practice import verdicts
from game.ui.practice.sitting import PracticeSitting
from game.ui.shell import Shell

_TEACHERS_SEAT = 1  # as a guest, and with a card


class Stand(Enum):
    ASKED = auto()
    WRONG = auto()
    GIVEN_UP = auto()  # wrong, and the answer is shown
    RIGHT = auto()


class Quiz(PracticeSitting):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.book = PracticeBook(shell.home)
        self.stand = Stand.ASKED
        self.tries = 0
        self.answer: tuple[State, Roll | Write] | None = None
        self._answers: tuple[str, ...] = ()

    def pose(self, state: State, answers: tuple[str, ...]) -> None:
        """The player always has the first seat and the teacher the chair opposite, so no one has to move."""
        others = (card for seat, card in enumerate(state.cards) if seat != state.turn)
        to_beat = max(others, key=state.rules.total, default=None)
        self._posed = state._replace(cards=(state.card, to_beat) if to_beat else (state.card,), turn=0)
        self._answers, self.tries = answers, 0
        self.guest = None if to_beat else Rival(TEACHER)
        self.ask_again()

    def ask_again(self) -> None:
        self.stand, self.answer = Stand.ASKED, None
        self.set_up((self.book.profile.person, Rival(TEACHER))[: len(self._posed.cards)], self._posed)

    def answered(self, right: bool) -> None:
        """Called for each answer, once `stand` and `tries` have counted it."""

    def say(self, words: str, mood: Mood = Mood.CALM, bubble: bool = True) -> None:
        self.shell.say(_TEACHERS_SEAT, words, mood, bubble)

    def permits(self, move: Roll | Write) -> bool:
        state = self.match.shown
        if state.phase is not Phase.CHOOSING:
            return True
        right = answer_of(state, move) in self._answers
        self.stand, self.answer = Stand.RIGHT if right else Stand.WRONG, (state, move)
        self.tries += 1
        self.match.stands = True
        self.shell.play(Cue.RIGHT if right else Cue.WRONG)
        if not right:
            self.say(_("Hm. Look again."), Mood.THINKING)
        self.answered(right)
        self.reword()
        return right

    def explain_wrong(self, table: ai.Table | None) -> Note:
        heading = Section([NoteLine(LineKind.TITLE, _("There is a better move"))])
        if table is None or self.answer is None:
            return heading, working()
        verdict, best = verdicts.against(table, *self.answer, _("You played"))
        verdict = Section([*heading.lines, *verdict.lines])
        if self.stand is Stand.WRONG:
            return (verdict,)
        self.advised = best
        return verdict, verdicts.better(best)

    def buttons_after_wrong(self) -> list[Button]:
        show = self._show_answer if self.stand is Stand.WRONG else None
        return [Button("again", _("Try again"), self.ask_again, True), Button("show", _("Show me"), show)]

    def _show_answer(self) -> None:
        self.stand = Stand.GIVEN_UP
        self.shell.hush()
        self.reword()
