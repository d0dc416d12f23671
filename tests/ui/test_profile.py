"""The profile's pages and the statistics."""

from concurrent.futures import Future

import pytest

from game import i18n
from game.store import Games, Home
from game.store.profiles import Profiles
from game.ui.screens.profile import ProfilePage
from game.ui.screens.statistics import StatisticsPage
from tests.samples.games import changed, duel
from tests.ui.menus import Menus


def answered_at_once(question):
    answer = Future()
    answer.set_result(question())
    return answer


@pytest.fixture
def open_profile(fonts):
    def open_profile(**looks):
        games = Games(Home.locate())
        for players in ("You,ai:casual", "Bo,ai:expert"):
            games.finish(games.new(duel(changed("66612 sixes"), players=players)), [19, 0], [19, 0])
        menus = Menus(fonts, last_players=("You", "ai:casual"), **looks)
        menus.thinker.ask = answered_at_once
        menus.open(ProfilePage(menus))
        return menus

    return open_profile


def test_the_rating_says_whom_you_play_like_and_how_sure_it_is(open_profile):
    menus = open_profile()
    assert all(words in menus.words for words in ("1654", "So far you play like Bruno", "9 more games"))
    menus.tab(1)
    assert menus.words.count("You: 1 won, 0 drawn, 0 lost") == 1
    menus.tab(2)
    assert "House rules, six dice and columns don't count." in menus.words


def test_a_name_and_a_picture_are_given_and_the_games_stay(open_profile):
    menus = open_profile()
    menus.click("name")
    menus.type("name", "ai:x")
    menus.click("picture:moon", "save")
    assert menus.notices == ["That name won't do: a name can't begin with 'ai:'."]
    menus.type("name", "Ann")
    menus.click("save")
    current = Profiles(menus.home).current
    assert (current.name, current.picture, menus.settings.last_players) == (
        "Ann",
        "moon",
        ("Ann", "ai:casual"),
    )
    assert "1654" in menus.words


def test_switching_takes_the_seat_and_deleting_asks_first(open_profile):
    menus = open_profile()
    menus.tab(3)
    menus.click("choose:Bo")
    assert (Profiles(menus.home).current.name, menus.settings.last_players) == ("Bo", ("Bo", "ai:casual"))
    menus.click("delete:You", "delete:You")
    assert "edit:You" in menus.keys
    menus.click("delete:You", "confirm:You")
    assert [key for key in menus.keys if str(key).startswith("edit:")] == ["edit:Bo"]


def test_a_seeded_game_is_marked_in_the_list(fonts):
    menus = Menus(fonts)
    menus.games.finish(menus.games.new(duel(), seed=7))
    menus.open(StatisticsPage(menus))
    menus.tab(1)
    assert "seeded" in menus.words
    menus.tab(2)
    assert "212" not in menus.words


@pytest.mark.parametrize(("language", "large_text"), [("en", False), ("sv", True), ("de", True)])
@pytest.mark.parametrize("size", [(800, 600), (600, 900)])
def test_the_pages_fit(open_profile, language, large_text, size):
    i18n.set_language(language)
    menus, found = open_profile(size=size, large_text=large_text), []
    for tab in range(4):
        menus.tab(tab)
        found += menus.faults_to_the_end()
    menus.click("delete:Bo")
    found += menus.faults()
    menus.click("name")
    assert found + menus.faults() == []
