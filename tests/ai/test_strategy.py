import re

import pytest

from game import ai
from game.rules import BUILT_IN


def test_the_classic_figures(classic):
    notes = dict(ai.strategy_notes(classic))
    assert "With 3 dice of each number" in notes["The upper bonus"]
    assert "Yatzy pays up to 50; a whole turn spent on it makes it 4.6% of" in notes["The big combinations"]
    assert "opens with 1 1 6 6 6, the best move is “Keep 6 6 6”" in notes["What to reroll"]
    assert "5 or more after the first throw" in notes["What to reroll"]
    assert "Holding 2 3 4 5 with 2 throws left gives 56% for Large Straight." in notes["The odds"]
    assert "20 points wins only about 64%" in notes["Risk late in the game"]


def test_what_the_bonus_adds_is_what_the_rules_lose_without_it(cut_down, table_for):
    boxes = ("fours", "fives", "sixes", "chance")
    table, without = (table_for(cut_down("classic", *boxes, bonus_at=45, bonus_points=n)) for n in (35, 0))
    assert f"adds {table.mean - without.mean:.1f} points" in ai.strategy_notes(table)[0][1]


def test_the_notes_follow_the_rules(table_for, cut_down):
    def notes(rules):
        return " ".join(text for _title, text in ai.strategy_notes(table_for(rules)))

    assert "There is no bonus" in notes("yacht")
    assert "There is no bonus" in notes(cut_down("classic", "ones", "chance"))
    assert "With 2 dice of each number" in notes("forced")
    assert "A joker shows a star 17%" in notes("wild")
    assert "makes it 0.08% of the time" in notes(cut_down("classic", "yatzy", rolls=1))
    assert "nothing can be thrown again" in notes(cut_down("classic", "yatzy", rolls=1))


@pytest.mark.parametrize("rules_id", [name for name in BUILT_IN if name != "mania"])
def test_five_short_notes(table_for, rules_id):
    notes = ai.strategy_notes(table_for(rules_id))
    assert [len(re.findall(r"\.(?: |$)", text)) in (2, 3) for _title, text in notes] == [True] * 5


def test_without_luck_any_head_start_wins(table_for, cut_down):
    boxes = ("ones", "twos", "threes", "yatzy", "chance")
    table = table_for(cut_down("wild", *boxes, wild_dice=5, starred_faces=(1, 2, 3, 4, 5, 6)))
    assert "wins about 100% of games" in ai.strategy_notes(table)[-1][1]
