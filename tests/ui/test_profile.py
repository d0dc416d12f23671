"""The profile's pages and the statistics."""

from concurrent.futures import Future
from dataclasses import replace
from types import SimpleNamespace

import pytest

from game import ai, i18n
from game.engine import Game, Land, Mode, Rival, Roll
from game.store import Games, Home
from game.store.profiles import Profiles
from game.ui.screens.learn import Learn
from game.ui.screens.profile import ProfilePage
from game.ui.screens.result import ResultPage
from game.ui.screens.review import ReviewPage
from game.ui.screens.statistics import StatisticsPage
from game.ui.spoken.reading import reading_of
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
    assert "games started with --seed don't count." in menus.words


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
    menus.thinker.ask = answered_at_once
    menus.open(StatisticsPage(menus))
    menus.tab(1)
    assert "Classic seeded" in menus.words and "started with --seed" in menus.words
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


def test_the_statistics_are_read_on_another_thread_and_go_by_mode(fonts):
    menus, answer, asked = Menus(fonts), Future(), []
    at_a_table = duel(changed("66612 sixes"))
    at_a_table = replace(at_a_table, setup=replace(at_a_table.setup, mode=Mode.TOUR, table="postcard"))
    for game in (duel(), at_a_table):
        menus.games.finish(menus.games.new(game))
    menus.thinker.ask = lambda question: asked.append(question) or answer
    menus.open(StatisticsPage(menus))
    assert "Reading your games" in menus.words
    answer.set_result(asked[0]())
    assert "Free play" in menus.words and "212 Best" in menus.words
    assert "Wins 0. Draws 1. Losses 0. Best 212." in " ".join(reading_of(menus.top).lines)
    menus.click("mode")
    assert "The Tour" in menus.words and "253 Best" in menus.words and menus.faults() == []


def test_a_game_against_a_rival_whose_file_is_gone_can_be_reviewed(fonts):
    menus, game = Menus(fonts), duel()
    saved = menus.games.new(replace(game, players=(game.players[0], Rival("guest"))))
    menus.games.finish(saved)
    menus.thinker.ask = answered_at_once
    menus.thinker.browse = lambda rules: SimpleNamespace(table=next(ai.stronger_tables(rules, None)))
    menus.open(StatisticsPage(menus))
    menus.tab(1)
    menus.click(f"game:{saved.id}")
    menus.interface.update(1)
    assert (type(menus.top), menus.notices, menus.home.take_notices()) == (ReviewPage, [], [])
    assert "guest" in menus.words


def test_fairness_counts_every_mode_once_and_the_game_on_the_table(fonts):
    menus, game = Menus(fonts), duel()
    menus.games.finish(menus.games.new(replace(game, setup=replace(game.setup, mode=Mode.TOUR))))
    menus.thinker.ask = answered_at_once
    thrown = Game.new(game.rules, game.players).play(Roll()).play(Land((6,) * 5))
    for running, dice in ((game, 130), (thrown, 135)):
        menus.open(Learn(menus, game.rules, running))
        menus.tab(2)
        assert f"You: {dice} dice" in menus.words


def result_page(fonts):
    menus, game = Menus(fonts), duel(changed("66612 sixes"), players="You,ai:casual")
    menus.games.finish(menus.games.new(game))
    seats = [ai.SeatReview(253, 245.87, 12, 5, ()), ai.SeatReview(212, 245.87, -14, 20, ())]
    review, table = SimpleNamespace(seats=seats), SimpleNamespace(exact=True)
    finished = SimpleNamespace(game=game, review=review, table=table, achievements=[])
    menus.open(ResultPage(menus, finished, menus.beside_card))
    return menus


def test_the_result_and_the_list_of_games_take_the_name_that_is_given_afterwards(fonts):
    menus = result_page(fonts)
    assert "You  253" in menus.words
    menus.click("name")
    menus.type("name", "Ann")
    menus.click("save")
    assert "Ann  253" in menus.words
    menus.thinker.ask = answered_at_once
    menus.open(StatisticsPage(menus))
    menus.tab(1)
    assert "Ann 253" in menus.words


def test_speech_gives_each_seats_luck_with_its_name(fonts):
    menus = result_page(fonts)
    menus.interface.update(1)
    said = "You 253: Luck +12, points lost 5. Bruno 212: Luck −14, points lost 20"
    assert [line for line in reading_of(menus.top).lines if "Luck" in line] == [said]
