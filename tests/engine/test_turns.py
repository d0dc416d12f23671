from itertools import islice

import pytest

from game.engine import Hold, Land, Phase, Refusal, Roll, Write, apply, legal_moves
from game.rules import BUILT_IN, STAR
from tests.samples.games import changed, duel, house, new_game, played, playout, thrown


def after(game, *moves):
    for move in moves:
        game = game.play(move)
    return game


READY = new_game()
THROWING = READY.play(Roll())
CHOOSING = thrown(READY, "15523")
LAST_ROLL = thrown(thrown(CHOOSING, "11111"), "12346")


def test_held_dice_stay_and_can_be_released_in_a_later_roll():
    game = after(CHOOSING, Hold(1), Hold(2), Roll(), Land((6, 4, 5)))
    assert (game.state.dice, game.state.rolls_left) == ((6, 5, 5, 4, 5), 1)
    game = after(game, Hold(1, False), Hold(4), Roll(), Land((1, 2, 3)))
    assert (game.state.dice, game.state.rolls_left) == ((1, 2, 5, 3, 5), 0)


def test_a_roll_is_spent_before_its_dice_land():
    assert (THROWING.state.phase, THROWING.state.rolls_left, THROWING.state.dice) == (Phase.THROWING, 2, ())


def test_writing_passes_fresh_dice_to_the_next_seat():
    state = after(CHOOSING, Hold(1), Write(4)).state
    assert (state.totals, state.turn, state.round, state.rolls_left) == ((10, 0), 1, 1, 3)
    assert (state.dice, any(state.held)) == ((), False)


def test_a_wild_dies_starred_face_is_a_star():
    assert thrown(new_game("wild"), "11121").state.dice == (1, 1, 1, 2, STAR)


@pytest.mark.parametrize(
    ("game", "move", "reason"),
    [
        (READY, Write(0), "Roll the dice first"),
        (READY, Hold(0), "Roll the dice first"),
        (READY, Land((1,) * 5), "No dice are in the air"),
        (THROWING, Roll(), "still rolling"),
        (THROWING, Write(0), "still rolling"),
        (THROWING, Land((1,) * 4), "one face from 1 to 6"),
        (THROWING, Land((1, 2, 3, 4, 7)), "one face from 1 to 6"),
        (THROWING, Land((1, 2, 3, 4, STAR)), "one face from 1 to 6"),
        (CHOOSING, Hold(-1), "no such die"),
        (CHOOSING, Hold(5), "no such die"),
        (CHOOSING, Hold(0, False), "not held"),
        (CHOOSING.play(Hold(0)), Hold(0), "already held"),
        (CHOOSING, Write(-1), "no such box"),
        (CHOOSING, Write(13), "no such box"),
        (after(CHOOSING, *map(Hold, range(5))), Roll(), "All the dice are held"),
        (LAST_ROLL, Roll(), "No rolls are left"),
        (LAST_ROLL, Hold(0), "No rolls are left"),
        (thrown(new_game(house(rolls=1)), "12345"), Roll(), "No rolls are left"),
        (thrown(played(READY, "22345 ones", "12345 twos"), "11111"), Write(0), "Ones is already written"),
        (thrown(new_game("forced"), "22222"), Write(1), "Ones is next"),
        (
            thrown(played(new_game("tournament", "Ann"), "66666 yatzy"), "44444"),
            Write(12),
            "must go in Fours",
        ),
        (duel(), Roll(), "The game is over"),
    ],
)
def test_a_refusal_says_why(game, move, reason):
    with pytest.raises(Refusal, match=reason):
        game.play(move)


def test_212_against_212_is_a_draw():
    assert (duel().state.totals, duel().state.winners) == ((212, 212), (0, 1))
    assert duel(second=changed("66542 chance")).state.winners == (1,)
    assert CHOOSING.state.winners == ()


def test_a_hold_taken_back_leaves_no_trace():
    assert after(CHOOSING, Hold(0), Hold(3), Hold(0, False)) == CHOOSING.play(Hold(3))


@pytest.mark.parametrize("rules", BUILT_IN)
@pytest.mark.parametrize("seats", [1, 2, 6])
def test_random_games_end_with_full_cards_and_replay(rules, seats):
    *_, game = playout(new_game(rules, ",".join("ABCDEF"[:seats])), seed=seats)
    steps = list(game.steps())
    writers = [before.turn for before, move, _ in steps if isinstance(move, Write)]
    assert writers == list(range(seats)) * len(game.rules.boxes)
    assert all(card.full for card in game.state.cards)
    assert steps[-1][2] == game.state


@pytest.mark.parametrize("rules", BUILT_IN)
def test_the_listed_moves_are_exactly_those_accepted(rules):
    holds = [Hold(die, held) for die in range(7) for held in (True, False)]
    for game in islice(playout(new_game(rules, "Ann"), seed=7), 120):
        accepted = set()
        for move in (Roll(), *holds, *map(Write, range(40))):
            try:
                apply(game.state, move)
                accepted.add(move)
            except Refusal as refusal:
                assert str(refusal)
        assert accepted == set(legal_moves(game.state))
