"""How well the estimates play: python -m tools.benchmarks.estimates [--games N]

The expert plays alone, through the engine. Where there is an exact table, that judges each of its moves.
Elsewhere each throw's luck is taken off the total. Luck averages 0, however good the estimate is.
"""

import argparse
import time
from dataclasses import replace

from game import ai
from game.ai.solver.estimate.model import first_guess
from game.ai.solver.estimate.training import trained
from game.ai.solver.supply import TRAINING_SECONDS
from game.engine import Game, Land
from game.rules import BUILT_IN, RuleSet, built_in
from tools.benchmarks.cards import finnish_maxi, ordered_columns
from tools.benchmarks.games import games, interval, judged_totals

SMALL_MAXI_CARDS = (
    (44, ("ones", "fours", "sixes", "two_pairs", "full_straight", "tower", "chance", "yatzy")),
    (
        56,
        (
            "threes",
            "fives",
            "sixes",
            "three_pairs",
            "five_of_a_kind",
            "large_straight",
            "villa",
            "chance",
            "yatzy",
        ),
    ),
    (
        84,
        (
            "ones",
            "twos",
            "threes",
            "fours",
            "fives",
            "sixes",
            "four_of_a_kind",
            "full_house",
            "chance",
            "yatzy",
        ),
    ),
)


def less_luck(table: ai.Table, game: Game) -> float:
    luck = sum(
        ai.luck(table, before, after) for before, move, after in game.steps() if isinstance(move, Land)
    )
    return game.state.totals[0] - luck


def beside_the_table(name: str, estimate: ai.Table, table: ai.Table, count: int) -> None:
    totals = judged_totals(table, games(estimate, count, "expert"))
    share = sum(totals) / count / table.mean
    print(f"{name}: {interval(totals)} of {table.mean:.2f}, which is {share:.2%}; target 99%", flush=True)


def without_a_table(rules: RuleSet, count: int, target: str) -> None:
    begun, tables = time.process_time(), []
    for table in ai.stronger_tables(rules, None):
        tables.append((time.process_time() - begun, table))
    for seconds, table in tables[:-1][:2]:
        totals = [less_luck(table, game) for game in games(table, count // 5, "expert")]
        print(f"{rules.name} after {seconds:.1f} s: {interval(totals, 1)}", flush=True)
    (seconds, table), begun = tables[-1], time.process_time()
    played = games(table, count, "expert")
    rate = count / (time.process_time() - begun)
    totals = [less_luck(table, game) for game in played]
    facts = f"{interval(totals)}, and its own mean is {table.mean:.2f}; {rate:.0f} games a second"
    print(f"{rules.name} after {seconds:.1f} s: {facts}; target {target}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="How well the estimates play.")
    parser.add_argument("--games", type=int, default=500, help="without a table; with one, a fifth of that")
    args = parser.parse_args()
    without_a_table(finnish_maxi(), args.games, "381.5 of the optimal 383.31, and 40 a second")
    without_a_table(built_in("triple"), args.games, "1705, and 20 a second")
    without_a_table(built_in("maxi"), args.games, "none")
    without_a_table(ordered_columns(), args.games // 2, "none")
    for at, kept in SMALL_MAXI_CARDS:
        boxes = tuple(box for box in built_in("maxi").boxes if box.id in kept)
        table = ai.solve(replace(built_in("maxi"), boxes=boxes, bonus_at=at))
        *_weaker, estimate = trained(first_guess(table.positions), TRAINING_SECONDS)
        beside_the_table(f"{len(boxes)} boxes of maxi", estimate, table, args.games // 5)
    for rules in (built_in(name) for name in BUILT_IN if name != "mania"):
        if (table := ai.get_table(rules, None)).exact:
            beside_the_table(rules.id, next(ai.stronger_tables(rules, None)), table, args.games // 5)


if __name__ == "__main__":
    main()
