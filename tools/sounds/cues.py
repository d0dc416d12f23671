"""The sounds of moves and moments. The tunes are all in F major, so any two can overlap."""

from collections.abc import Callable, Sequence

import numpy as np

from game.match.cues import Cue
from tools.sounds.impacts import CUP_AIR, DIE, LEATHER, TRAY_FLOOR, TRAY_WALL, Body
from tools.sounds.instruments import Instrument, celesta, harp, marimba, strings
from tools.sounds.music.notation import pitch
from tools.sounds.synthesis import Rng, Signal, clock, faded, hertz, in_room, mix, noise, normalised, ring

Note = tuple[float, float, Instrument, int]  # start, gain, instrument, MIDI number

ESCAPEMENT = Body((1450, 2330, 3150, 4400, 5900), decay=0.007, tilt=0.6, grit=0.25)
WOOD_BLOCK = Body((1047, 1720, 2790, 4100), decay=0.028, tilt=1.6, grit=0.12)


def _run(instrument: Instrument, names: str, start: float, step: float, gain: float = 1.0) -> list[Note]:
    return [(start + i * step, gain, instrument, pitch(name)) for i, name in enumerate(names.split())]


def _tune(rng: Rng, seconds: float, *runs: list[Note]) -> Signal:
    """In stereo, with low notes to the left and high ones to the right, as at a keyboard."""
    notes = [note for run in runs for note in run]
    played = [(start, gain, instrument(key), key) for start, gain, instrument, key in notes]
    channels = []
    for side in (-1, 1):
        parts = [(start, gain * (1 + side * (key - 72) / 70), tone) for start, gain, tone, key in played]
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
        (0.003, 0.42, marimba(pitch(note))),
    )


def _zero(rng: Rng) -> Signal:
    dash = _pencil(rng, [(0, 0.17, 2100)], 0.7)
    return mix(0.7, (0, 0.7, dash), (0.1, 0.5, marimba(pitch("D4"))), (0.23, 0.55, marimba(pitch("A3"))))


def _refuse(rng: Rng) -> Signal:
    damped = marimba(pitch("A3"))[: len(clock(0.2))] * np.exp(-clock(0.2) / 0.04)
    knock = mix(0.2, (0, 0.6, TRAY_FLOOR.struck(rng, 0.001)), (0, 1, damped))
    return mix(0.3, (0, 1, knock), (0.1, 0.8, knock))


def _all_alike(rng: Rng) -> Signal:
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


def _build_up(rng: Rng) -> Signal:
    """A kettledrum roll under shivering strings, on a suspended chord that could go either way."""
    seconds = 6.5
    t = clock(seconds)
    skin = ((1, 1), (1.5, 0.6), (1.98, 0.45), (2.44, 0.3), (2.94, 0.15), (3.6, 0.08))
    roll = []
    for start in np.arange(0, seconds - 0.1, 0.066):
        modes = [
            (hertz(pitch("C3")) * ratio, size * rng.uniform(0.5, 1), 0.3 / ratio) for ratio, size in skin
        ]
        stroke = ring(modes, 1) + 0.8 * noise(rng, 1, 120, 1500) * np.exp(-clock(1) / 0.015)
        roll.append((start + rng.uniform(0, 0.012), rng.uniform(0.7, 1), stroke))
    drum = normalised(mix(seconds, *roll))
    channels = []
    for _side in range(2):
        chord = np.zeros_like(t)
        for name, entry in (("C4", 0), ("G4", 0), ("Bb4", 0.45), ("D5", 0.9), ("F5", 1.35), ("G5", 1.8)):
            for _player in range(3):
                phase = 2 * np.pi * hertz(pitch(name) + rng.normal(0, 0.05)) * t + rng.uniform(0, 7)
                bow = 0.3 + np.abs(np.sin(np.pi * rng.uniform(11, 14) * t + rng.uniform(0, 3)))
                tone = sum(np.sin(n * phase) / n**1.5 for n in range(1, 9))
                chord += tone * bow * np.clip((t - entry) / 0.3, 0, 1)
        swell = np.interp(t, (0, 0.05, 1.0, 2.4, 3.9), (0, 0.35, 0.7, 1, 0.8))
        channels.append(in_room(swell * (0.8 * drum + normalised(chord)), rng, decay=0.2, wet=0.3))
    return np.stack(channels)


