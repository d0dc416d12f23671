"""Synthesises game/audio/sounds: python -m tools.sounds.make [effects] [backgrounds] [music]"""

import sys
import zlib

import numpy as np
import soundfile

from game.audio import bank
from game.resources import resource
from tools.sounds.backgrounds import BACKGROUNDS
from tools.sounds.cues import CUES
from tools.sounds.impacts import impact
from tools.sounds.music import PIECES
from tools.sounds.synthesis import RATE, Rng, Signal, clock, faded, normalised


def _rng(name: str) -> Rng:
    """Seeded by the file's name, so that changing one sound leaves the other files as they are."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def _write(name: str, signal: Signal) -> None:
    samples = np.round(32700 * normalised(signal)).astype(np.int16)
    soundfile.write(resource("audio/sounds") / name, samples.T, RATE)


def _write_stream(name: str, signal: Signal, rms: float, compression: float) -> None:
    """Every room is equally loud."""
    samples = signal.T * rms / signal.std()
    path = resource("audio/sounds") / name
    with soundfile.SoundFile(path, "w", RATE, 2, compression_level=compression) as file:
        for start in range(0, len(samples), RATE):  # libsndfile overflows its stack on one long write
            file.write(samples[start : start + RATE])


def effects() -> None:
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


def backgrounds() -> None:
    for room, make in BACKGROUNDS.items():
        name = bank.background_file(room)
        _write_stream(name, make(_rng(name)), rms=0.06, compression=0.8)


def music() -> None:
    for room, make in PIECES.items():
        name = bank.music_file(room)
        _write_stream(name, make(_rng(name)), rms=0.1, compression=0.6)


if __name__ == "__main__":
    kinds = {make.__name__: make for make in (effects, backgrounds, music)}
    for kind in sys.argv[1:] or kinds:
        kinds[kind]()
