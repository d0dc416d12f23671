"""A match with no window, for what must hold whatever is on the screen."""

import random
import time
from collections.abc import Callable, Sequence
from typing import Any

from game.match.banter import Banter
from game.match.ledger import Ledger
from game.match.match import Activity, Match
from game.match.pace import pace_for
from game.match.presenter import Presenter
from game.match.thinker import Thinker
from game.store import Games, Home, SavedGame


class Recorder:
    """Stands in for the table or the speakers, and tells `hear` of each call."""

    def __init__(self, hear: Callable[[str, Sequence[Any]], object]) -> None:
        self._hear = hear

    def __getattr__(self, name: str) -> Callable[..., Any]:
        return lambda *arguments: self._hear(name, arguments)


def offstage_match(
    home: Home,
    saved: SavedGame,
    thinker: Thinker,
    hear: Callable[[str, Sequence[Any]], object],
    speed: str = "normal",
) -> Match:
    recorder = Recorder(hear)
    presenter = Presenter(recorder, recorder, pace_for(speed, bool(saved.game.rules.clock)))
    return Match(Ledger(Games(home), saved), presenter, thinker, Banter(random.Random(0)))


def run_until(match: Match, done: Callable[[], object], frame: float = 1 / 30) -> float:
    """Returns the game's own seconds that went by. None pass while a thread thinks."""
    seconds, deadline = 0.0, time.monotonic() + 120
    while not done():
        if time.monotonic() > deadline:
            raise TimeoutError("the match has stalled")
        if match.activity is Activity.STUDYING:
            time.sleep(0.01)
        elif match.activity is Activity.THINKING:
            match.thinker.ask(lambda: None).result()
        match.update(frame)
        seconds += frame
    return seconds
