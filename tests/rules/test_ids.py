"""A player's file may have had an id before a built-in set took it."""

import pytest

from game.rules import (
    BUILT_IN,
    BUILT_IN_KEYS,
    built_in,
    find_rules,
    from_data,
    is_built_in,
    rules_key,
    to_data,
)

OUR_CLUB = 'based_on = "classic"\nrolls = 5'


def test_a_house_file_never_takes_one_of_the_first_ids(load, tmp_path):
    assert load(OUR_CLUB, "classic.toml").id == "my_classic"
    assert (find_rules("classic", tmp_path).rolls, find_rules("my_classic", tmp_path).rolls) == (3, 5)


def test_a_players_club_keeps_its_id_and_the_built_in_one_can_be_played(load, tmp_path):
    assert find_rules("club", tmp_path) == built_in("club")
    ours = load(OUR_CLUB, "Club.toml")
    assert (find_rules("club", tmp_path), ours.id, rules_key(ours), is_built_in(ours)) == (
        ours,
        "club",
        "club",
        False,
    )
    assert find_rules(rules_key(built_in("club")), tmp_path) == built_in("club")
    assert load('based_on = "club"').rolls == 5
    assert load('based_on = "builtin:club"').boxes == built_in("club").boxes


def test_a_file_that_is_based_on_its_own_id_builds_on_the_built_in_set(load):
    finnish = load('based_on = "maxi"\nsaved_rolls = false', "maxi.toml")
    assert (finnish.dice, finnish.saved_rolls, is_built_in(finnish)) == (6, False, False)


@pytest.mark.parametrize(("rules_id", "key"), list(zip(BUILT_IN, BUILT_IN_KEYS, strict=True)))
def test_the_copy_in_a_saved_game_still_counts_as_built_in(rules_id, key):
    copy = from_data(to_data(built_in(rules_id)) | {"description": "As it once read"}, rules_id)
    assert (rules_key(copy), find_rules(key)) == (key, built_in(rules_id))
