"""What keeps a decision quick on the largest cards, beside the plain computation."""

import random
from dataclasses import replace

import numpy as np
import pytest

from game import ai
from game.ai.solver.hands import NO_KEEP, hands_of
from game.ai.solver.menu import menus_of
from game.ai.solver.positions import Positions
from game.ai.solver.turn import Option, Turn
from game.ai.solver.winning import bell_curves, budgets, futures
from game.ai.solver.winning.chances import against_seats, chances_by_outcome, finals_between_turns
from game.engine import Write
from game.rules import BUILT_IN, built_in, limits


def cards_of(game):
    return [before.card for before, move, _after in game.steps() if isinstance(move, Write)]


@pytest.mark.parametrize("seed", range(14))
def test_a_menu_offers_what_the_rules_do_and_finds_the_best(family_rules, estimate_for, play, seed):
    rules = family_rules(seed, 4, 3)
    table, rng = estimate_for(rules), np.random.default_rng(seed)
    outcomes, rolls = table.positions.outcomes, table.positions.hands.rolls
    for card in cards_of(play(table, "novice", seed=seed))[::2]:
        worth, menus = rng.random((outcomes.count, 2)), menus_of(table.positions, table.positions.of(card))
        seen = set()
        for first_throw, menu in enumerate(menus):
            offers = [menu.outcomes(roll) for roll in range(len(rolls))]
            assert [[*zip(outcomes.box[each], outcomes.score[each], strict=True)] for each in offers] == [
                sorted(rules.options(card, dice, bool(first_throw)).items()) for dice in rolls
            ]
            assert np.array_equal(menu.most(worth), [worth[each].max(axis=0) for each in offers])
            assert np.array_equal(menu.best(worth), [each[worth[each].argmax(axis=0)] for each in offers])
            seen.update(np.concatenate(offers))
        assert menus.possible(outcomes.count).tolist() == sorted(seen)


def test_with_many_rolls_the_best_keep_is_that_of_every_subset():
    hands = hands_of(replace(built_in("maxi"), wild_dice=3))
    values = np.random.default_rng(0).random(len(hands.hands))
    assert np.array_equal(hands.best(values), values[hands.inside].max(axis=0))
    assert np.array_equal(values[hands.choose(values)], hands.best(values))


@pytest.mark.parametrize("throws", [80, 87, 88, 385])
def test_hundreds_of_saved_rolls_are_worth_what_following_them_all_gives(cut_down, throws):
    rules = cut_down("maxi", "yatzy", "chance")
    positions = Positions(rules)
    hands, outcomes = positions.hands, positions.outcomes
    # A saved roll is worth next to nothing, so the turn goes on for as long as six alike takes.
    worth = outcomes.score + 1e-3 * np.arange(throws)[:, None]
    turn = Turn(positions, positions.of(replace(rules.empty_card(), saved=throws - rules.rolls)), worth)
    keeps = np.zeros(len(hands.hands))
    for left in range(throws):
        keeps[: len(hands.rolls)] = np.maximum(worth[left, outcomes.plain(0)], worth[left, outcomes.plain(1)])
        keeps = hands.average(keeps[hands.inside].max(axis=0))
    assert turn.keeps(throws) == pytest.approx(keeps, rel=3e-6 if throws > 87 else 1e-12)
    endings = turn.endings(Option(NO_KEEP), throws)
    assert (endings.sum(), (endings * worth).sum()) == pytest.approx((1, keeps[NO_KEEP]), rel=3e-6)


@pytest.mark.parametrize("rules_id", BUILT_IN)
def test_in_a_built_in_set_five_rivals_are_followed_through_their_turns(estimate_for, rules_id):
    table = estimate_for(rules_id)
    card = replace(table.rules.empty_card(), saved=12 * table.rules.saved_rolls)
    assert budgets.next_turns_are_quick(table, [card] * 5)
    assert budgets.affordable_throws(table, [card] * 5) >= table.rules.turn_rolls(card)
    assert budgets.replies_are_quick(table, 5 * table.rules.turn_rolls(card) * 31)


