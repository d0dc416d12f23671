"""How long the computer keeps a player waiting: python -m tools.benchmarks.decisions [--games N]

Every figure is CPU time. Each rule set is played on the table that the window starts with.
"""

import argparse
import os
import random
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

# As the game does. Idle threads spin, which would count as CPU time.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from game import ai
from game.engine import Land, Roll, State, Write, apply, start
from game.rules import NUMBERS, RuleSet, built_in, limits
from tools.benchmarks.cards import finnish_maxi, largest, ordered_columns
from tools.benchmarks.games import SEED, cpu_time, games

# The expert saves the most rolls, and the casual player leaves the oddest cards.
TABLES = (("expert", "casual"), ("casual", "expert"), ("expert", "expert"), ("expert", "casual") * 3)

Throw = tuple[State, State]  # in the air, and landed


def played_throws(table: ai.Table, count: int) -> Iterator[Throw]:
    """One seat after another, so that no seat finds its rivals' cards worked out already."""
    for rivals in TABLES:
        for game in games(table, count, *rivals):
            throws = [(before, after) for before, move, after in game.steps() if isinstance(move, Land)]
            yield from sorted(throws, key=lambda throw: throw[0].turn)


def hoarders_throws(rules: RuleSet) -> Iterator[Throw]:
    """The last seat but one, in every tenth round and the last five, when six seats save every roll."""
    state, rng = start(rules, 6), random.Random(SEED)
    while not state.finished:
        before = apply(state, Roll())
        state = apply(before, Land(tuple(rng.choices(NUMBERS, k=rules.dice))))
        if state.turn == 4 and ((rounds := len(state.card.open_boxes)) <= 5 or not rounds % 10):
            yield before, state
        state = apply(state, Write(max(state.options, key=state.options.__getitem__)))


def slowest_calls(table: ai.Table, throws: Iterable[Throw]) -> str:
    slowest: dict[str, float] = defaultdict(float)
    for before, state in throws:
        if state.finished:
            continue
        # The first call of a turn does the work that the others share.
        calls: dict[str, Callable[[], object]] = {
            "expert": partial(ai.decide, "expert", table, state, random.Random(0)),
            "champion": partial(ai.decide, "champion", table, state, random.Random(0)),
            "amateur": partial(ai.decide, "careful", table, state, random.Random(0)),
            "luck": partial(ai.luck, table, before, state),
            "hint": partial(ai.hint, table, state),
            "why not": partial(ai.why_not, table, state, Write(next(iter(state.options)))),
            "meter": partial(ai.meter, table, state),
        }
        spent = {name: cpu_time(call) for name, call in calls.items()}
        for name in ("champion", "amateur", "hint"):
            spent[name] += spent["expert"]
        slowest.update({name: max(slowest[name], seconds) for name, seconds in spent.items()})
    return "slowest in ms: " + ", ".join(f"{name} {most * 1000:.0f}" for name, most in slowest.items())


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
    for rules in (*built, heavy, finnish_maxi(), ordered_columns(), largest()):
        table, seconds = first_move(rules)
        calls = slowest_calls(table, played_throws(table, args.games))
        print(f"{rules.name}: first move {seconds:.2f} s; {calls}", flush=True)
    print(f"The same, with every roll saved: {slowest_calls(table, hoarders_throws(rules))}")


if __name__ == "__main__":
    main()
