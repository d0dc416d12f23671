from dataclasses import replace

import pytest

from game.rules import PATTERNS, Box, built_in, editing, from_data, to_data
from game.rules.sense import conflicts

CLASSIC, GENERALA = built_in("classic"), built_in("generala")


def ids(rules):
    return [box.id for box in rules.rows]


def test_a_new_box_comes_beside_its_like_with_its_usual_name_and_points():
    rules, box = editing.with_new_box(CLASSIC, "one_pair")
    assert (box, ids(rules)[5:8]) == (
        Box("one_pair", "One Pair", "one_pair", "matching"),
        ["sixes", "one_pair", "three_of_a_kind"],
    )
    assert editing.with_new_box(CLASSIC, "round_run")[1] == Box("straight", "Straight", "round_run", 20)


@pytest.mark.parametrize("pattern", [name for name, pattern in PATTERNS.items() if not pattern.number])
def test_any_hand_can_be_added_again_and_again_to_a_card_with_columns(pattern):
    rules = replace(built_in("triple"), dice=6)
    for _ in range(6):
        rules, _box = editing.with_new_box(rules, pattern)
    assert len({box.id for box in rules.boxes}) == 3 * 19
    assert from_data(to_data(rules), rules.id) == rules


def test_a_box_is_changed_and_moved_in_every_column():
    chance = replace(CLASSIC.rows[-1], plus=5)
    rules = editing.with_box_at(editing.with_box(built_in("triple"), chance), chance, 1)
    assert [(box.id, box.plus) for box in rules.boxes[1::13]] == [
        ("chance", 5),
        ("chance_2", 5),
        ("chance_3", 5),
    ]


def test_taking_a_box_away_frees_the_one_that_needed_it():
    rules = editing.without_box(GENERALA, GENERALA.rows[-2])
    assert (ids(rules)[-2:], rules.rows[-1].needs) == (["four_of_a_kind", "double_generala"], "")


def test_columns_and_forced_order_never_contradict_each_other():
    mixed = editing.with_columns(built_in("forced"), [(1, "down"), (3, "up")])
    assert (mixed.columns, mixed.orders, list(conflicts(mixed))) == ((1, 3), ("down", "up"), [])
    assert editing.with_columns(mixed, [(1, "down")]) == built_in("forced")