@pytest.mark.parametrize("open_boxes", [3, 4, 12])
def test_rivals_that_are_too_much_work_get_nearly_the_same_totals(
    estimate_for, play, monkeypatch, open_boxes
):
    table = estimate_for("maxi")
    card = cards_of(play(table, "expert"))[-open_boxes]
    (close,) = finals_between_turns(table, [card], 1)
    unsolved = finals_between_turns(table, [card] * 5, 1)[0]
    monkeypatch.setattr(budgets, "_NEXT_TURNS_BUDGET", 0)
    (rough,) = finals_between_turns(table, [card], 1)
    for totals, chances in (unsolved, rough):
        assert chances.sum() == pytest.approx(1)
        assert chances @ totals == pytest.approx(close.chances @ close.totals, rel=0.005)
    assert unsolved.below(close.totals) == pytest.approx(close.below(close.totals), abs=0.05)


def test_replies_that_are_too_much_work_are_played_for_points(classic, card_with, brute_force, monkeypatch):
    card, targets = card_with(classic.rules, "chance"), np.array([4, 26, 26, 31])

    def replying(target):
        return brute_force(classic.rules, lambda total: (total > target) + (total == target) / 2).value(card)

    assert against_seats(classic, [card], True)(targets) == pytest.approx([1 - replying(t) for t in targets])
    monkeypatch.setattr(budgets, "_REPLIES_BUDGET", 0)
    # The expert keeps 5s and 6s, and then 4s too.
    die = np.array([0, 2, 2, 2, 6, 12, 12]) / 36
    totals = np.polynomial.polynomial.polypow(die, 5)
    ahead = totals[:26].sum() + totals[26] / 2
    assert against_seats(classic, [card], True)(targets) == pytest.approx([0, ahead, ahead, 1])


def test_sampled_totals_give_the_chances_of_all_totals(cut_down, estimate_for, choosing, monkeypatch):
    rules = cut_down("classic", "fives", "sixes", "full_house", "large_straight", "yatzy", "chance")
    boxes = tuple(replace(box, plus=0 if box.number else limits.MAX_POINTS) for box in rules.boxes)
    rules = replace(rules, boxes=boxes, columns=(limits.MAX_MULTIPLIER,))
    state = choosing(rules, (1, 2, 2, 5, 6), 1, replace(rules.empty_card(), extra=7000), rules.empty_card())
    sampled = ai.win_chances(estimate_for(rules), state)
    monkeypatch.setattr(bell_curves, "_TOTALS_IN_A_CELL", 10**6)
    assert sampled == pytest.approx(ai.win_chances(next(ai.stronger_tables(rules, None)), state), abs=1e-4)
    assert 0.55 < sampled[0] < 0.95


def test_the_champion_spends_hundreds_of_saved_rolls_on_the_only_hand_that_wins(
    estimate_for, card_with, choosing
):
    rules = replace(built_in("maxi"), wild_dice=3, rolls=limits.MAX_ROLLS)
    card = replace(card_with(rules, "yatzy"), saved=300)
    rival = replace(card_with(rules, "chance", ones=6), saved=300)
    table, state = estimate_for(rules), choosing(rules, (4, 4, 2, 4, 4, 4), 304, card, rival)
    assert ai.decide("champion", table, state, random.Random(0)).keep == (4,) * 5
    assert ai.meter(table, state) == pytest.approx((1, 0), abs=1e-5)


@pytest.mark.parametrize(
    ("rules_id", "open_ids"),
    [
        ("wild", ("twos", "fives", "large_straight", "chance")),
        ("classic", ("fours", "sixes", "full_house", "chance")),
        ("generala", ("ones", "fives", "sixes", "straight")),
        ("maxi", ("sixes", "yatzy", "chance")),
    ],
)
def test_one_plan_for_a_last_turn_wins_as_often_as_a_plan_for_each_total(
    estimate_for, card_with, monkeypatch, rules_id, open_ids
):
    table, shortcut, used = estimate_for(rules_id), futures._by_one_plan, set()
    card = card_with(table.rules, *open_ids, threes=12, yatzy=50)

    def chances(by_one_plan):
        monkeypatch.setattr(futures, "_by_one_plan", by_one_plan)
        return chances_by_outcome(table, card, lambda totals: 1 / (1 + np.exp(6 - totals / 15)), exactly=True)

    def watched(*args):
        values = shortcut(*args)
        used.add(values is not None)
        return values

    assert chances(watched) == pytest.approx(chances(lambda *_args: None), abs=1e-12)
    assert used == {True, False}
