"""A small parlour band. Each instrument takes a MIDI note number."""

from collections.abc import Callable

import numpy as np

from tools.sounds.synthesis import Signal, clock, cushioned, faded, hertz, ring

Instrument = Callable[[float], Signal]

_NOTE_SECONDS = 2.5


def _played(note: float, partials: list[tuple[float, float, float]], attack: float) -> Signal:
    """Partials are (ratio to the note, amplitude, decay time)."""
    tone = ring([(hertz(note) * ratio, size, decay) for ratio, size, decay in partials], _NOTE_SECONDS)
    return faded(tone * (1 - np.exp(-clock(_NOTE_SECONDS) / attack)), 0.3)


def marimba(note: float) -> Signal:
    decay = 0.2 * (440 / hertz(note)) ** 0.6
    bar = [(1, 1, decay), (3.99, 0.3, decay / 4), (9.9, 0.08, decay / 12), (0.71, 0.12, 0.012)]
    return cushioned(_played(note, bar, 0.0008), 0.0002)


def celesta(note: float) -> Signal:
    # Two partials a hair apart make the slow shimmer of a steel bar over its box.
    bar = [(1, 0.75, 0.42), (1.003, 0.25, 0.6), (2, 0.14, 0.22), (2.76, 0.1, 0.07), (5.4, 0.04, 0.03)]
    return _played(note, bar, 0.0007)


def harp(note: float) -> Signal:
    decay = 0.7 * (220 / hertz(note)) ** 0.45
    string = [
        (n * (1 + 0.00006 * n * n), np.sin(0.23 * np.pi * n) / n**1.6, decay / n**0.8) for n in range(1, 15)
    ]
    return _played(note, string, 0.002)


def strings(note: float) -> Signal:
    """A soft swell, to lie under a chord."""
    t = clock(_NOTE_SECONDS)
    tone = np.zeros_like(t)
    for player, detune in enumerate((0.997, 1.0, 1.0035)):
        phase = 2 * np.pi * hertz(note) * detune * t + 0.2 * np.sin(2 * np.pi * (4.7 + 0.4 * player) * t)
        tone += sum(np.sin(n * (phase + 2 * player)) / n**1.7 for n in range(1, 9)) / 3
    return faded(tone * (1 - np.exp(-t / 0.12)) * np.exp(-t / 0.9), 0.5)
