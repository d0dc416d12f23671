import re

import pytest

from game import ai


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
    assert "A wild die shows a star 17%" in notes("wild")
    assert "makes it 0.08% of the time" in notes(cut_down("classic", "yatzy", rolls=1))
    assert "nothing can be thrown again" in notes(cut_down("classic", "yatzy", rolls=1))


def test_the_notes_say_about_where_they_rest_on_an_estimate(estimate_for, classic):
    exact, estimated = (dict(ai.strategy_notes(table)) for table in (classic, estimate_for("classic")))
    adds = float(re.search(r"the bonus adds (\S+) points", exact["The upper bonus"])[1])
    about = float(re.search(r"the bonus adds about (\d+) points", estimated["The upper bonus"])[1])
    assert about == pytest.approx(adds, abs=1)
    assert "the coach suggests “Keep 6 6 6”" in estimated["What to reroll"]


def test_the_notes_follow_six_dice_saved_rolls_columns_and_first_throws(table_for):
    maxi, triple, generala = (
        " ".join(text for _title, text in ai.strategy_notes(table_for(name)))
        for name in ("maxi", "triple", "generala")
    )
    assert "With 4 dice of each number" in maxi
    assert "opens with 1 1 6 6 6 2" in maxi
    assert "pays up to 100; 3 rolls spent on it make it 2.0% of the time" in maxi
    assert "Holding 6 6 6 6 6 with 2 throws left gives 31%" in maxi
    assert re.search("a saved roll is worth about [67] points", maxi)
    assert "For a high sum" not in maxi
    assert "Reach 63 in a column's number boxes" in triple
    assert "With 3 dice of each number" in triple
    assert "Yatzy pays up to 150" in triple
    assert "Four of a Kind pays up to 45" in generala
    assert "pays up to 100" not in generala


def test_without_luck_any_head_start_wins(table_for, cut_down):
    boxes = ("ones", "twos", "threes", "yatzy", "chance")
    table = table_for(cut_down("wild", *boxes, wild_dice=5, starred_faces=(1, 2, 3, 4, 5, 6)))
    assert "wins about 100% of games" in ai.strategy_notes(table)[-1][1]
