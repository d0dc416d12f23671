import random
from dataclasses import replace
from functools import cache
from statistics import NormalDist

import numpy as np
import pytest

from game import ai
from game.ai.solver.winning.chances import finals_between_turns
from game.engine import Land, Phase, start
from game.rules import NUMBERS


def champion(table, state):
    return ai.decide("champion", table, state, random.Random(0))


def beating(target):
    return lambda total: (total > target) + (total == target) / 2


def assert_is_best(table, brute, state):
    choices = [champion(table, state), *ai.advise(table, state.card, state.dice, state.rolls_left)]
    played, *every = brute.of_choices(state.card, state.dice, state.rolls_left, choices)
    assert played == pytest.approx(max(every), abs=1e-7)
    return played > every[0] + 1e-4


def test_exact_against_a_finished_total_with_four_boxes_open(classic, card_with, choosing, brute_force):
    rules, rng = classic.rules, random.Random(1)
    card = card_with(rules, "ones", "full_house", "large_straight", "yatzy", sixes=30, fives=25, fours=4)
    brute = brute_force(rules, beating(150))
    rival = replace(card_with(rules), extra=150)
    states = [choosing(rules, tuple(rng.choices(range(1, 7), k=5)), n % 3, card, rival) for n in range(24)]
    assert sum(assert_is_best(classic, brute, state) for state in states) >= 2


@pytest.mark.parametrize("seat", [0, 1])
def test_exact_through_the_last_round(classic, card_with, choosing, brute_force, seat):
    rules, rng = classic.rules, random.Random(2)
    card = card_with(rules, "three_of_a_kind", ones=4)
    if seat:
        cards, utility = (card_with(rules, chance=28), card), beating(28)
    else:
        cards = (card, card_with(rules, "chance", ones=3))
        utility = cache(lambda total: 1 - brute_force(rules, beating(total)).value(cards[1]))
    brute = brute_force(rules, utility)
    faces = [tuple(rng.choices(range(1, 7), k=5)) for _ in range(20)]
    states = [choosing(rules, each, 1 + n % 2, *cards, turn=seat) for n, each in enumerate(faces)]
    assert sum(assert_is_best(classic, brute, state) for state in states) >= 2


def test_among_several_rivals_it_plays_against_the_leader(classic, card_with, choosing):
    rules = classic.rules
    card = card_with(rules, "chance")
    low, high = card_with(rules, chance=20), card_with(rules, chance=29)
    assert champion(classic, choosing(rules, (6, 6, 5, 5, 5), 1, low, low, card, turn=2)).box is not None
    # Half of 1 in 36 for a draw is more than three new dice offer.
    assert champion(classic, choosing(rules, (6, 6, 5, 5, 5), 1, high, low, card, turn=2)).keep == (5, 6, 6)


def test_far_behind_it_keeps_the_long_shot_open_before_the_endgame(classic, card_with, choosing):
    rules = classic.rules
    open_ids = ("fours", "fives", "four_of_a_kind", "full_house", "large_straight", "yatzy")
    card, rival = card_with(rules, *open_ids), card_with(rules, *open_ids)

    def box(lead):
        cards = replace(card, extra=100 + lead), replace(rival, extra=100)
        return rules.boxes[champion(classic, choosing(rules, (1, 1, 2, 3, 6), 0, *cards)).box].id

    assert box(40) == "yatzy"
    assert box(-80) != "yatzy"


def test_with_the_game_lost_it_still_plays_for_points(classic, card_with, choosing):
    rules = classic.rules
    cards = card_with(rules, yatzy=50), card_with(rules, "sixes")
    assert champion(classic, choosing(rules, (6, 6, 1, 2, 3), 2, *cards, turn=1)).keep == (6, 6)


def test_alone_it_plays_as_the_expert(classic, play):
    assert play(classic, "champion").moves == play(classic, "expert").moves


@pytest.mark.parametrize("seats", [1, 2, 6])
def test_equal_cards_have_equal_chances(classic, seats):
    assert ai.win_chances(classic, start(classic.rules, seats)) == pytest.approx([1 / seats] * seats)


def test_win_chances_add_up_in_every_phase_and_end_in_the_result(classic, play):
    game = play(classic, "novice", "expert", "casual")
    states = [after for _before, _move, after in game.steps()][::7]
    assert len({state.phase for state in states}) >= 3
    for state in states:
        assert sum(ai.win_chances(classic, state)) == pytest.approx(1)
    winners = game.state.winners
    assert ai.win_chances(classic, game.state) == pytest.approx(
        [(seat in winners) / len(winners) for seat in range(3)]
    )


def test_win_chances_in_the_last_throw_and_in_a_draw(classic, card_with, choosing):
    rules = classic.rules
    state = choosing(
        rules, (2, 3, 4, 5, 5), 1, card_with(rules, chance=20), card_with(rules, "large_straight"), turn=1
    )
    assert ai.win_chances(classic, state) == pytest.approx((2 / 3, 1 / 3))
    in_the_air = state._replace(phase=Phase.THROWING, rolls_left=0, held=(True, True, True, False, False))
    assert ai.win_chances(classic, in_the_air) == pytest.approx((32 / 36, 4 / 36))
    drawn = state._replace(phase=Phase.FINISHED, cards=(state.cards[0],) * 2, faces=())
    assert ai.win_chances(classic, drawn) == pytest.approx((0.5, 0.5))


def test_the_estimate_is_closer_to_the_exact_chances_than_a_bell_curve(table_for, card_with):
    table = table_for("scandinavian")
    card = card_with(table.rules, "threes", "sixes", "two_pairs", "full_house", "yatzy", fives=20, fours=16)
    totals = np.arange(300)
    exact, estimate = (finals_between_turns(table, [card], boxes)[0].below(totals) for boxes in (5, 4))
    bell = NormalDist(table.expected(card), table.spread(table.positions.of(card)))
    bell_error = max(abs(exact[total] - bell.cdf(total - 0.5)) for total in totals)
    assert abs(exact - estimate).max() < 0.75 * bell_error


def test_a_first_throw_that_can_win_favours_the_seat_that_throws_first(cut_down, table_for):
    # Three of the dice are always wild, so the other two make five alike once in six throws.
    rules = cut_down("wild", "yatzy", wild_dice=3, starred_faces=NUMBERS, rolls=1, first_throw_wins=True)
    first, second, draw = 1 / 6, 5 / 36, 25 / 36
    assert ai.meter(table_for(rules), start(rules, 2)) == pytest.approx(
        (first + draw / 2, second + draw / 2), abs=1e-6
    )


@pytest.mark.parametrize("rules_id", ["triple", "maxi"])
def test_on_an_estimate_it_takes_more_risks_when_behind(table_for, play, rules_id):
    table = table_for(rules_id)
    states = [
        after for _before, move, after in play(table, "expert", seed=1).steps() if isinstance(move, Land)
    ]

    def spread_chosen(lead):
        """Of the final total, after each box that it writes with six to twelve open."""
        spreads = []
        for state in (each for each in states if 6 <= len(each.card.open_boxes) <= 12):
            cards = (replace(state.card, extra=500 + lead), replace(state.card, extra=500))
            choice = champion(table, state._replace(cards=cards, rolls_left=0))
            spreads.append(
                table.spread(table.positions.of(table.rules.write(state.card, choice.box, state.dice)))
            )
        return sum(spreads)

    assert spread_chosen(-round(table.sd)) > spread_chosen(round(table.sd))
