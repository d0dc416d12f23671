"""Makes a remark's wordless speech: the buzz and breath of a throat, through the formants of a moving mouth.

It is made when it is said, because a glide from one syllable to the next can't be pieced together from files.
"""

import random
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from game.audio.voices import RivalVoice
from game.match.remarks import Mood, Remark

RATE = 22050

Samples = NDArray[np.floating]

_HOP = 160  # samples between two positions of the mouth
_SPECTRUM = 640  # two hops of sound, and two for it to ring on
_TAIL = 0.12  # seconds
_BANDWIDTHS = (110, 130, 190, 260, 320)  # wide, for a soft and furry mouth
_UPPER_FORMANTS = (3450, 4400)
_LOUDNESS = 0.36
_PEAK = 0.98
_HISS = 0.6 * np.hanning(9) * np.cos(2 * np.pi * 4200 / RATE * np.arange(-4, 5))  # a filter for a soft "sh"


class _Mouth(NamedTuple):
    first: float  # the three formants, in Hz
    second: float
    third: float
    loudness: float = 1.0
    openness: float = 1.0  # closed lips let only the lowest overtones through
    breath: float = 0.0
    hiss: float = 0.0


_VOWELS = {
    "a": _Mouth(720, 1200, 2550),
    "e": _Mouth(480, 1800, 2550),
    "i": _Mouth(320, 2150, 2850, 0.85),
    "o": _Mouth(480, 860, 2500),
    "u": _Mouth(330, 780, 2350, 0.9),
}
_CONSONANTS = {
    "b": _Mouth(220, 800, 2200, 0.08, 0.1),
    "d": _Mouth(230, 1700, 2650, 0.08, 0.3, hiss=0.03),
    "l": _Mouth(340, 1150, 2800, 0.55, 0.5),
    "m": _Mouth(260, 1000, 2200, 0.5, 0.08),
    "n": _Mouth(270, 1500, 2550, 0.48, 0.12),
    "r": _Mouth(350, 1100, 1550, 0.55, 0.7),
    "s": _Mouth(300, 1700, 2600, 0.1, 0.6, 0.5, 0.1),
    "w": _Mouth(290, 620, 2200, 0.42, 0.4),
    "y": _Mouth(270, 2200, 2950, 0.5, 0.7),
}


def speech(remark: Remark, voice: RivalVoice) -> Samples:
    """Mono samples at RATE, within full scale. The remark must have syllables."""
    rng = random.Random(ascii(remark.text))
    last = remark.syllables[-1]
    times = np.arange(0, last.start + last.seconds + _TAIL, _HOP / RATE)
    first, second, third, loudness, openness, breath, hiss = _mouth_tracks(remark, voice, times, rng)
    source = _throat(_pitch_track(remark, voice, times, rng), breath, voice, rng)
    sound = _through_mouth(source, (first, second, third, *_UPPER_FORMANTS), openness, voice)
    # An overtone that crosses a formant would leap out, so the level is evened before it is shaped.
    level = np.sqrt(_smoothed((sound.reshape(-1, _HOP) ** 2).mean(1), 0.045))
    sound *= _each_sample(_LOUDNESS * loudness / level)
    flutter = np.sin(np.arange(len(sound), dtype=np.float32) * (np.pi * voice.rumble_hertz / RATE)) ** 2
    sound *= 1 + voice.rumble * (0.8 - 2 * flutter)
    sound += _each_sample(_LOUDNESS * hiss) * np.convolve(_noise(rng, len(sound)), _HISS, "same")
    sound[:_HOP] *= np.linspace(0, 1, _HOP)  # the tracks are smoothed, so they begin above silence
    return sound * min(1.0, _PEAK / np.abs(sound).max())


def _noise(rng: random.Random, count: int) -> Samples:
    """White, with a deviation of 1."""
    return np.frombuffer(rng.randbytes(count), np.int8) / 74


def _smoothed(track: Samples, seconds: float) -> Samples:
    reach = max(1, round(seconds * RATE / _HOP / 2))
    window = np.hanning(2 * reach + 3)[1:-1]
    return np.convolve(np.pad(track, reach, "edge"), window / window.sum(), "valid")


def _each_sample(track: Samples) -> Samples:
    """Draws straight lines between a track's values, of which there is one for each hop."""
    rise = np.diff(track, append=track[-1])
    return (track[:, None] + np.outer(rise, np.arange(_HOP) / _HOP)).ravel()


