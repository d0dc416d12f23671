"""A match with no window, for what must hold whatever is on the screen."""

import time
from collections.abc import Callable

from game.match.events import Listener
from game.match.match import Match
from game.match.pace import pace_for
from game.match.thinker import Thinker
from game.store import Games, Home, SavedGame


def offstage_match(
    home: Home, saved: SavedGame, thinker: Thinker, hear: Listener, speed: str = "normal"
) -> Match:
    match = Match(Games(home), saved, thinker, pace_for(speed, bool(saved.game.rules.clock)))
    match.open([hear])
    return match


def run_until(match: Match, done: Callable[[], object], frame: float = 1 / 30) -> float:
    """Returns the game's own seconds that went by. None pass while a thread thinks."""
    seconds, deadline = 0.0, time.monotonic() + 120
    while not done():
        if time.monotonic() > deadline:
            raise TimeoutError("the match has stalled")
        if match.stalled:
            time.sleep(0.002)
        step = 0.0 if match.stalled else frame
        match.update(step)
        seconds += step
    return seconds
