from functools import reduce

import pytest

from game import ai
from game.engine import Game, Hold, Land, Roll, Write, seat_players


@pytest.fixture
def last_turn(short_rules):
    """The rival has 24. Holding 4 4 4 5 5 with one roll left, writing 22 has the best average, and loses."""
    rules = short_rules(boxes=("chance",))
    moves = [Roll(), Land((6, 6, 4, 4, 4)), Write(0), *[Roll(), Land((4, 4, 4, 5, 5))] * 2]
    return ai.solve(rules), reduce(Game.play, moves, Game.new(rules, seat_players(["Bo", "Ann"])))


# Three dice beside 5 5 draw with 14 (15 of 216) and win with more (20 of 216).
LONG_SHOT = (20 + 15 / 2) / 216


def test_the_hint_takes_the_long_shot(last_turn):
    table, game = last_turn
    best = ai.hint(table, game.state)[0]
    assert (best.text, best.choice.win) == ("Keep 5 5", pytest.approx(LONG_SHOT, abs=1e-6))
    assert best.reasons == ("13% to win", "Playing for the most points wins 0%")


def test_the_meter_counts_on_it(last_turn):
    table, game = last_turn
    assert ai.meter(table, game.state) == pytest.approx((1 - LONG_SHOT, LONG_SHOT), abs=1e-6)


def test_it_is_not_warned_against(last_turn):
    table, game = last_turn
    assert ai.helps_to_win(table, game.play(Hold(3)).play(Hold(4)).state, Roll())
    assert not ai.helps_to_win(table, game.state, Write(0))
