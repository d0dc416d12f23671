"""Games between rivals with random dice, and figures from them."""

import random
import time
from collections.abc import Callable, Sequence

import numpy as np

from game import ai
from game.engine import Game, computer
from game.rules import NUMBERS

SEED = 20261  # no tuning used it


def games(table: ai.Table, count: int, *rivals: str) -> list[Game]:
    rng, players = random.Random(SEED), [computer(rival) for rival in rivals]
    return [
        ai.play_game(table, players, lambda dice: tuple(rng.choices(NUMBERS, k=dice)), rng)
        for _ in range(count)
    ]


def judged_totals(table: ai.Table, played: Sequence[Game]) -> list[float]:
    """Par less what the first seat lost. By an exact table, that has the same mean as the total."""
    return [table.mean - ai.review(table, game).seats[0].lost for game in played]


def interval(values: Sequence[float], places: int = 2) -> str:
    """The mean, with its 95% interval."""
    return f"{np.mean(values):.{places}f} ± {1.96 * np.std(values, ddof=1) / len(values) ** 0.5:.{places}f}"


def cpu_time(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start
