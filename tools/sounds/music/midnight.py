"""The midnight salon: a jazz ballad for vibraphone, piano, double bass and brushes."""

from itertools import pairwise

from tools.sounds.music.band import brush_sweep, brush_tap, cymbal, double_bass, felt_piano, vibraphone
from tools.sounds.music.notation import Chord, Note, chords, lowest, tune, voiced
from tools.sounds.music.performance import Feel, Part, perform
from tools.sounds.synthesis import Rng, Signal

_CHANGES = "Dm9 | Bbmaj7 | Gm9 | A7b9 | Dm9 | Cm7 F9 | Bbmaj7 A7b9 | Dm6"

# Each strain is its chords and its tune.
INTRODUCTION = ("Dm9 | Eb9 | Dm9 | Em7b5 A7b9", "r:4 | r:2 F5:.5 C5:1.5 | A4:2 r:2 | r:4")
THEME = (
    _CHANGES,
    """r:.5 A4:.5 D5:.5 F5:.5 E5:2 | r:.5 D5:.5 F5:.5 A4:2.5 | r:.5 Bb4:.5 D5:.5 F5:.5 A5:1.5 G5:.5 |
    E5:1 C#5:.5 Bb4:1.5 r:1 | r:.5 A4:.5 D5:.5 F5:.5 E5:1.5 F5:.5 | G5:1.5 Eb5:.5 D5:1 C5:1 |
    D5:.5 F5:.5 A4:1 Bb4:.5 C#5:1 E5:.5 | D5:3 r:1""",
)
THEME_ADORNED = (
    _CHANGES,
    """r:1 A4:1/3 D5:1/3 F5:1/3 E5:2 | r:.5 D5:.5 F5:.5 A5:1.5 F5:.5 D5:.5 |
    Bb4:1 D5:.5 F5:.5 A5:1 Bb5:.5 A5:.5 | G5:.5 E5:.5 C#5:.5 Bb4:1.5 r:1 |
    r:1 A4:1/3 D5:1/3 F5:1/3 A5:1.5 G5:.5 | Bb5:1 G5:.5 Eb5:.5 D5:1.5 C5:.5 |
    D5:.5 F5:.5 A5:1 G5:.5 E5:.5 C#5:.5 E5:.5 | D5:1.5 B4:1.5 r:1""",
)
BRIDGE = (
    "Gm9 | C9 | Am7 | D7b9 | Gm9 | Bbm6 | Fmaj7 | Em7b5 A7b9",
    """A5:2.5 G5:.5 F5:.5 D5:.5 | E5:.5 A5:2.5 r:1 | G5:2.5 E5:.5 D5:.5 C5:.5 | Eb5:.5 F#5:2.5 r:1 |
    r:.5 D5:.5 F5:.5 A5:.5 C6:1 Bb5:1 | G5:1.5 F5:.5 Db5:2 | C5:.5 E5:.5 G5:.5 A5:1.5 r:1 |
    G5:1 Bb4:1 C#5:1.5 r:.5""",
)
PIANO_SOLO = (
    _CHANGES,
    """r:1 E5:.5 F5:.5 A5:.5 C6:1 A5:.5 | r:.5 G#5:1/6 A5:5/6 F5:.5 D5:1 r:1 |
    r:1 A5:1/3 Bb5:1/3 A5:1/3 F5:.5 D5:.5 Bb4:.5 A4:.5 | C#5:.5 E5:.5 G5:.5 Bb5:1 A5:.5 r:1 |
    r:.5 F5:.5 E5:.5 D5:.5 A5:2 | G5:.5 Eb5:.5 C5:.5 Bb4:.5 A4:.5 D5:1.5 |
    r:.5 F5:.5 D5:.5 A4:.5 G4:.5 Bb4:.5 C#5:.5 F5:.5 | E5:.5 D5:1.5 r:2""",
)
BASS_SOLO = (
    "Gm9 | Dm9 | Em7b5 | A7b9",
    """G2:1 Bb2:.5 D3:.5 F3:.5 A3:1 G3:.5 | F3:.5 E3:.5 D3:1.5 A2:.5 D3:1 |
    E3:1 G3:1/3 Bb3:1/3 G3:1/3 E3:.5 D3:.5 Bb2:1 | A2:1.5 C#3:.5 E3:.5 G2:.5 A2:1""",
)
ENDING = ("Gm9 | Eb9 | Em7b5 A7b9 | Dm9", "r:.5 Bb4:.5 D5:.5 F5:.5 A5:2 | G5:2 F5:2 | G5:2 C#5:2 | E5:4")

