import random
from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from game import ai
from game.ai.solver.positions import Positions
from game.ai.solver.winning.chances import finals_between_turns
from game.engine import Land
from game.rules import NUMBERS, Box, RuleSet, built_in

MEANS = {
    "classic": 245.8708,
    "tournament": 254.5877,
    "scandinavian": 248.4400,
    "strict": 211.5326,
    "yacht": 166.9551,
    "wild": 303.8757,
    "forced": 150.2168,
    "german": 249.5569,
    "club": 191.7744,
    "generala": 162.4695,
}


@pytest.mark.parametrize(("rules_id", "mean"), MEANS.items())
def test_the_mean_of_each_built_in_set(table_for, rules_id, mean):
    assert table_for(rules_id).exact
    assert table_for(rules_id).mean == pytest.approx(mean, abs=2e-4)
    assert ai.read_par(built_in(rules_id), None) == (pytest.approx(mean, abs=2e-4), True)


def test_the_means_of_small_cards_with_saved_rolls_and_with_columns(cut_down):
    six_dice = cut_down("maxi", "sixes", "villa", "chance")
    assert ai.solve(six_dice).mean == pytest.approx(53.6573, abs=2e-4)
    assert ai.solve(replace(six_dice, saved_rolls=False)).mean == pytest.approx(51.8641, abs=2e-4)
    columns = cut_down("triple", "sixes", "chance", bonus_at=18, bonus_points=10)
    assert ai.solve(columns).mean == pytest.approx(279.6053, abs=2e-4)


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


FAMILIES = range(24)


def test_the_random_families_use_every_key(family_rules):
    every = [family_rules(seed) for seed in FAMILIES]
    for key in ("saved_rolls", "first_throw_wins", "extra_bonus", "wild_dice", "needed_boxes"):
        assert {len(rules.columns) > 1 for rules in every if getattr(rules, key)} == {False, True}, key
    assert {order for rules in every for order in rules.orders} == {"free", "down", "up"}
    assert {(rules.dice, rules.saved_rolls) for rules in every} == set(product((5, 6), (False, True)))
    assert {rules.joker for rules in every if len(rules.columns) > 1} == {"none", "free", "forced"}
    boxes = [box for rules in every for box in rules.rows]
    for key in ("plus", "first_throw_plus", "needs"):
        assert {bool(box.number) for box in boxes if getattr(box, key)} == {False, True}, key


@pytest.mark.parametrize("seed", FAMILIES)
def test_small_cards_with_every_key_agree_with_brute_force(family_rules, table_for, brute_force, play, seed):
    rules = family_rules(seed)
    table, brute = table_for(rules), brute_force(rules)
    assert table.exact
    assert table.mean == pytest.approx(brute.value(rules.empty_card()), abs=2e-4)
    for _before, move, state in play(table, "novice", seed=seed).steps():
        if isinstance(move, Land):
            choices = ai.advise(table, state.card, state.dice, state.rolls_left)
            assert {each.box: each.points for each in choices if each.keep is None} == state.options
            expected = brute.of_choices(state.card, state.dice, state.rolls_left, choices)
            assert [choice.expected for choice in choices] == pytest.approx(expected, abs=2e-4)


@pytest.mark.parametrize("seed", range(12))
def test_the_solver_offers_the_boxes_and_scores_that_the_rules_do(family_rules, seed):
    rules, rng = family_rules(seed, rows=5, columns=1 + seed % 3), random.Random(seed)
    positions, card = Positions(rules), rules.empty_card()
    outcomes, rolls = positions.outcomes, positions.hands.rolls
    alike = [row for row, dice in enumerate(rolls) if rules.alike_number(dice)]
    while not card.full:
        rows, first_throw = [*rng.sample(range(len(rolls)), 6), *rng.sample(alike, 6)], rng.random() < 0.5
        menus = positions.menu(positions.of(card).codes, np.array(rows)[:, None], first_throw)[..., 0]
        for row, menu in zip(rows, menus.T, strict=True):
            offered = menu[menu < outcomes.count]
            scores = dict(zip(outcomes.box[offered], outcomes.score[offered], strict=True))
            assert scores == rules.options(card, rolls[row], first_throw)
            assert set(outcomes.extra[offered]) == {rules.extra(card, rolls[row])}
        dice = rolls[rng.choice(rows)]
        boxes = rules.allowed_boxes(card.written, dice)
        card = rules.write(
            card, rng.choice([box for box in boxes if box in rules.five_alike_boxes] or boxes), dice
        )


@pytest.mark.parametrize(
    ("base", "boxes", "changes"),
    [
        ("tournament", ("fives", "sixes", "full_house", "yatzy"), {"bonus_at": 30}),
        ("maxi", ("sixes", "villa", "chance"), {"bonus_at": 24}),
        ("triple", ("sixes",), {"bonus_at": 18}),
        ("generala", ("straight", "generala", "double_generala"), {}),
    ],
)
def test_the_spread_is_that_of_the_exact_totals(cut_down, table_for, base, boxes, changes):
    table = table_for(cut_down(base, *boxes, **changes))
    ((totals, chances),) = finals_between_turns(table, [table.rules.empty_card()], exact_boxes=4)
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
    assert ai.solve(rules).mean == pytest.approx(brute_force(rules).value(rules.empty_card()), abs=1e-4)
