import json
import tempfile
from dataclasses import asdict
from pathlib import Path

import pytest
from hypothesis import given, settings

from game.store import Home, Settings, load_settings, save_settings
from tests.samples.fuzz import damaged_bytes, damaged_data

CHOSEN = Settings(volume=0.25, speed="fast", large_text=True, window_size=(800, 600), last_players=("小明",))
DOCUMENT = json.loads(json.dumps({"format": "yatzy-settings", "version": 2, **asdict(CHOSEN)}))


def write(home, content):
    home.folder.mkdir(exist_ok=True)
    home.settings.write_bytes(content)


def test_a_first_start_has_the_defaults_and_writes_nothing(home):
    assert (load_settings(home), home.take_notices(), home.folder.exists()) == (Settings(), [], False)


def test_settings_last(home):
    save_settings(home, CHOSEN)
    assert load_settings(Home.locate()) == CHOSEN


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_notepad_is_read(home, encoding):
    text = json.dumps(DOCUMENT | {"speed": "Fast "}, indent=2).replace("\n", "\r\n").replace("vol", "Vol")
    write(home, text.encode(encoding))
    assert (load_settings(home), home.take_notices()) == (CHOSEN, [])


@pytest.mark.parametrize(
    ("wrong", "cause"), [({"muted": "no"}, 'muted: can\'t be "no"'), ({"mute": 1}, "did you mean 'muted'")]
)
def test_one_wrong_value_costs_no_other(home, wrong, cause):
    write(home, content := json.dumps(DOCUMENT | wrong).encode())
    assert load_settings(home) == load_settings(home) == CHOSEN
    assert [cause in notice for notice in home.take_notices()] == [True]
    assert (home.folder / "settings.json.damaged-1").read_bytes() == content


def test_a_file_damaged_during_play_is_not_overwritten(home):
    write(home, b"{oops")
    save_settings(home, CHOSEN)
    assert ((home.folder / "settings.json.damaged-1").read_bytes(), load_settings(home)) == (b"{oops", CHOSEN)


def test_a_newer_file_is_left_alone(home):
    write(home, content := json.dumps(DOCUMENT | {"version": 3}).encode())
    assert load_settings(home) == Settings()
    save_settings(home, CHOSEN)
    assert home.settings.read_bytes() == content
    assert ["newer version" in notice for notice in home.take_notices()] == [True]


def test_a_full_disk_keeps_the_old_settings(home, fill_disk):
    save_settings(home, CHOSEN)
    fill_disk()
    save_settings(home, Settings())
    assert (load_settings(home), len(home.take_notices())) == (CHOSEN, 1)


@settings(max_examples=150)
@given(damaged_bytes(json.dumps(DOCUMENT).encode()) | damaged_data(DOCUMENT).map(json.dumps).map(str.encode))
def test_fuzzed_settings_load_and_the_file_is_kept(content):
    with tempfile.TemporaryDirectory() as folder:
        write(home := Home(Path(folder)), content)
        loaded = load_settings(home)
        assert 0 <= loaded.volume <= 1 and load_settings(home) == loaded
        assert content in [path.read_bytes() for path in home.folder.iterdir()]
