"""Kills a running match at random moments, and checks what Continue brings back each time."""

import argparse
import os
import random
import signal
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import NoReturn

from game import ai
from game.career.careers import career_of
from game.career.reviewing import record_review
from game.engine import Game, Hold, Mode, Phase, Rival, Roll, Setup, State, Write, legal_moves, seat_players
from game.match.match import Match
from game.match.thinker import Thinker
from game.rules import RuleSet, built_in
from game.store import Games, History, Home, SavedGame
from game.store.profiles import PICTURES, Profile, Profiles
from tools.window.offstage import offstage_match, run_until

_LONGEST_LIFE = 0.12
_ANN = Profile("Ann", "Ann")
_MODES = (Mode.FREE, Mode.TOUR)


def _mark(state: State) -> str:
    return repr((state.cards, state.turn, state.phase.value, state.rolls_left, state.faces, state.held))


def _play_until_killed(home: Home, game_id: str, pipe: int, seed: float) -> NoReturn:
    """Tells each state as it is shown, and the clock."""
    try:
        rng, match = random.Random(seed), None

        def tell(_event: object = None) -> None:
            if match:
                os.write(pipe, f"{match.clock_left}|{_mark(match.shown)}\n".encode())

        match = offstage_match(home, Games(home).resume(game_id), Thinker(home.tables), tell)
        tell()
        while not match.shown.finished:
            _make_a_move(match, rng)
            tell()
        _go_on_after_the_game(home, match)
    finally:
        os._exit(1)


def _go_on_after_the_game(home: Home, match: Match) -> NoReturn:
    """The review, the career and the profile are written over and over, for the kill to land among them."""
    table, profiles = ai.get_table(match.game.rules, home.tables), Profiles(home)
    review = ai.review(table, match.game)
    while True:
        record_review(home, match.saved, table, review)
        for picture in PICTURES:
            profiles.keep(replace(_ANN, picture=picture))


def _check_career(home: Home, games: int, tour_games: int) -> None:
    """The tally that has followed the kills must be what the results add up to."""
    followed = career_of(home, Profiles(home).current)
    if (followed.profile.id, followed.games, len(followed.tour_games)) != (_ANN.id, games, tour_games):
        raise AssertionError("the career has lost a game, or counts one twice")
    with tempfile.TemporaryDirectory() as folder:
        anew = Home(home.folder)
        anew.tallies = Path(folder, "tallies.json")
        if followed != career_of(anew, followed.profile):
            raise AssertionError("the career differs from one that is worked out anew")


def _make_a_move(match: Match, rng: random.Random) -> None:
    run_until(match, lambda: match.shown.finished or not match.animating, 0.5)
    match.update(rng.random())
    moves = legal_moves(match.shown) if match.waiting else []
    move = rng.choice(moves + [move for move in moves if not isinstance(move, Write)] * 3) if moves else None
    if isinstance(move, Roll):
        match.roll() if rng.random() < 0.7 else _shake(match, rng)
    elif isinstance(move, Hold):
        match.toggle_hold(move.die)
    elif isinstance(move, Write):
        match.write(move.box)


def _shake(match: Match, rng: random.Random) -> None:
    match.grab_cup(0, 0)
    for _frame in range(6):
        match.move_cup(rng.uniform(-3, 3), rng.uniform(-3, 3))
        match.update(0.1)
    match.release_cup()


def _kill_once(home: Home, game_id: str, rng: random.Random) -> tuple[float, str]:
    """The clock and the state that were last shown."""
    reader, writer = os.pipe()
    seed = rng.random()
    child = os.fork()
    if not child:
        _play_until_killed(home, game_id, writer, seed)
    os.close(writer)
    with os.fdopen(reader) as shown:
        first = shown.readline()
        time.sleep(rng.uniform(0, _LONGEST_LIFE))
        os.kill(child, signal.SIGKILL)
        lines = [first, *shown]
    if not os.WIFSIGNALED(os.waitpid(child, 0)[1]):
        raise AssertionError("the match failed by itself")
    clock, _bar, mark = lines[-1].strip().partition("|")
    return float(clock), mark


def _check(saved: SavedGame, clock: float, shown: str) -> None:
    """What was shown must be saved. The save may be a move or a throw ahead of the screen, never behind."""
    game = saved.game
    # A rival's holds are saved one by one, and shown all at once.
    holds = len(list(takewhile(lambda move: isinstance(move, Hold), reversed(game.moves))))
    ahead = max(2, holds if isinstance(game.player, Rival) else 0)
    recent = [before for before, _move, _after in game.steps()][-ahead:]
    # A release leaves no move in the record, so the last hold may have been taken back.
    state = game.state
    toggled = [
        state._replace(held=(*state.held[:die], not held, *state.held[die + 1 :]))
        for die, held in enumerate(state.held)
    ]
    if shown not in map(_mark, [*recent, state, *toggled]):
        raise AssertionError(f"shown {shown}, but saved {_mark(state)}")
    same_turn = shown.startswith(repr((state.cards, state.turn))[:-1])
    left = game.rules.clock if saved.clock_left is None else saved.clock_left
    if same_turn and left > clock:
        raise AssertionError(f"the clock showed {clock}, but {left} was saved")


def survive_kills(home: Home, rule_sets: Sequence[RuleSet], kills: int, seed: int) -> Counter[str]:
    rng, games, tally = random.Random(seed), Games(home), Counter[str]()
    for rules in rule_sets:
        ai.get_table(rules, home.tables)
    Profiles(home).choose(_ANN)
    game_id = ""
    for _kill in range(kills):
        if not game_id:
            rules = rule_sets[tally["games finished"] % len(rule_sets)]
            mode = _MODES[tally["games finished"] % len(_MODES)]
            game_id = games.new(Game.begin(Setup(rules, seat_players(["Ann", "ai:casual"]), mode=mode))).id
            games.release(game_id)
        began = time.time()
        clock, shown = _kill_once(home, game_id, rng)
        tally["kills"] += 1
        tally["in the middle of a save"] += any(
            draft.stat().st_mtime >= began for draft in home.folder.rglob("*.tmp")
        )
        unfinished = games.unfinished()
        saved = unfinished[0] if unfinished else games.load_finished(game_id)
        _check(saved, clock, shown)
        tally["with a roll spent and no dice yet"] += saved.game.state.phase is Phase.THROWING
        if not unfinished:
            tally["games finished"] += 1
            game_id = ""
        _check_career(home, tally["games finished"], tally["games finished"] // len(_MODES))
        counted = sum(len(History(home, mode).games(limit=None)) for mode in _MODES)
        if home.take_notices() or counted != tally["games finished"]:
            raise AssertionError("a file was damaged, or a game was not counted once")
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    with tempfile.TemporaryDirectory() as folder:
        # A card with one box brings many kills to the moments when a game ends.
        short = replace(built_in("classic"), id="short", boxes=built_in("classic").boxes[-1:])
        rule_sets = [*[short] * 20, built_in("classic"), built_in("mania"), built_in("yacht")]
        tally = survive_kills(Home(Path(folder)), rule_sets, parser.parse_args().kills, seed=1)
    print("nothing lost;", ", ".join(f"{count} {what}" for what, count in tally.items()))


if __name__ == "__main__":
    main()
