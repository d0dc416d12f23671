"""Tunes and chords written as text. Bars are divided by `|`.

A tune is notes such as `Bb4:1.5`, which lasts a beat and a half, and rests such as `r:2`. The chords of a bar
share it equally, and `F/A` has A in the bass.
"""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

# Semitones above the root. Jazz chords leave the root to the bass.
_CHORD_TONES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "sus": (0, 5, 7),
    "7": (4, 7, 10),
    "m7": (3, 7, 10),
    "maj7": (4, 7, 11),
    "m6": (3, 7, 9),
    "9": (4, 9, 10, 2),
    "m9": (3, 7, 10, 2),
    "7b9": (4, 7, 10, 1),
    "m7b5": (0, 3, 6, 10),
}


class Note(NamedTuple):
    beat: float
    beats: float
    pitch: int  # a MIDI number
    force: float  # 0 to 1


class Chord(NamedTuple):
    beat: float
    beats: float
    root: int  # this and the rest are semitones above C
    bass: int
    tones: tuple[int, ...]


def _degree(name: str) -> int:
    return "C D EF G A B".index(name[0]) + {"": 0, "b": -1, "#": 1}[name[1:]]


def pitch(name: str) -> int:
    """`F4` or `Bb3` as a MIDI number."""
    return _degree(name[:-1]) + 12 * (int(name[-1]) + 1)


def lowest(degree: int, floor: int) -> int:
    """The lowest pitch of that degree from `floor` up."""
    return floor + (degree - floor) % 12


def tune(text: str, metre: int, start: float, force: float, octave: int = 0) -> list[Note]:
    """Played as a musician would: each four bars swell and fall, and high and long notes sing out."""
    notes = []
    for number, bar in enumerate(text.split("|")):
        beat = Fraction(0)
        for name, length in (word.split(":") for word in bar.split()):
            if name != "r":
                swell = (0.92, 1.02, 1.06, 0.88)[number % 4]
                accent = 1 + 0.008 * (pitch(name) - 74) - 0.12 * (Fraction(length) < 1) + 0.05 * (beat == 0)
                when, beats = start + number * metre + float(beat), float(Fraction(length))
                notes.append(Note(when, beats, pitch(name) + 12 * octave, force * swell * accent))
            beat += Fraction(length)
        if beat != metre:
            raise ValueError(f"The bar '{bar.strip()}' has {beat} beats, not {metre}.")
    return notes


def chords(text: str, metre: int, start: float) -> list[Chord]:
    found = []
    for number, bar in enumerate(text.split("|")):
        beats = metre / len(bar.split())
        for index, (name, kind, bass) in enumerate(re.findall(r"([A-G][b#]?)([^/\s]*)/?(\S*)", bar)):
            root = _degree(name)
            tones = tuple((root + step) % 12 for step in _CHORD_TONES[kind])
            when = start + number * metre + index * beats
            found.append(Chord(when, beats, root, _degree(bass or name), tones))
    return found


def voiced(progression: Sequence[Chord], low: int, high: int) -> Iterator[tuple[Chord, list[int]]]:
    """Each chord's pitches from low to high, chosen so that the hand moves as little as it can."""
    hand = [(low + high) // 2]
    for chord in progression:
        choices = [range(lowest(tone, low), high + 1, 12) for tone in chord.tones]
        hand = min((_awkwardness(sorted(each), hand), sorted(each)) for each in product(*choices))[1]
        yield chord, hand


def _awkwardness(pitches: list[int], before: list[int]) -> int:
    muddy = pitches[1] - pitches[0] < 3
    return 6 * muddy + sum(min(abs(new - old) for old in before) for new in pitches)
