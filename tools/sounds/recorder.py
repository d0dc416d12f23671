"""Records what `Sounds` plays, through OpenAL's wave writer. For the tests and the benchmark.

OpenAL reads its settings once, so each recording has a process of its own.
"""

import os
import pickle
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from game.audio import Sounds

RATE = 44100
FRAME = 1 / 60
DOZE = 1 / 3  # between two passes of the main loop while the game rests

Step = Sequence[object]  # a method of Sounds and its arguments, ("frame",) or ("wait", seconds[, pause])

_BYTES_A_SECOND = RATE * 2 * 4
# As in the game, OpenAL's limiter is off, so it can't hide a sum that would clip.
_SETTINGS = f"""[general]
drivers=wave
channels=stereo
sample-type=float32
frequency={RATE}
output-limiter=false
[wave]
file="""


def record(steps: Sequence[Step]) -> np.ndarray:
    """The samples, as rows of (left, right), with full scale at 1."""
    with tempfile.TemporaryDirectory() as folder:
        settings, wave = Path(folder, "alsoft.conf"), Path(folder, "recording.wav")
        settings.write_text(f"{_SETTINGS}{wave}\n")
        subprocess.run(
            [sys.executable, "-m", "tools.sounds.recorder", wave],
            input=pickle.dumps(steps),
            env=os.environ | {"ALSOFT_CONF": str(settings), "ALSOFT_DRIVERS": "wave"},
            cwd=Path(__file__).parents[2],
            check=True,
        )
        data = wave.read_bytes()
    return np.frombuffer(data, "<f4", offset=data.index(b"data") + 8).reshape(-1, 2)


def separate(samples: np.ndarray, silence: float = 0.1) -> list[np.ndarray]:
    """The sounds of a recording that have at least this many seconds of silence between them."""
    heard = np.flatnonzero(np.abs(samples).max(1) > 1e-5)
    runs = np.split(heard, np.flatnonzero(np.diff(heard) > silence * RATE) + 1)
    return [samples[run[0] : run[-1] + 1] for run in runs if len(run)]


def brightness(samples: np.ndarray) -> float:
    """The centre of the power spectrum, in Hz."""
    power = np.abs(np.fft.rfft(samples.sum(1))) ** 2
    return float(power @ np.fft.rfftfreq(len(samples), 1 / RATE) / power.sum())


def _perform(steps: Sequence[list], wave: Path) -> None:
    sounds = Sounds()
    if not sounds.available:
        sys.exit("OpenAL's wave writer did not open")
    next_frame = time.monotonic()
    for name, *arguments in steps:
        if name == "frame":
            next_frame += FRAME
            time.sleep(max(0.0, next_frame - time.monotonic()))
            sounds.update()
        elif name == "wait":  # by the recording's length, so that a busy machine can't shorten a gap
            until = wave.stat().st_size + arguments[0] * _BYTES_A_SECOND
            while wave.stat().st_size < until:
                time.sleep(arguments[1] if arguments[1:] else FRAME / 2)
                sounds.update()
            next_frame = time.monotonic()
        else:
            getattr(sounds, name)(*arguments)
    sounds.close()


if __name__ == "__main__":
    _perform(pickle.load(sys.stdin.buffer), Path(sys.argv[1]))
