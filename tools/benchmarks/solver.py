"""What solving costs: python -m tools.benchmarks.solver [--limits]

The peer is `pip install yatzy-solver==1.0.0`. Each solve is its own process, with start-up and storing.
`--limits` also makes and plays the largest tables and the largest estimate, which takes some minutes. Memory
is the peak resident size that Linux reports for the process.
"""

import argparse
import os
import statistics
import sys
import tempfile
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from game.rules import Box, RuleSet, built_in, limits, to_toml
from tools.benchmarks.cards import finnish_maxi, largest

PEER = "import yatzy_solver as ys; ys.Solver.build(ys.Variant('yatzy-scandinavian'))"
RUNS = 3
# Hints and chances with hundreds of saved rolls fill the caches with the largest turns that there can be.
COACHING = """
import sys, pathlib
from game import ai
from tools.benchmarks import cards, decisions
table = ai.get_table(cards.largest(), pathlib.Path(sys.argv[1]))
decisions.slowest_calls(table, decisions.hoarders_throws(table.rules))
"""


class Cost(NamedTuple):
    cpu: float
    mebibytes: float
    answer: str

    def __str__(self) -> str:
        return f"{self.cpu:6.2f} s of CPU, {self.mebibytes:5.0f} MiB"


def cost_of(arguments: list[str], home: str) -> Cost:
    output = Path(home, "output")
    to_file = [(os.POSIX_SPAWN_OPEN, 1, output, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)]
    environment = os.environ | {"YATZY_HOME": home}
    child = os.posix_spawn(sys.executable, [sys.executable, *arguments], environment, file_actions=to_file)
    _child, status, usage = os.wait4(child, 0)
    if status:
        raise SystemExit(f"failed: {arguments}")
    return Cost(
        usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output.read_text(encoding="utf-8").strip()
    )


def running(command: str, rules: str | RuleSet, home: str) -> Cost:
    if isinstance(rules, RuleSet):
        path = Path(home, "rules.toml")
        path.write_text(to_toml(rules), encoding="utf-8")
        rules = str(path)
    return cost_of(["-m", "game", *command.split(), "--json", "--rules", rules], home)


def solving(rules: str | RuleSet, home: str) -> Cost:
    return running("solve --fresh", rules, home)


def long_card(boxes: int) -> RuleSet:
    rules = built_in("scandinavian")
    more = (Box(pattern, pattern, pattern, "all") for pattern in ("all_odd", "all_even", "run_of_four"))
    return replace(rules, boxes=(*rules.boxes, *more)[:boxes])


def hardest(boxes: int) -> RuleSet:
    """The most positions, and the most work for each, with ordinary dice."""
    rules = long_card(boxes)
    # Upper boxes that score all five dice have the most sums, and this bonus leaves most undecided.
    scoring_all = tuple(replace(box, points="all") for box in rules.boxes)
    return replace(
        rules, boxes=scoring_all, bonus_at=86, rolls=limits.MAX_ROLLS, extra_bonus=100, joker="forced"
    )


def wide_card(upper: int, lower: int, bonus_at: int) -> RuleSet:
    """With one roll, which makes it quick to solve and no smaller."""
    rules = built_in("scandinavian")
    more = (replace(box, id=f"box{n}", name=f"Box {n}") for n, box in enumerate(rules.boxes[6:] * 3))
    return replace(rules, boxes=(*rules.boxes[:upper], *more)[: upper + lower], rolls=1, bonus_at=bonus_at)


def at_the_limits(home: str) -> None:
    print("Target: 1 GiB")
    cards = {
        "The largest table, of 49.4 million values": wide_card(6, 15, 30),
        "The table with the most sets of boxes, and 46.1 million values": wide_card(2, 22, 4),
        "Finnish Maxi": finnish_maxi(),
        "The largest card": largest(),
    }
    six_seats = ",".join(["ai:champion", "ai:casual"] * 3)
    for name, rules in cards.items():
        cost = solving(rules, home)
        print(f"{name}: {cost}", *cost.answer.split())
        cost = running(f"simulate --dice random --games 1 --seed 1 --players {six_seats}", rules, home)
        print(f"  a game of six seats on it: {cost}", flush=True)
    (estimate,) = Path(home).rglob("*.estimate")
    print(f"  coaching with every roll saved: {cost_of(['-c', COACHING, str(estimate.parent)], home)}")


def main() -> None:
    parser = argparse.ArgumentParser(description="What solving costs.")
    parser.add_argument("--limits", action="store_true")
    args = parser.parse_args()
    if not find_spec("yatzy_solver"):
        raise SystemExit("the peer is missing: pip install yatzy-solver==1.0.0")
    with tempfile.TemporaryDirectory() as home:
        ratios = []
        for _run in range(RUNS):
            ours, peer = solving("scandinavian", home), cost_of(["-c", PEER], home)
            ratios.append(ours.cpu / peer.cpu)
            print(f"scandinavian {ours}; yatzy-solver {peer}", flush=True)
        print(f"median ratio {statistics.median(ratios):.2f}; target 0.3, in 500 MiB")
        cards = {"16 boxes, usual rules; target 30 s": long_card(16), "16 boxes, hardest rules": hardest(16)}
        for name, rules in cards.items():
            cost = solving(rules, home)
            print(f"{name}: {cost}", *cost.answer.split(), flush=True)
        if args.limits:
            at_the_limits(home)


if __name__ == "__main__":
    main()
