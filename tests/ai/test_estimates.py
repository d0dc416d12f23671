import random
from dataclasses import replace
from statistics import mean

import numpy as np
import pytest

from game import ai
from game.ai.solver import supply
from game.ai.solver.estimate.model import first_guess
from game.ai.solver.estimate.self_play import play as play_alone
from game.ai.solver.estimate.training import trained, untrained, with_sane_spread
from game.ai.solver.exact.layout import TableLayout
from game.ai.solver.positions import Positions
from game.ai.solver.sweep import Sweep
from game.engine import Land
from game.rules import BUILT_IN, Box, built_in, limits

TOO_BIG = ("triple", "maxi")


def true_mean(estimate, table, play, games):
    """Par less what the exact table says that the estimate's moves lose."""
    games = (play(estimate, "expert", seed=seed) for seed in range(games))
    return table.mean - mean(ai.review(table, game).seats[0].lost for game in games)


@pytest.mark.parametrize("rules_id", BUILT_IN)
def test_every_built_in_set_is_ready_without_solving_or_training(rules_id):
    def refuse(_share):
        raise AssertionError

    rules = built_in(rules_id)
    estimate, par = next(ai.stronger_tables(rules, None, refuse)), ai.read_par(rules, None)
    assert (estimate.exact, par.exact) == (False, rules_id not in TOO_BIG)
    assert estimate.mean == pytest.approx(par.points, rel=0.005)
    assert ai.stored_par(rules, None) == par.points
    if rules_id in TOO_BIG:
        assert [table.mean for table in ai.stronger_tables(rules, None, refuse)] == [par.points]
        assert ai.get_table(rules, None, refuse).mean == par.points


@pytest.mark.parametrize("rules_id", [name for name in BUILT_IN if name not in (*TOO_BIG, "mania")])
def test_a_built_in_estimate_plays_within_a_hundredth_of_the_best(table_for, estimate_for, play, rules_id):
    estimate, table = estimate_for(rules_id), table_for(rules_id)
    assert true_mean(estimate, table, play, games=4) > 0.99 * table.mean
    assert estimate.sd == pytest.approx(table.sd, rel=0.03)


@pytest.mark.parametrize(
    ("base", "boxes", "changes"),
    [
        ("maxi", ("ones", "fours", "sixes", "full_straight", "tower", "chance", "yatzy"), {"bonus_at": 44}),
        ("triple", ("fives", "sixes", "yatzy", "chance"), {"bonus_at": 33, "columns": (1, 3)}),
    ],
)
def test_training_reaches_the_exact_mean_and_knows_it(cut_down, table_for, play, base, boxes, changes):
    table = table_for(cut_down(base, *boxes, **changes))
    *_weaker, estimate = trained(first_guess(table.positions), seconds=3)
    assert true_mean(estimate, table, play, games=12) > 0.99 * table.mean
    assert estimate.mean == pytest.approx(table.mean, rel=0.01)
    assert estimate.sd == pytest.approx(table.sd, rel=0.05)


@pytest.mark.parametrize("seed", range(12))
def test_the_last_rounds_are_exact_even_untrained(family_rules, table_for, estimate_for, play, seed):
    rules = family_rules(seed, *((5, 1), (3, 2))[seed % 2])
    estimate, table, exact_with = estimate_for(rules), table_for(rules), set()
    for _before, move, state in play(table, "novice", seed=seed).steps():
        if isinstance(move, Land):
            position = (state.card, state.dice, state.rolls_left)
            guessed, known = (ai.advise(each, *position) for each in (estimate, table))
            if guessed[0].exact:
                exact_with.add(len(state.card.open_boxes))
                assert [each.expected for each in guessed] == pytest.approx(
                    [each.expected for each in known], abs=1e-3
                )
    assert {1, 2} <= exact_with <= {1, 2, 3, 4}


def test_new_rules_are_playable_at_once_and_end_exact(cut_down, tmp_path):
    rules, shares = cut_down("classic", "fives", "sixes", "full_house", "yatzy", "chance", bonus_at=33), []
    tables = ai.stronger_tables(rules, tmp_path, shares.append)
    assert (next(tables).exact, shares) == (False, [])
    *between, last = tables
    assert between and not any(table.exact for table in between)
    assert last.exact
    assert shares == sorted(shares)
    assert [(table.exact, table.mean) for table in ai.stronger_tables(rules, tmp_path)] == [(True, last.mean)]


@pytest.fixture
def too_big(cut_down, monkeypatch):
    """Rules whose training is cut to one pass."""
    monkeypatch.setattr(supply, "TRAINING_SECONDS", 0)
    return cut_down("triple", "fours", "fives", "sixes", "yatzy", "chance", bonus_at=45)


def test_rules_without_a_table_end_in_an_estimate_that_is_kept(too_big, tmp_path):
    assert ai.read_par(too_big, tmp_path) is None
    _guess, last = ai.stronger_tables(too_big, tmp_path)
    assert ai.read_par(too_big, tmp_path) == (last.mean, False)
    shares = []
    (again,) = ai.stronger_tables(too_big, tmp_path, shares.append)
    assert not shares
    position = (too_big.empty_card(), (4, 4, 5, 5, 6), 2)
    assert ai.advise(again, *position) == ai.advise(last, *position)

    (path,) = tmp_path.iterdir()
    whole = path.read_bytes()
    path.write_bytes(whole[:-20])
    assert ai.get_table(too_big, tmp_path, shares.append).mean == last.mean
    assert (path.read_bytes(), shares[-1]) == (whole, pytest.approx(1))


def test_training_can_be_cancelled_and_then_leaves_nothing(too_big, tmp_path):
    def cancel(share):
        if share > 0.3:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        list(ai.stronger_tables(too_big, tmp_path, cancel))
    assert not list(tmp_path.iterdir())


def test_finnish_maxi_is_solved_only_when_asked_for():
    layout = TableLayout(
        Positions(replace(built_in("maxi"), saved_rolls=False, bonus_at=75, bonus_points=50))
    )
    assert (layout.size, layout.fits, layout.is_solved_unasked) == (36_864_000, True, False)


def test_the_largest_card_can_be_played_from_the_first_guess(choosing):
    rules = built_in("maxi")
    more = (
        Box(f"more{n}", "More", "any", limits.MAX_POINTS, needs="yatzy") for n in range(limits.MAX_BOXES - 20)
    )
    columns = (limits.MAX_MULTIPLIER,) * limits.MAX_COLUMNS
    rules = replace(
        rules, boxes=(*rules.boxes, *more), columns=columns, rolls=limits.MAX_ROLLS, extra_bonus=100
    )
    table, empty = next(ai.stronger_tables(rules, None)), rules.empty_card()
    state = choosing(rules, (6,) * 6, 4, empty, empty)
    for rival in ("casual", "expert", "champion"):
        assert ai.decide(rival, table, state, random.Random(0)).points == 100


def test_a_spread_that_has_run_away_gives_way_to_that_of_the_games_played():
    guess = first_guess(Positions(built_in("classic")))
    played = play_alone(guess, Sweep(guess.positions), np.zeros(400, bool), np.random.default_rng(1), int)
    assert played.sd == pytest.approx(40, abs=5)  # perfect play has 39.8
    assert with_sane_spread(guess, guess, played.sd) is guess
    wild = replace(guess, weights=guess.weights * np.float32([1, 10])[:, None, None])
    mended = untrained(with_sane_spread(wild, guess, played.sd))
    assert (mended.mean, mended.sd) == pytest.approx((untrained(guess).mean, played.sd), rel=1e-4)
