"""What 10,000 finished games cost at start-up and on the statistics screen, beside an empty history.

python -m tools.benchmarks.history [--games N]
"""

import argparse
import random
import statistics
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from game.engine import LEVELS, Game, Hold, Land, Roll, Write, seat_players
from game.rules import BUILT_IN, NUMBERS, built_in
from game.store import Games, History, Home, SavedGame, Settings, load_settings, save_settings

_DISTINCT_GAMES = 200
_REPEATS = 9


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


def median_ms(action: Callable[[], object]) -> str:
    cpu, wall = [], []
    for _repeat in range(_REPEATS):
        cpu_start, wall_start = time.process_time(), time.perf_counter()
        action()
        cpu.append(time.process_time() - cpu_start)
        wall.append(time.perf_counter() - wall_start)
    return f"{statistics.median(cpu) * 1000:.1f} ms CPU, {statistics.median(wall) * 1000:.1f} ms wall"


def measure(home: Home, in_play: SavedGame) -> dict[str, str]:
    def rebuild() -> None:
        home.statistics.unlink(missing_ok=True)
        open_statistics(home)

    return {
        "start-up": median_ms(lambda: start_up(home)),
        "open the statistics": median_ms(lambda: open_statistics(home)),
        "the same, with their file lost": median_ms(rebuild),
        "save a move": median_ms(lambda: Games(home).save(replace(in_play, hints=1))),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    count = parser.parse_args().games
    rng = random.Random(1)
    pool = [full_length_game(rng) for _game in range(_DISTINCT_GAMES)]
    for games in (0, count):
        with tempfile.TemporaryDirectory() as folder:
            home = Home(Path(folder))
            in_play = fill(home, pool, games)
            print(f"{len(History(home).games(limit=None))} finished games")
            for name, figure in measure(home, in_play).items():
                print(f"  {name:32} {figure}")
            Games(home).release(in_play.id)


if __name__ == "__main__":
    main()
