import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.audio.speech import RATE, speech
from game.audio.voices import RivalVoice, voice_named
from game.match.remarks import Mood, Remark, Syllable
from game.match.syllables import LONGEST, syllables

VOICES = ("bruno", "pippa", "otto", "vera", "milo", "tobias", "dotty", "hazel", None)


def during(samples, syllable):
    return samples[int((syllable.start + 0.35 * syllable.seconds) * RATE) :][
        : int(0.3 * syllable.seconds * RATE)
    ]


def sung(vowel, pitch, voice):
    syllable = Syllable(0, 0.6, vowel, 1, pitch)
    return during(speech(Remark(1, "la", Mood.CALM, syllables=(syllable,)), voice), syllable)


def hertz(samples):
    """By autocorrelation: the first lag at which the sound nearly repeats."""
    likeness = np.correlate(samples, samples, "full")[len(samples) - 1 :][RATE // 700 : RATE // 60]
    first = np.argmax(likeness > 0.85 * likeness.max())
    return RATE / (RATE // 700 + first + likeness[first : first + 8].argmax())


def share_between(samples, low, high):
    power, hz = np.abs(np.fft.rfft(samples)) ** 2, np.fft.rfftfreq(len(samples), 1 / RATE)
    return power[(low < hz) & (hz < high)].sum() / power.sum()


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text(max_size=200), st.sampled_from(Mood), st.sampled_from(VOICES))
def test_any_text_is_spoken_briefly_in_order_and_without_a_click(text, mood, voice):
    spoken = syllables(text, mood, voice)
    assert spoken == syllables(text, mood, voice)
    ends = [each.start + each.seconds for each in spoken]
    assert all(end <= after.start + 1e-9 for end, after in zip(ends, spoken[1:], strict=False))
    assert 0.1 < ends[-1] <= LONGEST + 1e-9
    assert all(each.vowel in "aeiou" and 0 < each.stress <= 1 for each in spoken)
    samples = speech(Remark(1, text, mood, syllables=spoken), voice_named(voice))
    assert 0.05 < np.abs(samples).max() < 1
    assert np.abs(samples[[0, -1]]).max() < 0.002


@pytest.mark.parametrize(
    ("text", "count"), [("Good luck, Otto", 4), ("Hyvää päivää", 4), ("Привет", 2), ("你好吗", 3), ("22", 2)]
)
def test_syllables_are_counted_in_any_script(text, count):
    assert len(syllables(text, Mood.CALM, "pippa")) == count


def test_a_question_rises_a_statement_falls_and_an_exclamation_is_louder():
    question, statement, exclamation = (syllables(f"That was a six{end}", Mood.CALM, None) for end in "?.!")
    assert question[-1].pitch == max(each.pitch for each in question)
    assert statement[-1].pitch == min(each.pitch for each in statement)
    assert sum(each.stress for each in exclamation) > sum(each.stress for each in statement)
    assert syllables("One. Two. Three. Four. " * 9 + "Shall we？", Mood.CALM, None)[-1].pitch == 6


@pytest.mark.parametrize(
    ("voice", "own"),
    [("bruno", 92), ("pippa", 345), ("otto", 196), ("vera", 188), ("dotty", 255), ("hazel", 410)],
)
def test_each_voice_has_its_own_note_and_follows_the_pitch(voice, own):
    low, high = (hertz(sung("o", pitch, voice_named(voice))) for pitch in (0, 5))
    assert low == pytest.approx(own, rel=0.06)
    assert 12 * np.log2(high / low) == pytest.approx(5 * voice_named(voice).melody, abs=0.7)


def test_vowels_have_their_formants():
    ah, ee, oo = (sung(vowel, 0, RivalVoice()) for vowel in "aiu")
    assert share_between(ah, 600, 1400) > 4 * max(share_between(each, 600, 1400) for each in (ee, oo))
    assert share_between(ee, 2000, 3200) > 10 * share_between(oo, 2000, 3200)


def test_the_voice_is_silent_between_phrases_as_the_mouth_is():
    first, second = spoken = syllables("Well, well", Mood.CALM, "bruno")
    samples = speech(Remark(1, "Well, well", Mood.CALM, syllables=spoken), voice_named("bruno"))
    pause = Syllable(first.seconds, second.start - first.seconds, "a", 0, 0)
    assert during(samples, pause).std() < 0.01 * min(during(samples, each).std() for each in spoken)


def test_an_unknown_voice_is_the_neutral_one():
    assert voice_named("nobody") == voice_named(None) == RivalVoice() != voice_named("vera")
