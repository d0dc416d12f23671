"""The sounds of moves and moments. The tunes are all in F major, so any two can overlap."""

from collections.abc import Callable, Sequence

import numpy as np

from game.audio.bank import Cue
from tools.sounds.impacts import DIE, TRAY_FLOOR, TRAY_WALL, Body
from tools.sounds.instruments import Instrument, celesta, harp, marimba, strings
from tools.sounds.synthesis import Signal, clock, in_room, mix, noise, normalised

Rng = np.random.Generator
Note = tuple[float, float, Instrument, int]  # start, gain, instrument, MIDI number

ESCAPEMENT = Body((1450, 2330, 3150, 4400, 5900), decay=0.007, tilt=0.6, grit=0.25)
WOOD_BLOCK = Body((1047, 1720, 2790, 4100), decay=0.028, tilt=1.6, grit=0.12)


def _pitch(name: str) -> int:
    """`F4` or `Bb3` as a MIDI number."""
    return "C D EF G A B".index(name[0]) - (name[1] == "b") + 12 * (int(name[-1]) + 1)


def _run(instrument: Instrument, names: str, start: float, step: float, gain: float = 1.0) -> list[Note]:
    return [(start + i * step, gain, instrument, _pitch(name)) for i, name in enumerate(names.split())]


def _tune(rng: Rng, seconds: float, *runs: list[Note]) -> Signal:
    """In stereo, with low notes to the left and high ones to the right, as at a keyboard."""
    notes = [note for run in runs for note in run]
    played = [(start, gain, instrument(pitch), pitch) for start, gain, instrument, pitch in notes]
    channels = []
    for side in (-1, 1):
        parts = [(start, gain * (1 + side * (pitch - 72) / 70), tone) for start, gain, tone, pitch in played]
        channels.append(in_room(mix(seconds, *parts), rng, decay=0.2, wet=0.1))
    return np.stack(channels)


def _pencil(rng: Rng, strokes: Sequence[tuple[float, float, float]], seconds: float) -> Signal:
    """Graphite on card. Each stroke is (start, length, brightness in Hz)."""
    parts = []
    for start, length, hz in strokes:
        speed = np.sin(np.pi * (clock(length) / length) ** 0.7) ** 1.5
        tooth = 0.45 + np.abs(noise(rng, length, 60, 420))
        hiss = noise(rng, length, 0.6 * hz, 1.7 * hz) + 0.35 * noise(rng, length, 350, 1100)
        parts += [(start, 1.0, normalised(hiss * tooth * speed)), (start, 0.3, TRAY_WALL.struck(rng, 0.0006))]
    return mix(seconds, *parts)


def _placed_die(rng: Rng, note: str, contact: float) -> Signal:
    return mix(
        0.26,
        (0, 0.8, TRAY_WALL.struck(rng, contact)),
        (0, 0.3, DIE.struck(rng, contact / 2)),
        (0.003, 0.42, marimba(_pitch(note))),
    )


def _zero(rng: Rng) -> Signal:
    dash = _pencil(rng, [(0, 0.17, 2100)], 0.7)
    return mix(0.7, (0, 0.7, dash), (0.1, 0.5, marimba(_pitch("D4"))), (0.23, 0.55, marimba(_pitch("A3"))))


def _refuse(rng: Rng) -> Signal:
    damped = marimba(_pitch("A3"))[: len(clock(0.2))] * np.exp(-clock(0.2) / 0.04)
    knock = mix(0.2, (0, 0.6, TRAY_FLOOR.struck(rng, 0.001)), (0, 1, damped))
    return mix(0.3, (0, 1, knock), (0.1, 0.8, knock))


