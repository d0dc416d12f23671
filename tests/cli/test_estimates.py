import random

import pytest

from game import ai
from game.engine import computer
from game.rules import NUMBERS, built_in


def test_solve_says_whether_it_is_exact(yatzy, answer):
    generala, triple = answer("solve --rules generala"), answer("solve --rules triple")
    assert (generala["exact"], generala["mean"]) == (True, pytest.approx(162.4695, abs=2e-4))
    assert not triple["exact"]
    assert triple["mean"] > 1705
    assert "about" not in yatzy("solve --rules generala").out
    assert f"about {triple['mean']:.1f}" in yatzy("solve --rules triple").out


def test_advise_says_about_until_the_last_rounds(yatzy, answer):
    early = "advise 666661 --rules maxi --rolls-left 2"
    assert not answer(early)["exact"]
    assert "about" in yatzy(early).out
    card = ",".join(f"{box.id}={6 * (box.id == 'chance')}" for box in built_in("maxi").boxes[:-1])
    late = f"advise 666661 --rules maxi --rolls-left 9 --card {card} --against 50"
    assert answer(late)["exact"]
    assert answer(late)["moves"][0]["win"] == pytest.approx(1 - (5 / 6) ** 9)
    assert "about" not in yatzy(late).out


def test_rolls_left_may_be_as_many_as_the_card_could_have_saved(yatzy):
    assert yatzy("advise 666661 --rules maxi --card ones=3 --rolls-left 4").status == 0
    refused = yatzy("advise 666661 --rules maxi --card ones=3 --rolls-left 5")
    assert refused.status == 2
    assert "from 0 to 4" in refused.err


def test_a_review_on_an_estimate_adds_up_and_says_about(yatzy, answer, games):
    rng, table = random.Random(1), ai.get_table(built_in("triple"), None)
    game = ai.play_game(table, [computer("casual")], lambda dice: tuple(rng.choices(NUMBERS, k=dice)), rng)
    games.finish(games.new(game))
    review = answer("review")
    (seat,) = review["players"]
    assert (review["exact"], seat["total"]) == (False, game.state.totals[0])
    assert seat["par"] + seat["luck"] - seat["lost"] == pytest.approx(seat["total"], abs=1e-3)
    assert f"about {table.mean:.1f}" in yatzy("review").out
