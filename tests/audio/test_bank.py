from typing import get_args

import numpy as np
import pytest
from panda3d.core import Datagram, Filename, MovieAudio

from game.audio import Cue, bank
from game.audio.headroom import ImpactHeadroom, cue_tail
from game.physics.impacts import Material
from game.resources import resource

FOLDER = resource("audio/sounds")


def samples(name):
    """As the game's own decoder reads them: a column for each channel."""
    cursor, data = MovieAudio.get(Filename.from_os_specific(str(FOLDER / name))).open(), Datagram()
    cursor.read_samples(round(cursor.length() * cursor.audio_rate()), data)
    return np.frombuffer(data.get_message(), "<i2").reshape(-1, cursor.audio_channels()) / 32768


def test_every_cue_and_material_has_its_files_and_no_file_is_unused():
    assert set(bank.CUE_LEVELS) == set(Cue)
    assert set(bank.IMPACT_LEVELS) == set(get_args(Material))
    assert {file.name for file in FOLDER.iterdir()} == {*bank.every_file(), "openal.conf"}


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
