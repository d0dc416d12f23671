"""Throws the game's dice many times, and checks fairness, bounds, pace, CPU and memory.

python -m tools.benchmarks.throws [--dice N] [--throws N] [--shakes N] [--seed N]
"""

import argparse
import random
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, cycle, islice
from unittest.mock import patch

import numpy as np
import psutil
from scipy.stats import binomtest, chi2_contingency, chisquare

from game.physics import Shaker, Throw, throw_dice
from game.physics.world import World
from tools.benchmarks.throw_checks import HANDS, Array, Extent, shake_wildly

STRENGTHS = {"weakest": 0.0, "as played": None, "hardest": 1.0}
SIGNIFICANCE = 0.001

Row = tuple[str, str, str, bool]  # measure, target, result, whether it is met


@dataclass(frozen=True)
class Sample:
    faces: tuple[int, ...]
    knocked: bool
    settle_seconds: float
    duration: float
    cpu: float
    extent: Extent

    @classmethod
    def of(cls, throw: Throw, frames: Array, cpu: float) -> "Sample":
        return cls(
            throw.faces, throw.knocks > 0, throw.settle_seconds, throw.duration, cpu, Extent.of(frames)
        )


def automatic(dice: int, rng: random.Random, strength: float | None) -> Sample:
    start = time.process_time()
    throw = throw_dice(dice, rng, strength)
    return Sample.of(throw, throw.frames, time.process_time() - start)


def by_hand(dice: int, rng: random.Random, hand: str) -> Sample:
    seconds = rng.choice((0.0, rng.uniform(0, 0.4), rng.uniform(0, 2)))
    shown, shaker = shake_wildly(HANDS[hand], dice, seconds, rng)
    start = time.process_time()
    throw = shaker.release()
    cpu = time.process_time() - start
    return Sample.of(throw, np.concatenate([shown, throw.frames]), cpu)


def independence(faces: Array) -> float:
    """The least p-value of all the pairs of dice, corrected for their number."""
    tables = [np.histogram2d(a, b, bins=np.arange(0.5, 7))[0] for a, b in combinations(faces.T, 2)]
    return min(1.0, len(tables) * min(chi2_contingency(table + 1e-9).pvalue for table in tables))


def rows(samples: list[Sample]) -> Iterator[Row]:
    count = len(samples)
    faces = np.array([sample.faces for sample in samples])
    all_alike = int((faces == faces[:, :1]).all(axis=1).sum())
    for name, p in (
        ("faces, chi-square", chisquare(np.bincount(faces.ravel(), minlength=7)[1:]).pvalue),
        ("pairs of dice independent", independence(faces)),
        (f"all alike ({all_alike})", binomtest(all_alike, count, 6 / 6 ** faces.shape[1]).pvalue),
    ):
        yield name, f"p > {SIGNIFICANCE}", f"p = {p:.3f}", p > SIGNIFICANCE

    extents = [sample.extent for sample in samples]
    escaped = sum(extent.escaped for extent in extents)
    knocked = sum(sample.knocked for sample in samples) / count
    settle = np.percentile([sample.settle_seconds for sample in samples], 99)
    cpu = np.array([sample.cpu for sample in samples]) * 1000
    yield "escaped", "0", str(escaped), escaped == 0
    yield "knocked", "≤ 0.5%", f"{knocked:.2%}", knocked <= 0.005
    yield "99% settle within", "≤ 2.5 s", f"{settle:.2f} s", bool(settle <= 2.5)
    yield "CPU, mean", "≤ 30 ms", f"{cpu.mean():.1f} ms", cpu.mean() <= 30
    durations = [sample.duration for sample in samples]
    for name, result in (
        ("CPU, 99th percentile", f"{np.percentile(cpu, 99):.1f} ms"),
        ("recording, mean and longest", f"{np.mean(durations):.2f}, {max(durations):.2f} s"),
        ("touched the fence over the rim", f"{np.mean([e.fence_hit for e in extents]):.1%}"),
        (
            "die: furthest out, highest",
            f"{max(e.die_out for e in extents):.2f}, {max(e.die_top for e in extents):.2f}",
        ),
        ("die: furthest through the cup", f"{max(e.through_cup for e in extents):.2f}"),
        ("a loose die 0.1 into the cup", f"{np.mean([e.into_cup > 0.1 for e in extents]):.2%}"),
        (
            "cup: lowest, highest",
            f"{min(e.cup_bottom for e in extents):.2f}, {max(e.cup_top for e in extents):.2f}",
        ),
    ):
        yield name, "", result, True


def report(title: str, samples: list[Sample]) -> bool:
    print(f"\n{title}: {len(samples)} throws")
    table = list(rows(samples))
    for measure, target, result, met in table:
        print(f"  {measure:32}{target:12}{result}{'' if met else '  MISSED'}", flush=True)
    return all(met for *_, met in table)


def bullet_alone(dice: int, rng: random.Random, throws: int = 200) -> float:
    """The baseline: CPU seconds a throw spends inside Bullet's steps, which no Python of ours can save."""
    spent = 0.0
    step = World.step

    def timed_step(world: World) -> None:
        nonlocal spent
        start = time.process_time()
        step(world)
        spent += time.process_time() - start

    with patch.object(World, "step", timed_step):
        for _ in range(throws):
            throw_dice(dice, rng)
    return spent / throws


def shaking_frame(dice: int, rng: random.Random, frames: int = 1200) -> float:
    """CPU seconds for a sixtieth of a second of violent shaking."""
    shaker = Shaker(dice, rng)
    start = time.process_time()
    for frame in range(frames):
        hand = HANDS["violent"](frame / 60, rng)
        shaker.move_to(hand.real, hand.imag)
        shaker.advance(1 / 60)
        shaker.poses()
    return (time.process_time() - start) / frames


def main() -> int:
    parser = argparse.ArgumentParser(description="Measures the dice.")
    parser.add_argument(
        "--throws", type=int, default=10_002, help="automatic throws, a third at each strength"
    )
    parser.add_argument("--dice", type=int, choices=(5, 6), default=5)
    parser.add_argument("--shakes", type=int, default=3000, help="throws by wild hands")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if min(options.throws, options.shakes) < 30:
        parser.error("--throws and --shakes must be at least 30")
    dice, rng = options.dice, random.Random(options.seed)

    print(f"baseline, Bullet's own steps in a throw: {bullet_alone(dice, rng) * 1000:.1f} ms")
    print(f"a frame of shaking at 60 a second: {shaking_frame(dice, rng) * 1000:.2f} ms")
    memory = psutil.Process().memory_info().rss
    each = options.throws // len(STRENGTHS)
    groups = {
        name: [automatic(dice, rng, strength) for _ in range(each)] for name, strength in STRENGTHS.items()
    }
    grown = (psutil.Process().memory_info().rss - memory) / 2**20
    print(f"memory grew by {grown:.1f} MiB, these results included")
    groups["all strengths"] = [sample for group in groups.values() for sample in group]
    met = [report(name, samples) for name, samples in groups.items()]
    met.append(
        report("wild hands", [by_hand(dice, rng, hand) for hand in islice(cycle(HANDS), options.shakes)])
    )
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
