import random
from dataclasses import replace

import pytest

from game import ai
from game.career.careers import career_of
from game.career.rating import YARDSTICKS, classic_loss, ratings_after
from game.career.reviewing import rated_losses, record_review, review_waiting_games
from game.cast import characters
from game.engine import Rival
from game.rules import BUILT_IN, built_in
from game.store import Games, History, Home
from game.store.profiles import Profile
from tests.samples.games import changed, duel, house

ANN = Profile("Ann", "Ann")


@pytest.fixture
def home():
    return Home.locate()


@pytest.fixture(scope="module")
def table():
    return next(ai.stronger_tables(built_in("classic"), None))


def test_perfect_play_is_2000_and_each_loss_lowers_it():
    assert [ratings_after([loss])[0].value for loss in (0, 10, 100)] == [2000, 1810, 736]


def test_recent_games_count_most_and_more_games_make_it_surer():
    improving, slipping = ratings_after([40] * 10 + [10] * 10), ratings_after([10] * 10 + [40] * 10)
    assert (improving[-1].value, slipping[-1].value) == (1637, 1482)
    assert improving[0].margin > 3 * improving[9].margin
    assert [improving[8].sure, improving[9].sure] == [False, True]


def test_the_rivals_ratings_rise_with_their_order_and_every_built_in_set_has_a_scale():
    ratings = [rival.rating for rival in characters()]
    assert ratings == sorted(ratings) and set(YARDSTICKS) == set(BUILT_IN)


def test_the_casual_players_own_loss_is_rated_alike_in_every_set():
    assert {round(classic_loss(rules, casual), 6) for rules, (casual, _novice) in YARDSTICKS.items()} == {
        YARDSTICKS["classic"][0]
    }
    assert [classic_loss("yacht", 0), classic_loss("yacht", YARDSTICKS["yacht"][1])] == [
        0,
        pytest.approx(YARDSTICKS["classic"][1]),
    ]


def test_a_player_is_likened_to_the_nearest_rival():
    assert [ratings_after([loss])[0].plays_like.name for loss in (0, 21, 200)] == ["Otto", "Bruno", "Milo"]


def test_moves_made_to_win_cost_nothing(short_rules):
    table, rng = ai.solve(short_rules()), random.Random(1)
    seats, lost, rated = [Rival("champion"), Rival("novice")], [0, 0], [0, 0]
    for _ in range(8):
        review = ai.review(
            table, ai.play_game(table, seats, lambda n: tuple(rng.choices(range(1, 7), k=n)), rng)
        )
        for seat, loss in enumerate(rated_losses(table, review)):
            lost[seat], rated[seat] = lost[seat] + review.seats[seat].lost, rated[seat] + loss
    assert lost[0] > 1 and rated[0] == 0 and rated[1] > 1


def test_only_plain_games_are_rated_and_earlier_ones_are_caught_up(home, table):
    games = Games(home)
    games.finish(replace(games.new(duel()), hints=1))
    games.finish(games.new(duel(), seed=1))
    games.finish(games.new(duel(rules=house())))
    games.finish(games.new(duel()))
    assert (career_of(home, ANN).games, career_of(home, ANN).rating) == (4, None)
    assert list(review_waiting_games(home, ANN, lambda rules: table)) == [1.0]
    [loss, _bo] = rated_losses(table, ai.review(table, duel()))
    assert career_of(home, ANN).ratings == ratings_after([round(loss, 2)])
    assert list(review_waiting_games(home, ANN)) == []


def test_an_achievement_is_announced_for_the_game_that_earned_it_only(home, table):
    def announced():
        game = duel(changed("66612 sixes"))
        Games(home).finish(saved := Games(home).new(game))
        return [each.id for each in record_review(home, saved, table, ai.review(table, game))]

    assert (announced(), announced()) == (["first_win"], [])


def test_an_estimate_takes_no_achievement_that_an_exact_review_gave(home, table):
    Games(home).finish(Games(home).new(duel()), [4.9, 0])
    list(review_waiting_games(home, ANN, lambda rules: table))
    [result] = History(home).games()
    assert (table.exact, result.seats[0].lost, result.seats[0].rated_loss > 5) == (False, 4.9, True)
    assert "nearly_perfect" in {each.id for each in career_of(home, ANN).achievements() if each.earned}
