import pytest

from game.engine import UNNAMED, parse_player, person_named, seat_players
from game.i18n import set_language
from game.match.cast import seat_names
from game.text import BadInput


@pytest.mark.parametrize(
    ("typed", "name", "level"),
    [
        (" Ann ", "Ann", None),
        ("A\u030asa", "Åsa", None),
        ("Дмитрий", "Дмитрий", None),
        ("{0}/../%s", "{0}/../%s", None),
        ("\x01red\x01A\x1bn\u202en", "redAnn", None),
        ("AI: Expert", "ai:expert", "expert"),
    ],
)
def test_a_name_is_only_text(typed, name, level):
    player = parse_player(typed)
    assert (player.name, player.level) == (name, level)


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ([], "1 to 6 players, not 0"),
        (list("ABCDEFG"), "1 to 6 players, not 7"),
        (["Ann", " \x07"], "is empty"),
        (["x" * 25], "longer than 24"),
        (["Ann", "Ann"], "two players are named 'Ann'"),
        (["ai:expret"], "did you mean 'ai:expert'"),
    ],
)
def test_wrong_seats_are_refused(names, cause):
    with pytest.raises(BadInput, match=cause):
        seat_players(names)


def test_one_level_may_take_several_seats():
    assert [player.level for player in seat_players(["ai:casual"] * 6)] == ["casual"] * 6


@pytest.mark.parametrize("invisible", "\u200b\u200d\u2060\ufeff\xad\u3164\u2800\ufe0f\U000e0041")
def test_what_cant_be_seen_makes_no_name_and_no_difference(invisible):
    with pytest.raises(BadInput, match="is empty"):
        seat_players([f"{invisible} {invisible}"])
    with pytest.raises(BadInput, match="two players are named 'Otto'"):
        seat_players(["Otto", f"Ot{invisible}to"])


def test_a_joiner_stays_in_the_name_that_it_shapes():
    assert parse_player("\U0001f469\u200d\U0001f680").name == "\U0001f469\u200d\U0001f680"


@pytest.mark.parametrize("typed", ["ai:x", "AI:expert", " \u200bAi:expert"])
def test_a_typed_name_never_becomes_a_rival(typed):
    with pytest.raises(BadInput, match="can't begin with"):
        person_named(typed)


@pytest.mark.parametrize(("language", "word"), [("en", "You"), ("sv", "Du"), ("de", "Du")])
def test_the_unnamed_player_is_the_same_in_every_language(language, word):
    set_language(language)
    assert (person_named(word), seat_names([UNNAMED])) == (UNNAMED, [word])


def test_a_rival_who_shares_a_name_gets_a_number():
    assert seat_names(seat_players(["ai:expert", "Otto", "ai:expert"])) == ["Otto 2", "Otto", "Otto 3"]
