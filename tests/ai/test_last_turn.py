import re
from collections import Counter
from functools import reduce
from itertools import product

import pytest

from game import ai
from game.engine import Game, Hold, Land, Roll, Write, apply, seat_players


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


def test_the_review_calls_it_no_mistake(last_turn):
    table, game = last_turn
    game = reduce(Game.play, [Hold(3), Hold(4), Roll(), Land((1, 1, 1)), Write(0)], game)
    needless, long_shot = sorted(ai.review(table, game).seats[1].mistakes, key=lambda each: -each.rolls_left)
    assert (needless.to_win, long_shot.to_win) == (False, True)


def test_the_meter_plays_to_win_before_the_first_roll_too(last_turn):
    table, game = last_turn
    ready = next(after for _before, move, after in game.steps() if isinstance(move, Write))
    thrown = apply(ready, Roll())
    rolls = Counter(tuple(sorted(faces)) for faces in product(range(1, 7), repeat=5))
    mean = sum(ways * ai.meter(table, apply(thrown, Land(faces)))[1] for faces, ways in rolls.items()) / 6**5
    assert ai.meter(table, ready)[1] == pytest.approx(mean, abs=1e-5)
    assert mean > ai.win_chances(table, ready)[1] + 0.005


def test_the_champions_risks_before_the_last_turn_are_no_mistakes(classic, play):
    games = (play(classic, "expert", "champion", seed=seed) for seed in range(6))
    late = [each for game in games for each in ai.review(classic, game).seats[1].mistakes if each.round > 9]
    risks = [each for each in late if each.round < 13 and each.cost > 0.5]
    assert risks and all(each.to_win for each in risks)
    reasons = [ai.why_not(classic, each.state, each.move).reasons[1] for each in risks]
    wins = [
        found
        for each in reasons
        if (found := re.fullmatch(r"Still, it wins more often: (.+)% against (.+)%.", each))
    ]
    assert wins and all(float(found[1]) > float(found[2]) for found in wins)


def test_why_not_goes_by_wins(last_turn):
    table, game = last_turn
    sure_loss, long_shot = ai.hint(table, game.state)[0].against, game.play(Hold(3)).play(Hold(4)).state
    assert (sure_loss.choice.points, sure_loss.best.keep, sure_loss.cost) == (22, (5, 5), 0)
    assert sure_loss.reasons == ("This wins 0% of the time, and the best move 13%.",)
    assert ai.why_not(table, long_shot, Roll()).reasons == (
        "This wins 13% of the time, and no move wins more often.",
    )
