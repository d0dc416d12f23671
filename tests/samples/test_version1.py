"""Every later version must open these files. Add samples for a new format; never change the old ones."""

import shutil

import pytest

from game.career.careers import career_of
from game.engine import Phase
from game.rules import STAR, find_rules
from game.store import Games, History, load_settings
from game.store.profiles import Profiles

SAMPLES = "version1"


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


def test_the_statistics_are_listed_anew_and_the_games_are_left_as_they_were(home):
    [game_file] = home.history.glob("*.json")
    stored, before = game_file.read_bytes(), History(home).games()
    assert home.statistics.read_text().startswith('{"format":"yatzy-statistics","version":2}')
    assert (History(home).games(), game_file.read_bytes()) == (before, stored)


def test_the_last_player_has_the_current_profile_and_its_games(home):
    career = career_of(home, Profiles(home).current)
    assert (career.profile.name, career.games, career.record_against("expert").wins) == ("Åsa", 1, 1)
