"""Measures the rivals' ratings and each rule set's yardsticks, and how well ten games tell players apart.

python -m tools.benchmarks.rating [--games N] [--seed N] [--rules ID …]

A rival's rating belongs in its file in game/cast, and the yardsticks in game/career/rating.py.
"""

import argparse
import random
from pathlib import Path
from statistics import fmean, stdev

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


def measure_rule_sets(rule_sets: list[str], games: int, tables: Path, rng: random.Random) -> None:
    """The last rival is no yardstick, so its ratings show how well the conversion holds for other players."""
    rivals = (*_YARDSTICKS, "orderly")
    print(f"rule set      rating (points lost a game) of {', '.join(rivals)}")
    for rules in map(built_in, rule_sets):
        table, count = ai.get_table(rules, tables), max(2, games * 13 // len(rules.boxes))
        figures = []
        for rival in rivals:
            lost = losses_of(table, rival, count, rng)
            rating = rating_for(fmean(classic_loss(rules.id, loss) for loss in lost))
            figures.append(f"{rating:6} ({fmean(lost):5.1f})")
        print(f"{rules.id:13} {' '.join(figures)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", nargs="*", default=BUILT_IN, choices=BUILT_IN)
    args = parser.parse_args()
    rng, tables = random.Random(args.seed), Home.locate().tables
    losses = measure_rivals(ai.get_table(built_in(DEFAULT), tables), args.games, rng)
    tell_apart(losses, rng)
    measure_rule_sets(args.rules, args.games // 3, tables, rng)


if __name__ == "__main__":
    main()