def _cup_down(rng: Rng) -> Signal:
    """One edge lands first, and the empty cup answers."""
    edge = mix(0.15, (0, 1, LEATHER.struck(rng, 0.0012)), (0, 0.7, TRAY_FLOOR.struck(rng, 0.0015)))
    parts = ((0, 0.5, edge), (0.045, 1, edge), (0.045, 0.7, CUP_AIR.struck(rng, 0.0009)))
    return in_room(mix(0.3, *parts), rng, decay=0.03, wet=0.15)


def _count(rng: Rng) -> Signal:
    """Beads along an abacus, each higher than the last."""
    beads = []
    for index, name in enumerate(("F5", "G5", "A5", "C6", "D6", "F6")):
        ringing = 0.09 if name == "F6" else 0.025
        bead = marimba(pitch(name))[: len(clock(0.4))] * np.exp(-clock(0.4) / ringing)
        beads += [(0.055 * index, 0.7 + 0.06 * index, bead), (0.055 * index, 0.12, DIE.struck(rng, 0.0003))]
    return mix(0.65, *beads)


def _pulse(rng: Rng) -> Signal:
    """A heartbeat, with overtones that a laptop's speakers can play."""
    t = clock(0.3)
    phase = 2 * np.pi * hertz(pitch("D2")) * (t + 0.012 * (1 - np.exp(-t / 0.02)))
    beat = sum(
        size * np.sin(n * phase) * np.exp(-t * n**0.5 / 0.07) for n, size in enumerate((1, 0.8, 0.6, 0.4), 1)
    )
    beat = faded(normalised(beat * (1 - np.exp(-t / 0.004))), 0.3)
    return mix(0.62, (0, 1, beat), (0, 0.25, TRAY_FLOOR.struck(rng, 0.002)), (0.21, 0.68, beat))


def _time_up(rng: Rng) -> Signal:
    """An alarm bell, and then the floor gives way."""
    bell = _run(celesta, "D6 A5 D6 A5 D6 A5 D6", 0, 0.05, 0.35)
    return _tune(rng, 1.4, bell, _run(marimba, "A4 D4", 0.36, 0.16), _run(harp, "D2 D3", 0.52, 0.01, 0.7))


def _unlock(rng: Rng) -> Signal:
    """A latch turns, and a lid opens on something that shines."""
    sweep = _run(harp, "C4 F4 G4 A4 C5 F5 G5 A5", 0.2, 0.04, 0.6)
    shine = _tune(
        rng, 1.9, sweep, _run(celesta, "C6 A6", 0.55, 0.02, 0.6), _run(strings, "F4 C5", 0.3, 0, 0.25)
    )
    latch = mix(1.9, (0, 0.5, ESCAPEMENT.struck(rng, 0.0002)), (0.11, 0.8, TRAY_WALL.struck(rng, 0.0003)))
    return normalised(shine) + 0.6 * latch


def _finale(rng: Rng) -> Signal:
    """The tune of a win, grown up: it climbs home to F by way of D flat and E flat."""
    bars = (
        (0.45, "F2 C3 A3 F4", "C6 A5 C6"),
        (1.2, "Bb2 F3 D4 F4", "D6 Bb5 D6"),
        (1.95, "Db3 Ab3 F4 Ab4", "F6 Db6 F6"),
        (2.7, "Eb3 Bb3 G4 Bb4", "G6 Eb6 G6"),
        (3.55, "F2 F3 C4 A4 C5 F5", "A6"),
    )
    runs = [
        _run(marimba, "C5 F5 A5", 0, 0.15, 0.7),
        _run(celesta, "F5 A5 C6 F6 G6 A6 C7 F7", 3.85, 0.08, 0.25),
    ]
    for start, chord, melody in bars:
        runs += [_run(harp, chord, start, 0.016, 0.6), _run(strings, chord, start - 0.03, 0, 0.2)]
        runs += [_run(celesta, melody, start, 0.25, 0.55), _run(marimba, melody, start, 0.25, 0.3)]
    return _tune(rng, 7.0, *runs)


