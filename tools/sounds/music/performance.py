"""Plays written notes as a band in a room would: never quite on the beat, and never twice alike."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.signal import oaconvolve

from tools.sounds.music.band import Player
from tools.sounds.music.notation import Note
from tools.sounds.synthesis import RATE, Rng, Signal, clock, echo, faded, panned

_LEAD_IN = 0.6
_SILENCE_AFTER = 12  # seconds, so that the room is heard alone before the piece begins again


class Feel(NamedTuple):
    tempo: float  # beats a minute
    metre: int
    rubato: float  # how much each fourth bar is held back
    swing: float = 0.5  # where in a beat its second half falls
    early_second: float = 0.0  # beats by which a bar's second beat comes early

    def seconds(self, beats: Sequence[float], last: float) -> np.ndarray:
        """When these beats fall, in a piece that slows down through the two bars before beat `last`."""
        grid = np.arange(0, last + 4 * self.metre, 0.5)
        through_phrase = grid % (4 * self.metre) / (4 * self.metre)
        closing = np.clip(1 + (grid - last) / (2 * self.metre), 0, 1)
        slowness = 1 + self.rubato * (through_phrase**6 - 0.2 * np.sin(np.pi * through_phrase))
        times = np.append(0, np.cumsum((slowness + 0.35 * closing**2)[:-1])) * 30 / self.tempo
        lean = np.where(grid % 1, self.swing - 0.5, 0) - self.early_second * (grid % self.metre == 1)
        return _LEAD_IN + np.interp(beats, grid, times + lean * 60 / self.tempo)


class Part(NamedTuple):
    player: Player
    notes: list[Note]
    level: float
    x: float  # from -1 (left) to 1
    spread: float = 0.0  # how far to the right a note an octave higher sounds


def perform(parts: Sequence[Part], feel: Feel, echo_seconds: float, wet: float, rng: Rng) -> Signal:
    last = max(note.beat for part in parts for note in part.notes)
    end = feel.seconds([max(note.beat + note.beats for part in parts for note in part.notes)], last)[0]
    dry = np.zeros((2, round((end + 2 + echo_seconds) * RATE)), np.float32)
    for part in parts:
        starts = feel.seconds([note.beat for note in part.notes], last)
        ends = feel.seconds([note.beat + note.beats for note in part.notes], last)
        for note, start, stop in zip(part.notes, starts, ends, strict=True):
            tone = part.player(note.pitch, stop - start, note.force * rng.uniform(0.92, 1.08), rng)
            x = float(np.clip(part.x + part.spread * (note.pitch - 64) / 12, -0.8, 0.8))
            room = dry[:, round((start + rng.normal(0, 0.008)) * RATE) :]
            room[:, : len(tone)] += part.level * panned(tone, x)[:, : room.shape[1]]
    sent = 0.7 * dry + 0.3 * dry[::-1]
    heard = dry + wet * oaconvolve(sent, echo(rng, echo_seconds).astype(np.float32), axes=1)[:, : len(dry[0])]
    return np.pad(faded(heard, 0.015), ((0, 0), (0, len(clock(_SILENCE_AFTER)))))
