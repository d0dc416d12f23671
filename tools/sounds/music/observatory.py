"""The observatory: a nocturne for celesta and strings. It is in D minor, and ends in D major."""

from tools.sounds.music.band import bowed_strings, double_bass, soft_celesta
from tools.sounds.music.notation import Chord, Note, chords, lowest, tune, voiced
from tools.sounds.music.performance import Feel, Part, perform
from tools.sounds.synthesis import Rng, Signal

_RISING = "A5:1.5 D6:.5 E6:.5 F6:.5 | D6:2 B5:1 | A5:1.5 D6:.5 E6:.5 F6:.5 | G6:2 E6:1 |"

# Each strain is its chords and its tune.
INTRODUCTION = ("Dm | G/D | Dm | G/D", "r:3 | r:1 B5:1 D6:1 | A5:3 | r:3")
QUESTION = (
    "Dm | G/D | Dm | C | Bbmaj7 | F/A | Gm7 | Asus A",
    f"{_RISING} F6:1.5 D6:.5 A5:1 | C6:1.5 A5:.5 F5:1 | G5:1 Bb5:1 F6:1 | E6:2 r:1",
)
ANSWER = (
    "Dm | G/D | Dm | C | Bbmaj7 | Gm7 | Asus A | Dm",
    f"{_RISING} A6:1.5 F6:.5 D6:1 | Bb5:1 D6:1 G6:1 | E6:1.5 C#6:1.5 | D6:2 r:1",
)
BRIDGE = (
    "F | G/F | Am | Bbmaj7 | F/C | Db | Eb | F | Gm7 | F/A | Bbmaj7 | Asus A",
    """C6:2 A5:1 | B5:2 D6:1 | E6:2 C6:1 | D6:2 r:1 | C6:1 F6:1 G6:1 | Ab6:2 F6:1 | G6:1.5 Eb6:.5 Bb6:1 |
    A6:2 r:1 | Bb6:1 F6:1 D6:1 | C6:2 F6:1 | D6:1 Bb5:1 D6:1 | E6:2 r:1""",
)
ENDING = ("Dm | G/D | Bbmaj7 | D", "A5:1.5 D6:.5 E6:.5 F6:.5 | D6:2 B5:1 | D6:1 F6:1 E6:1 | F#6:3")


def _held(progression: list[Chord], force: float) -> list[Note]:
    return [
        Note(chord.beat, chord.beats, pitch, force)
        for chord, hand in voiced(progression, 53, 67)
        for pitch in (lowest(chord.bass, 38), *hand)
    ]


def _twinkling(progression: list[Chord]) -> list[Note]:
    """Above the strings while they have the tune, and never on the bar's first beat."""
    notes = []
    for chord, (low, middle, high) in voiced(progression, 79, 92):
        for step, pitch in enumerate((low, high, middle, high)[: int(2 * chord.beats) - 1], 1):
            notes.append(Note(chord.beat + step / 2, 1, pitch, 0.4 - 0.04 * step))
    return notes


def piece(rng: Rng) -> Signal:
    bells: list[Note] = []
    violins: list[Note] = []
    backing: list[Note] = []
    bass: list[Note] = []
    start = 0.0
    form = (
        (INTRODUCTION, bells, 0.5),
        (QUESTION, bells, 0.58),
        (ANSWER, bells, 0.62),
        (BRIDGE, violins, 0.7),
        (QUESTION, violins, 0.56),
        (ANSWER, bells, 0.6),
        (ENDING, bells, 0.48),
    )
    for (harmony, melody), soloist, force in form:
        progression = chords(harmony, 3, start)
        soloist.extend(tune(melody, 3, start, force, octave=-1 if soloist is violins else 0))
        backing += _held(progression, force)
        if soloist is violins:
            bells += _twinkling(progression)
            bass += [Note(chord.beat, chord.beats, lowest(chord.bass, 33), 0.55) for chord in progression]
        start += sum(chord.beats for chord in progression)
    parts = (
        Part(soft_celesta, bells, 0.6, -0.15, 0.15),
        Part(bowed_strings, violins, 0.2, -0.25),
        Part(bowed_strings, backing, 0.075, 0.05, -0.3),
        Part(double_bass, bass, 0.16, 0.3),
    )
    return perform(parts, Feel(60, 3, rubato=0.18), echo_seconds=2.8, wet=0.55, rng=rng)
