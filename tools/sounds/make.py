"""Synthesises every sound into game/audio/sounds: python -m tools.sounds.make"""

import zlib

import numpy as np
import soundfile

from game.audio import bank
from game.resources import resource
from tools.sounds.cues import CUES
from tools.sounds.impacts import impact
from tools.sounds.synthesis import RATE, Signal, clock, faded, normalised


def _rng(name: str) -> np.random.Generator:
    """Seeded by the file's name, so that changing one sound leaves the other files as they are."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def _write(name: str, signal: Signal) -> None:
    samples = np.round(32700 * normalised(signal)).astype(np.int16)
    soundfile.write(resource("audio/sounds") / name, samples.T, RATE)


def main() -> None:
    for cue, make in CUES.items():
        name = bank.cue_file(cue)
        _write(name, faded(make(_rng(name)), 0.4))
    for index, material in enumerate(bank.IMPACT_LEVELS):
        for hard in (False, True):
            for take in range(bank.TAKES):
                name = bank.impact_file(material, hard, take)
                blow = faded(impact(material, hard, _rng(name)), 0.4)
                share = (take + (2 * index + hard) / (2 * len(bank.IMPACT_LEVELS))) / bank.TAKES
                _write(name, np.concatenate([np.zeros_like(clock(share * bank.BLOCK_SECONDS)), blow]))


if __name__ == "__main__":
    main()
