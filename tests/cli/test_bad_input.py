import pytest

from game.store import Home
from tests.samples.games import new_game

FULL_YACHT = (
    "ones=0,twos=0,threes=0,fours=0,fives=0,sixes=0,four_of_a_kind=0,full_house=0,"
    "small_straight=0,large_straight=0,yatzy=0,chance=5"
)
REFUSED = [
    ("scroe 12345", "did you mean 'score'?"),
    ("--rules wild scroe 12345", "no command 'scroe'; did you mean 'score'?"),
    ("banana", "no command 'banana' (score, "),
    ("score 12345 --json=1", "--json takes no value"),
    ("show -1.json", "yatzy: -1.json: can't be read"),
    ("throw --count -5", "not '-5'"),
    ("score 12345 --colour", "takes no '--colour'; see"),
    ("--players ai:x", "no opponent 'ai:x' (ai:careful, "),
    ("--players \u200b", "name is empty"),
    ("--players Otto,Otto\u200b", "two players are named 'Otto'"),
    ("score", "'yatzy score' needs DICE"),
    ("throw --count", "--count needs a value"),
    ("--json score 12345", "'--json' goes after 'yatzy score'"),
    ("score 1234", "5 dice are needed, not 4"),
    ("score 12347", "not '7'"),
    ("score 1234*", "no wild dice"),
    ("score *2345 --rules wild", "die 1 is not wild"),
    ("score 23451 --rules wild", "star in place of 1"),
    ("score 12345 --rules clasic", "did you mean 'classic'?"),
    ("score 12345 --rules gone.toml", "there is no file 'gone.toml'"),
    ("score 12345 --rules .", "is not a file"),
    ("score 12345 --rules " + "x" * 5000, "is not known"),
    ("score 12345 --card twos=7", "twos=7 is impossible; it can hold 0, 2, 4, 6, 8, 10"),
    ("score 12345 --card chance=0", "the nearest it can hold are 5, 6"),
    ("score 12345 --card full_house=24", "it can hold 0, 25"),
    ("score 12345 --card full_house=10 --rules scandinavian", "full_house=10 is impossible"),
    ("score 12345 --card chance=6 --rules wild", "chance=6 is impossible"),
    ("score 12345 --card yatzy=0,ones=5,extra=100 --rules tournament", "extra=100 is impossible"),
    ("score 12345 --card twos=2 --rules forced", "ones is still open"),
    ("score 12345 --card ones=1 --card ones=2", "given twice"),
    ("score 12345 --card once=1", "did you mean 'ones'?"),
    ("score 12345 --card ones", "a box and its score"),
    ("score 12345 --card ones=-1", "whole number"),
    (f"score 12345 --rules yacht --card {FULL_YACHT}", "the game is over"),
    ("score 12345 --crad x", "takes no '--crad'"),
    ("score 12345 --rule wild", "did you mean '--rules'?"),
    ("score" + " 1" * 200, "more than 100 arguments"),
    ("--size 800x600 score 12345", "takes no '--size'"),
    ("show --rules wild", "takes no '--rules'"),
    ("throw --count 0", "from 1 to 100000"),
    ("throw --count 100001", "from 1 to 100000"),
    ("throw --count " + "9" * 5000, "from 1 to 100000"),
    ("throw --strength nan", "from 0 to 1"),
    ("throw --strength 1.5", "from 0 to 1"),
    ("throw --seed -1", "--seed must be"),
    ("advise 12345", "--rolls-left"),
    ("advise 12345 --rolls-left 3", "from 0 to 2"),
    ("advise 12345 --rolls-left 1 --against 99999999", "from 0 to 10000000"),
    ("simulate", "needs --players"),
    ("simulate --players Ann,ai:expert", "not 'Ann'"),
    ("simulate --players ai:expert --games 1e9", "from 1 to 1000000"),
    ("simulate --players ai:expert --dice loaded", "'loaded' is not known"),
    ("show", "no saved game"),
    ("show gone.json", "gone.json: can't be read"),
    ("review", "no finished game"),
    ("--players Ann,ai:exprt", "did you mean 'ai:expert'?"),
    ("--players ''", "name is empty"),
    ("score -1,2,3,4,5", "a die shows 1 to 6"),
    ("--players a,b,c,d,e,f,g", "1 to 6 players"),
    ("--size 10x10", "from 480 to 8192"),
    ("--continue --players Ann", "--continue takes"),
    ("'\x1b[2J\nx'", "no command '[2J x'"),
]


@pytest.mark.parametrize(("line", "cause"), REFUSED, ids=[line[:50] for line, _ in REFUSED])
def test_bad_input_gets_one_line_and_status_2(yatzy, line, cause):
    result = yatzy(line)
    [message] = result.err.splitlines()
    assert (result.status, result.out) == (2, "")
    assert cause in message and len(message) < 300


def test_an_unfinished_game_has_no_review(yatzy, games, monkeypatch):
    saved = games.new(new_game())
    monkeypatch.chdir(Home.locate().games)
    assert "not finished" in yatzy(f"review {saved.id}.json").err


def test_a_damaged_only_save_is_told_in_the_same_line(yatzy, games):
    (Home.locate().games / f"{games.new(new_game()).id}.json").write_text("{")
    result = yatzy("show --json")
    [message] = result.err.splitlines()
    assert result.status == 2 and "set aside" in message


def test_a_notice_leaves_the_json_alone(yatzy):
    Home.locate().folder.mkdir()
    Home.locate().settings.write_text("{")
    result = yatzy("score 11111 --rules forced --json")
    assert (result.status, result.out) == (0, '{"boxes": {"ones": 5}, "extra": 0}\n')
    assert "set aside" in result.err
