from itertools import combinations_with_replacement, product

import pytest

from game.rules import BUILT_IN, NUMBERS, STAR, built_in, parse_dice
from game.rules.wording import restriction
from game.text import BadInput
from tests.rules.cards import UPPER, card, options
from tests.samples.games import house

ROLLS = list(combinations_with_replacement(NUMBERS, 5))


@pytest.mark.parametrize(
    ("rules", "box", "dice", "points"),
    [
        ("classic", "ones", "15523", 1),
        ("classic", "fives", "15523", 10),
        ("classic", "small_straight", "12334", 30),
        ("classic", "small_straight", "12346", 30),
        ("classic", "small_straight", "13456", 30),
        ("classic", "small_straight", "23456", 30),
        ("classic", "small_straight", "12356", 0),
        ("classic", "three_of_a_kind", "55521", 18),
        ("strict", "three_of_a_kind", "55521", 15),
        ("scandinavian", "three_of_a_kind", "55521", 15),
        ("strict", "four_of_a_kind", "33333", 12),
        ("classic", "full_house", "14444", 0),
        ("classic", "full_house", "33333", 0),
        ("scandinavian", "full_house", "33333", 0),
        ("scandinavian", "two_pairs", "55551", 0),
        ("scandinavian", "two_pairs", "33555", 16),
        ("scandinavian", "one_pair", "33555", 10),
        ("wild", "yatzy", "444**", 50),
        ("wild", "large_straight", "135**", 40),
        ("wild", "large_straight", "116**", 0),
        ("wild", "four_of_a_kind", "222**", 14),
        ("wild", "full_house", "123**", 0),
        ("wild", "full_house", "1223*", 0),
        ("wild", "full_house", "1122*", 25),
        ("wild", "ones", "2345*", 1),
        ("wild", "chance", "111**", 15),
    ],
)
def test_a_box_scores(rules, box, dice, points):
    assert options(built_in(rules), dice)[box] == points


def by_the_book(rules_id, dice):
    """The table of rules once more, written with none of the game's code."""
    total, shown = sum(dice), set(dice)
    house_shape = sorted(map(dice.count, shown)) == [2, 3]
    pairs = [n for n in shown if dice.count(n) >= 2]
    one, three, four = (
        max([n * size for n in shown if dice.count(n) >= size], default=0) for size in (2, 3, 4)
    )
    low, high = shown == {1, 2, 3, 4, 5}, shown == {2, 3, 4, 5, 6}
    run = any(set(range(start, start + 4)) <= shown for start in (1, 2, 3))
    boxes = ("three_of_a_kind", "four_of_a_kind", "full_house", "small_straight", "large_straight")
    lower = {
        "classic": (total * bool(three), total * bool(four), 25 * house_shape, 30 * run, 40 * (low or high)),
        "strict": (three, four, 25 * house_shape, 30 * low, 40 * high),
        "scandinavian": (three, four, total * house_shape, 15 * low, 20 * high),
        "yacht": (None, four, total * house_shape, 30 * low, 30 * high),
    }[rules_id]
    scores = {name: n * dice.count(n) for n, name in enumerate(UPPER, 1)}
    scores |= {box: points for box, points in zip(boxes, lower, strict=True) if points is not None}
    if rules_id == "scandinavian":
        scores |= {"one_pair": one, "two_pairs": 2 * sum(pairs) * (len(pairs) == 2)}
    return scores | {"yatzy": 50 * (len(shown) == 1), "chance": total}


@pytest.mark.parametrize("rules_id", ["classic", "strict", "scandinavian", "yacht"])
def test_every_roll_in_every_box(rules_id):
    for dice in ROLLS:
        assert options(built_in(rules_id), "".join(map(str, dice[::-1]))) == by_the_book(rules_id, dice)


def test_a_star_takes_the_best_number_for_each_box():
    for dice in combinations_with_replacement(NUMBERS, 3):
        readings = [by_the_book("classic", dice + stars) for stars in product(NUMBERS, repeat=2)]
        best = {box: max(reading[box] for reading in readings) for box in readings[0]}
        assert options(built_in("wild"), "".join(map(str, dice)) + "**") == best


def test_only_the_last_dice_have_stars():
    wild = built_in("wild")
    assert wild.values_of((1, 1, 1, 1, 2)) == (1, 1, 1, STAR, 2)
    assert wild.stars_stand_for(wild.box_index("large_straight"), parse_dice("135**")) == (2, 4)
    assert house(wild={"dice": 2, "faces": list(NUMBERS)}).values_of((1, 2, 3, 4, 5)) == (1, 2, 3, STAR, STAR)


