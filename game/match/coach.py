"""Hints, warnings and the chance of winning, for the position on the screen."""

from concurrent.futures import Future
from functools import partial

from game import ai
from game.engine import Phase, Roll, State, Write
from game.match.match import Match

COSTLY = 5.0  # points


def _position(state: State) -> object:
    """Holding a die doesn't change what is best."""
    return (state.cards, state.faces, state.rolls_left)


class Coach:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._hint_for: object = None
        self._hint: Future[list[ai.Advice]] | None = None
        self._counted_for: object = None
        self._chances_for: object = None
        self._chances: tuple[float, ...] | None = None
        self._next_chances: Future[tuple[float, ...]] | None = None

    @property
    def hint_wanted(self) -> bool:
        return self._match.waiting and self._hint_for == _position(self._match.shown)

    def reword(self) -> None:
        """After a change of language."""
        self._hint = None

    def toggle_hint(self) -> None:
        self._hint_for = None if self.hint_wanted else _position(self._match.shown)
        self._hint = None

    def hint(self) -> list[ai.Advice]:
        """Empty until it is asked for and worked out."""
        table = self._match.study.table
        if not self.hint_wanted or table is None:
            return []
        if self._hint is None:
            self._count_help()
            self._hint = self._match.thinker.ask(partial(ai.hint, table, self._match.shown))
        return self._hint.result() if self._hint.done() else []

    def warning(self, move: Roll | Write) -> float | None:
        """The points that this move gives away, if they are many."""
        table, state = self._match.study.table, self._match.shown
        if table is None or state.phase is not Phase.CHOOSING:
            return None
        cost = ai.judge(table, state, move)[0]
        if cost < COSTLY or ai.helps_to_win(table, state, move):
            return None
        self._count_help()
        return cost

    def win_chances(self) -> tuple[float, ...] | None:
        """Each seat's, as last worked out."""
        table, state = self._match.study.table, self._match.shown
        if self._next_chances is not None and self._next_chances.done():
            self._chances, self._next_chances = self._next_chances.result(), None
        stale = self._chances_for != _position(state) and state.phase is not Phase.THROWING
        if table is not None and stale and self._next_chances is None:
            self._chances_for = _position(state)
            self._next_chances = self._match.thinker.ask(partial(ai.meter, table, state))
        return self._chances

    def _count_help(self) -> None:
        if self._counted_for != _position(self._match.shown):
            self._counted_for = _position(self._match.shown)
            self._match.ledger.count_hint()
