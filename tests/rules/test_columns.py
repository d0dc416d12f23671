from dataclasses import replace

import pytest

from game.rules import built_in
from tests.rules.cards import UPPER, card, options
from tests.samples.games import house

TRIPLE = built_in("triple")
ORDERED = {"columns": [1, 1, 1], "column_orders": ["down", "free", "up"]}
FOURS = (4,) * 5


def test_every_column_has_every_box():
    assert [box.id for box in TRIPLE.boxes[::13]] == ["ones", "ones_2", "ones_3"]
    assert options(TRIPLE, "66622", full_house_2=25).keys() == {b.id for b in TRIPLE.boxes} - {"full_house_2"}
    assert replace(TRIPLE, columns=(1,)).boxes == built_in("classic").boxes


def test_a_column_earns_its_own_bonus_before_it_is_multiplied():
    third = card(TRIPLE, **{f"{box}_3": 3 * number for number, box in enumerate(UPPER, 1)})
    assert (TRIPLE.total(third), TRIPLE.bonus(third), TRIPLE.column_bonus(third, 2)) == (
        3 * (63 + 35),
        105,
        35,
    )
    spread = card(TRIPLE, sixes=30, sixes_2=30, sixes_3=30, chance_2=7)
    assert (TRIPLE.total(spread), TRIPLE.bonus(spread)) == (30 + 2 * 37 + 90, 0)


def test_the_bonus_goes_out_of_reach_in_one_column_alone():
    zeros = card(TRIPLE, sixes_2=0, fives_2=0)
    assert [TRIPLE.bonus_in_reach(zeros, column) for column in range(3)] == [True, False, True]


def test_an_ordered_column_offers_its_next_box():
    rules = house(**ORDERED)
    free = {box.id for box in rules.boxes[13:26]}
    assert options(rules, "12345").keys() == {"ones", "chance_3"} | free
    assert options(rules, "12345", ones=1, chance_3=9).keys() == {"twos", "yatzy_3"} | free


def test_forced_order_makes_every_column_run_down():
    assert options(house(based_on="forced", columns=[1, 2]), "12345", ones=1).keys() == {"twos", "ones_2"}


def test_a_box_needs_points_in_its_own_column():
    found = options(house(based_on="generala", columns=[1, 2]), "44444", generala_2=50)
    assert (found["double_generala"], found["double_generala_2"]) == (0, 100)


@pytest.mark.parametrize(("first", "second", "extra"), [(50, None, 0), (0, 0, 0), (0, 50, 100), (50, 0, 100)])
def test_the_extra_bonus_starts_when_no_column_can_take_five_alike(first, second, extra):
    rules = house(columns=[2, 3], extra_bonus=100)
    before = card(rules, yatzy=first, yatzy_2=second)
    assert (
        rules.total(rules.write(before, rules.box_index("fours"), FOURS)) == rules.total(before) + 40 + extra
    )


def test_a_forced_joker_fills_its_own_box_in_every_column_first():
    rules = house(based_on="tournament", columns=[1, 2])
    assert len(options(rules, "44444", yatzy=50)) == 25
    both = {"yatzy": 50, "yatzy_2": 0}
    assert options(rules, "44444", **both) == {"fours": 20, "fours_2": 20}
    assert options(rules, "44444", fours=4, **both) == {"fours_2": 20}
    lower = options(rules, "44444", fours=4, fours_2=8, **both)
    assert (len(lower), lower["large_straight_2"]) == (12, 40)


def test_a_forced_joker_never_breaks_a_columns_order():
    rules = house(based_on="tournament", columns=[1, 1], column_orders=["up", "free"])
    written = {"chance": 9, "yatzy": 50, "yatzy_2": 50, "fours_2": 8}
    found = options(rules, "44444", **written)
    assert "fours" not in found and "ones_2" not in found
    assert (found["large_straight"], found["chance_2"]) == (0, 20)
