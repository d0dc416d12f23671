import pytest

from game.engine import parse_player, seat_players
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
