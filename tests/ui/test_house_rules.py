"""The house-rules editor."""

from dataclasses import replace

import pytest

from game.rules import PATTERNS, Box, built_in, house_rules, limits
from game.store import Home, save_house_rules
from tests.ui.menus import Menus, tile, write_rules

TURNS, BONUSES, BOXES, COLUMNS = range(4)
BACK = 0.1  # where a click steps a stepper back


def saved():
    return list(house_rules(Home.locate().rules).found.values())


@pytest.fixture
def edit(fonts):
    def edit(rules_id, tab=TURNS):
        menus = Menus(fonts, last_rules=rules_id, rules_chosen=True)
        menus.click("custom", "edit")
        menus.tab(tab)
        return menus

    return edit


def test_the_new_keys_are_saved_and_played(edit):
    menus = edit("classic")
    menus.click("dice", "saved_rolls", "first_throw_wins")
    menus.tab(COLUMNS)
    menus.click("columns", "columns", "order:0", "order:2", "order:2", "times:1", "save", "start")
    [rules] = saved()
    assert (rules.dice, rules.saved_rolls, rules.first_throw_wins) == (6, True, True)
    assert (rules.columns, rules.orders, menus.started[0]) == ((1, 2, 1), ("down", "free", "up"), rules)


def test_finnish_maxi_can_be_made(edit):
    menus = edit("maxi")
    menus.click("saved_rolls")
    menus.tab(BONUSES)
    menus.click("bonus.at", *["bonus.points"] * 3, across=BACK)
    menus.click("save")
    changes = {"saved_rolls": False, "bonus_at": 75, "bonus_points": 50}
    assert saved() == [replace(built_in("maxi"), id="our_rules", name="Our rules", description="", **changes)]


def test_a_box_is_added_named_paid_and_moved_and_another_taken_off(edit):
    menus = edit("classic", BOXES)
    menus.click("add", "hand:round_run")
    menus.type("name", "Escalera")
    menus.click(*(f"boxes.straight.{key}" for key in ("points", "plus", "plus", "first_throw_plus", "needs")))
    menus.click("order", "back", "box:ones", "back", "box:twos", "remove", "save")
    [rules] = saved()
    assert rules.rows[-1] == Box("straight", "Escalera", "round_run", 21, 2, 1, "ones")
    assert [box.name for box in rules.rows[:2]] == ["Ones", "Threes"]


def test_every_hand_is_offered_that_the_dice_can_make_and_the_card_can_take(edit):
    def offered(rules_id):
        menus = edit(rules_id, BOXES)
        menus.click("add")
        return {key.removeprefix("hand:") for key in menus.keys} - {"back"}

    write_rules("bare", "dice = 6\n[boxes.ones]")
    assert offered("bare") == PATTERNS.keys() - {"ones"}
    of_six = {"three_pairs", "two_triples", "four_and_two", "six_of_a_kind", "one_to_six"}
    assert offered("maxi") - offered("classic") == of_six


def test_a_card_keeps_one_box_and_takes_no_more_than_the_limit(edit):
    write_rules("one", "[boxes.chance]")
    write_rules("full", "".join(f'boxes.b{n}.pattern = "any"\n' for n in range(limits.MAX_BOXES)))
    menus = edit("one", BOXES)
    menus.click("box:chance")
    assert "remove" not in menus.keys and "add" not in edit("full", BOXES).keys


@pytest.mark.parametrize(
    ("rules_id", "tab", "keys", "reason"),
    [
        ("maxi", TURNS, ["dice"], "Three Pairs takes six dice"),
        ("maxi", TURNS, ["rolls"] * 3, "leaves none to save"),
        ("generala", COLUMNS, ["order:0"] * 2, "written before Generala"),
        ("german", BOXES, ["box:yatzy", "remove"], "need a box for five alike"),
        ("classic", BOXES, ["box:ones", "boxes.ones.pattern", "back"], "only one box may count"),
        ("generala", BOXES, ["box:generala", *["boxes.generala.needs"] * 10, "back"], "back to itself"),
    ],
)
def test_nonsense_is_named_at_once_and_cannot_be_saved(edit, rules_id, tab, keys, reason):
    menus = edit(rules_id, tab)
    menus.click(*keys)
    assert reason in menus.words and "save" not in menus.keys
    assert (menus.faults(), menus.notices) == ([], [])


def test_mended_nonsense_can_be_saved(edit):
    menus = edit("maxi")
    menus.click("rolls", "rolls", across=BACK)
    menus.click("saved_rolls", "save")
    assert [(rules.rolls, rules.saved_rolls) for rules in saved()] == [(1, False)]


def test_a_taken_name_is_refused_and_saved_rules_are_replaced_only_when_asked(edit):
    write_rules("mine", 'name = "Our rules"\nbased_on = "yacht"')
    menus = edit("yacht")
    assert "Our rules 2" in menus.words
    for name in ("Yacht", "our rules"):
        menus.click("rolls")
        menus.type("name", name)
        menus.click("save")
        assert f"The name {name} is taken" in menus.words and menus.notices == []
    menus.click("clock")
    menus.type("name", "Sunday")
    menus.click("save")
    assert "Your own" in menus.words and "Sunday" in menus.words
    menus.click(tile("yacht"), "edit")
    menus.type("name", "Sunday")
    menus.click("save")
    assert [rules.rolls for rules in saved()] == [3, 5]
    menus.click("replace")
    assert [rules.rolls for rules in saved()] == [3, 3]


def test_rules_that_had_a_new_sets_name_first_can_still_be_changed(edit):
    save_house_rules(Home.locate(), replace(built_in("classic"), name="Triple", description=""))
    menus = edit(saved()[0].id)
    menus.click("rolls", "save")
    assert [(rules.name, rules.rolls) for rules in saved()] == [("Triple", 4)]


@pytest.mark.parametrize("has_dependant", [False, True])
def test_deleting_asks_first_and_warns_of_files_that_are_based_on_the_rules(edit, has_dependant):
    path = save_house_rules(Home.locate(), replace(built_in("yacht"), name="Sunday", description=""))
    write_rules("monday", f'based_on = "{"sunday" if has_dependant else "yacht"}"')
    menus = edit("sunday")
    menus.click("doom")
    assert "Delete Sunday?" in menus.words and path.exists()
    assert ("monday.toml is based on these rules" in menus.words) == has_dependant
    menus.click("delete:rules")
    assert [each.name for each in path.parent.glob("*.toml")] == ["monday.toml"]


def test_a_box_is_changed_with_the_keys_alone(edit):
    menus = edit("classic")
    menus.press("arrow_right", "arrow_right", "arrow_down", "arrow_down", "enter")
    assert "Change a box" in menus.words
    menus.press(*["arrow_down"] * 4, "arrow_right", "escape")
    menus.click("save")
    assert saved()[0].rows[0] == Box("ones", "Ones", "ones", "matching", plus=1)
