import random
from dataclasses import replace
from statistics import mean

import pytest

from game import ai, cast
from game.ai.rivals import playing
from game.engine import LEVELS, Land, Phase, Write, apply
from game.rules import BUILT_IN


@pytest.mark.parametrize(("level", "low", "high"), [("novice", 170, 200), ("casual", 215, 235)])
def test_the_amateurs_means(classic, play, level, low, high):
    # Par less the points lost has the same mean as the total, and little of its noise.
    lost = [ai.review(classic, play(classic, level, seed=seed)).seats[0].lost for seed in range(30)]
    assert low < classic.mean - mean(lost) < high


def test_the_expert_loses_nothing(classic, play):
    assert {seat.lost for seat in ai.review(classic, play(classic, "expert", "expert")).seats} == {0}


@pytest.mark.parametrize("rules_id", [name for name in BUILT_IN if name != "mania"])
def test_every_level_finishes_every_built_in_game(table_for, play, rules_id):
    game = play(table_for(rules_id), *LEVELS, "chaser", "orderly")
    assert game.state.finished
    assert [after for _before, _move, after in game.steps()][-1] == game.state


@pytest.mark.parametrize("seed", range(16))
def test_every_level_and_the_coach_cope_with_odd_rules(random_rules, table_for, play, seed):
    table = table_for(random_rules(seed, boxes=1 + seed % 7))
    assert_copes(table, play(table, *LEVELS, seed=seed))


@pytest.mark.parametrize("seed", range(12))
def test_they_cope_on_an_estimate_with_every_key(family_rules, estimate_for, play, seed):
    table = estimate_for(family_rules(seed, rows=2 + seed % 3, columns=1 + seed % 4 // 2))
    assert_copes(table, play(table, "novice", "casual", "champion", seed=seed))


def test_a_rival_plays_as_its_file_says(classic, play, monkeypatch):
    fifth = replace(cast.character("novice"), id="fifth", play=cast.Play(cast.Way.POINTS))
    expected = play(classic, "expert").moves
    monkeypatch.setattr(playing, "character", {"fifth": fifth}.get)
    assert play(classic, "fifth").moves == expected


def assert_copes(table, game):
    for seat, total in zip(ai.review(table, game).seats, game.state.totals, strict=True):
        assert seat.par + seat.luck - seat.lost == pytest.approx(total, abs=1e-8)
    for state in [after for _before, move, after in game.steps() if isinstance(move, Land)][::5]:
        assert all(advice.reasons for advice in ai.hint(table, state))
        assert sum(ai.meter(table, state)) == pytest.approx(1)
    assert all(text and "{" not in text for _title, text in ai.strategy_notes(table))


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_spoils_an_obvious_hand(classic, choosing, card_with, level):
    rules, rng = classic.rules, random.Random(0)
    empty = rules.empty_card()
    for _ in range(20):
        for faces, box in (((3,) * 5, "yatzy"), ((2, 3, 4, 5, 6), "large_straight")):
            choice = ai.decide(level, classic, choosing(rules, faces, 2, empty, empty), rng)
            assert choice.box == rules.box_index(box)
        last = card_with(rules, "yatzy")
        assert ai.decide(level, classic, choosing(rules, (2, 2, 2, 5, 6), 1, last, last), rng).keep == (
            2,
            2,
            2,
        )


@pytest.mark.parametrize("level", ["novice", "casual"])
def test_an_amateur_never_takes_a_zero_with_a_throw_left(classic, play, level):
    for seed in range(20):
        for before, move, _after in play(classic, level, seed=seed).steps():
            assert not (isinstance(move, Write) and before.rolls_left and before.options[move.box] == 0)


@pytest.mark.parametrize("faces", [(1, 3, 4, 3, 1), (2, 1, 6, 2, 1)])
def test_the_novice_never_passes_up_a_throw_that_costs_nothing(classic, card_with, choosing, faces):
    state = choosing(
        classic.rules, faces, 2, card_with(classic.rules, "ones", "twos", "yatzy", "large_straight")
    )
    assert all(ai.decide("novice", classic, state, random.Random(seed)).box is None for seed in range(10))


def test_the_novice_takes_the_most_points_and_ignores_the_bonus(classic, card_with, choosing):
    card = card_with(classic.rules, "fives", "chance", sixes=30, fours=20)
    state = choosing(classic.rules, (5, 5, 5, 1, 2), 0, card)
    assert ai.decide("novice", classic, state, random.Random(0)).points == 18
    assert ai.decide("casual", classic, state, random.Random(0)).points == 15


def test_a_held_die_is_not_swapped_for_its_equal(classic, card_with, choosing):
    state = choosing(classic.rules, (2, 3, 3, 4, 5), 1, card_with(classic.rules, "large_straight"))
    state = state._replace(held=(False, False, True, False, False))
    for move in ai.moves_for(ai.decide("expert", classic, state, random.Random(0)), state):
        state = apply(state, move)
    assert (state.phase, state.loose_dice) == (Phase.THROWING, (1,))


def test_a_die_that_is_always_wild_is_not_thrown_again(cut_down, table_for, choosing):
    table = table_for(cut_down("wild", "sixes", "yatzy", starred_faces=(1, 2, 3, 4, 5, 6)))
    choice = ai.decide("expert", table, choosing(table.rules, (6, 2, 3, 1, 1), 2), random.Random(0))
    assert choice.held == (True, False, False, True, True)


@pytest.mark.parametrize(
    ("rival", "faces", "habit", "experts"),
    [
        ("chaser", (2, 2, 2, 5, 5), "Keep 2 2 2", "Write 25 in Full House"),
        ("chaser", (1, 2, 3, 4, 4), "Keep 4 4", "Keep 1 2 3 4"),
        ("orderly", (3, 4, 5, 5, 5), "Keep 3 4 5", "Keep 5 5 5"),
        ("careful", (1, 1, 6, 6, 6), "Write 25 in Full House", "Keep 6 6 6"),
        ("hoarder", (3, 4, 5, 6, 6), "Keep 6 6", "Keep 3 4 5 6"),
    ],
)
def test_a_habit_shows_in_the_first_turn(classic, choosing, rival, faces, habit, experts):
    state = choosing(classic.rules, faces, 1 + (rival == "careful"))
    moves = [
        ai.describe(classic.rules, ai.decide(who, classic, state, random.Random(0)))
        for who in (rival, "expert")
    ]
    assert moves == [habit, experts]


@pytest.mark.parametrize("rules_id", ["classic", "scandinavian", "triple", "maxi"])
def test_the_careful_one_never_throws_points_away(table_for, play, rules_id):
    table, throws = table_for(rules_id), 0
    rules = table.rules

    def in_hand(state):
        return max(
            (
                points * rules.multiplier(box)
                for box, points in state.options.items()
                if rules.boxes[box].pattern != "any"
            ),
            default=0,
        )

    for seed in range(3):
        for before, move, after in play(table, "careful", seed=seed).steps():
            if isinstance(move, Land) and before.faces:
                throws += 1
                assert in_hand(after) >= in_hand(before._replace(phase=Phase.CHOOSING))
    assert throws > 20
