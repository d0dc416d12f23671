"""The club room: a slow song for felt piano and double bass. The bass has the tune in the middle."""

from tools.sounds.music.band import double_bass, felt_piano
from tools.sounds.music.notation import Chord, Note, chords, lowest, tune, voiced
from tools.sounds.music.performance import Feel, Part, perform
from tools.sounds.synthesis import Rng, Signal

_OPENING = "A4:1.5 C5:.5 F5:1 E5:.5 C5:.5 | D5:1 C5:1 G4:2 | F4:1.5 A4:.5 D5:1 C5:.5 A4:.5 |"

# Each strain is its chords and its tune.
INTRODUCTION = (
    "F | Bb/F | F | Bbm6/F",
    "r:2 C5:1 A5:1 | F5:3 r:1 | r:2 C5:1 A5:1 | G5:2 Db5:2",
)
QUESTION = (
    "F | C/E | Dm7 | Am7 | Bbmaj7 | F/A | Gm7 | Csus C",
    f"""{_OPENING} C5:3 r:1 | D5:1.5 F5:.5 A5:1 G5:.5 F5:.5 | F5:1 C5:1 A4:1.5 C5:.5 |
    Bb4:1 D5:.5 C5:.5 Bb4:1 A4:1 | G4:3 r:1""",
)
ANSWER = (
    "F | C/E | Dm7 | Cm7 F7 | Bbmaj7 | Bbm6 | F/C C7 | F",
    f"""{_OPENING} Eb5:1.5 D5:.5 C5:1.5 r:.5 | D5:1.5 F5:.5 A5:1 G5:.5 F5:.5 | F5:1 Db5:1 Bb4:1.5 G4:.5 |
    A4:1 C5:1 Bb4:1 E4:.5 G4:.5 | F4:3 r:1""",
)
BRIDGE = (
    "Dm | Am/C | Bbmaj7 | F/A | Gm7 | A7 | Dm7 G7 | Csus C",
    """r:1 A5:1 G5:.5 F5:.5 E5:.5 F5:.5 | E5:2 C5:1.5 r:.5 | r:1 F5:1 E5:.5 D5:.5 C5:.5 D5:.5 |
    C5:2 A4:1.5 r:.5 | r:.5 G4:.5 Bb4:.5 D5:.5 F5:1 G5:1 | E5:1.5 C#5:.5 A4:1 G5:1 |
    F5:1.5 E5:.5 D5:1 B4:1 | C5:3 r:1""",
)
ENDING = ("Bbmaj7 | F/A | Gm7 Bbm6 | F", "r:1 D5:1 F5:1 A5:1 | C6:2 A5:2 | F5:2 G5:2 | A5:4")


def _flowing(progression: list[Chord], force: float) -> list[Note]:
    """Broken chords under the pedal, which rest on the last beat of a bar."""
    notes = []
    for chord, (low, middle, high) in voiced(progression, 52, 66):
        figure = (lowest(chord.bass, 41), low, middle, high, middle, low)
        for step, pitch in enumerate(figure[: int(2 * chord.beats)]):
            weight = (1.0, 0.8, 0.88, 0.95, 0.8, 0.72)[step]
            notes.append(Note(chord.beat + step / 2, chord.beats - step / 2, pitch, force * weight))
    return notes


def _rolled(progression: list[Chord], force: float, low: int) -> list[Note]:
    return [
        Note(chord.beat + 0.05 * finger, chord.beats, pitch, force)
        for chord, hand in voiced(progression, low, low + 14)
        for finger, pitch in enumerate(hand)
    ]


def _roots(progression: list[Chord]) -> list[Note]:
    notes = []
    for number, chord in enumerate(progression):
        root = lowest(chord.bass, 33)
        if chord.beats == 4 and number % 2 == 0:
            notes += [Note(chord.beat, 2.9, root, 0.7), Note(chord.beat + 3, 0.9, root + 12, 0.42)]
        else:
            notes.append(Note(chord.beat, chord.beats - 0.1, root, 0.66))
    return notes


def piece(rng: Rng) -> Signal:
    right: list[Note] = []
    left: list[Note] = []
    bass: list[Note] = []
    start = 0.0
    form = (
        (INTRODUCTION, "alone", 0.48),
        (QUESTION, "alone", 0.58),
        (ANSWER, "together", 0.62),
        (BRIDGE, "together", 0.68),
        (QUESTION, "bass", 0.8),
        (ANSWER, "octaves", 0.62),
        (ENDING, "still", 0.48),
    )
    for (harmony, melody), way, force in form:
        progression = chords(harmony, 4, start)
        if way == "bass":
            bass += tune(melody, 4, start, force, octave=-2)
            left += _rolled(progression, 0.4, 62)
        else:
            right += [note._replace(beats=note.beats + 0.25) for note in tune(melody, 4, start, force)]
            left += _rolled(progression, 0.36, 53) if way == "still" else _flowing(progression, 0.66 * force)
            bass += [] if way == "alone" else _roots(progression)
        if way == "octaves":
            right += [note for note in tune(melody, 4, start + 0.02, 0.4, octave=1) if note.beats >= 1]
        start += sum(chord.beats for chord in progression)
    parts = (
        Part(felt_piano, right, 1.0, 0.0, 0.2),
        Part(felt_piano, left, 0.9, -0.1, 0.2),
        Part(double_bass, bass, 0.27, 0.15),
    )
    return perform(parts, Feel(68, 4, rubato=0.22), echo_seconds=1.9, wet=0.36, rng=rng)
