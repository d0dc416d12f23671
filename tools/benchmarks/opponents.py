"""The levels' strength and speed, and the coach's: python -m tools.benchmarks.opponents"""

import random
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from game import ai
from game.engine import LEVELS, Game, Land, computer
from game.rules import NUMBERS, built_in, limits

GAMES = 2000
TIMED_GAMES = 20
TARGETS = {"novice": "170–200", "casual": "215–235", "expert": "245.87", "champion": "a little lower"}

rng = random.Random(2026)


def play(table: ai.Table, *levels: str) -> Game:
    players = [computer(level) for level in levels]
    return ai.play_game(table, players, lambda count: tuple(rng.choices(NUMBERS, k=count)), rng)


def strength(table: ai.Table) -> None:
    """Par less the points lost has the same mean as the total, and far less noise."""
    for level in LEVELS:
        levels, games = ((level, "expert"), GAMES // 4) if level == "champion" else ((level,), GAMES)
        seats = [ai.review(table, play(table, *levels)).seats[0] for _game in range(games)]
        lost = np.array([seat.lost for seat in seats])
        mean = f"{table.mean - lost.mean():.1f} ± {1.96 * lost.std() / games**0.5:.1f}"
        totals = np.mean([seat.total for seat in seats])
        print(f"{level:9} {mean}; totals of {games} games {totals:.1f}; target {TARGETS[level]}", flush=True)


def games_a_second(table: ai.Table) -> None:
    for seats in (1, 2):
        seconds = cpu_time(partial(play_many, table, seats))
        print(f"{seats} expert(s): {GAMES / seconds:.0f} games a second of CPU; target 100", flush=True)


def play_many(table: ai.Table, seats: int) -> None:
    for _game in range(GAMES):
        play(table, *["expert"] * seats)


def cpu_time(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def slowest_calls(table: ai.Table) -> str:
    slowest: dict[str, float] = defaultdict(float)
    for seats in (2, 2, 2, 6) * (TIMED_GAMES // 4):
        for before, move, state in play(table, *["casual"] * seats).steps():
            if isinstance(move, Land):
                calls: dict[str, Callable[[], object]] = {
                    "luck": partial(ai.luck, table, before, state),
                    "champion": partial(ai.decide, "champion", table, state, rng),
                    "hint": partial(ai.hint, table, state),
                    "win_chances": partial(ai.win_chances, table, state),
                }
                for name, call in calls.items():
                    slowest[name] = max(slowest[name], cpu_time(call))
    return ", ".join(f"{name} {seconds * 1000:.0f} ms" for name, seconds in slowest.items())


def main() -> None:
    classic = ai.get_table(built_in("classic"), None)
    strength(classic)
    games_a_second(classic)
    heavy = replace(
        built_in("wild"), name="Wild, 5 rolls, extra bonus", rolls=limits.MAX_ROLLS, extra_bonus=100
    )
    print("The slowest call, with two seats and with six; target 100 ms for a decision")
    for rules in (*map(built_in, ("classic", "scandinavian", "tournament", "wild")), heavy):
        print(f"  {rules.name}: {slowest_calls(ai.get_table(rules, None))}", flush=True)


if __name__ == "__main__":
    main()
