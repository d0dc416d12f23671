import json
from dataclasses import replace

import pytest
from hypothesis import given, settings

from game.engine import Hold, Land, Roll
from game.formats import Damaged
from game.formats.documents import encode
from game.rules import BUILT_IN
from game.store import History, SavedGame, Statistics, count_faces
from game.store.results import from_record, result_of, to_record
from tests.samples.fuzz import damaged_data
from tests.samples.games import CARD_OF_212, changed, duel, finished_game, house, new_game, played, thrown

WITH_BONUS = changed("66612 sixes")  # 253


@pytest.fixture
def keep(games):
    def keep(game, lost=None, hints=0):
        saved = replace(games.new(game), hints=hints)
        games.finish(saved, lost)
        return saved.id

    return keep


def test_212_against_212_is_a_draw_for_both(home, keep):
    keep(duel())
    draw = Statistics(1, 0, 1, 0, best=212, mean=212, bonus_rate=0, hinted=0, lost_over_time=())
    assert History(home).statistics("Ann") == History(home).statistics("Bo") == draw


def test_statistics_by_player_rules_and_opponent(home, keep):
    ids = [
        keep(duel(WITH_BONUS, players="Ann,ai:expert"), lost=[20, 0], hints=3),
        keep(duel(second=WITH_BONUS), lost=[10, 5]),
        keep(duel(players="Bo,Ann", rules="mania")),
        keep(played(new_game(house(name="Ours", bonus={"points": 0}), "Ann"), *CARD_OF_212)),
    ]
    history = History(home)
    ann = history.statistics("Ann")
    assert replace(ann, lost_over_time=()) == Statistics(4, 1, 1, 1, 253, 222.25, 1 / 3, 1, ())
    assert [lost for _, lost in ann.lost_over_time] == [20, 10]
    assert history.statistics("Ann", rules="classic").games == 2
    assert history.statistics("Ann", opponent="ai:expert").mean == 253
    assert history.statistics("Ann", "classic", "Bo").losses == 1
    assert history.statistics("Ann", opponent="Ann") == Statistics(0, 0, 0, 0, None, None, None, 0, ())
    assert (history.players(), history.opponents()) == (["Ann", "Bo"], ["ai:expert", "Ann", "Bo"])
    assert history.rule_sets() == {"classic": "Classic", "mania": "Yatzy Mania", "house": "Ours"}
    assert [(game.id, game.hinted) for game in history.games()] == [(i, i == ids[0]) for i in ids[::-1]]
    assert [game.id for game in history.games("Ann", opponent="Bo", limit=1)] == [ids[2]]
    scores = [(score.name, score.total) for score in history.high_scores("classic")]
    assert scores == [("Ann", 253), ("Bo", 253), ("Ann", 212)]


def test_a_tie_below_the_winner_is_a_loss(home, keep):
    turns = (turn for row in zip(CARD_OF_212, CARD_OF_212, WITH_BONUS, strict=True) for turn in row)
    keep(played(new_game(players="Ann,Bo,Cy"), *turns))
    [game] = History(home).games()
    assert [game.outcome(seat) for seat in game.seats] == ["loss", "loss", "win"]


def test_faces_are_counted_as_thrown(home, keep):
    game = thrown(played(new_game(), "11123 ones"), "66654")
    for move in (Hold(0), Hold(1), Hold(2), Roll(), Land((6, 1))):
        game = game.play(move)
    assert count_faces(game) == ((3, 1, 1, 0, 0, 0), (1, 0, 0, 1, 1, 4))
    keep(duel())
    keep(duel(players="Ann,ai:novice"))
    card = (13, 14, 12, 11, 5, 10)
    assert History(home).face_counts() == (tuple(3 * count for count in card), card)


@pytest.mark.parametrize("kept_bytes", [0, 20, -30])
def test_cut_off_statistics_are_set_aside_and_made_again(home, keep, kept_bytes):
    keep(duel(), lost=[1, 2])
    keep(duel(WITH_BONUS))
    before = History(home).games()
    damaged = home.statistics.read_bytes()[:kept_bytes]
    home.statistics.write_bytes(damaged)
    assert History(home).games() == History(home).games() == before
    assert ["set aside" in notice for notice in home.take_notices()] == [True]
    assert [path.read_bytes() for path in home.history.glob("*.damaged-*")] == [damaged]
    assert len(home.statistics.read_bytes().splitlines()) == 3


def test_newer_statistics_are_left_alone_and_games_still_count(home, keep):
    keep(duel())
    home.statistics.write_bytes(newer := b'{"format": "yatzy-statistics", "version": 3}\n')
    keep(duel())
    assert (len(History(home).games()), home.statistics.read_bytes()) == (2, newer)
    assert ["newer version" in notice for notice in home.take_notices()] == [True]


def test_a_damaged_game_file_still_counts(home, games, keep):
    first, second = keep(duel()), keep(duel())
    (home.history / f"{second}.json").write_text("{")
    assert games.latest().id == first
    assert (len(History(home).games()), len(home.take_notices())) == (2, 1)


