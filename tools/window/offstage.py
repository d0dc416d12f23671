"""A match with no window, for what must hold whatever is on the screen."""

import random
import time
from collections.abc import Callable

from game import ai
from game.engine import Hold, Move, Phase, Roll, Write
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


def play_turn(match: Match, level: str, rng: random.Random) -> None:
    """The person's turn, as that rival would play it, and then the rivals'. All of it is skipped through."""
    _skip_to_person(match)
    card = match.shown.card
    while not match.shown.finished and match.shown.card == card:
        state, table = match.shown, match.study.table
        assert table is not None
        moves: list[Move] = [Roll()]
        if state.phase is Phase.CHOOSING:
            moves = ai.moves_for(ai.decide(level, table, state, rng), state)
        for move in moves:
            if isinstance(move, Hold):
                match.toggle_hold(move.die)
            elif isinstance(move, Write):
                match.write(move.box)
            else:
                match.roll()
        _skip_to_person(match)


def _skip_to_person(match: Match) -> None:
    def arrived() -> bool:
        if match.animating and not match.stalled:
            match.skip()
        return match.shown.finished or not match.animating

    run_until(match, arrived, 0.25)
