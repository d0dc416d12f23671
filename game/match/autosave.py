"""The game as it really stands. Every move is saved here before anything shows it."""

import random
from dataclasses import replace

from game.engine import Game, Land, Mode, Move, State, Write
from game.formats.writing import hurried
from game.store import Games, SavedGame

# The clock is saved this far ahead of itself, so that a crash never gives time back.
_CLOCK_STEP = 0.25
_RETRY_SECONDS = 0.5


class Autosave:
    def __init__(self, games: Games, saved: SavedGame) -> None:
        self.saved = saved
        self.unsaved = False  # the last try failed
        self.clock_left = float(self.game.rules.clock if saved.clock_left is None else saved.clock_left)
        self._games = games
        self._since_try = 0.0

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def state(self) -> State:
        return self.saved.game.state

    def commit(self, move: Move) -> State:
        """Raises Refusal, and then nothing has changed."""
        self.saved = replace(self.saved, game=self.game.play(move))
        if isinstance(move, Write):
            self.saved = replace(self.saved, clock_left=None)
            self.clock_left = float(self.game.rules.clock)
        self._save()
        return self.state

    def run_clock(self, dt: float) -> None:
        self.clock_left = max(0.0, self.clock_left - dt)
        if self.saved.clock_left is None or self.clock_left < self.saved.clock_left:
            self.saved = replace(self.saved, clock_left=max(0.0, self.clock_left - _CLOCK_STEP))
            self._save()

    def count_hint(self) -> None:
        self.saved = replace(self.saved, hints=self.saved.hints + 1)
        self._save()

    def retry(self, dt: float) -> None:
        self._since_try += dt
        if self.unsaved and self._since_try >= _RETRY_SECONDS:
            self._save()

    def randomness(self, purpose: str) -> random.Random:
        """Fresh from the system; in a seeded game, fixed by the seed and the number of throws so far."""
        seed = self.game.setup.seed
        if seed is None:
            return random.Random()
        throws = sum(isinstance(move, Land) for move in self.game.moves)
        return random.Random(f"{seed} {purpose} {throws}")

    def close(self) -> None:
        if self.unsaved:
            self.unsaved = not self._store()
        self._games.release(self.saved.id)

    def _save(self) -> None:
        with hurried():
            self.unsaved, self._since_try = not self._store(), 0.0

    def _store(self) -> bool:
        if self.game.setup.mode is Mode.PRACTICE:
            return True  # it is kept nowhere, so it can't enter the statistics or be continued
        return (self._games.finish if self.state.finished else self._games.save)(self.saved)
