import random
from typing import get_args

import pytest

from game.match import banter
from game.match.banter import LINES, Banter, Occasion, mood_for
from game.match.cast import CAST, MOODS

OCCASIONS = get_args(Occasion)
EVERY_LINE = [line for script in LINES.values() for lines in script.values() for line in lines]


def until_silent(talk, level, occasion):
    return list(iter(lambda: talk.remark(level, occasion), None))


def test_each_level_has_a_short_name_of_its_own():
    assert list(CAST) == ["novice", "casual", "expert", "champion"]
    names = {character.name for character in CAST.values()}
    assert len(names) == 4
    assert max(map(len, names)) <= 6


def test_lines_fit_a_speech_bubble_and_none_is_shared():
    assert [line for line in EVERY_LINE if len(line) > 40] == []
    assert len(set(EVERY_LINE)) == len(EVERY_LINE)


def test_no_line_names_a_box_since_rule_sets_rename_them():
    names = ("yatzy", "yahtzee", "yacht", "of a kind", "straight", "full house")
    assert [line for line in EVERY_LINE if any(name in line.lower() for name in names)] == []


@pytest.mark.parametrize("level", CAST)
def test_every_line_is_said_once_and_then_the_opponent_is_silent(level):
    talk = Banter(random.Random(1))
    for occasion in OCCASIONS:
        said = until_silent(talk, level, occasion)
        assert sorted(said) == sorted(LINES[level][occasion])
        assert len(said) >= (5 if occasion.endswith(("great", "terrible")) else 2)


def test_a_new_game_restarts_an_exhausted_occasion_with_the_oldest_line():
    talk = Banter(random.Random(2))
    said = until_silent(talk, "casual", "own_great")
    talk.new_game()
    assert until_silent(talk, "casual", "own_great") == said


def test_a_new_game_repeats_nothing_while_fresh_lines_remain():
    talk = Banter(random.Random(3))
    first = talk.remark("expert", "your_great")
    talk.new_game()
    assert set(until_silent(talk, "expert", "your_great")) == set(LINES["expert"]["your_great"]) - {first}


def test_the_order_follows_the_seed():
    openers = {Banter(random.Random(seed)).remark("novice", "greeting") for seed in range(30)}
    assert openers == set(LINES["novice"]["greeting"])


def test_remarks_are_translated_when_said(monkeypatch):
    talk = Banter(random.Random(4))
    monkeypatch.setattr(banter, "_", str.upper)
    assert talk.remark("champion", "won") in {line.upper() for line in LINES["champion"]["won"]}


def test_moods_suit_the_occasion():
    assert {mood_for(occasion) for occasion in OCCASIONS} <= set(MOODS)
    assert [mood_for(occasion) for occasion in ("won", "lost", "draw")] == ["happy", "sad", "calm"]
