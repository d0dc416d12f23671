"""Turns with six dice, saved rolls, first throws and ordered columns."""

import random

import pytest

from game.engine import Hold, Land, Refusal, Roll, Write, legal_moves
from game.rules import PATTERNS, from_data, to_json_data
from game.text import BadInput
from tests.samples.games import finished_game, house, new_game


def throws(game, *faces):
    for each in faces:
        game = game.play(Roll()).play(Land(tuple(map(int, each))))
    return game


def write(game, box):
    return game.play(Write(game.rules.box_index(box)))


def test_the_sixth_die_is_thrown_and_held():
    game = throws(throws(new_game("maxi"), "123456").play(Hold(5)), "22222")
    assert game.state.dice == (2, 2, 2, 2, 2, 6)
    with pytest.raises(Refusal, match="no such die"):
        game.play(Hold(6))
    with pytest.raises(Refusal, match="Each thrown die"):
        throws(new_game("maxi"), "12345")


def test_each_seat_saves_its_own_rolls():
    game = write(throws(new_game("maxi", "Ann,Bo"), "123456"), "chance")
    assert (game.state.rolls_left, game.state.saved_rolls(0), game.state.saved_rolls(1)) == (3, 2, 0)
    game = write(throws(game, *["123456"] * 3), "chance")
    assert game.state.rolls_left == 5
    assert [throws(game, *["123456"] * spent).state.saved_rolls(0) for spent in range(6)] == [
        2,
        2,
        2,
        2,
        1,
        0,
    ]
    with pytest.raises(Refusal, match="No rolls are left"):
        throws(game, *["123456"] * 6)
    game = write(throws(game, *["123456"] * 4), "ones")
    assert (game.state.rolls_left, write(throws(game, "123456"), "ones").state.rolls_left) == (3, 4)


def test_only_a_turns_first_throw_earns_more_however_many_rolls_are_saved():
    game = write(throws(new_game(house(based_on="generala", saved_rolls=True), "Ann"), "11234"), "ones")
    totals = [write(throws(game, *["34561"] * count), "straight").state.totals[0] for count in (1, 2, 3, 5)]
    assert totals == [27, 22, 22, 22]


def test_five_alike_on_a_first_throw_win_for_a_seat_that_is_behind():
    state = throws(write(throws(new_game("generala", "Ann,Bo"), "66662"), "sixes"), "11111").state
    assert (state.finished, state.won_at_once, state.winners, state.totals) == (True, True, (1,), (24, 0))
    assert (state.dice, legal_moves(state)) == ((1,) * 5, [])


@pytest.mark.parametrize(
    ("rules", "players", "faces", "won"),
    [
        ({}, "Ann", ["44444"], False),
        ({}, "Ann,Bo", ["12345", "44444"], False),
        ({"first_throw_wins": False}, "Ann,Bo", ["44444"], False),
        ({"dice": 6}, "Ann,Bo", ["444441"], False),
        ({"dice": 6}, "Ann,Bo", ["444444"], True),
        ({"wild": {"dice": 1}}, "Ann,Bo", ["44441"], True),
    ],
)
def test_which_throws_win_at_once(rules, players, faces, won):
    state = throws(new_game(house(based_on="generala", **rules), players), *faces).state
    assert (state.finished, bool(state.options)) == (won, not won)


def test_a_box_out_of_its_columns_order_is_refused_with_the_one_that_is_next():
    game = throws(new_game(house(columns=[1, 1, 1], column_orders=["down", "free", "up"]), "Ann"), "12345")
    with pytest.raises(Refusal, match=r"Chance \(column 3\) is next"):
        write(game, "ones_3")
    with pytest.raises(Refusal, match=r"Twos \(column 2\) is already written"):
        write(throws(write(game, "twos_2"), "12345"), "twos_2")


def test_the_clock_takes_the_highest_box_of_any_column():
    game = throws(write(throws(new_game("triple", "Ann"), "12345"), "ones"), "12345")
    assert game.rules.boxes[game.state.topmost_option].id == "ones_2"


def random_file(rng):
    ids = [*rng.sample(sorted(PATTERNS), 4), "yatzy"]
    columns = [rng.randint(1, 3) for _ in range(rng.randint(1, 4))]
    boxes = {box: {"plus": rng.choice((0, 7)), "first_throw_plus": rng.choice((0, 5))} for box in ids}
    boxes[ids[0]]["needs"] = rng.choice(ids)
    return {
        "dice": rng.choice((5, 6)),
        "rolls": rng.randint(1, 3),
        "saved_rolls": rng.random() < 0.5,
        "first_throw_wins": rng.random() < 0.3,
        "columns": columns,
        "column_orders": [rng.choice(("free", "down", "up")) for _ in columns],
        "joker": rng.choice(("none", "free", "forced")),
        "extra_bonus": rng.choice((0, 50)),
        "wild": {"dice": rng.randint(0, 4), "faces": [1, 2, 3, 4]},
        "bonus": {"at": 10, "points": 20},
        "boxes": boxes,
    }


def test_any_mix_of_keys_is_refused_or_can_be_saved_and_played_to_its_end():
    rng, played = random.Random(1), 0
    for seed in range(150):
        try:
            rules = from_data(random_file(rng), "mix")
        except BadInput:
            continue
        assert from_data(to_json_data(rules), "mix") == rules
        state = finished_game(rules, "Ann,Bo", seed).state
        assert state.winners and state.won_at_once != all(card.full for card in state.cards)
        played += 1
    assert played > 40
