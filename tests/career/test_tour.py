import random
from dataclasses import replace

import pytest

from game import ai
from game.career.careers import career_of
from game.career.tour.feats import Feat
from game.career.tour.progress import Star, TourProgress
from game.career.tour.route import route, table_called, tables, tables_in
from game.career.tour.stored import game_at, progress_of
from game.engine import Game, Roll, person_named
from game.rules import BUILT_IN
from game.scene import ROOMS, piece_sets
from game.store import Games, Home
from game.store.positions import state_of, stored_position
from game.store.profiles import Profile, Profiles
from tests.career.tour_games import progress_after, result
from tools.benchmarks.tour import played

POSTCARD, SERIES, FINAL = table_called("postcard"), table_called("honey_cup"), tables()[-1]


def test_the_tour_teaches_every_game_in_tables_that_are_mostly_short():
    assert [len(tables_in(place)) for place in route().places] == [6, 6, 6, 6]
    assert {table.game for table in tables() if not table.twist} == set(BUILT_IN)
    assert sum(table.seconds * (2 * table.wins_needed - 1) < 300 for table in tables()) == 21
    assert (FINAL.host, FINAL.place) == ("champion", "observatory")
    assert {place.room for place in route().places} == set(ROOMS)
    assert list(route().pieces) == list(piece_sets())


@pytest.mark.parametrize("table", tables(), ids=lambda table: table.id)
def test_a_table_can_be_saved_and_played_for_its_feat(table):
    rules, start = table.rules, table.setup(person_named("Ann")).first_state()
    assert state_of(stored_position(start), rules, 1 + len(table.rivals)) == start
    for written, card in zip(table.cards, start.cards, strict=False):
        assert len(written) == card.written.bit_count(), "a box's id is misspelt"
    assert all(rules.box_index(box) in start.card.open_boxes for box in table.feat.boxes)
    assert table.feat.words(rules) and (not table.feat.bonus or rules.bonus_in_reach(start.card))
    assert table.opens_at <= 3 * tables().index(table)
    assert table.host in (rival.id for rival in table.rivals) or table not in (
        tables_in(place)[-1] for place in route().places
    )


@pytest.mark.parametrize("name", ["long_nap", "last_problem"])
def test_the_stories_that_say_thirty_behind_are_true(name):
    mine, theirs = table_called(name).position.totals
    assert (theirs - mine, table_called(name).rounds) == (30, 4)


def test_stars_are_collected_over_games_and_each_counts_once():
    won, careful = result(POSTCARD, win=True), result(POSTCARD, loss=POSTCARD.well + 0.4)
    assert progress_after(won, won).at(POSTCARD).stars == {Star.WIN}
    assert progress_after(won, careful, result(POSTCARD)).at(POSTCARD).stars == {Star.WIN, Star.WELL}
    assert progress_after(result(POSTCARD, loss=POSTCARD.well + 0.6)).stars == 0


def test_hints_rule_out_only_the_star_for_playing_well():
    game = result(POSTCARD, win=True, loss=0, small_straight=30, full_house=25)
    assert progress_after(game).stars == 3
    assert progress_after(game._replace(hinted=True)).at(POSTCARD).stars == {Star.WIN, Star.FEAT}


@pytest.mark.parametrize(
    ("outcomes", "score", "won"),
    [("W", (1, 0), False), ("WLD", (1, 1), False), ("WLW", (0, 0), True), ("WLLW", (1, 0), False)],
)
def test_a_series_goes_on_until_one_side_has_two_wins(outcomes, score, won):
    games = [result(SERIES, win={"W": True, "L": False, "D": None}[each]) for each in outcomes]
    progress = progress_after(*games)
    standing = progress.at(SERIES)
    assert ((standing.wins, standing.losses), Star.WIN in standing.stars) == (score, won)
    assert (progress.next_table is SERIES) != won
    assert [place.room for place in progress.trophies] == ["club"] * won


@pytest.mark.parametrize(
    ("feat", "done", "missed"),
    [
        (Feat(boxes=("sixes",), points=24), {"scores": (("sixes", 24),)}, {"scores": (("sixes", 18),)}),
        (Feat(bonus=True), {"bonus": True}, {"bonus": False}),
        (Feat(no_zeros=True), {"zeros": 1}, {"zeros": 2}),
        (Feat(five_alike=True), {"five_alikes": 1}, {"five_alikes": 0}),
        (Feat(total=200), {"total": 200}, {"total": 199}),
        (Feat(margin=30), {"total": 130}, {"total": 129}),
    ],
)
def test_a_feat_is_done_at_its_limit_and_not_below(feat, done, missed):
    def is_done(figures):
        game = result(POSTCARD)
        seat = game.seats[0]._replace(**figures)
        return feat.is_done(game._replace(seats=(seat, game.seats[1])), seat, zeros_at_start=1)

    assert (is_done(done), is_done(missed)) == (True, False)


def test_stars_and_a_game_at_the_table_before_open_the_way():
    first, second, third = tables()[:3]
    assert [TourProgress().is_open(table) for table in (first, second)] == [True, False]
    starless = progress_after(result(first), result(second))
    assert (starless.is_open(third), starless.stars_short(third), starless.pieces) == (False, 2, [])
    unlucky = progress_after(result(first, loss=0), result(second, loss=0))
    assert (unlucky.next_table, unlucky.pieces) == (third, ["birch"])


def test_five_games_in_a_row_without_a_new_star_open_the_tables_a_star_sooner():
    first, second, third = tables()[:3]
    games = [*[result(first)] * 4, *[result(second, win=True)] * 5]
    assert not progress_after(*games).is_open(third)
    assert progress_after(*games, result(first)).is_open(third)


def test_a_table_that_this_version_lacks_is_passed_over():
    assert progress_after(result(POSTCARD, win=True)._replace(table="elsewhere")).stars == 0


def test_a_game_that_was_left_is_taken_up_again_by_its_own_player_only():
    games, ann, bo = Games(Home.locate()), *(Profile.of(person_named(name)) for name in ("Ann", "Bo"))
    saved = game_at(games, ann, SERIES)
    games.save(replace(saved, game=saved.game.play(Roll())))
    games.release(saved.id)
    assert game_at(games, bo, SERIES).id != saved.id
    assert game_at(games, ann, POSTCARD).id != saved.id
    assert game_at(games, ann, SERIES).game.moves == (Roll(),)


def test_neither_a_kill_before_the_review_nor_a_harsher_one_later_costs_a_star():
    home, table = Home.locate(), table_called("night_train")
    games, profile = Games(home), Profiles(home).current
    game = Game.begin(table.setup(profile.person))
    games.finish(games.new(played(game, ai.get_table(table.rules, home.tables), "expert", random.Random(1))))
    assert career_of(home, profile).tour_games[0][1].rated_loss is None
    for _start in range(2):
        standing = progress_of(home, profile).at(table)
        assert Star.WELL in standing.stars and standing.games == 1
    games.finish(games.latest(finished=True), [50, 50], [50, 50])
    assert Star.WELL in progress_of(home, profile).at(table).stars
