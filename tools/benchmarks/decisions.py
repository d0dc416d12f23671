"""How long the computer keeps a player waiting: python -m tools.benchmarks.decisions [--games N]

Every figure is CPU time. Each rule set is played on the table that the window starts with.
"""

import argparse
import random
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game import ai
from game.engine import Land, Roll, Write, apply, start
from game.rules import RuleSet, built_in, limits
from tools.benchmarks.cards import finnish_maxi, largest, ordered_columns
from tools.benchmarks.games import cpu_time, games

# The expert saves the most rolls, and the casual player leaves the oddest cards.
TABLES = (("expert", "casual"), ("casual", "expert"), ("expert", "expert"), ("expert", "casual") * 3)


def slowest_calls(table: ai.Table, count: int) -> dict[str, float]:
    slowest: dict[str, float] = defaultdict(float)
    for rivals in TABLES:
        for game in games(table, count, *rivals):
            for before, move, state in game.steps():
                if not isinstance(move, Land) or state.finished:
                    continue
                # The first call of a turn does the work that the others share.
                calls: dict[str, Callable[[], object]] = {
                    "expert": partial(ai.decide, "expert", table, state, random.Random(0)),
                    "champion": partial(ai.decide, "champion", table, state, random.Random(0)),
                    "luck": partial(ai.luck, table, before, state),
                    "hint": partial(ai.hint, table, state),
                    "why not": partial(ai.why_not, table, state, Write(next(iter(state.options)))),
                    "meter": partial(ai.meter, table, state),
                }
                spent = {name: cpu_time(call) for name, call in calls.items()}
                spent["champion"] += spent["expert"]
                slowest.update({name: max(slowest[name], seconds) for name, seconds in spent.items()})
    return slowest


def first_move(rules: RuleSet) -> tuple[ai.Table, float]:
    """From nothing until the champion has chosen its first move."""
    begun = time.process_time()
    table = next(ai.stronger_tables(rules, None))
    state = apply(apply(start(rules, 2), Roll()), Land((2, 3, 3, 5, 6, 6)[: rules.dice]))
    ai.decide("champion", table, state, random.Random(0))
    return table, time.process_time() - begun


def main() -> None:
    parser = argparse.ArgumentParser(description="How long the computer keeps a player waiting.")
    parser.add_argument("--games", type=int, default=1, help="at each of four tables")
    args = parser.parse_args()
    heavy = replace(
        built_in("wild"), name="Wild, 5 rolls, extra bonus", rolls=limits.MAX_ROLLS, extra_bonus=100
    )
    built = map(built_in, ("classic", "tournament", "wild", "generala", "triple", "maxi"))
    print("Targets: the first move within 3 s, and a decision within 100 ms")
    for rules in (*built, heavy, finnish_maxi(), ordered_columns()):
        table, seconds = first_move(rules)
        calls = ", ".join(
            f"{name} {most * 1000:.0f}" for name, most in slowest_calls(table, args.games).items()
        )
        print(f"{rules.name}: first move {seconds:.2f} s; slowest in ms: {calls}", flush=True)
    print(f"{largest().name}: first move {first_move(largest())[1]:.2f} s")


if __name__ == "__main__":
    main()
