"""Hints, warnings and the chance of winning, for the position on the screen."""

from concurrent.futures import Future
from functools import partial

from game import ai
from game.engine import Phase, Roll, State, Write, legal_moves
from game.match.match import Match
from game.match.thinker import Thinker

COSTLY = 5.0  # points


def _position(state: State) -> object:
    """Holding a die doesn't change what is best."""
    return (state.cards, state.faces, state.rolls_left)


class Help:
    def __init__(self, match: Match, thinker: Thinker) -> None:
        self.win_chances: tuple[float, ...] | None = None  # each seat's, as last worked out
        self.contrast: ai.Contrast | None = None  # of the move last asked about, once it is worked out
        self._match, self._thinker = match, thinker
        self._hint_for: object = None
        self._hint: Future[list[ai.Advice]] | None = None
        self._doubt_for: object = None
        self._doubted: tuple[State, Roll | Write] | None = None
        self._next_contrast: Future[ai.Contrast | None] | None = None
        self._counted_for: object = None
        self._chances_for: object = None
        self._next_chances: Future[tuple[float, ...]] | None = None

    @property
    def hint_wanted(self) -> bool:
        return self._match.waiting and self._hint_for == _position(self._match.shown)

    @property
    def hint(self) -> tuple[ai.Advice, ...]:
        """Empty until it is asked for and worked out."""
        return tuple(self._hint.result()) if self.hint_wanted and self._hint and self._hint.done() else ()

    @property
    def why_not_wanted(self) -> bool:
        return self._match.waiting and self._doubt_for == _position(self._match.shown)

    @property
    def is_open(self) -> bool:
        return self.hint_wanted or self.why_not_wanted

    def reword(self) -> None:
        """After a change of language."""
        self._hint = self._doubted = None

    def close(self) -> None:
        self._hint_for = self._doubt_for = self._hint = None
        self._doubted = self._next_contrast = self.contrast = None

    def forget(self) -> None:
        """The same position may be set up again, and help with it then counts again."""
        self.close()
        self._counted_for = None

    def toggle_hint(self) -> None:
        wanted = not self.hint_wanted
        self.close()
        self._hint_for = _position(self._match.shown) if wanted else None

    def toggle_why_not(self) -> None:
        wanted = not self.why_not_wanted
        self.close()
        self._doubt_for = _position(self._match.shown) if wanted else None

    def doubt(self, move: Roll | Write) -> None:
        """Asks why not this move, which counts as a hint. A Roll keeps the dice that are held."""
        table, state = self._match.study.table, self._match.shown
        if table is not None and self._doubted != (state, move):
            self._doubted = (state, move)
            if move in legal_moves(state):
                self._count()
            self._next_contrast = self._thinker.ask(partial(ai.why_not, table, state, move))

    def warn(self, move: Roll | Write) -> float | None:
        """The points that this move gives away, if they are many. That counts as a hint."""
        table, state = self._match.study.table, self._match.shown
        if table is None or state.phase is not Phase.CHOOSING or self._match.is_practice:
            return None
        cost = ai.judge(table, state, move)[0]
        if cost < COSTLY or ai.helps_to_win(table, state, move):
            return None
        self._count()
        return cost

    def update(self, with_chances: bool) -> None:
        table, state = self._match.study.table, self._match.shown
        if table is None:
            return
        if self.hint_wanted and self._hint is None:
            self._count()
            self._hint = self._thinker.ask(partial(ai.hint, table, state))
        if self._next_contrast is not None and self._next_contrast.done():
            self.contrast, self._next_contrast = self._next_contrast.result(), None
        if self._next_chances is not None and self._next_chances.done():
            self.win_chances, self._next_chances = self._next_chances.result(), None
        idle = with_chances and self._next_chances is None and state.phase is not Phase.THROWING
        if idle and self._chances_for != (table, _position(state)):
            self._chances_for = (table, _position(state))
            self._next_chances = self._thinker.ask(partial(ai.meter, table, state))

    def _count(self) -> None:
        if self._counted_for != _position(self._match.shown):
            self._counted_for = _position(self._match.shown)
            self._match.count_hint()
