"""A finished game's review and achievements, worked out in the background."""

from concurrent.futures import Future
from functools import partial

from game import ai
from game.career.reviewing import record_review
from game.match.thinker import Thinker
from game.store import Achievement, Home, SavedGame


class FinishedGame:
    def __init__(self, saved: SavedGame, home: Home, thinker: Thinker) -> None:
        self.game, self.game_id = saved.game, saved.id
        self.hinted = saved.hints > 0
        self.review: ai.Review | None = None  # on the strongest table so far
        self.achievements: list[Achievement] = []  # those that this game has earned
        self.table: ai.Table | None = None  # that the review rests on
        self._saved, self._home, self._thinker = saved, home, thinker
        self._study = thinker.browse(saved.game.rules)
        self._answer: Future[tuple[ai.Table, ai.Review, list[Achievement]]] | None = None

    @property
    def about_to_be_known(self) -> bool:
        """Whether the first review is a moment away. Solving the rules is not waited for."""
        return self.review is None and self._study.table is not None

    def update(self) -> None:
        if self._answer and self._answer.done():
            (self.table, self.review, self.achievements), self._answer = self._answer.result(), None
        if self._answer is None and (table := self._study.table) and table is not self.table:
            self._answer = self._thinker.ask(partial(self._work_out, table))

    def _work_out(self, table: ai.Table) -> tuple[ai.Table, ai.Review, list[Achievement]]:
        review = ai.review(table, self.game)
        return table, review, record_review(self._home, self._saved, table, review)
