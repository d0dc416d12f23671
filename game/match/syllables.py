"""Turns a line into the rhythm and tune of speech, for a wordless voice and a mouth to follow."""

import random
import re
import unicodedata
from typing import NamedTuple

from game.match.remarks import Mood, Syllable

LONGEST = 2.5  # seconds

_VOWELS = "aeiou"
_READ_AS = str.maketrans("yæøœıаеиоуыэюяαεηιουω", "ieoeiaeiouieuaaeiioio")
_PHRASE = re.compile(r"([^.,;:!?…。、،؟]+)([.,;:!?…。、،؟]*)")
_SECONDS_A_SYLLABLE = {
    "bruno": 0.185,
    "pippa": 0.115,
    "otto": 0.165,
    "vera": 0.17,
    "milo": 0.12,
    "tobias": 0.24,
    "dotty": 0.135,
    "hazel": 0.1,
}
_NEUTRAL_SECONDS = 0.15
_PAUSE = 1.1  # between phrases, in syllables
_MOST_PHRASES = 3


class _Delivery(NamedTuple):
    slowness: float
    pitch: float  # semitones above the voice's own note
    liveliness: float  # semitones that a stressed syllable rises by
    loudness: float


_DELIVERIES = {
    Mood.CALM: _Delivery(1.0, 0.0, 2.2, 0.85),
    Mood.THINKING: _Delivery(1.15, -0.5, 1.4, 0.7),
    Mood.HAPPY: _Delivery(0.92, 2.0, 3.2, 1.0),
    Mood.SAD: _Delivery(1.2, -1.5, 1.3, 0.7),
}

# A murmur, a hum, a chuckle and a groan. Their times are counted in syllables.
_WITHOUT_WORDS = {
    Mood.CALM: (Syllable(0, 1.0, "u", 0.25, -1.5), Syllable(1.2, 1.5, "u", 0.35, 2)),
    Mood.THINKING: (Syllable(0, 2.0, "u", 0.3, 1.5), Syllable(2.0, 2.6, "u", 0.25, -1.5)),
    Mood.HAPPY: tuple(
        Syllable(0.95 * beat, 0.7, vowel, 0.85 - 0.12 * beat, 5.5 - 1.4 * beat)
        for beat, vowel in enumerate("aaee")
    ),
    Mood.SAD: (Syllable(0, 1.8, "a", 0.7, 2), Syllable(1.8, 3.0, "o", 0.5, -3.5)),
}


def syllables(text: str, mood: Mood, voice: str | None) -> tuple[Syllable, ...]:
    """The same arguments always give the same syllables. A long line is cut short, but keeps its ending."""
    beat = _SECONDS_A_SYLLABLE.get(voice or "", _NEUTRAL_SECONDS)
    delivery = _DELIVERIES[mood]
    spoken = _spoken(text, delivery, int(LONGEST / (beat * delivery.slowness)))
    if spoken:
        beat = min(beat * delivery.slowness, LONGEST / (spoken[-1].start + spoken[-1].seconds))
    return tuple(
        each._replace(start=each.start * beat, seconds=each.seconds * beat)
        for each in spoken or _WITHOUT_WORDS[mood]
    )


def _spoken(text: str, delivery: _Delivery, room: int) -> list[Syllable]:
    """Times are counted in syllables, and the whole takes about `room` of them at most."""
    found = _PHRASE.findall(unicodedata.normalize("NFKC", text))
    phrases = [(vowels, ending) for words, ending in found if (vowels := _stressed_vowels(words))]
    del phrases[_MOST_PHRASES - 1 : -1]
    wanted = sum(len(vowels) for vowels, _ending in phrases)
    share = (room - _PAUSE * len(phrases)) / max(wanted, 1)
    rng = random.Random(ascii(text))
    spoken: list[Syllable] = []
    start = 0.0
    for vowels, ending in phrases:
        kept = vowels[: max(1, round(len(vowels) * share))]
        for index, (vowel, stressed) in enumerate(kept):
            left = len(kept) - 1 - index
            length = (1.1 if stressed else 0.8) * rng.uniform(0.9, 1.1) + (0 if left else 0.7)
            stress = delivery.loudness * (rng.uniform(0.8, 1) if stressed else rng.uniform(0.45, 0.65))
            pitch = delivery.pitch + 1 - 2 * index / len(kept)  # a phrase sinks as the breath runs out
            pitch += delivery.liveliness * (rng.uniform(0.4, 1) if stressed else rng.uniform(-0.4, 0.1))
            if "?" in ending or "؟" in ending:
                pitch = {0: delivery.pitch + 6, 1: delivery.pitch - 1}.get(left, pitch)
            elif "!" in ending:
                stress, pitch = min(1.0, stress * 1.2), pitch + {0: 0.5, 1: 4}.get(left, 2)
            elif not left:
                pitch = delivery.pitch + (1.5 if ending == "," else -3)
            spoken.append(Syllable(start, length, vowel, stress, pitch))
            start += length
        start += _PAUSE
    return spoken


def _stressed_vowels(phrase: str) -> list[tuple[str, bool]]:
    """Each word begins with a stress, unless it is a little one, and then every other syllable has one."""
    return [
        (vowel, index % 2 == 0 and len(word) > 2)
        for word in re.findall(r"[^\W_]+", re.sub("['’]", "", phrase.casefold()))
        for index, vowel in enumerate(_vowels(word))
    ]


def _vowels(word: str) -> list[str]:
    bare = (letter for letter in unicodedata.normalize("NFD", word) if not unicodedata.combining(letter))
    plain = "".join(bare).translate(_READ_AS)
    if groups := re.findall(f"[{_VOWELS}]+", plain):
        return [group[0] for group in groups]
    # Digits and wide characters are a syllable each. Other scripts take about two letters for one.
    step = 1 if word.isdigit() or unicodedata.east_asian_width(word[0]) == "W" else 2
    return [_VOWELS[ord(letter) % len(_VOWELS)] for letter in word[::step]]
