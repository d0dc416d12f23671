"""Measures the rivals' ratings and each rule set's scale, and how well ten games tell players apart.

python -m tools.benchmarks.rating [--games N] [--seed N]

A rival's rating belongs in its file in game/cast, and the scales in game/career/rating.py.
"""

import argparse
import random
from pathlib import Path
from statistics import fmean, geometric_mean, stdev

from game import ai
from game.career.rating import classic_loss, rating_for, ratings_after
from game.career.reviewing import rated_losses
from game.cast import Way, characters
from game.engine import Rival
from game.rules import BUILT_IN, DEFAULT, NUMBERS, built_in
from game.store import Home

_YARDSTICKS = ("novice", "casual")
_TRIALS = 2000


def losses_of(table: ai.Table, rival: str, games: int, rng: random.Random, against: str = "") -> list[float]:
    def throw(count: int) -> tuple[int, ...]:
        return tuple(rng.choices(NUMBERS, k=count))

    seats = [Rival(each) for each in (rival, against) if each]
    played = (ai.play_game(table, seats, throw, rng) for _game in range(games))
    return [rated_losses(table, ai.review(table, game))[0] for game in played]


def measure_rivals(table: ai.Table, games: int, rng: random.Random) -> dict[str, list[float]]:
    print("rival      in its file   measured (95%)   points lost a game (sd)")
    losses = {}
    for rival in characters():
        # Only company makes a champion give up points, and its games are slow.
        count, against = (games // 10, "expert") if rival.play.way is Way.WIN else (games, "")
        own = losses[rival.id] = losses_of(table, rival.id, count, rng, against)
        rating, loss = rating_for(fmean(own)), f"{fmean(own):8.1f} ({stdev(own):.1f})"
        margin = rating - rating_for(fmean(own) + 1.96 * stdev(own) / count**0.5)
        print(f"{rival.id:10} {rival.rating!s:>11} {rating:>10} ± {margin:<4} {loss}")
    return losses


def tell_apart(losses: dict[str, list[float]], rng: random.Random) -> None:
    levels = (*_YARDSTICKS, "expert")
    trials = [
        [ratings_after(rng.choices(losses[level], k=10))[-1] for level in levels] for _trial in range(_TRIALS)
    ]
    ordered = fmean(novice.value < casual.value < expert.value for novice, casual, expert in trials)
    print(
        f"After ten games the novice, the casual player and the expert are in order {ordered:.1%}; target 95%"
    )
    for place, level in enumerate(_YARDSTICKS):
        true = rating_for(fmean(losses[level]))
        covered = fmean(abs(trial[place].value - true) <= trial[place].margin for trial in trials)
        print(f"The margin after ten games holds the {level}'s own rating {covered:.1%}; it claims 95%")


def measure_scales(classic: dict[str, list[float]], games: int, tables: Path, rng: random.Random) -> None:
    print(f"rule set      measured scale   ratings with today's scale: {', '.join(_YARDSTICKS)}")
    for rules in map(built_in, BUILT_IN):
        table = ai.get_table(rules, tables)
        count = games * 13 // len(rules.boxes)
        lost = {level: fmean(losses_of(table, level, count, rng)) for level in _YARDSTICKS}
        scale = geometric_mean(lost[level] / fmean(classic[level]) for level in _YARDSTICKS)
        ratings = (rating_for(classic_loss(rules.id, lost[level])) for level in _YARDSTICKS)
        figures = ", ".join(
            f"{rating} (loses {lost[level]:.1f})" for rating, level in zip(ratings, lost, strict=True)
        )
        print(f"{rules.id:13} {scale:14.2f}   {figures}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng, tables = random.Random(args.seed), Home.locate().tables
    losses = measure_rivals(ai.get_table(built_in(DEFAULT), tables), args.games, rng)
    tell_apart(losses, rng)
    measure_scales(losses, args.games // 3, tables, rng)


if __name__ == "__main__":
    main()
