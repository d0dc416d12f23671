from dataclasses import replace

import numpy as np
import pytest

from game import ai
from game.ai.solver.chances import finals_between_turns
from game.rules import NUMBERS, Box, RuleSet, built_in

MEANS = {
    "classic": 245.8708,
    "tournament": 254.5877,
    "scandinavian": 248.4400,
    "strict": 211.5326,
    "yacht": 166.9551,
    "wild": 303.8757,
    "forced": 150.2168,
}


@pytest.mark.parametrize(("rules_id", "mean"), MEANS.items())
def test_the_mean_of_each_built_in_set(table_for, rules_id, mean):
    assert table_for(rules_id).mean == pytest.approx(mean, abs=2e-4)


def test_the_free_joker_gives_verhoeffs_figures():
    table = ai.solve(replace(built_in("tournament"), joker="free"))
    assert table.mean == pytest.approx(254.5896, abs=2e-4)
    assert table.sd == pytest.approx(59.61, abs=0.005)


@pytest.mark.parametrize("seed", range(16))
def test_small_random_rules_agree_with_brute_force(random_rules, table_for, brute_force, seed):
    rules = random_rules(seed)
    table, brute = table_for(rules), brute_force(rules)
    assert table.mean == pytest.approx(brute.value(rules.empty_card()), abs=1e-4)
    # A repeated five alike is where the joker and the extra bonus come in.
    fives = rules.values_of((4,) * 5)
    first = 0 if rules.forced_order else rules.five_alike_box or 0
    card = rules.write(rules.empty_card(), first, fives)
    for dice in (fives, rules.values_of((3, 1, 3, 5, 1))):
        choices = ai.advise(table, card, dice, rules.rolls - 1)
        expected = brute.of_choices(card, dice, rules.rolls - 1, choices)
        assert [choice.expected for choice in choices] == pytest.approx(expected, abs=1e-4)


def test_the_spread_is_that_of_the_exact_totals(cut_down, table_for):
    table = table_for(cut_down("tournament", "fives", "sixes", "full_house", "yatzy", bonus_at=30))
    chances = finals_between_turns(table, table.rules.empty_card(), exact_boxes=4)
    totals = np.arange(len(chances))
    assert chances @ totals == pytest.approx(table.mean, abs=1e-4)
    assert np.sqrt(chances @ (totals - table.mean) ** 2) == pytest.approx(table.sd, abs=0.005)


def test_dice_that_are_always_wild_leave_nothing_to_chance():
    boxes = (Box("a", "A", "sixes", "matching"), Box("b", "B", "five_of_a_kind", 1000))
    rules = RuleSet("", "", boxes, bonus_at=30, bonus_points=7, extra_bonus=1000, wild_dice=5)
    table = ai.solve(replace(rules, starred_faces=NUMBERS))
    assert (table.mean, table.sd) == (2037, 0)


def test_progress_rises_to_one():
    shares = []
    ai.solve(built_in("yacht"), shares.append)
    assert shares == sorted(shares)
    assert shares[0] < 0.01
    assert shares[-1] == 1


def test_progress_can_cancel():
    def cancel(share):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        ai.solve(built_in("scandinavian"), cancel)


def test_a_forced_order_with_the_extra_bonus(cut_down, brute_force):
    rules = cut_down("tournament", "sixes", "full_house", "yatzy", "chance", forced_order=True, bonus_at=18)
    rules = replace(rules, boxes=rules.boxes[::-1])
    shares = []
    table = ai.solve(rules, shares.append)
    assert table.mean == pytest.approx(brute_force(rules).value(rules.empty_card()), abs=1e-4)
    # Four sets of written boxes, the last two also with the extra bonus.
    assert len(shares) == 6
