import re
import shlex
import tomllib
from pathlib import Path

import pytest

from game import __version__
from game.cli.arguments import parse_arguments
from game.engine import Hold
from game.rules import BUILT_IN, built_in, from_data
from game.store import Home
from tests.samples.games import duel, house, new_game, played, thrown

ALL_BUT_YATZY = (
    "ones=3,twos=6,threes=9,fours=12,fives=15,sixes=12,three_of_a_kind=21,four_of_a_kind=17,"
    "full_house=25,small_straight=30,large_straight=40,chance=22"
)


@pytest.fixture
def tiny_rules(tmp_path):
    path = tmp_path / "tiny.toml"
    path.write_text("[boxes.chance]")
    return shlex.quote(str(path))


@pytest.mark.parametrize("dice", ["15523", "1,5,5,2,3", "1 5 5 2 3", "'1 5 5 2 3'"])
def test_score_lists_the_open_boxes(answer, dice):
    data = answer(f"score {dice} --card twos=4,Yatzy=50")
    assert (len(data["boxes"]), data["boxes"]["ones"], data["boxes"]["fives"], data["extra"]) == (
        11,
        1,
        10,
        0,
    )


def test_score_follows_the_rules_given_before_or_after_the_command(answer):
    assert answer("score 44444 --rules tournament --card yatzy=50") == {"boxes": {"fours": 20}, "extra": 100}
    assert answer("--rules wild score 135**")["boxes"]["large_straight"] == 40


def test_a_score_that_only_a_joker_gives_needs_a_joker(yatzy, tmp_path):
    (tmp_path / "j.toml").write_text('based_on = "scandinavian"\njoker = "free"')
    line = f"score 12345 --rules {shlex.quote(str(tmp_path / 'j.toml'))} --card full_house=30,sixes=6"
    assert (yatzy(line).status, yatzy(line + ",yatzy=0").status) == (2, 0)


def test_throw_repeats_with_its_seed(answer):
    data = answer("throw --count 3 --seed 1 --strength 0.5")
    assert data == answer("throw --count 3 --seed 1 --strength 0,5") != answer("throw --count 3 --seed 2")
    assert [len(dice) for dice in data["throws"]] == [5] * 3 and 0 <= data["knocked"] <= 3
    assert [0 < seconds < 10 for seconds in data["settle_seconds"]] == [True] * 3


def test_solve_gives_the_mean_of_chance_alone(answer, tiny_rules):
    assert answer(f"solve --fresh --rules {tiny_rules}")["mean"] == round(70 / 3, 4)


def test_advise_ranks_every_move(answer):
    moves = answer("advise 11666 --rolls-left 2")["moves"]
    assert moves[0] == {"keep": [6, 6, 6], "expected": pytest.approx(254.60, abs=0.005)}
    assert {"box": "full_house", "expected": pytest.approx(246.42, abs=0.005)} in moves
    assert [move["expected"] for move in moves] == sorted((move["expected"] for move in moves), reverse=True)

    last = answer(f"advise 66661 --rolls-left 1 --card {ALL_BUT_YATZY} --against 212")["moves"]
    expected, win = pytest.approx(212 + 50 / 6, abs=1e-3), pytest.approx(1 / 6 + 5 / 12, abs=1e-5)
    assert last[0] == {"keep": [6, 6, 6, 6], "expected": expected, "win": win}


@pytest.mark.parametrize("dice", ["physics", "random"])
def test_simulate_accounts_for_every_game(answer, tiny_rules, dice):
    line = f"simulate --players ai:expert,ai:novice --games 3 --seed 4 --dice {dice} --rules {tiny_rules}"
    data = answer(line)
    assert [seat["name"] for seat in data["players"]] == ["ai:expert", "ai:novice"]
    assert sum(seat["wins"] for seat in data["players"]) + data["draws"] == 3
    assert all(5 <= seat["mean"] <= 30 for seat in data["players"]) and data == answer(line)


def test_show_gives_the_latest_game(answer, games):
    games.new(thrown(played(new_game("wild", "Ann,小明"), "11123 ones"), "15521").play(Hold(1)))
    assert answer("show") == {
        "rules": "wild",
        "finished": False,
        "turn": 1,
        "rolls_left": 2,
        "dice": [1, 5, 5, 2, "*"],
        "held": [False, True, False, False, False],
        "players": [
            {"name": "Ann", "card": {"ones": 3}, "bonus": 0, "extra": 0, "total": 3},
            {"name": "小明", "card": {}, "bonus": 0, "extra": 0, "total": 0},
        ],
        "rolling": False,
        "hints": 0,
        "clock_left": None,
    }


def test_show_lines_up_wide_names_and_tells_a_draw(yatzy, games):
    games.finish(saved := games.new(duel(players="小明明,Bo")))
    games.new(new_game())
    lines = yatzy(f"show {shlex.quote(str(Home.locate().history / saved.id))}.json").out.splitlines()
    assert (lines[0], lines[-3]) == ("Classic          小明明   Bo", "Total               212  212")
    assert lines[-1] == "A draw: 小明明, Bo."


def test_review_adds_up_for_the_latest_finished_game(answer, games):
    rules = house(remove=[box.id for box in built_in("classic").boxes[:-1]])
    games.finish(games.new(played(new_game(rules, "Ann,Bo"), "11111 chance", "66666 chance")))
    games.new(new_game())
    ann, bo = answer("review")["players"]
    for seat in (ann, bo):
        assert seat["total"] == pytest.approx(seat["par"] + seat["luck"] - seat["lost"], abs=1e-3)
    # With two rolls left, a die is worth 4.25.
    assert (ann["lost"], bo["lost"], bo["mistakes"]) == (16.25, 0, [])
    [mistake] = ann["mistakes"]
    assert (mistake["played"]["box"], mistake["best"]["keep"], mistake["cost"]) == ("chance", [], 16.25)


def test_rules_lists_the_sets_and_tells_of_broken_files(yatzy, answer):
    folder = Home.locate().rules
    folder.mkdir(parents=True)
    (folder / "ours.toml").write_text('based_on = "classic"')
    assert [rules["id"] for rules in answer("rules")["rules"]] == [*BUILT_IN, "ours"]
    (folder / "broken.toml").touch()
    listing = yatzy("rules")
    assert (listing.status, listing.err) == (0, "yatzy: broken.toml: is empty\n")


def test_rules_prints_a_whole_file(yatzy):
    assert from_data(tomllib.loads(yatzy("rules forced").out), "forced") == built_in("forced")


def test_version_and_help(yatzy):
    assert yatzy("--version").out == f"Yatzy {__version__}\n"
    assert "--rolls-left" in yatzy("advise --help").out


def test_the_manuals_commands_are_accepted(yatzy):
    page = (Path(__file__).parents[2] / "docs" / "commands.md").read_text(encoding="utf-8")
    commands = {parse_arguments(shlex.split(line)).command for line in re.findall(r"(?m)^yatzy(.*)", page)}
    assert commands == {None, *re.findall(r"(?m)^    ([a-z-]+) ", yatzy("--help").out)}