def test_a_game_without_its_result_is_replayed(home, keep):
    path = home.history / f"{keep(duel(WITH_BONUS))}.json"
    path.write_bytes(encode(json.loads(path.read_bytes()) | {"result": None}))
    home.statistics.unlink()
    assert (History(home).statistics("Ann").best, home.take_notices()) == (253, [])


@settings(max_examples=300)
@given(damaged_data(json.loads(encode(to_record(result_of(SavedGame("id", duel(), 0), 1e9, 1e9, [1, 2]))))))
def test_fuzzed_results_load_or_are_refused(record):
    try:
        result = from_record(record)
    except Damaged:
        return
    assert from_record(json.loads(encode(to_record(result)))) == result


def earned(home, player="Ann"):
    return {achievement.id for achievement in History(home).achievements(player) if achievement.earned}


def test_a_new_player_has_a_dozen_goals(home):
    assert [(a.earned, a.progress) for a in History(home).achievements()] == [(None, 0)] * 12


def test_feats_of_one_game(home, keep):
    keep(duel(changed("66666 yatzy")), lost=[5.0, 4.9])
    assert earned(home) == {"first_win", "five_alike", "first_throw", "clean_card"}
    assert earned(home, "Bo") == {"nearly_perfect"}
    keep(duel(changed("66666 yatzy", "66666 sixes")))
    assert earned(home) >= {"three_hundred", "five_alike_twice"}
    first, second = History(home).games()[::-1]
    times = {achievement.id: achievement.earned for achievement in History(home).achievements()}
    assert (times["first_win"], times["three_hundred"]) == (first.finished, second.finished)


def test_house_rules_earn_no_feats_of_one_game(home, keep):
    keep(duel(changed("66666 yatzy", "66666 sixes"), rules=house()), lost=[0, 0])
    assert earned(home) == {"first_win"}


def test_a_comeback_is_from_forty_behind(home, keep):
    late_luck, ahead = changed("66666 yatzy"), changed("44441 fours", "11112 ones", "22221 twos")
    keep(duel(late_luck, changed("66621 chance", card=WITH_BONUS), players="Ann,Bo"))  # 41 behind
    keep(duel(changed("11112 ones", "66631 three_of_a_kind", card=late_luck), ahead, players="Cy,Di"))  # 40
    keep(duel(changed("11112 ones", "66641 three_of_a_kind", card=late_luck), ahead, players="Ed,Fi"))  # 39
    assert ["comeback" in earned(home, name) for name in ("Ann", "Cy", "Ed")] == [True, True, False]


def test_goals_over_many_games(home, keep):
    def count(goal):
        return next(a.count for a in History(home).achievements("Ann") if a.id == goal)

    for level in ("novice", "casual", "expert", "champion"):
        keep(duel(WITH_BONUS, players=f"Ann,ai:{level}"), hints=int(level == "champion"))
    keep(duel())
    keep(duel(WITH_BONUS))
    assert (count("ladder"), count("streak"), count("bonuses"), count("grand_tour")) == (3, 4, 5, 1)
    for _ in range(5):
        keep(duel(WITH_BONUS, players="Ann,ai:champion"))
    for rules in BUILT_IN:
        keep(finished_game(rules))
    assert earned(home) >= {"ladder", "streak", "bonuses", "grand_tour"}


def test_a_seeded_game_is_marked_and_is_neither_a_high_score_nor_fair_dice(home, games):
    for _ in range(2):
        games.finish(games.new(duel(), seed=0))
    history = History(home)
    assert [game.seeded for game in history.games()] == [True, True]
    assert (history.high_scores(), history.face_counts()) == ([], ((0,) * 6, (0,) * 6))


def test_a_first_throw_wins_from_behind_and_fills_no_card(home, keep):
    keep(thrown(played(new_game("generala", "Ann,Bo"), "66612 sixes"), "22222"), lost=[0, 0])
    history = History(home)
    assert [(history.statistics(name).wins, history.statistics(name).losses) for name in ("Ann", "Bo")] == [
        (0, 1),
        (1, 0),
    ]
    assert (history.high_scores(), history.statistics("Bo").mean) == ([], None)
    assert earned(home, "Bo") == {"first_win", "five_alike", "first_throw"}


def test_a_big_card_is_no_way_into_the_300_club(home, keep):
    keep(
        played(
            new_game("triple", "Ann"), *(turn + column for column in ("", "_2", "_3") for turn in CARD_OF_212)
        )
    )
    assert History(home).statistics("Ann", "triple").best == 6 * 212
    assert "three_hundred" not in earned(home)


def test_the_first_eight_rule_sets_still_make_the_grand_tour(home, keep):
    for rules in BUILT_IN[:8]:
        assert "grand_tour" not in earned(home)
        keep(finished_game(rules, "Ann"))
    assert "grand_tour" in earned(home)
