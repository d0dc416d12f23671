"""Every later version must open these files. Add samples for a new format; never change the old ones."""

import shutil
from pathlib import Path

import pytest

from game.engine import Phase
from game.rules import STAR, find_rules
from game.store import Games, History, Home, load_settings


@pytest.fixture
def home():
    home = Home.locate()
    shutil.copytree(Path(__file__).parent / "version1", home.folder)
    yield home
    assert home.take_notices() == []


def test_settings(home):
    settings = load_settings(home)
    assert (settings.volume, settings.speed, settings.large_text) == (0.5, "fast", True)
    assert (settings.window_size, settings.last_players) == ((1600, 900), ("Åsa", "ai:expert"))


def test_house_rules(home):
    rules = find_rules("cabin_rules", home.rules)
    assert (rules.name, rules.rolls, rules.clock, rules.wild_dice) == ("Cabin rules", 4, 20, 2)
    assert (rules.boxes[0].id, rules.boxes[0].points, len(rules.boxes)) == ("yatzy", 75, 13)


def test_an_unfinished_game_carries_its_rules(home):
    shutil.rmtree(home.rules)
    [saved] = Games(home).unfinished()
    state = saved.game.state
    assert ([player.name for player in saved.game.players], state.totals) == (["小明", "Дмитрий"], (75, 0))
    assert (state.phase, state.turn, state.rolls_left) == (Phase.THROWING, 1, 1)
    assert (state.dice, state.loose_dice) == ((6, 6, 6, 2, STAR), (1, 2, 3))
    assert (saved.clock_left, saved.seed) == (7.5, 42)


def test_a_finished_game(home):
    assert Games(home).latest(finished=True).game.state.totals == (253, 212)


@pytest.mark.parametrize("missing", ["*.json", "*.jsonl"])
def test_statistics_from_either_file(home, missing):
    next(home.history.glob(missing)).unlink()
    statistics = History(home).statistics("Åsa", "classic", "ai:expert")
    assert (statistics.wins, statistics.best, statistics.bonus_rate, statistics.hinted) == (1, 253, 1, 1)
    assert statistics.lost_over_time[0][1] == 21.5
