"""A person's wishes on their way to the match: refusals, and the moves that ask once more."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.engine import Refusal, Roll, Write
from game.i18n import _, decimal
from game.match.coach import Coach
from game.match.match import Match
from game.rules.wording import box_name
from game.ui.shell import Shell

_DOUBLE_CLICK = 0.3  # seconds; too soon to be an answer


class Intent:
    def __init__(self, shell: Shell, match: Match, coach: Coach) -> None:
        self.pending: Roll | Write | None = None
        self.message = ""  # a refusal, or the question about `pending`
        self._asked_at = 0.0
        self._shell, self._match, self._coach = shell, match, coach

    def clear(self) -> None:
        self.pending, self.message = None, ""

    def roll(self) -> None:
        self._throw(self._match.roll)

    def grab_cup(self, x: float, y: float) -> None:
        self._throw(lambda: self._match.grab_cup(x, y))

    def toggle_hold(self, die: int) -> None:
        if self._match.waiting:
            with self._refusals():
                self._match.toggle_hold(die)
                self.clear()
                self._learnt("hold")

    def write(self, box: int) -> None:
        if self._match.waiting:
            with self._refusals():
                if self._confirmed(Write(box)):
                    self._match.write(box)
                    self._learnt("write")

    def toggle_hint(self) -> None:
        if self._match.waiting and self._match.shown.faces:
            self.clear()
            self._coach.toggle_hint()
            self._learnt("hint")
        elif self._match.waiting:
            self.refuse(_("Roll the dice first."))

    def refuse(self, reason: str) -> None:
        self.pending, self.message = None, reason
        self._match.presenter.cue("refuse")

    def _throw(self, start: Callable[[], None]) -> None:
        if self._match.animating:
            self._match.skip()
            return
        with self._refusals():
            if self._confirmed(Roll()):
                start()
                self._learnt("roll")

    def _confirmed(self, move: Roll | Write) -> bool:
        self._match.check(move)
        now = time.monotonic()
        if move == self.pending and self._shell.by_pointer and now - self._asked_at < _DOUBLE_CLICK:
            return False
        self._asked_at = now
        question = "" if move == self.pending else self._question(move)
        self.pending, self.message = (move if question else None), question
        return not question

    def _question(self, move: Roll | Write) -> str:
        cost = self._coach.warning(move) if self._shell.settings.warn_mistakes else None
        if cost is not None:
            warning = _(
                "That gives away about {points} points. Once more to do it anyway, or ask for a hint."
            )
            return warning.format(points=decimal(cost, 0))
        state = self._match.shown
        if isinstance(move, Write) and not state.options[move.box]:
            question = _("Write 0 in {box}? Choose it once more to confirm.")
            return question.format(box=box_name(state.rules.boxes[move.box]))
        return ""

    @contextmanager
    def _refusals(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.refuse(str(refusal))

    def _learnt(self, tip: str) -> None:
        if tip not in self._shell.settings.tips_seen:
            self._shell.change_settings(tips_seen=(*self._shell.settings.tips_seen, tip))
