import pytest

from game import ai
from game.engine import Game, Hold, Land, Player, Roll, Setup, Write, computer


def played(rules, *moves):
    game = Game.new(rules, [Player("Ann"), Player("Bo")])
    for move in moves:
        game = game.play(move)
    return game


@pytest.mark.parametrize(
    "rules_id", ["classic", "tournament", "wild", "forced", "generala", "triple", "maxi"]
)
def test_the_total_is_par_plus_luck_less_what_was_lost(table_for, play, rules_id):
    table = table_for(rules_id)
    game = play(table, "novice", "casual")
    review = ai.review(table, game)
    assert tuple(seat.total for seat in review.seats) == game.state.totals
    assert review.exact == (rules_id not in ("triple", "maxi"))
    for seat in review.seats:
        assert seat.par == pytest.approx(table.mean, abs=1e-9)
        assert seat.par + seat.luck - seat.lost == pytest.approx(seat.total, abs=1e-9)
        costs = [mistake.cost for mistake in seat.mistakes]
        assert costs == sorted(costs, reverse=True)
        assert sum(costs) == pytest.approx(seat.lost, abs=0.02)
    assert len(review.totals_by_turn) == 2 * len(table.rules.boxes)
    assert review.totals_by_turn[-1] == review.expected_by_turn[-1] == game.state.totals


def test_a_mistake_names_its_dice_and_the_better_move(classic):
    game = played(classic.rules, Roll(), Land((1, 1, 6, 6, 6)), Write(classic.rules.box_index("full_house")))
    review = ai.review(classic, game)
    (mistake,) = review.seats[0].mistakes
    assert (mistake.round, mistake.dice, mistake.rolls_left) == (1, (1, 1, 6, 6, 6), 2)
    assert ai.describe(classic.rules, mistake.played) == "Write 25 in Full House"
    assert ai.describe(classic.rules, mistake.best) == "Keep 6 6 6"
    assert mistake.cost == pytest.approx(8.19, abs=0.005)
    assert review.totals_by_turn == ((25, 0),)
    assert review.expected_by_turn[0] == pytest.approx((246.42, 245.87), abs=0.005)


def test_the_sum_holds_after_every_move_of_an_unfinished_game(classic):
    moves = [Roll(), Land((1, 2, 2, 5, 6)), Hold(0), Roll(), Land((3, 3, 3, 3)), Write(12), Roll()]
    for count in range(len(moves) + 1):
        for seat in ai.review(classic, played(classic.rules, *moves[:count])).seats:
            assert seat.par + seat.luck - seat.lost == pytest.approx(seat.total, abs=1e-9)


def test_forced_moves_do_not_count(cut_down, table_for, play):
    table = table_for(cut_down("forced", "ones", "yatzy", "chance", rolls=1))
    (seat,) = ai.review(table, play(table, "novice")).seats
    assert (seat.lost, seat.mistakes) == (0, ())


def test_a_game_that_a_first_throw_won_has_the_par_of_the_turns_played(table_for):
    table = table_for("generala")
    game = played(table.rules, Roll(), Land((1, 2, 6, 6, 6)), Write(5), Roll(), Land((2, 2, 2, 2, 2)))
    ann, bo = ai.review(table, game).seats
    assert (bo.total, bo.par, bo.luck, bo.lost) == (0, 0, 0, 0)
    assert ann.total == 18
    assert ann.par == pytest.approx(table.mean - (table.expected(game.state.cards[0]) - 18))
    assert ann.par + ann.luck - ann.lost == pytest.approx(18)
    *_earlier, (before, _land, after) = game.steps()
    assert ai.luck(table, before, after) > 40
    assert ai.meter(table, after) == (0, 1)


def test_a_game_from_a_position_has_that_position_as_its_par(classic, card_with, choosing):
    position = choosing(classic.rules, (2, 3, 4, 5, 5), 1, card_with(classic.rules, "large_straight", ones=3))
    game = Game.begin(Setup(classic.rules, (computer("expert"),), position))
    (seat,) = ai.review(classic, game.play(Write(classic.rules.box_index("large_straight")))).seats
    assert (seat.total, seat.par, seat.luck, seat.lost) == pytest.approx((3, 3 + 40 / 3, 0, 40 / 3))
