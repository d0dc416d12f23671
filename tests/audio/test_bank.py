from typing import get_args

import numpy as np
import pytest
from panda3d.core import Datagram, Filename, MovieAudio

from game.audio import Cue, bank
from game.audio.headroom import ImpactHeadroom, cue_tail
from game.cast import characters
from game.physics.impacts import Material
from game.resources import resource
from tools.sounds.music.notation import chords, tune, voiced

FOLDER = resource("audio/sounds")
VOICES = ("bruno", "pippa", "otto", "vera", "milo", "tobias", "dotty", "hazel")
ROOMS = ("club", "midnight", "cabin", "observatory")


def samples(name):
    """As the game's own decoder reads them: a column for each channel."""
    cursor, data = MovieAudio.get(Filename.from_os_specific(str(FOLDER / name))).open(), Datagram()
    cursor.read_samples(round(cursor.length() * cursor.audio_rate()), data)
    return np.frombuffer(data.get_message(), "<i2").reshape(-1, cursor.audio_channels()) / 32768


def test_every_cue_and_material_has_its_files_and_no_file_is_unused():
    assert set(bank.CUE_LEVELS) == set(Cue)
    assert {each.looks.voice for each in characters()} <= {*VOICES, None}
    assert set(bank.IMPACT_LEVELS) == set(get_args(Material))
    assert {file.name for file in FOLDER.iterdir()} == {
        *bank.every_file(),
        *map(bank.music_file, ROOMS),
        *map(bank.background_file, ROOMS),
        *map(bank.voice_file, VOICES),
        "openal.conf",
    }


def test_files_peak_at_full_scale_and_end_without_a_click():
    for name in bank.every_file():
        assert 0.99 < np.abs(samples(name)).max() < 1, name
        assert np.abs(samples(name)[-20:]).max() < 0.001, name


def test_impacts_are_mono_and_their_onsets_cover_a_mixer_block():
    files = [samples(name) for name in bank.every_file() if "-" in name]
    assert {file.shape[1] for file in files} == {1}  # OpenAL places only mono sounds
    onsets = np.sort([np.flatnonzero(file)[0] / 44100 for file in files])
    assert onsets == pytest.approx(np.linspace(0, bank.BLOCK_SECONDS, len(files), endpoint=False), abs=0.0005)


@pytest.mark.parametrize("cue", bank.CUE_LEVELS)
def test_cues_die_away_as_the_headroom_assumes(cue):
    parts = np.array_split(np.abs(samples(bank.cue_file(cue))), 40)
    assert all(part.max() <= cue_tail(index / 40) for index, part in enumerate(parts))


def test_only_a_crowded_moment_is_turned_down():
    headroom = ImpactHeadroom()
    loudest = max(bank.IMPACT_LEVELS.values())
    assert headroom.admit(loudest, 0) == pytest.approx(loudest, rel=0.01)
    assert 0 < headroom.admit(loudest, 0) < loudest / 2
    assert headroom.admit(loudest, 0.2) == pytest.approx(loudest, rel=0.01)


@pytest.mark.parametrize("room", ROOMS)
def test_a_background_joins_its_own_beginning(room):
    loop = samples(bank.background_file(room))
    around = np.vstack([loop[-4410:], loop[:4410]])
    assert np.abs(loop).max() < 0.99
    assert np.abs(loop[0] - loop[-1]).max() < 4 * np.diff(around, axis=0).std()
    assert loop[-4410:].std() == pytest.approx(loop[:4410].std(), rel=0.5)


@pytest.mark.parametrize("room", ROOMS)
def test_music_lasts_minutes_and_begins_and_ends_in_silence(room):
    piece = samples(bank.music_file(room))
    assert 150 < len(piece) / 44100 < 240
    assert 0.3 < np.abs(piece).max() < 0.99
    assert np.abs(np.vstack([piece[:4410], piece[-44100:]])).max() < 0.001


def test_written_music_is_read_as_a_musician_would():
    notes = tune("C4:1 r:1/2 Bb4:1.5 | F#5:3", metre=3, start=6, force=0.5)
    assert [note[:3] for note in notes] == [(6, 1, 60), (7.5, 1.5, 70), (9, 3, 78)]
    progression = chords("C | F/A G7", metre=4, start=0)
    assert [(chord.beat, chord.bass) for chord in progression] == [(0, 0), (4, 9), (6, 7)]
    assert [hand for _chord, hand in voiced(progression[:2], 58, 70)] == [[60, 64, 67], [60, 65, 69]]
    with pytest.raises(ValueError, match="has 2 beats, not 3"):
        tune("C4:2", metre=3, start=0, force=0.5)
