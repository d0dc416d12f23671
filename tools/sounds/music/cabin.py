"""The summer house: a Nordic waltz for kantele, guitar and wooden flute, whose second beat comes early."""

from tools.sounds.music.band import flute, guitar, kantele
from tools.sounds.music.notation import Chord, Note, chords, lowest, tune, voiced
from tools.sounds.music.performance import Feel, Part, perform
from tools.sounds.synthesis import Rng, Signal

_CALL = "C5:1 F5:.75 G5:.25 A5:1 | C6:1.5 A5:.5 F5:1 | G5:.5 A5:.5 Bb5:1 D5:1 | C5:2 r:1 |"
_LAMENT = "A5:1.5 G5:.5 F5:.5 E5:.5 | D5:1 F5:1 A5:1 | G5:1.5 F5:.5 E5:.5 D5:.5 | C5:1 E5:1.5 r:.5 |"

# Each strain is its chords and its tune. The B natural is the raised fourth of a herding call.
INTRODUCTION = ("F | G/F | F | Csus", "r:1 C5:1 A5:1 | B5:1.5 G5:1.5 | A5:3 | r:3")
MAJOR = (
    "F | F | Bb | F | Dm | G | C | C | F | F | Bb | F | Gm | C7 | F | F",
    f"""{_CALL} D5:1 F5:.75 E5:.25 D5:1 | B4:1 D5:1 G5:1 | E5:1/3 F5:1/3 E5:1/3 D5:1 E5:1 | C5:2 r:1 |
    {_CALL} D5:.75 G5:.25 Bb5:1 A5:.5 G5:.5 | E5:1 C5:.5 E5:.5 G5:.75 E5:.25 | F5:3 | r:3""",
)
MINOR = (
    "Dm | Dm | C | C | Bb | Gm | A | A7 | Dm | Dm | C | C | Bb | A7 | Dm | C7",
    f"""{_LAMENT} F5:1.5 E5:.5 D5:1 | Bb4:1 D5:.75 E5:.25 G5:1 | E5:1/3 F5:1/3 E5:1/3 C#5:1 E5:1 | A4:2 r:1 |
    {_LAMENT} D5:.75 F5:.25 Bb5:1 A5:.5 F5:.5 | E5:1 A4:.5 C#5:.5 E5:.75 C#5:.25 | D5:3 | r:3""",
)
ENDING = ("Bb | F | G/F | F", "D5:1 F5:1 Bb5:1 | A5:2 C5:1 | B4:1 D5:1 G5:1 | F5:3")


def _waltzed(progression: list[Chord]) -> list[Note]:
    """A bass note and two soft strums. When a chord stays, the bass goes to its fifth."""
    notes, before = [], None
    for chord, hand in voiced(progression, 53, 67):
        degree = chord.bass + 7 * (chord.bass == before)
        notes.append(Note(chord.beat, 2.6, lowest(degree, 40), 0.72))
        for beat, force in ((1, 0.36), (2, 0.28)):
            notes += [Note(chord.beat + beat + 0.025 * i, 0.8, each, force) for i, each in enumerate(hand)]
        before = degree
    return notes


def _picked(progression: list[Chord]) -> list[Note]:
    notes = []
    for chord, (low, middle, high) in voiced(progression, 53, 67):
        figure = (lowest(chord.bass, 40), low, middle, high, middle)
        for step, pitch in enumerate(figure[:4] if chord is progression[-1] else figure):
            notes.append(Note(chord.beat + step / 2, 3.2 - step / 2, pitch, 0.42 if step else 0.64))
    return notes


def _second_fiddle(melody: list[Note], progression: list[Chord]) -> list[Note]:
    """Follows the tune's longer notes a third to a sixth below, on the notes of the chord."""
    notes = []
    for note in melody:
        chord = next(each for each in reversed(progression) if each.beat <= note.beat)
        if note.beats >= 0.75:
            pitch = next(each for each in range(note.pitch - 3, 0, -1) if each % 12 in chord.tones)
            notes.append(note._replace(pitch=pitch, force=0.7 * note.force))
    return notes


def piece(rng: Rng) -> Signal:
    blown: list[Note] = []
    plucked: list[Note] = []
    backing: list[Note] = []
    start = 0.0
    form = (
        (INTRODUCTION, plucked, _picked, False),
        (MAJOR, plucked, _picked, False),
        (MAJOR, blown, _waltzed, False),
        (MINOR, blown, _picked, False),
        (MINOR, plucked, _waltzed, True),
        (MAJOR, blown, _waltzed, True),
        (ENDING, blown, _picked, True),
    )
    for (harmony, written), soloist, accompany, in_harmony in form:
        progression, melody = chords(harmony, 3, start), tune(written, 3, start, 0.62)
        soloist.extend(melody)
        backing += accompany(progression)
        if in_harmony:
            plucked += _second_fiddle(melody, progression)
        start += 3 * len(progression)
    parts = (
        Part(flute, blown, 0.27, 0.12),
        Part(kantele, plucked, 0.46, 0.35, 0.1),
        Part(guitar, backing, 0.33, -0.25, 0.05),
    )
    return perform(
        parts, Feel(100, 3, 0.1, swing=0.54, early_second=0.07), echo_seconds=1.5, wet=0.34, rng=rng
    )
