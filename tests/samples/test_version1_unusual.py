"""What version 1 allowed, and later versions think of differently. The first release wrote these files."""

from game.engine import UNNAMED
from game.store import Games, History, load_settings
from tests.samples.games import finished_game

SAMPLES = "version1-unusual"


def test_you_and_du_are_one_player(home):
    history = History(home)
    assert [history.statistics(name).games for name in ("You", "Du", "Ann")] == [3, 3, 1]
    assert len(history.players()) == 2
    assert load_settings(home).last_players == (UNNAMED.name, "ai:novice")


def test_a_seeded_game_leaves_the_high_scores_and_the_fairness_page(home):
    history = History(home)
    assert [game.id for game in history.games() if game.seeded] == ["3-seeded"]
    assert [score.game.id for score in history.high_scores("classic")] == ["2-du", "1-you"]
    assert sum(history.face_counts()[0]) == 3 * 13 * 5


def test_what_was_earned_stays_earned(home):
    assert "five_alike" in {each.id for each in History(home).achievements("You") if each.earned}


def test_a_players_own_club_stays_apart_from_the_built_in_one(home):
    Games(home).finish(Games(home).new(finished_game("club", "Ann")))
    history = History(home)
    assert history.rule_sets() == {"classic": "Classic", "builtin:club": "Club Yacht", "club": "Our club"}
    assert [game.id for game in history.games(rules="club")] == ["4-club"]
    assert [game.rules_name for game in history.games(rules="builtin:club")] == ["Club Yacht"]
    assert next(each.count for each in history.achievements("Ann") if each.id == "grand_tour") == 1


def test_names_that_are_now_refused_still_open_as_six_different_people(home):
    [saved] = Games(home).unfinished()
    names = ["Otto", "Otto\u200b", "\u200b", "You", "Du", "\u200bai:x"]
    assert [(player.name, player.level) for player in saved.game.players] == [(name, None) for name in names]
    assert len({player.id for player in saved.game.players}) == 6
    assert Games(home).save(saved) and Games(home).unfinished() == [saved]


def test_a_player_who_had_settings_keeps_their_rules(home):
    settings = load_settings(home)
    assert (settings.last_rules, settings.rules_chosen) == ("classic", True)


def test_what_a_seeded_game_of_that_release_earned_outlasts_a_review(home):
    for path in home.history.iterdir():
        if path.stem != "3-seeded":
            path.unlink()
    earned = [each for each in History(home).achievements() if each.earned]
    Games(home).finish(Games(home).load_finished("3-seeded"), [30, 30][: len(History(home).games()[0].seats)])
    assert "five_alike" in [each.id for each in earned]
    assert [each for each in History(home).achievements() if each.earned] == earned
