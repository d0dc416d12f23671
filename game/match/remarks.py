"""What a rival says. The bubble shows its words, and the voice and the mouth follow its syllables."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Mood(StrEnum):
    CALM = "calm"
    THINKING = "thinking"
    HAPPY = "happy"
    SAD = "sad"


class Syllable(NamedTuple):
    start: float  # seconds from the start of the remark
    seconds: float
    vowel: str  # a, e, i, o or u
    stress: float  # 0 to 1: how loud, and how wide the mouth opens
    pitch: float  # semitones above the voice's own note


@dataclass(frozen=True)
class Remark:
    seat: int
    text: str  # translated; empty for a sound without words
    mood: Mood
    to: int | None = None  # the seat that is spoken to
    syllables: tuple[Syllable, ...] = ()
