import pytest

from game.rules import PATTERNS, built_in
from game.rules.explanation import special_rules
from game.rules.wording import (
    box_conditions,
    box_pays,
    cell_name,
    column_name,
    hand_name,
    restriction,
    rules_description,
)
from tests.rules.cards import card
from tests.samples.games import house

ORDERED = {"columns": [1, 1, 1], "column_orders": ["down", "free", "up"]}


@pytest.mark.parametrize(
    ("changes", "said", "unsaid"),
    [
        ({"rolls": 4, "clock": 20}, ["5 dice up to 4 times", "20 s"], ["saved", "column"]),
        ({"extra_bonus": 70, "bonus": {"at": 60}}, ["Five alike earn 70 extra", "60 or more"], ["joker"]),
        ({"wild": {"dice": 1, "faces": [1, 2]}}, ["1 die is wild", "in place of 1, 2"], ["joker"]),
        ({"based_on": "maxi", "joker": "forced"}, ["6 dice", "are saved", "Six alike are a joker"], ["ive"]),
        ({"based_on": "generala"}, ["Five alike on a turn's first throw win"], ["bonus"]),
        ({"based_on": "generala", "dice": 6}, ["Six alike on a turn's first throw win"], ["Five"]),
        ({"based_on": "triple", "extra_bonus": 5}, ["×1, ×2, ×3", "that column's sum", "every column"], []),
        (ORDERED, ["Column 1 is written from top", "Column 3 is written from bottom"], ["Column 2", "×"]),
        ({"columns": [2], "column_orders": ["up"]}, ["2 times its sum", "from bottom to top"], ["olumn"]),
    ],
)
def test_the_explanation_says_what_holds_and_no_more(changes, said, unsaid):
    words = " ".join(special_rules(house(**changes)))
    assert [fact for fact in said + unsaid if fact in words] == said


def test_a_box_says_what_it_takes_and_pays():
    rules = house(
        based_on="generala", boxes={"full_house": {"points": "all", "plus": 20}, "generala": {"plus": 5}}
    )
    full_house, generala, double = map(rules.box_index, ("full_house", "generala", "double_generala"))
    assert hand_name(rules.boxes[full_house].pattern) == "Three alike and a pair"
    assert [box_pays(rules.boxes[box]) for box in (full_house, generala)] == [
        "sum of all dice + 20",
        "55 points",
    ]
    assert [box_conditions(rules, box) for box in (full_house, generala, double)] == [
        "5 more on a turn's first throw.",
        "",
        "Scores only once Generala holds points.",
    ]


def test_each_pattern_has_its_own_words_and_an_example_that_makes_it():
    assert len(set(map(hand_name, PATTERNS))) == len(PATTERNS)
    for pattern in PATTERNS.values():
        assert sorted(pattern.find(pattern.example)) == sorted(pattern.example)


@pytest.mark.parametrize(
    ("changes", "names"),
    [
        ({"columns": [1, 2, 3]}, ["×1", "×2", "×3"]),
        (ORDERED, ["↓", "↑↓", "↑"]),
        ({"columns": [1, 1]}, ["1", "2"]),
        ({"columns": [1, 2], "forced_order": True}, ["↓×1", "↓×2"]),
        ({"columns": [2, 2]}, ["1 ×2", "2 ×2"]),
    ],
)
def test_the_columns_headings_tell_them_apart(changes, names):
    assert [column_name(house(**changes), column) for column in range(len(names))] == names


def test_a_box_is_named_with_its_column_only_where_there_are_several():
    assert (cell_name(built_in("classic"), 1), cell_name(built_in("triple"), 14)) == (
        "Twos",
        "Twos (column 2)",
    )


def test_rules_with_no_description_are_summed_up():
    words = rules_description(house(based_on="maxi", columns=[1, 2]))
    assert words == "20 boxes, 2 columns, 6 dice, 3 rolls, saved rolls, +100 at 84."


def test_a_joker_is_promised_full_scores_only_when_it_gets_them():
    rules = house(based_on="tournament", columns=[1, 1], column_orders=["up", "free"])
    written = card(rules, chance=9, yatzy=50, yatzy_2=50, fours_2=8)
    assert restriction(rules, written, (4,) * 5) == "Joker: these dice must go in a lower box."
    assert restriction(rules, written, (1, 2, 3, 4, 5)) == ""
    tournament = built_in("tournament")
    assert "score in full" in restriction(tournament, card(tournament, yatzy=0, fours=8), (4,) * 5)
