"""Records real throws and measures them, and what sound costs: python -m tools.benchmarks.sound"""

import os
import random
import time

import numpy as np
import psutil
import soundfile

from game.audio import Cue, Sounds, Volumes, bank
from game.audio.headroom import ImpactHeadroom
from game.audio.speech import speech
from game.audio.voices import voice_named
from game.match.remarks import Mood, Remark
from game.match.syllables import syllables
from game.physics import Throw, throw_dice
from game.resources import resource
from tools.sounds.music import PIECES
from tools.sounds.recorder import DOZE, FRAME, Step, brightness, record, separate

THROWS = 12
IDLE_SECONDS = 15
_PAUSE: Step = ("wait", 0.4)
_WORDS = "Well now, shall we play another little game before supper?"
_LINE = Remark(1, _WORDS, Mood.HAPPY, syllables=syllables(_WORDS, Mood.HAPPY, "bruno"))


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


def _streams() -> None:
    for name in (file(room) for room in PIECES for file in (bank.music_file, bank.background_file)):
        path = resource("audio/sounds") / name
        samples, rate = soundfile.read(path, dtype="float32")
        print(
            f"{name}: {len(samples) / rate:.0f} s, {path.stat().st_size / 1e6:.1f} MB,"
            f" mean level {_decibels(samples.std())}, peak {_decibels(np.abs(samples).max())}"
        )


def _overload() -> None:
    blows = [("impact", material, 1, 1) for material in bank.IMPACT_LEVELS] * 5
    steps: list[Step] = [
        ("set_room", "midnight"),
        ("wait", 17.5),
        ("speak", _LINE, "bruno", 1),
    ]  # the thunder
    steps += [*(("play", cue) for cue in Cue), *[*blows, ("frame",)] * 180, _PAUSE]
    peak = _decibels(np.abs(record(steps)).max())
    print(f"music, thunder, a voice, every cue, and 1200 hardest blows a second at one wall: peak {peak}")


def _resting_share(sounds: Sounds) -> float:
    start = time.process_time()
    for _ in range(round(IDLE_SECONDS / DOZE)):
        time.sleep(DOZE)
        sounds.update()
    return (time.process_time() - start) / IDLE_SECONDS


def _frames(sounds: Sounds, count: int) -> list[float]:
    """The main thread's milliseconds in each."""
    costs = []
    for _ in range(count):
        time.sleep(FRAME)
        start = time.thread_time()
        sounds.update()
        costs.append(1000 * (time.thread_time() - start))
    return costs


def _cost(throws: list[Throw]) -> None:
    os.environ["ALSOFT_DRIVERS"] = "null"
    process, sounds = psutil.Process(), Sounds()
    memory = process.memory_info().rss
    sounds.set_volumes(Volumes(), muted=True)
    closed = _resting_share(sounds)
    sounds.set_volumes(Volumes(), muted=False)
    print(f"longest frame while the device opens and the effects load: {max(_frames(sounds, 90)):.0f} ms")
    silent = _resting_share(sounds)
    start = time.process_time()
    for throw in throws:
        for name, *arguments in _as_the_window_plays(throw):
            if name == "impact":
                sounds.impact(*arguments)  # type: ignore[arg-type]
            else:
                _frames(sounds, 1)
    print(f"CPU for a throw, mixer included: {1000 * (time.process_time() - start) / len(throws):.0f} ms")
    costs = []
    for room in [*PIECES] * 2:
        sounds.set_room(room)
        sounds.speak(_LINE, "bruno", 0)
        costs += _frames(sounds, 180)
    print(f"a frame through changes of room: {np.mean(costs):.2f} ms on average, {max(costs):.0f} at most")
    print(f"memory that sound has added: {(process.memory_info().rss - memory) / 2**20:.0f} MiB")
    playing = _resting_share(sounds)
    sounds.set_resting(True)
    _frames(sounds, 300)  # the music fades out
    print(f"CPU at rest, with the background playing: {_resting_share(sounds):.2%}")
    print(f"  {playing:.2%} if the music stayed, {silent:.2%} with no room, {closed:.2%} muted")
    sounds.close()
    start = time.process_time()
    for _ in range(10):
        speech(_LINE, voice_named("bruno"))
    print(f"CPU to make the longest remark: {100 * (time.process_time() - start):.0f} ms")


def main() -> None:
    throws = [throw_dice(5, random.Random(seed)) for seed in range(THROWS)]
    _cost(throws)  # first, while no freed recording can hide the memory that it takes
    _real_throws(throws)
    _single_blows()
    _streams()
    _overload()


if __name__ == "__main__":
    main()