@pytest.mark.parametrize(
    ("rules_id", "at", "bonus"),
    [("classic", 63, 35), ("strict", 63, 35), ("scandinavian", 63, 50), ("forced", 42, 50), ("yacht", 63, 0)],
)
def test_the_bonus_starts_at_its_threshold(rules_id, at, bonus):
    rules = built_in(rules_id)
    assert rules.total(card(rules, sixes=at - 1, chance=20)) == at + 19
    assert rules.total(card(rules, sixes=at, chance=20)) == at + 20 + bonus


def test_the_bonus_goes_out_of_reach():
    rules = built_in("classic")
    assert rules.bonus_in_reach(card(rules, sixes=0, fives=15, ones=3))
    assert not rules.bonus_in_reach(card(rules, sixes=0, fives=15, ones=2))


def test_cards_have_their_length_and_order():
    lengths = {
        "scandinavian": 15,
        "forced": 15,
        "yacht": 12,
        "club": 12,
        "generala": 11,
        "triple": 39,
        "maxi": 20,
    }
    assert [len(built_in(r).boxes) for r in BUILT_IN] == [lengths.get(r, 13) for r in BUILT_IN]
    assert " ".join(box.id for box in built_in("scandinavian").boxes[6:]) == (
        "one_pair two_pairs three_of_a_kind four_of_a_kind small_straight large_straight "
        "full_house chance yatzy"
    )


def test_a_forced_joker_goes_in_its_own_open_box_with_the_extra():
    rules = built_in("tournament")
    assert options(rules, "44444", yatzy=50) == {"fours": 20}
    assert rules.total(rules.write(card(rules, yatzy=50), 3, (4,) * 5)) == 170
    assert "Fours" in restriction(rules, card(rules, yatzy=50), (4,) * 5)


def test_a_forced_joker_scores_lower_boxes_in_full_and_a_zero_earns_no_extra():
    rules = built_in("tournament")
    assert options(rules, "44444", yatzy=0, fours=8) == {
        "three_of_a_kind": 20,
        "four_of_a_kind": 20,
        "full_house": 25,
        "small_straight": 30,
        "large_straight": 40,
        "chance": 20,
    }
    assert rules.extra(card(rules, yatzy=0, fours=8), (4,) * 5) == 0


def test_a_forced_joker_with_no_lower_box_takes_a_zero():
    rules = built_in("tournament")
    written = {box.id: 50 for box in rules.boxes if box.id not in ("ones", "twos")}
    assert options(rules, "44444", **written) == {"ones": 0, "twos": 0}
    assert rules.extra(card(rules, **written), (4,) * 5) == 100


def test_the_first_five_alike_is_no_joker():
    assert options(built_in("tournament"), "44444", fours=8) == options(built_in("classic"), "44444", fours=8)


def test_a_free_joker_goes_anywhere_and_scores_in_full_once_its_box_is_written():
    rules = house(joker="free")
    before, after = options(rules, "44444", yatzy=50), options(rules, "44444", yatzy=50, fours=8)
    assert (len(before), before["large_straight"]) == (12, 0)
    assert (len(after), after["large_straight"], after["ones"]) == (11, 40, 0)
    assert rules.extra(card(rules, yatzy=50), (4,) * 5) == 0


def test_the_extra_bonus_needs_no_joker():
    rules = house(extra_bonus=60)
    assert rules.extra(card(rules, yatzy=50, fours=8), (4,) * 5) == 60
    assert options(rules, "44444", yatzy=50, fours=8)["full_house"] == 0


def test_lenient_hands():
    rules = house(based_on="scandinavian", five_alike_is_full_house=True, four_alike_is_two_pairs=True)
    assert options(rules, "33333")["full_house"] == 15
    assert options(rules, "33331")["full_house"] == 0
    assert options(rules, "55551")["two_pairs"] == 20
    assert options(rules, "55521")["two_pairs"] == 0


def test_odd_and_even_hands():
    rules = house(boxes={"all_odd": {}, "all_even": {"points": 20}})
    assert [options(rules, dice)["all_odd"] for dice in ("13355", "13356")] == [17, 0]
    assert [options(rules, dice)["all_even"] for dice in ("22466", "12466")] == [20, 0]


def test_forced_order_offers_one_box():
    assert options(built_in("forced"), "66662", ones=1) == {"twos": 2}


@pytest.mark.parametrize("text", ["15523", "1,5,5,2,3", "1 5 5 2 3", " 1, 5, 5, 2, 3 "])
def test_dice_are_read_in_any_spelling(text):
    assert parse_dice(text) == (1, 5, 5, 2, 3)


@pytest.mark.parametrize("text", ["", "1234", "123456", "12347", "01234", "-1 2 3 4 5", "1234²", "1234\x1b"])
def test_wrong_dice_are_refused(text):
    with pytest.raises(BadInput):
        parse_dice(text)