def _five_alike(rng: Rng) -> Signal:
    """A note for each die, and then the chord."""
    return _tune(
        rng,
        2.3,
        _run(marimba, "F4 A4 C5 F5 A5", 0, 0.075, 0.8),
        _run(harp, "F2 F3 C4 A4 C5 G5", 0.42, 0.012, 0.7),
        _run(celesta, "C6 F6", 0.42, 0.01, 0.55),
        _run(strings, "F3 C4 A4", 0.38, 0, 0.25),
        _run(celesta, "A6 G6 C7 A6 F7", 0.66, 0.085, 0.16),
    )


def _win(rng: Rng) -> Signal:
    """An upbeat, then B flat, C and home to F."""
    return _tune(
        rng,
        3.2,
        _run(marimba, "C5 F5 A5", 0, 0.1, 0.7),
        _run(harp, "Bb2 F3 D4 F4", 0.3, 0.014, 0.55),
        _run(marimba, "Bb5 F5 Bb5", 0.3, 0.133, 0.7),
        _run(harp, "C3 G3 E4 G4", 0.7, 0.014, 0.55),
        _run(marimba, "C6 G5 C6", 0.7, 0.133, 0.7),
        _run(celesta, "D6 E6 F6", 0.3, 0.4, 0.55),
        _run(harp, "F2 F3 C4 F4 A4 C5 F5", 1.1, 0.016, 0.7),
        _run(marimba, "A5", 1.1, 0, 0.6),
        _run(strings, "F3 C4 F4 A4", 1.05, 0, 0.26),
        _run(celesta, "A5 C6 F6 A6 C7", 1.38, 0.07, 0.2),
    )


CUES: dict[Cue, Callable[[Rng], Signal]] = {
    "hold": lambda rng: _placed_die(rng, "C5", 0.0003),
    "release": lambda rng: _placed_die(rng, "F4", 0.0008),
    "write": lambda rng: _pencil(rng, [(0, 0.07, 3200), (0.09, 0.11, 2500), (0.22, 0.08, 3600)], 0.42),
    "zero": _zero,
    "click": lambda rng: mix(0.08, (0, 1, TRAY_WALL.struck(rng, 0.0005)), (0, 0.3, DIE.struck(rng, 0.0003))),
    "refuse": _refuse,
    "tick": lambda rng: mix(
        0.1, (0, 1, ESCAPEMENT.struck(rng, 0.0002)), (0.016, 0.35, TRAY_WALL.struck(rng, 0.0004))
    ),
    "last_tick": lambda rng: mix(
        0.2, (0, 1, WOOD_BLOCK.struck(rng, 0.0002)), (0, 0.4, ESCAPEMENT.struck(rng, 0.0002))
    ),
    "time_up": lambda rng: _tune(
        rng, 1.1, _run(celesta, "D6 D6 D6 D6", 0, 0.055, 0.4), _run(marimba, "D5 D4", 0, 0.26)
    ),
    "turn": lambda rng: _tune(rng, 0.7, _run(marimba, "C5 F5", 0, 0.1)),
    "bonus": lambda rng: _tune(
        rng, 1.5, _run(harp, "F3 C4 F4 A4", 0, 0.05, 0.8), _run(celesta, "C6 F6", 0.2, 0.12, 0.7)
    ),
    "achievement": lambda rng: _tune(
        rng, 1.5, _run(celesta, "G5 C6 D6 G6 A6", 0, 0.08, 0.6), _run(harp, "C4 F4 A4", 0.32, 0.015, 0.5)
    ),
    "five_alike": _five_alike,
    "win": _win,
    "lose": lambda rng: _tune(
        rng,
        2.2,
        _run(marimba, "D5 C5 A4", 0, 0.28, 0.7),
        _run(harp, "Bb2 F3 D4", 0, 0.03, 0.5),
        _run(harp, "D3 A3 F4", 0.56, 0.04, 0.6),
    ),
    "draw": lambda rng: _tune(
        rng,
        1.8,
        _run(marimba, "C5 C5", 0, 0.2, 0.8),
        _run(harp, "F3 C4 G4 C5", 0.42, 0.03, 0.6),
        _run(celesta, "G5", 0.5, 0, 0.4),
    ),
}
