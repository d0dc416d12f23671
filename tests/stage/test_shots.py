import math
import random

import pytest
from panda3d.core import Vec3

from game import physics
from game.engine import Game, Hold, Land, Roll, seat_players
from game.match.seating import bearings
from game.rules import built_in
from game.scene.stage import picking, shots
from game.scene.stage.cup_moves import READY
from game.scene.stage.motion import Pose, rotated
from game.scene.stage.tabletop import Tabletop

USUAL = (0, 0, 874, 644)
# What the card and the prompt leave of 16:9, 9:16, 32:9, 800 by 600 and a square, and what the result leaves.
FRAMES = [USUAL, (0, 0, 720, 600), (0, 0, 405, 720), (0, 0, 2100, 644), (0, 0, 500, 530), (0, 40, 874, 440)]


def table(rivals=1, turn=0, rules="classic", held=()):
    """Seat 0 is a person's. The dice lie before that seat, with those held."""
    game = Game.new(built_in(rules), seat_players(["Ann"]))
    for move in (Roll(), Land((1, 2, 3, 4, 5, 6)[: game.rules.dice]), *map(Hold, held)):
        game = game.play(move)
    seats = seat_players(["Ann"]) + seat_players(["ai:casual"]) * rivals
    tabletop = Tabletop(bearings(seats), game.rules.dice)
    tabletop.open(game.state._replace(turn=turn))
    return tabletop


def view_of(tabletop, frame=USUAL):
    place = tabletop.holder
    return (shots.choosing(place, list(tabletop.hands)) if place.near else shots.watching(place, 13)).view(
        frame
    )


def inside(rect, frame):
    return all(frame[n] <= rect[n] and rect[n] + rect[n + 2] <= frame[n] + frame[n + 2] for n in (0, 1))


@pytest.mark.parametrize("frame", FRAMES)
@pytest.mark.parametrize("rivals", [0, 1])
def test_the_sand_of_the_hourglass_is_in_the_frame(frame, rivals):
    tabletop = table(rivals)
    bulbs = [tabletop.near.hourglass + Vec3(side, 0, z) for side in (-0.8, 0.8) for z in (0.3, 3.6)]
    assert inside(view_of(tabletop, frame).bounds(bulbs), frame)


def top_face(view, die):
    return view.bounds(sorted(picking.corners_of_die(die.pose), key=lambda corner: corner.z)[4:])


@pytest.mark.parametrize("held", [(), range(5)])
def test_a_die_is_55_pixels_wide_when_the_player_chooses_and_shows_most_of_its_top(held):
    tabletop = table(held=held)
    view, middle = shots.choosing(tabletop.near, list(tabletop.hands), 16).view(USUAL), tabletop.dice[2]
    _x, _y, width, height = top_face(view, middle)
    assert width >= 55
    assert height > view.bounds(picking.corners_of_die(middle.pose))[3] / 2


@pytest.mark.parametrize("frame", FRAMES)
@pytest.mark.parametrize("rules", ["classic", "maxi"])
@pytest.mark.parametrize("rivals", [0, 1, 3, 6])
def test_the_dice_and_the_face_are_in_the_frame_and_can_be_pointed_at(frame, rules, rivals):
    for turn in range(rivals == 6, rivals + 1):  # six rivals leave no seat for a person
        for held in ((), range(built_in(rules).dice)):
            tabletop = table(rivals, turn, rules, held)
            view = view_of(tabletop, frame)
            for index, die in enumerate(tabletop.dice):
                assert inside(view.bounds(picking.corners_of_die(die.pose)), frame)
                if turn == 0:
                    assert picking.die_at(view, tabletop.dice, *view.to_pixels(die.pose.place)) == index
            for place in [tabletop.holder] if turn else tabletop.hands:
                assert inside(picking.ball_rect(view, place.head, 3.0), frame)


@pytest.mark.parametrize("frame", FRAMES)
@pytest.mark.parametrize("rivals", [0, 2, 5])
def test_the_player_s_cup_stands_aside_and_within_reach(frame, rivals):
    tabletop = table(rivals)
    view, cup = view_of(tabletop, frame), tabletop.cup.pose
    middle = view.to_pixels(cup.place)
    assert inside((*middle, 0, 0), frame) and picking.is_on_cup(view, cup, *middle)
    for die in tabletop.dice:
        assert not any(
            picking.is_on_cup(view, cup, *view.to_pixels(c)) for c in picking.corners_of_die(die.pose)
        )


@pytest.mark.parametrize("frame", FRAMES)
def test_the_end_shows_the_last_throw_and_every_rival(frame):
    for turn in range(6):
        tabletop = table(5, turn, held=(0, 4))
        view = shots.ending(tabletop.holder, list(tabletop.hands)).view(frame)
        assert inside(
            view.bounds(c for die in tabletop.dice for c in picking.corners_of_die(die.pose)), frame
        )
        assert all(inside(picking.ball_rect(view, place.head, 3.0), frame) for place in tabletop.hands)


@pytest.mark.parametrize("frame", FRAMES)
@pytest.mark.parametrize("held", [(), range(6)])
def test_the_end_against_one_rival_shows_its_face_and_its_last_throw(frame, held):
    tabletop = table(1, 1, "maxi", held)
    view = shots.lone_ending(tabletop.holder, 13).view(frame)
    assert inside(view.bounds(c for die in tabletop.dice for c in picking.corners_of_die(die.pose)), frame)
    assert inside(picking.ball_rect(view, tabletop.holder.head, 3.0), frame)


@pytest.fixture(scope="module")
def thrown_corners():
    """Of every die all through some gentle throws and some of the hardest."""
    throws = [physics.throw_dice(6, random.Random(seed), seed % 3 / 2) for seed in range(9)]
    rows = [row for throw in throws for frame in throw.frames[::-12] for row in frame[1:].tolist()]
    return [corner for row in rows for corner in picking.corners_of_die(Pose.from_row(row))]


@pytest.mark.parametrize(("rivals", "turn"), [(1, 0), (1, 1), (2, 1), (2, 2), *((6, n) for n in range(1, 7))])
def test_every_throw_stays_in_the_frame_from_every_place(thrown_corners, rivals, turn):
    tabletop = table(rivals, turn)
    spots = [rotated(corner, tabletop.holder.frame.turn) for corner in thrown_corners]
    for frame in FRAMES[:3]:
        assert inside(view_of(tabletop, frame).bounds(spots), frame)


def test_the_hand_is_where_the_cup_is_seen():
    view = view_of(table())
    assert view.on_level(*view.to_pixels(READY.place), READY.place.z) == pytest.approx(
        tuple(READY.place.xy), abs=1e-3
    )
    assert all(map(math.isfinite, view.on_level(400, -5000, READY.place.z)))
