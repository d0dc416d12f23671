"""A person's wishes on their way to the match: refusals, and the moves that ask once more."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.engine import Refusal, Roll, Write
from game.i18n import _, decimal
from game.match.cues import Cue
from game.match.help import Help
from game.match.match import Match
from game.rules.wording import cell_name
from game.ui.kit.actions import Device
from game.ui.play.prompts import Tip
from game.ui.shell import Shell

_DOUBLE_CLICK = 0.3  # seconds; too soon to be an answer


class Intent:
    def __init__(
        self, shell: Shell, match: Match, help: Help, permits: Callable[[Roll | Write], bool]
    ) -> None:
        self.pending: Roll | Write | None = None
        self.message = ""  # a refusal, or the question about `pending`
        self._since_asked = 0.0
        self._shell, self._match, self._help, self._permits = shell, match, help, permits

    def advance(self, dt: float) -> None:
        self._since_asked += dt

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
                self._learnt(Tip.HOLD)

    def write(self, box: int) -> None:
        if self._match.waiting:
            with self._refusals():
                if self._confirmed(Write(box)):
                    self._match.write(box)
                    self._learnt(Tip.WRITE)

    def toggle_hint(self) -> None:
        self._ask_for(self._help.toggle_hint)

    def toggle_why_not(self) -> None:
        self._ask_for(self._help.toggle_why_not)

    def _ask_for(self, help: Callable[[], None]) -> None:
        if self._match.waiting and self._match.shown.faces:
            self.clear()
            help()
            self._learnt(Tip.HINT)
        elif self._match.waiting:
            self.refuse(_("Roll the dice first."))

    def refuse(self, reason: str) -> None:
        self.pending, self.message = None, reason
        self._shell.play(Cue.REFUSE)

    def _throw(self, start: Callable[[], None]) -> None:
        if self._match.animating:
            self._match.skip()
            return
        with self._refusals():
            if self._confirmed(Roll()):
                start()
                self._learnt(Tip.ROLL)

    def _confirmed(self, move: Roll | Write) -> bool:
        self._match.check(move)
        if (
            move == self.pending
            and self._shell.device is Device.POINTER
            and self._since_asked < _DOUBLE_CLICK
        ):
            return False
        self._since_asked = 0.0
        question = "" if move == self.pending else self._question(move)
        self.pending, self.message = (move if question else None), question
        return not question and self._permits(move)

    def _question(self, move: Roll | Write) -> str:
        settings, state = self._shell.settings, self._match.shown
        cost = self._help.warn(move) if settings.warn_mistakes else None
        if cost is not None:
            warning = _(
                "That gives away about {points} points. Once more to do it anyway, or ask for a hint."
            )
            return warning.format(points=decimal(cost, 0))
        if isinstance(move, Write) and (
            settings.confirm_writes or not state.options[move.box] or self._help.why_not_wanted
        ):
            question = _("Write {points} in {box}? Choose it once more to confirm.")
            return question.format(points=state.options[move.box], box=cell_name(state.rules, move.box))
        return ""

    @contextmanager
    def _refusals(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.refuse(str(refusal))

    def _learnt(self, tip: Tip) -> None:
        if tip not in self._shell.settings.tips_seen:
            self._shell.change_settings(tips_seen=(*self._shell.settings.tips_seen, tip.value))
