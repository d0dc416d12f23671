import pytest

from game.engine import Hold, Land, Roll, apply
from game.engine.turns import start_turn
from game.match.needs import Prospect, is_tense, needs
from game.rules import Card


def last_turn(rules, own, other, moves=(), turn=1):
    state = start_turn(rules, (Card(other), Card(own)), turn)
    for move in moves:
        state = apply(state, move)
    return state


@pytest.mark.parametrize(
    ("boxes", "changes", "own", "other", "prospect", "points"),
    [
        (("sixes", "chance"), {}, (12, None), (18, 15), Prospect.POINTS, 22),
        (("sixes", "chance"), {}, (30, None), (6, 15), Prospect.AHEAD, 0),
        (
            ("sixes", "chance"),
            {},
            (18, None),
            (6, 15),
            Prospect.POINTS,
            5,
        ),  # behind, though any throw will do
        (("sixes", "chance"), {}, (6, None), (18, 18), Prospect.DRAW, 30),
        (("sixes", "chance"), {}, (0, None), (18, 18), Prospect.NONE, 0),
        (("sixes", "chance"), {}, (None, 20), (6, 21), Prospect.POINTS, 12),  # no sixes make 8
        (("sixes", "chance"), {"bonus_at": 18}, (None, 5), (12, 30), Prospect.POINTS, 18),
        (("large_straight", "chance"), {}, (None, 20), (0, 21), Prospect.POINTS, 40),
        (("yatzy", "chance"), {"extra_bonus": 100}, (50, None), (50, 60), Prospect.ALL_ALIKE, 0),
    ],
)
def test_what_the_last_seat_needs(short_rules, boxes, changes, own, other, prospect, points):
    [need] = needs(last_turn(short_rules(boxes=boxes, **changes), own, other))
    assert (need.seat, need.prospect, need.points, need.final) == (1, prospect, points, True)


def test_only_the_last_round_has_needs_and_each_seat_its_own(short_rules):
    rules = short_rules(boxes=("sixes", "chance"))
    assert needs(last_turn(rules, (None, None), (6, None))) == ()
    both = needs(last_turn(rules, (24, None), (6, None), turn=0))
    assert [(need.prospect, need.points, need.final) for need in both] == [
        (Prospect.POINTS, 19, False),
        (Prospect.AHEAD, 0, False),
    ]


@pytest.mark.parametrize(
    ("faces", "held", "other", "tense"),
    [
        ((5, 5, 4, 4, 1), 4, (18, 15), True),  # needs 22: 18 and a die
        ((6, 6, 5, 5, 1), 4, (18, 15), False),  # wins whatever comes
        ((1, 1, 2, 2, 1), 4, (18, 15), False),  # loses whatever comes
        ((1, 1, 1, 1, 2), 4, (18, 15), True),  # may be five alike
    ],
)
def test_a_throw_is_tense_by_what_it_may_bring(short_rules, faces, held, other, tense):
    moves = [Roll(), Land(faces), *map(Hold, range(held)), Roll()]
    assert is_tense(last_turn(short_rules(boxes=("sixes", "chance")), (12, None), other, moves)) == tense
