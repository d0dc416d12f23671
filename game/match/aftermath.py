"""A finished game's review and achievements, worked out in the background."""

from concurrent.futures import Future
from functools import partial

from game import ai
from game.match.thinker import Thinker
from game.store import Achievement, Games, History, Home, SavedGame


class Aftermath:
    def __init__(self, saved: SavedGame, home: Home, thinker: Thinker) -> None:
        self.game = saved.game
        self._saved, self._home, self._thinker = saved, home, thinker
        self._review: Future[ai.Review] | None = None
        self._achievements: Future[list[Achievement]] | None = None

    def review(self) -> ai.Review | None:
        """None until it is ready. The points lost then go into the statistics."""
        if self._review is None and (table := self._thinker.study(self.game.rules).table):
            self._review = self._thinker.ask(partial(self._review_and_record, table))
        return self._review.result() if self._review and self._review.done() else None

    def achievements(self) -> list[Achievement]:
        """Those that this game has earned; none until they are known."""
        if self._achievements is None:
            self._achievements = self._thinker.ask(self._newly_earned)
        return self._achievements.result() if self._achievements.done() else []

    def is_worth_waiting_for(self) -> bool:
        """Whether an answer is a moment away. Solving the rules may take long, and is not waited for."""
        if self._thinker.study(self.game.rules).table is None:
            return False
        if self.review() is None:
            return True
        self.achievements()
        return not (self._achievements and self._achievements.done())

    def _review_and_record(self, table: ai.Table) -> ai.Review:
        review = ai.review(table, self.game)
        Games(self._home).finish(self._saved, [seat.lost for seat in review.seats])
        return review

    def _newly_earned(self) -> list[Achievement]:
        history = History(self._home)
        finished = next((result.finished for result in history.games() if result.id == self._saved.id), None)
        people = (player.name for player in self.game.players if player.level is None)
        earned = (one for name in people for one in history.achievements(name) if one.earned)
        return list({one.id: one for one in earned if one.earned == finished}.values())
