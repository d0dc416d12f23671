"""What solving costs: python -m tools.benchmarks.solver [--limits]

The peer is `pip install yatzy-solver==1.0.0`. Each solve is its own process, with start-up and storing.
`--limits` adds the largest card that the rules allow, which takes many minutes. Needs Linux.
"""

import argparse
import contextlib
import os
import statistics
import sys
import tempfile
import time
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import psutil

from game.rules import Box, RuleSet, built_in, limits, to_toml

PEER = "import yatzy_solver as ys; ys.Solver.build(ys.Variant('yatzy-scandinavian'))"
RUNS = 3


class Cost(NamedTuple):
    wait: float
    cpu: float
    mebibytes: float

    def __str__(self) -> str:
        return f"{self.wait:6.1f} s, {self.cpu:6.2f} s of CPU, {self.mebibytes:5.0f} MiB"


def cost_of(arguments: list[str], home: str) -> Cost:
    quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    environment = os.environ | {"YATZY_HOME": home}
    start = time.monotonic()
    child = os.posix_spawn(sys.executable, [sys.executable, *arguments], environment, file_actions=quiet)
    partner_memory = 0
    while not (ended := os.wait4(child, os.WNOHANG))[0]:
        partner_memory = max(partner_memory, _memory_of_children(child))
        time.sleep(0.1)
    _child, status, usage = ended
    if status:
        raise SystemExit(f"failed: {arguments}")
    # The system adds up the two processes' CPU time, but gives only the larger one's memory.
    memory = usage.ru_maxrss * 1024 + partner_memory
    return Cost(time.monotonic() - start, usage.ru_utime + usage.ru_stime, memory / 2**20)


def _memory_of_children(parent: int) -> int:
    with contextlib.suppress(psutil.NoSuchProcess):
        return sum(child.memory_info().rss for child in psutil.Process(parent).children())
    return 0


def solving(rules: str | RuleSet, home: str) -> Cost:
    if isinstance(rules, RuleSet):
        path = Path(home, "rules.toml")
        path.write_text(to_toml(rules), encoding="utf-8")
        rules = str(path)
    return cost_of(["-m", "game", "solve", "--fresh", "--rules", rules], home)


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
        print(f"16 boxes, usual rules   {solving(long_card(16), home)}; target 30 s", flush=True)
        longest = replace(long_card(16), rolls=limits.MAX_ROLLS, extra_bonus=100, joker="forced")
        print(f"16 boxes, 5 rolls, joker {solving(longest, home)}; target 30 s", flush=True)
        print(f"16 boxes, hardest rules {solving(hardest(16), home)}; target 30 s", flush=True)
        if args.limits:
            cost = solving(hardest(limits.MAX_BOXES), home)
            print(f"{limits.MAX_BOXES} boxes, hardest rules {cost}; target 1 GiB", flush=True)
            # Wild dice add the largest buffers. More rolls would add only time.
            wild = replace(hardest(limits.MAX_BOXES), wild_dice=2, rolls=1)
            print(f"the same with two wild dice and one roll {solving(wild, home)}; target 1 GiB")


if __name__ == "__main__":
    main()