CUES: dict[Cue, Callable[[Rng], Signal]] = {
    Cue.STAR: lambda rng: _tune(
        rng, 1.0, _run(marimba, "F5", 0, 0, 0.6), _run(celesta, "C6 F6 C7", 0, 0.035, 0.6)
    ),
    Cue.UNLOCK: _unlock,
    Cue.FINALE: _finale,
    Cue.RIGHT: lambda rng: _tune(
        rng, 1.1, _run(marimba, "A5 C6", 0, 0.09, 0.7), _run(celesta, "F6", 0.18, 0, 0.6)
    ),
    Cue.WRONG: lambda rng: _tune(rng, 0.9, _run(marimba, "Bb4 G4", 0, 0.17), _run(harp, "C3", 0.17, 0, 0.4)),
    Cue.BUILD_UP: _build_up,
    Cue.CUP_DOWN: _cup_down,
    Cue.COUNT: _count,
    Cue.PULSE: _pulse,
    Cue.HOLD: lambda rng: _placed_die(rng, "C5", 0.0003),
    Cue.RELEASE: lambda rng: _placed_die(rng, "F4", 0.0008),
    Cue.WRITE: lambda rng: _pencil(rng, [(0, 0.06, 3300), (0.075, 0.11, 2500)], 0.3),
    Cue.ZERO: _zero,
    Cue.CLICK: lambda rng: mix(
        0.08, (0, 1, TRAY_WALL.struck(rng, 0.0005)), (0, 0.3, DIE.struck(rng, 0.0003))
    ),
    Cue.REFUSE: _refuse,
    Cue.TICK: lambda rng: mix(
        0.1, (0, 1, ESCAPEMENT.struck(rng, 0.0002)), (0.016, 0.35, TRAY_WALL.struck(rng, 0.0004))
    ),
    Cue.LAST_TICK: lambda rng: mix(
        0.2, (0, 1, WOOD_BLOCK.struck(rng, 0.0002)), (0, 0.4, ESCAPEMENT.struck(rng, 0.0002))
    ),
    Cue.TIME_UP: _time_up,
    Cue.TURN: lambda rng: _tune(rng, 0.7, _run(marimba, "C5 F5", 0, 0.1)),
    Cue.BONUS: lambda rng: _tune(
        rng, 1.5, _run(harp, "F3 C4 F4 A4", 0, 0.05, 0.8), _run(celesta, "C6 F6", 0.2, 0.12, 0.7)
    ),
    Cue.ACHIEVEMENT: lambda rng: _tune(
        rng, 1.5, _run(celesta, "G5 C6 D6 G6 A6", 0, 0.08, 0.6), _run(harp, "C4 F4 A4", 0.32, 0.015, 0.5)
    ),
    Cue.ALL_ALIKE: _all_alike,
    Cue.WIN: _win,
    Cue.LOSE: lambda rng: _tune(
        rng,
        2.2,
        _run(marimba, "D5 C5 A4", 0, 0.28, 0.7),
        _run(harp, "Bb2 F3 D4", 0, 0.03, 0.5),
        _run(harp, "D3 A3 F4", 0.56, 0.04, 0.6),
    ),
    Cue.DRAW: lambda rng: _tune(
        rng,
        1.8,
        _run(marimba, "C5 C5", 0, 0.2, 0.8),
        _run(harp, "F3 C4 G4 C5", 0.42, 0.03, 0.6),
        _run(celesta, "G5", 0.5, 0, 0.4),
    ),
}