# Where the pianist plays in a bar, and for how many beats.
_COMPING = (((0, 3.6),), ((0, 1.2), (1.5, 2.2)), ((0.5, 3.2),), ((0, 2.2), (2.5, 1.2)))


def _comped(progression: list[Chord], rng: Rng) -> list[Note]:
    notes = []
    for chord, hand in voiced(progression, 51, 67):
        plain = chord.beats < 4 or chord is progression[-1]
        for beat, beats in ((0, chord.beats - 0.1),) if plain else _COMPING[rng.integers(len(_COMPING))]:
            force = rng.uniform(0.31, 0.39)
            notes += [Note(chord.beat + beat + 0.015 * i, beats, each, force) for i, each in enumerate(hand)]
    return notes


def _bass_line(progression: list[Chord], walking: bool) -> list[Note]:
    """Two notes to the bar, or four, of which the last leads to the next chord by a semitone."""
    notes = []
    for chord, following in pairwise(progression):
        root, goal = lowest(chord.bass, 33), lowest(following.bass, 33)
        third, fifth = (
            root + next((step for step in steps if (chord.root + step) % 12 in chord.tones), steps[0])
            for steps in ((4, 3), (7, 6))
        )
        if walking:
            line = [*(root, third, fifth)[: int(chord.beats) - 1], goal + (1 if goal < root else -1)]
        else:
            line = [root, fifth][: int(chord.beats) // 2]
        beats = chord.beats / len(line)
        notes += [
            Note(chord.beat + i * beats, beats - 0.08, each, 0.72 - 0.05 * i) for i, each in enumerate(line)
        ]
    final = progression[-1]
    return [*notes, Note(final.beat, final.beats, lowest(final.bass, 33), 0.7)]


def piece(rng: Rng) -> Signal:
    vibes: list[Note] = []
    piano: list[Note] = []
    bass: list[Note] = []
    ride: list[Note] = []
    start = 0.0
    form = (
        (INTRODUCTION, vibes, 0.45, False),
        (THEME, vibes, 0.6, False),
        (THEME_ADORNED, vibes, 0.64, False),
        (BRIDGE, vibes, 0.68, True),
        (PIANO_SOLO, piano, 0.72, True),
        (BASS_SOLO, bass, 1.0, False),
        (THEME, vibes, 0.58, False),
        (ENDING, vibes, 0.48, False),
    )
    for (harmony, melody), soloist, force, walking in form:
        progression = chords(harmony, 4, start)
        beats = int(sum(chord.beats for chord in progression))
        soloist.extend(tune(melody, 4, start, force))
        piano += _comped(progression, rng)
        if soloist is not bass:
            bass += _bass_line(progression, walking)
        if walking:
            pattern = ((0, 0.6), (1, 0.75), (1.5, 0.4))
            ride += [Note(start + i + at, 1, 0, size) for i in range(0, beats, 2) for at, size in pattern]
        start += beats
    final_bar = int(start) - 4
    sweeps = [Note(beat, 1, 0, 0.6 + 0.3 * (beat % 2)) for beat in range(final_bar)]
    taps = [Note(beat, 1, 0, 0.7) for beat in range(17, final_bar, 2)]
    taps += [Note(beat + 0.5, 0.5, 0, 0.4) for beat in range(15, final_bar, 8)]
    parts = (
        Part(vibraphone, vibes, 0.5, 0.15, 0.25),
        Part(felt_piano, piano, 0.8, -0.35, 0.1),
        Part(double_bass, bass, 0.32, 0.0),
        Part(brush_sweep, sweeps, 0.065, 0.35),
        Part(brush_tap, taps, 0.22, 0.3),
        Part(cymbal, [*ride, Note(final_bar, 4, 0, 0.8)], 0.08, -0.2),
    )
    return perform(parts, Feel(74, 4, rubato=0.02, swing=0.65), echo_seconds=1.7, wet=0.32, rng=rng)
