"""Every later version must open these files. Add samples for a new format; never change the old ones."""

import pytest

from game.career.careers import career_of
from game.engine import Mode, Person, Rival
from game.store import Games, History, load_settings
from game.store.heard_lines import HeardLines
from game.store.profiles import Profile, Profiles

SAMPLES = "version2"


def test_settings(home):
    settings = load_settings(home)
    assert (settings.music_volume, settings.sort_dice) == (0.25, True)
    assert (settings.last_rules, settings.rules_chosen) == ("builtin:maxi", True)


def test_a_game_from_a_position(home):
    [saved] = Games(home).unfinished()
    setup, state = saved.game.setup, saved.game.state
    assert (setup.seed, setup.mode, setup.seats) == (
        42,
        Mode.PRACTICE,
        (Person("You", "Åsa"), Rival("casual")),
    )
    assert (setup.seats[0].id, state.totals, state.cards[1].saved) == ("You", (24, 24), 2)
    assert (state.dice, state.loose_dice, state.rolls_left) == ((1, 2, 3, 4, 5, 6), (0, 1, 2, 3, 4), 4)


@pytest.mark.parametrize("missing", ["*.json", "*.jsonl"])
def test_statistics_from_either_file(home, missing):
    for path in home.history.glob(missing):
        path.unlink()
    free, tour = History(home).statistics("Åsa"), History(home, Mode.TOUR).statistics("Åsa")
    assert (free.games, free.wins, free.best) == (1, 1, None)
    assert (tour.games, tour.wins, tour.best) == (1, 1, 253)


@pytest.mark.parametrize("with_tallies", [True, False])
def test_a_profile_and_its_career(home, with_tallies):
    if not with_tallies:
        home.tallies.unlink()
    career = career_of(home, Profiles(home).current)
    assert career.profile == Profile("You", "Åsa", "moon", "birch", ("Åsa",))
    [(game, seat)] = career.tour_games
    assert (career.games, career.rating.value, game.table, dict(seat.scores)["sixes"]) == (
        2,
        1637,
        "first",
        18,
    )


def test_heard_lines(home):
    assert ("Oh, turnips." in HeardLines(home), "Ah, crumbs." in HeardLines(home)) == (True, False)