def _mouth_tracks(remark: Remark, voice: RivalVoice, times: Samples, rng: random.Random) -> list[Samples]:
    """Each field of `_Mouth` through time. A syllable opens from a consonant into its vowel."""
    humming = not remark.text and remark.mood in (Mood.CALM, Mood.THINKING)
    keys: list[tuple[float, _Mouth]] = []
    for syllable, following in zip(remark.syllables, (*remark.syllables[1:], None), strict=True):
        start, end = syllable.start, syllable.start + syllable.seconds
        vowel = _Mouth(
            *np.average((_VOWELS[syllable.vowel], _VOWELS["u"]), 0, (1 - voice.rounding, voice.rounding))
        )
        name = rng.choice(voice.consonants) if remark.text else "h"
        if humming:
            vowel = _CONSONANTS["m"]._replace(loudness=1.0, openness=0.15)
        if (
            name == "h"
        ):  # is the vowel itself, breathed; in a hum or a groan it only begins the first syllable
            carries_on = not remark.text and bool(keys) and keys[-1][1].loudness > 0
            consonant = vowel if carries_on else vowel._replace(loudness=0.22, breath=1.0)
        else:
            consonant = _CONSONANTS[name]
        force = 0.3 + 0.7 * syllable.stress
        consonant, vowel = (
            each._replace(loudness=each.loudness * force, openness=each.openness * (0.4 + 0.6 * force))
            for each in (consonant, vowel)
        )
        opening = min(0.07, 0.4 * syllable.seconds)
        if not keys or not keys[-1][1].loudness:
            keys.append((start, consonant._replace(loudness=0, hiss=0)))
        keys += [(start + 0.3 * opening, consonant), (start + opening, vowel)]
        fading = vowel._replace(loudness=0.75 * vowel.loudness)
        if following and following.start < end + 0.01:
            keys.append((end - 0.4 * opening, fading))
        else:
            silent = vowel._replace(loudness=0, breath=0.4)
            gap = following.start - end if following else _TAIL
            keys += [(end - 0.3 * syllable.seconds, fading), (end + min(0.04, gap / 2), silent)]
    when, mouths = zip(*keys, strict=True)
    return [_smoothed(np.interp(times, when, field), 0.02) for field in zip(*mouths, strict=True)]


def _pitch_track(remark: Remark, voice: RivalVoice, times: Samples, rng: random.Random) -> Samples:
    """In Hz."""
    when, semitones = [], []
    for syllable in remark.syllables:
        for share, arch in ((0.15, -0.6), (0.5, 0.4), (0.9, -0.5)):
            when.append(syllable.start + share * syllable.seconds)
            semitones.append(voice.melody * syllable.pitch + arch * voice.swoop)
    if len(semitones) > 3:  # the last syllable goes on the way that it came, up in a question
        semitones[-1] += 0.3 * (semitones[-2] - semitones[-5])
    track = _smoothed(np.interp(times, when, semitones), voice.glide * (1 if remark.text else 2.5))
    track += voice.vibrato * np.sin(2 * np.pi * 5.6 * times) + _smoothed(0.22 * _noise(rng, len(times)), 0.02)
    return voice.hertz * 2 ** (track / 12)


def _throat(hertz: Samples, breath: Samples, voice: RivalVoice, rng: random.Random) -> Samples:
    """Pulses of air, and the breath that escapes with each one."""
    overtones = np.arange(1, int(0.4 * RATE / hertz.max()))
    # The phases smear each pulse a little, which takes the edge off its buzz.
    phases = 1 / overtones - 0.03 * overtones**2
    spectrum = overtones**-voice.softness * (np.cos(phases) + 1j * np.sin(phases))
    pulse = np.fft.irfft(np.append(0, spectrum), 4096)
    turns = np.cumsum(_each_sample(hertz / RATE))
    buzz = (pulse / pulse.std())[(turns * len(pulse)).astype(int) % len(pulse)]
    pulses = turns.astype(int)
    buzz *= 1 + voice.roughness * (pulses % 2 - 0.5 + 0.5 * _noise(rng, pulses[-1] + 1)[pulses])
    air = _noise(rng, len(buzz)) * (1 + 0.3 * buzz)
    return buzz * _each_sample(1 - 0.93 * breath) + air * _each_sample(0.6 * voice.breath + 0.5 * breath)


def _through_mouth(
    source: Samples, formants: tuple[Samples | int, ...], openness: Samples, voice: RivalVoice
) -> Samples:
    """Filters overlapping slices of the source, each by the mouth's resonances at that moment."""
    slices = sliding_window_view(np.pad(source, (_HOP, 0)), 2 * _HOP)[::_HOP] * np.hanning(2 * _HOP + 1)[:-1]
    hz = (np.fft.rfftfreq(_SPECTRUM, 1 / RATE) / voice.smallness).astype(np.float32)
    damping = 1 + 1j * hz / (250 + 4500 * openness.astype(np.float32)[:, None] ** 2)
    damping /= 1 + (hz / 1900) ** 2  # stands for the formants above the fifth
    damping /= 1 + 7 * voice.twang * np.exp(-(((hz - 1500) / 650) ** 2))
    for formant, bandwidth in zip(formants, _BANDWIDTHS, strict=True):
        square = np.float32(formant).reshape(-1, 1) ** -2
        damping *= 1 - (hz * hz - 1j * bandwidth * hz) * square
    rung = np.fft.irfft(np.fft.rfft(slices.astype(np.float32), _SPECTRUM) / damping)
    sound = np.zeros((len(rung) + 3, _HOP))
    for hop, part in enumerate(np.hsplit(rung, _SPECTRUM // _HOP)):
        sound[hop : hop + len(rung)] += part
    return sound[1:-2].ravel()
