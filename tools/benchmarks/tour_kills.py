"""Kills a game of the Tour at random moments, and checks the stars and the series after each kill."""

import argparse
import os
import random
import signal
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import NoReturn

from game import ai
from game.career.careers import career_of
from game.career.reviewing import rated_losses
from game.career.tour.progress import TourProgress
from game.career.tour.route import TourTable, tables
from game.career.tour.stored import game_at, progress_of
from game.match import events
from game.match.thinker import Thinker
from game.store import Games, Home
from game.store.profiles import Profile, Profiles
from game.store.results import result_of
from tools.window.offstage import offstage_match, play_turn, run_until

_LONGEST_LIFE = 1.0
_AFTER_LAST_MOVE = 0.15  # in this time the result is stored, reviewed and shown


def _play_until_killed(home: Home, profile: Profile, table: TourTable, pipe: int, seed: float) -> NoReturn:
    """Tells the game's id, its last box as it is aimed at, and the stars that its result shows."""

    def tell(line: object) -> None:
        os.write(pipe, f"{line}\n".encode())

    def hear(event: events.Event) -> None:
        if isinstance(event, events.BoxChosen) and len(match.shown.cards[-1].open_boxes) == 1:
            tell("last")

    try:
        saved, rng = game_at(Games(home), profile, table), random.Random(seed)
        tell(saved.id)
        match = offstage_match(home, saved, Thinker(home.tables), hear)
        run_until(match, lambda: match.study.table, 0)
        while not match.shown.finished:
            play_turn(match, "casual", rng)
        tell(progress_of(home, profile).stars)
        signal.pause()
    finally:
        os._exit(1)


def _kill_once(home: Home, profile: Profile, table: TourTable, rng: random.Random) -> tuple[str, int]:
    """The game's id, and the stars that were shown, if any were."""
    reader, writer = os.pipe()
    seed, child = rng.random(), os.fork()
    if not child:
        _play_until_killed(home, profile, table, writer, seed)
    os.close(writer)
    with os.fdopen(reader) as told:
        lines, at_the_end = [told.readline()], rng.random() < 0.5
        lines += [told.readline()] if at_the_end else []
        time.sleep(rng.uniform(0, _AFTER_LAST_MOVE if at_the_end else _LONGEST_LIFE))
        os.kill(child, signal.SIGKILL)
        game_id, *rest = map(str.strip, [*lines, *told])
    if not os.WIFSIGNALED(os.waitpid(child, 0)[1]):
        raise AssertionError("the game failed by itself")
    return game_id, max(map(int, filter(str.isdigit, rest)), default=0)


def survive_kills(home: Home, kills: int, seed: int) -> Counter[str]:
    """The stars are worked out a second time, from each game's own moves, and must agree."""
    rng, games, tally = random.Random(seed), Games(home), Counter[str]()
    short = [table for table in tables() if table.seconds <= 120]
    solved = {table: ai.get_table(table.rules, home.tables) for table in short}
    profile, expected, left, table = Profiles(home).current, TourProgress(), "", short[0]
    for _kill in range(kills):
        game_id, shown = _kill_once(home, profile, table, rng)
        tally["kills"] += 1
        if left and game_id != left:
            raise AssertionError("a game that was left gave way to a new one")
        left = game_id if games.unfinished() else ""
        if not left:
            saved = games.load_finished(game_id)
            losses = rated_losses(solved[table], ai.review(solved[table], saved.game))
            result = result_of(saved, 0, 0, None, losses)
            expected.add(result, result.seats[0])
            tally["games finished"] += 1
            tally["before the review"] += career_of(home, profile).tour_games[-1][1].rated_loss is None
        tally["in a series"] += expected.at(table).in_series
        found = progress_of(home, profile)
        if found.stars < shown or home.take_notices() or any(found.at(t) != expected.at(t) for t in short):
            raise AssertionError(f"{table.id}: {found.at(table)}, not {expected.at(table)}")
        if not (left or expected.at(table).in_series):
            table = rng.choice(short)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    with tempfile.TemporaryDirectory() as folder:
        tally = survive_kills(Home(Path(folder), Home.locate().tables), parser.parse_args().kills, seed=1)
    print("no star lost or doubled;", ", ".join(f"{count} {what}" for what, count in tally.items()))


if __name__ == "__main__":
    main()
