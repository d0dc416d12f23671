import tempfile
from dataclasses import replace

import pytest

from game.rules import find_rules, house_rules
from game.store import Home, save_house_rules, write_crash_log
from game.text import BadInput
from tests.samples.games import house


def test_everything_is_under_yatzy_home(home, tmp_path):
    assert {path.parent for path in (home.games, home.tables, home.logs, home.rules)} == {tmp_path / "home"}


def test_without_yatzy_home_the_usual_folders_are_used(monkeypatch):
    monkeypatch.setenv("YATZY_HOME", "")
    home = Home.locate()
    assert home.folder.name == "yatzy" and home.folder.is_absolute()
    assert home.tables.parent != home.folder


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("Sunday Rules", "sunday_rules.toml"),
        ("../../{x}:\\*", "x.toml"),
        ("小明", "小明.toml"),
        ("???", "rules.toml"),
        ("CON", "con_rules.toml"),
    ],
)
def test_a_name_gives_a_safe_file(home, name, file):
    rules = house(name=name, rolls=4)
    assert save_house_rules(home, rules) == home.rules / file
    assert replace(find_rules(str(home.rules / file)), id=rules.id) == rules


def test_saving_replaces_only_what_was_saved_under_that_name(home):
    home.rules.mkdir(parents=True)
    (home.rules / "a_b.toml").write_text('name = "a b"\nbased_on = "classic" # by hand')
    for name, rolls in (("a b", 4), ("a/b", 5), ("a b", 2)):
        save_house_rules(home, house(name=name, rolls=rolls))
    found = house_rules(home.rules).found.values()
    assert [(rules.name, rules.rolls) for rules in found] == [("a b", 3), ("a b", 2), ("a/b", 5)]


def test_a_saved_file_whose_values_were_edited_is_left_alone(home):
    path = save_house_rules(home, house(name="Ours", rolls=4))
    path.write_bytes(edited := path.read_bytes().replace(b"rolls = 4", b"rolls = 2"))
    assert save_house_rules(home, house(name="Ours")) != path and path.read_bytes() == edited


def test_rules_that_cant_be_saved_or_read_again_are_refused(home, fill_disk):
    with pytest.raises(BadInput, match="rolls"):
        save_house_rules(home, replace(house(), rolls=9))
    fill_disk()
    with pytest.raises(BadInput, match="No space left"):
        save_house_rules(home, house())
    assert list(home.rules.iterdir()) == []


def test_a_crash_log_falls_back_on_the_temporary_folder(home, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    log = write_crash_log(home, KeyError("小明"))
    assert log.parent == home.logs and "KeyError: '小明'" in log.read_text(encoding="utf-8")
    assert write_crash_log(Home(log / "home"), KeyError()).parent == tmp_path
    monkeypatch.setattr(tempfile, "tempdir", str(log))
    assert write_crash_log(Home(log / "home"), KeyError()) is None
