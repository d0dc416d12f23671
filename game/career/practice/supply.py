"""The next puzzle: from the bank while it has unseen ones, and after that from games played out here."""

import random

from game import ai
from game.career.practice.bank import shelf
from game.career.practice.mining import Miner
from game.career.practice.progress import OwnMistake, PracticeProgress
from game.career.practice.puzzles import Puzzle, unheld
from game.career.practice.slips import as_posed, decisions
from game.career.practice.themes import Theme
from game.i18n import _
from game.store import Games
from game.text import BadInput

_MINED_KEPT = 3  # of each theme and level


class PuzzleSupply:
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._miner: Miner | None = None
        self._mined: dict[tuple[Theme, int], list[Puzzle]] = {}

    def take(self, progress: PracticeProgress, theme: Theme | None) -> Puzzle:
        """It never waits: with nothing newly mined, the bank's oldest comes again. None is any theme."""
        theme = theme or self._rng.choice(list(Theme))
        shipped = shelf(theme, progress.level(theme))
        served = progress.served_like(shipped[0])
        if served >= len(shipped) and (mined := self._near(theme, shipped[0].level)):
            return mined.pop()
        return shipped[served % len(shipped)]

    def runs_low(self, progress: PracticeProgress, theme: Theme) -> bool:
        shipped = shelf(theme, progress.level(theme))
        return progress.served_like(shipped[0]) + 1 >= len(shipped) and not self._near(
            theme, shipped[0].level
        )

    def mine(self, table: ai.Table) -> None:
        """Plays out one game. Call it off the thread that draws."""
        self._miner = self._miner or Miner(table, random.Random(self._rng.random()))
        for puzzle in self._miner.next_game():
            kept = self._mined.setdefault((puzzle.theme, puzzle.level), [])
            if len(kept) < _MINED_KEPT:
                kept.append(puzzle)

    def _near(self, theme: Theme, level: int) -> list[Puzzle] | None:
        return next(filter(None, (self._mined.get((theme, level + step)) for step in (0, -1, 1))), None)


def own_puzzle(games: Games, mistake: OwnMistake) -> Puzzle:
    """Raises BadInput if its game is gone."""
    game = games.load_finished(mistake.game).game
    state = next((played.state for played in decisions(game) if played.place == mistake.move), None)
    if state is None:
        raise BadInput(_("That game can no longer be opened."))
    return Puzzle(unheld(as_posed(state, mistake.theme)), mistake.answers, mistake.theme, 1)
