"""`score`, `throw`, `show` and `rules` with six dice, columns, saved rolls and first throws."""

import pytest

from game.engine import Land, Roll, Write
from game.store import Home
from tests.samples.games import new_game, played, thrown


@pytest.fixture
def rule_file():
    def write(name, text):
        Home.locate().rules.mkdir(parents=True, exist_ok=True)
        (Home.locate().rules / f"{name}.toml").write_text(text)

    return write


def test_score_adds_what_a_first_throw_earns(answer, yatzy):
    line = "score 34561 --rules generala"
    assert [answer(line + flag)["boxes"]["straight"] for flag in ("", " --first-throw")] == [20, 25]
    assert "straight" not in answer(line + " --card straight=25")["boxes"]
    assert "wins the game" in yatzy("score 44444 --rules generala --first-throw").out


def test_score_takes_six_dice_and_boxes_of_any_column(answer):
    assert answer("score 444422 --rules maxi --card sixes=36")["boxes"]["tower"] == 20
    boxes = answer("score 66622 --rules triple --card sixes_2=18")["boxes"]
    assert (len(boxes), boxes["sixes_3"], "sixes_2" in boxes) == (38, 18, False)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("score 12345 --rules maxi", "6 dice are needed, not 5"),
        ("score 12345 --rules generala --card double_generala=100", "only once generala holds points"),
        ("score 12345 --rules generala --card straight=22", "it can hold 0, 20, 25"),
        ("score 12345 --rules triple --card ones_4=1", "'ones_4' is not known"),
        ("score 12345 --rules ordered --card yatzy_2=50", "bottom to top, but chance_2 is still open"),
        ("score 12345 --rules ordered --card yatzy=50,ones=5,extra=50", "extra=50 is impossible"),
    ],
)
def test_a_position_that_no_game_reaches_is_refused(yatzy, rule_file, line, cause):
    rule_file("ordered", 'based_on = "german"\ncolumns = [1, 1]\ncolumn_orders = ["free", "up"]')
    result = yatzy(line)
    assert (result.status, cause in result.err, result.err.count("\n")) == (2, True, 1)


def test_throw_throws_six_dice(answer):
    assert [len(dice) for dice in answer("throw --rules maxi --count 2")["throws"]] == [6, 6]


def test_show_gives_each_column(answer, yatzy, games):
    games.new(
        played(new_game("triple", "Ann"), "66666 sixes_2", "55555 fives_2", "44123 fours_2", "11123 ones")
    )
    [ann] = answer("show")["players"]
    assert (ann["card"]["sixes_2"], ann["bonus"], ann["total"]) == (30, 70, 199)
    assert ann["columns"] == [{"bonus": 0, "total": 3}, {"bonus": 35, "total": 196}, {"bonus": 0, "total": 0}]
    rows = [line.split() for line in yatzy("show").out.splitlines()]
    assert all(row in rows for row in (["×1", "×2", "×3"], ["Sixes", "-", "30", "-"], ["Total", "199"]))


def test_show_gives_the_saved_rolls(answer, games):
    games.new(new_game("maxi", "Ann,Bo").play(Roll()).play(Land((1, 2, 3, 4, 5, 6))).play(Write(0)))
    data = answer("show")
    assert ([seat["saved_rolls"] for seat in data["players"]], len(data["held"])) == ([2, 0], 6)


def test_show_names_who_won_with_a_first_throw(answer, yatzy, games):
    games.finish(games.new(thrown(played(new_game("generala", "Ann,Bo"), "66662 sixes"), "11111")))
    assert answer("show")["winners"] == [1]
    assert "Winner: Bo, with a first throw of 1 1 1 1 1" in yatzy("show").out


def test_every_listed_id_finds_its_rules_when_a_file_shares_a_built_in_id(answer, rule_file):
    rule_file("club", 'name = "Our club"\nbased_on = "classic"')
    names = {rules["id"]: rules["name"] for rules in answer("rules")["rules"]}
    assert (names["club"], names["builtin:club"], names["maxi"]) == ("Our club", "Club Yacht", "Maxi Yatzy")
    assert {each: answer(f"rules {each}")["name"] for each in names} == names
