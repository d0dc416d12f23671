"""Records real throws and measures them, and what sound costs: python -m tools.benchmarks.sound"""

import os
import random
import time

import numpy as np

from game.audio import Sounds, bank
from game.audio.headroom import ImpactHeadroom
from game.physics import Throw, throw_dice
from tools.sounds.recorder import FRAME, Step, brightness, record, separate

THROWS = 12
IDLE_SECONDS = 15
_PAUSE: Step = ("wait", 0.4)


def _as_the_window_plays(throw: Throw) -> list[Step]:
    steps: list[Step] = []
    for frame in range(int(throw.duration / FRAME) + 1):
        for blow in throw.impacts:
            if int(blow.time / FRAME) == frame:
                steps.append(("impact", blow.material, blow.strength, blow.x, blow.time - frame * FRAME))
        steps.append(("frame",))
    return [*steps, _PAUSE]


def _decibels(ratio: float) -> str:
    return f"{20 * np.log10(ratio):.1f} dB"


def _real_throws(throws: list[Throw]) -> None:
    samples = record([step for throw in throws for step in _as_the_window_plays(throw)])
    shares = []
    for throw in throws:
        headroom = ImpactHeadroom()
        for blow in throw.impacts:
            level = bank.impact_level(blow.material, blow.strength)
            shares.append(headroom.admit(level, blow.time) / level)
    print(f"{len(throws)} throws, {len(shares)} impacts: peak {_decibels(np.abs(samples).max())}")
    print(f"  turned down by more than 6 dB to make room: {np.mean(np.array(shares) < 0.5):.1%}")


def _single_blows() -> None:
    for material in bank.IMPACT_LEVELS:
        blows = [(0.1, 0), (1, 0), (1, -1)] * bank.TAKES
        heard = separate(record([step for blow in blows for step in (("impact", material, *blow), _PAUSE)]))
        soft, hard, left = (np.vstack(heard[start::3]) for start in range(3))
        print(
            f"{material}: centre of spectrum {brightness(soft):.0f} Hz soft, {brightness(hard):.0f} Hz hard;"
            f" hard over soft {_decibels(np.abs(hard).max() / np.abs(soft).max())};"
            f" left over right at the left wall {_decibels(left[:, 0].std() / left[:, 1].std())}"
        )


def _overload() -> None:
    cues: list[Step] = [("play", cue) for cue in bank.CUE_LEVELS]
    frame = [("impact", material, 1, 1) for material in bank.IMPACT_LEVELS] * 5
    samples = record([*cues, *[*frame, ("frame",)] * 180, _PAUSE])
    print(f"every cue, and 1200 hardest blows a second at one wall: peak {_decibels(np.abs(samples).max())}")


def _idle_share(sounds: Sounds) -> float:
    start = time.process_time()
    for _ in range(IDLE_SECONDS * 40):
        time.sleep(1 / 40)
        sounds.update()
    return (time.process_time() - start) / IDLE_SECONDS


def _cost(throws: list[Throw]) -> None:
    os.environ["ALSOFT_DRIVERS"] = "null"
    sounds = Sounds()
    sounds.set_volume(1, muted=True)
    closed = _idle_share(sounds)
    sounds.set_volume(1, muted=False)
    for _ in bank.every_file():
        sounds.update()
    start = time.process_time()
    for throw in throws:
        for name, *arguments in _as_the_window_plays(throw):
            if name == "impact":
                sounds.impact(*arguments)  # type: ignore[arg-type]
            else:
                time.sleep(FRAME)
                sounds.update()
    print(f"CPU for a throw, mixer included: {1000 * (time.process_time() - start) / len(throws):.0f} ms")
    print(f"idle CPU in a 40 Hz loop: {_idle_share(sounds):.2%} with the device open, {closed:.2%} without")
    sounds.close()


def main() -> None:
    throws = [throw_dice(5, random.Random(seed)) for seed in range(THROWS)]
    _real_throws(throws)
    _single_blows()
    _overload()
    _cost(throws)


if __name__ == "__main__":
    main()
