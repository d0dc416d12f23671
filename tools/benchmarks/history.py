"""What many finished games cost at start-up, on the result and in the statistics, beside none.

python -m tools.benchmarks.history [--games N]
"""

import argparse
import os
import random
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from game import ai
from game.career.careers import career_of
from game.career.reviewing import record_review
from game.engine import LEVELS, Game, Hold, Land, Roll, Write, seat_players
from game.formats import documents
from game.rules import BUILT_IN, NUMBERS, built_in
from game.store import Games, History, Home, SavedGame, Settings, archive, load_settings, save_settings
from game.store.profiles import Profiles
from game.store.results import to_record

_DISTINCT_GAMES = 200


def full_length_game(rng: random.Random) -> Game:
    """Two seats that use every roll. Almost all games are Ann's, which is the statistics' worst case."""
    names = [rng.choices(["Ann", "Bo"], [19, 1])[0], f"ai:{rng.choice(LEVELS)}"]
    game = Game.new(built_in(rng.choice(BUILT_IN[:8])), seat_players(names))
    while not game.state.finished:
        for _roll in range(game.rules.rolls):
            if game.state.faces:
                game = game.play(Hold(rng.choice(game.state.loose_dice)))
            game = game.play(Roll()).play(Land(tuple(rng.choices(NUMBERS, k=len(game.state.loose_dice)))))
        game = game.play(Write(rng.choice(list(game.state.options))))
    return game


def fill(home: Home, pool: list[Game], count: int) -> SavedGame:
    """Stores `count` finished games, and gives one game that is nearly over.

    The pool is stored as the window would. The other games are links to those files, with a line each.
    """
    games = Games(home)
    for number, game in enumerate(pool[:count]):
        games.finish(SavedGame(f"game-{number}", game, time.time()), [20 + number % 17, 0], [20, 0])
    stored = archive.results(home)
    for number in range(len(stored), count):
        model = stored[number % len(stored)]
        result = model._replace(id=f"game-{number}", order=stored[-1].order + number / 10_000)
        os.link(archive.finished_path(home, model.id), archive.finished_path(home, result.id))
        with home.statistics.open("ab") as file:
            file.write(documents.encode(to_record(result)))
    save_settings(home, Settings(last_players=("Ann", "ai:casual")))
    nearly_over = Game.new(pool[0].rules, pool[0].players)
    for move in pool[0].moves[:-1]:
        nearly_over = nearly_over.play(move)
    return games.new(nearly_over)


def start_up(home: Home) -> None:
    load_settings(home)
    Games(home).unfinished()


def read_the_career(home: Home) -> None:
    career_of(home, Profiles(home).current)


def read_the_career_anew(home: Home) -> None:
    home.tallies.unlink(missing_ok=True)
    read_the_career(home)


def show_a_result(game: Game, table: ai.Table, home: Home) -> None:
    """All that lies between the last write and the result with its review, rating and achievements."""
    saved = SavedGame(f"last-{time.monotonic_ns()}", game, time.time())
    Games(home).finish(saved)
    record_review(home, saved, table, ai.review(table, game))
    read_the_career(home)


def open_statistics(home: Home) -> None:
    history = History(home)
    player = next(iter(history.players()), "Ann")
    history.rule_sets()
    history.opponents()
    history.statistics(player)
    history.games(player)
    history.high_scores()
    history.face_counts()


def medians(action: Callable[[Home], object], homes: list[Home], repeats: int) -> list[str]:
    """The homes take turns, so that a busy moment on the machine hits them alike."""
    cpu: dict[Home, list[float]] = {home: [] for home in homes}
    wall: dict[Home, list[float]] = {home: [] for home in homes}
    for home in homes * repeats:
        cpu_start, wall_start = time.process_time(), time.perf_counter()
        action(home)
        cpu[home].append(1000 * (time.process_time() - cpu_start))
        wall[home].append(1000 * (time.perf_counter() - wall_start))
    return [f"{median(cpu[home]):.1f} ({median(wall[home]):.1f})" for home in homes]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    counts = (0, parser.parse_args().games)
    rng = random.Random(1)
    pool = [full_length_game(rng) for _game in range(_DISTINCT_GAMES)]
    table = next(ai.stronger_tables(pool[0].rules, None))
    with tempfile.TemporaryDirectory() as folder:
        homes = [Home(Path(folder, name)) for name in ("empty", "full")]
        in_play = {home: fill(home, pool, count) for home, count in zip(homes, counts, strict=True)}
        players = {home: Games(home) for home in homes}
        rows = {
            "ms of CPU (wall)": [f"{len(History(home).games(limit=None))} games" for home in homes],
            "start-up": medians(start_up, homes, 101),
            "a career, after an upgrade": medians(read_the_career_anew, homes, 1),
            "a career, from then on": medians(read_the_career, homes, 21),
            "open the statistics": medians(open_statistics, homes, 3),
            "from last write to result": medians(partial(show_a_result, pool[0], table), homes, 9),
            "save a move": medians(lambda home: players[home].save(in_play[home]), homes, 101),
        }
        for home in homes:
            Games(home).release(in_play[home].id)
    for name, (empty, full) in rows.items():
        print(f"{name:32}{empty:>18}{full:>18}")


if __name__ == "__main__":
    main()
