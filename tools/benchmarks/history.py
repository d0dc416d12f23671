"""What 10,000 finished games cost at start-up and on the statistics screen, beside an empty history.

python -m tools.benchmarks.history [--games N]
"""

import argparse
import random
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from game.engine import LEVELS, Game, Hold, Land, Roll, Write, seat_players
from game.rules import BUILT_IN, NUMBERS, built_in
from game.store import Games, History, Home, SavedGame, Settings, load_settings, save_settings

_DISTINCT_GAMES = 200


def full_length_game(rng: random.Random) -> Game:
    """Two seats that use every roll. Almost all games are Ann's, which is the statistics' worst case."""
    names = [rng.choices(["Ann", "Bo"], [19, 1])[0], f"ai:{rng.choice(LEVELS)}"]
    game = Game.new(built_in(rng.choice(BUILT_IN)), seat_players(names))
    while not game.state.finished:
        for _roll in range(game.rules.rolls):
            if game.state.faces:
                game = game.play(Hold(rng.choice(game.state.loose_dice)))
            game = game.play(Roll()).play(Land(tuple(rng.choices(NUMBERS, k=len(game.state.loose_dice)))))
        game = game.play(Write(rng.choice(list(game.state.options))))
    return game


def fill(home: Home, pool: list[Game], count: int) -> SavedGame:
    """Stores `count` finished games as the window does, and gives one game that is nearly over."""
    games = Games(home)
    for number in range(count):
        saved = SavedGame(f"game-{number}", pool[number % len(pool)], time.time())
        games.finish(saved)
        games.finish(saved, lost=[20 + number % 17, 0])
    save_settings(home, Settings())
    nearly_over = Game.new(pool[0].rules, pool[0].players)
    for move in pool[0].moves[:-1]:
        nearly_over = nearly_over.play(move)
    return games.new(nearly_over)


def start_up(home: Home) -> None:
    load_settings(home)
    Games(home).unfinished()


def open_statistics(home: Home) -> None:
    history = History(home)
    player = next(iter(history.players()), "Ann")
    history.rule_sets()
    history.opponents()
    history.statistics(player)
    history.games(player)
    history.high_scores()
    history.achievements(player)
    history.face_counts()


def open_statistics_without_their_file(home: Home) -> None:
    home.statistics.unlink(missing_ok=True)
    open_statistics(home)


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
    with tempfile.TemporaryDirectory() as folder:
        homes = [Home(Path(folder, name)) for name in ("empty", "full")]
        in_play = {home: fill(home, pool, count) for home, count in zip(homes, counts, strict=True)}
        rows = {
            "ms of CPU (wall)": [f"{len(History(home).games(limit=None))} games" for home in homes],
            "start-up": medians(start_up, homes, 101),
            "open the statistics": medians(open_statistics, homes, 9),
            "the same, with their file lost": medians(open_statistics_without_their_file, homes, 3),
            "save a move": medians(lambda home: Games(home).save(in_play[home]), homes, 101),
        }
        for home in homes:
            Games(home).release(in_play[home].id)
    for name, (empty, full) in rows.items():
        print(f"{name:32}{empty:>18}{full:>18}")


if __name__ == "__main__":
    main()
