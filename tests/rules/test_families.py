"""German, Club Yacht, Generala and Maxi, and the keys that they brought."""

from itertools import combinations, combinations_with_replacement

import pytest

from game.rules import NUMBERS, STAR, built_in, usual_rules
from tests.rules.cards import UPPER, card, options
from tests.samples.games import house

GENERALA, MAXI = built_in("generala"), built_in("maxi")


def text(dice):
    return "".join(map(str, dice))


@pytest.mark.parametrize(
    ("rules", "dice", "scores"),
    [
        ("generala", "34561", {"straight": 20}),
        ("generala", "12345", {"straight": 20}),
        ("generala", "23456", {"straight": 20}),
        ("generala", "12456", {"straight": 0}),
        ("generala", "44444", {"generala": 50, "double_generala": 0, "four_of_a_kind": 40, "full_house": 0}),
        ("generala", "44422", {"full_house": 30, "four_of_a_kind": 0}),
        ("maxi", "225566", {"three_pairs": 26, "two_pairs": 22}),
        ("maxi", "444422", {"tower": 20, "full_house": 16, "three_pairs": 0, "villa": 0}),
        ("maxi", "123456", {"small_straight": 15, "large_straight": 20, "full_straight": 21}),
        ("club", "33333", {"full_house": 15, "four_of_a_kind": 15, "yatzy": 50}),
        ("club", "66622", {"full_house": 22, "four_of_a_kind": 0}),
        ("club", "23456", {"small_straight": 15, "large_straight": 30}),
    ],
)
def test_a_hand_scores(rules, dice, scores):
    assert options(built_in(rules), dice).items() >= scores.items()


def maxi_by_the_book(dice):
    """Tries every choice of dice, with none of the game's code."""
    picks = [pick for size in range(2, 7) for pick in combinations(dice, size)]

    def best(*shape):
        return max((sum(p) for p in picks if sorted(map(p.count, set(p))) == list(shape)), default=0)

    return {name: n * dice.count(n) for n, name in enumerate(UPPER, 1)} | {
        "one_pair": best(2),
        "two_pairs": best(2, 2),
        "three_pairs": best(2, 2, 2),
        "three_of_a_kind": best(3),
        "four_of_a_kind": best(4),
        "five_of_a_kind": best(5),
        "small_straight": 15 * ((1, 2, 3, 4, 5) in picks),
        "large_straight": 20 * ((2, 3, 4, 5, 6) in picks),
        "full_straight": 21 * (NUMBERS in picks),
        "full_house": best(2, 3),
        "villa": best(3, 3),
        "tower": best(2, 4),
        "chance": sum(dice),
        "yatzy": 100 * (len(set(dice)) == 1),
    }


def test_every_roll_of_maxi_in_every_box_in_the_cards_order():
    for dice in combinations_with_replacement(NUMBERS, 6):
        assert list(options(MAXI, text(dice[::-1])).items()) == list(maxi_by_the_book(dice).items())


def test_the_sixth_die_can_be_wild():
    rules = house(based_on="maxi", wild={"dice": 1})
    assert rules.values_of((1,) * 6) == (1, 1, 1, 1, 1, STAR)
    for dice in combinations_with_replacement((1, 2, 5, 6), 5):
        readings = [maxi_by_the_book(tuple(sorted((*dice, star)))) for star in NUMBERS]
        assert options(rules, text(dice) + "*") == {box: max(r[box] for r in readings) for box in readings[0]}


def test_maxis_bonus_is_100_at_84_and_the_finnish_one_50_at_75():
    finnish = house(based_on="maxi", saved_rolls=False, bonus={"at": 75, "points": 50})
    totals = [
        rules.total(card(rules, sixes=upper)) for rules in (MAXI, finnish) for upper in (74, 75, 83, 84)
    ]
    assert totals == [74, 75, 83, 184, 74, 125, 133, 134]


@pytest.mark.parametrize(
    ("dice", "box", "points"),
    [
        ("34561", "straight", 25),
        ("44422", "full_house", 35),
        ("44442", "four_of_a_kind", 45),
        ("44444", "generala", 50),
        ("44421", "full_house", 0),
        ("44421", "fours", 12),
    ],
)
def test_a_first_throw_earns_more_when_it_makes_the_hand(dice, box, points):
    assert options(GENERALA, dice, first_throw=True)[box] == points


@pytest.mark.parametrize(("written", "points"), [({}, 0), ({"generala": 0}, 0), ({"generala": 50}, 100)])
def test_double_generala_needs_points_in_generala(written, points):
    box = GENERALA.box_index("double_generala")
    assert options(GENERALA, "44444", **written)["double_generala"] == points
    assert GENERALA.write(card(GENERALA, **written), box, (4,) * 5).scores[box] == points


def test_plus_comes_on_top_of_a_made_hand():
    rules = house(boxes={"full_house": {"points": "all", "plus": 20, "first_throw_plus": 3}})
    assert [options(rules, dice)["full_house"] for dice in ("66622", "66621")] == [42, 0]
    assert options(rules, "66622", first_throw=True)["full_house"] == 45


def test_the_bonus_is_out_of_reach_when_it_rests_on_a_box_that_stays_locked():
    rules = house(bonus={"at": 80}, boxes={"sixes": {"needs": "yatzy"}})
    assert [rules.bonus_in_reach(card(rules, yatzy=points)) for points in (None, 50, 0)] == [
        True,
        True,
        False,
    ]


def test_the_german_extra_comes_with_no_joker():
    rules = built_in("german")
    assert [rules.extra(card(rules, yatzy=points), (4,) * 5) for points in (None, 0, 50)] == [0, 0, 50]
    assert options(rules, "44444", yatzy=50, fours=8)["full_house"] == 0


def test_on_a_card_with_a_box_for_six_alike_the_extra_and_the_joker_take_six():
    rules = house(based_on="maxi", extra_bonus=100, joker="free")
    written = {"yatzy": 100, "five_of_a_kind": 20, "fours": 12}
    assert [rules.extra(card(rules, **written), dice) for dice in ((4,) * 6, (4,) * 5 + (1,))] == [100, 0]
    joker = options(rules, "444444", **written)
    assert [joker[box] for box in ("two_pairs", "full_house", "villa", "full_straight")] == [16, 20, 24, 21]
    assert options(rules, "444441", **written)["full_straight"] == 0


def test_five_of_six_dice_are_five_alike_on_a_classic_card():
    rules = house(based_on="tournament", dice=6)
    assert options(rules, "444441", yatzy=50) == {"fours": 20}
    assert rules.extra(card(rules, yatzy=50), (4, 4, 4, 4, 4, 1)) == 100


def test_four_alike_are_two_pairs_only_when_that_scores_more():
    rules = house(based_on="maxi", four_alike_is_two_pairs=True)
    assert [options(rules, dice)["two_pairs"] for dice in ("666622", "222266")] == [24, 16]


@pytest.mark.parametrize(
    ("country", "rules_id"),
    [("SE", "scandinavian"), ("de", "german"), ("AR", "generala"), ("JP", "club"), ("US", "tournament")]
    + [(unknown, "classic") for unknown in ("", "ZZ", "E S")],
)
def test_a_country_has_its_usual_rules(country, rules_id):
    assert usual_rules(country).id == rules_id
