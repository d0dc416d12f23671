import itertools
import math
import random

import numpy as np
import pytest
from panda3d.core import LQuaterniond, LVector3d, Quat

from game.physics import read_face, upright
from game.physics.faces import read_die
from game.physics.poses import CUBE_ROTATIONS


def about(axis, degrees):
    turn = LQuaterniond()
    turn.set_from_axis_angle(degrees, LVector3d(*axis))
    return turn


def resting_turns(tilt):
    """Each of the 24 orientations at square and odd headings, tilted toward square and odd sides."""
    rng = random.Random(1)
    for rotation in CUBE_ROTATIONS:
        for heading in (0, 45, 90, 180, 270, 359.9, *(rng.uniform(0, 360) for _ in range(6))):
            for side in (0, math.pi / 2, math.pi / 4, rng.uniform(0, math.tau), rng.uniform(0, math.tau)):
                lean = about((math.cos(side), math.sin(side), 0), tilt)
                yield LQuaterniond(*rotation) * about((0, 0, 1), heading) * lean


@pytest.mark.parametrize("tilt", [0, 0.01, 0.1, 1, 5, 9.9])
def test_the_table_reads_the_face_whose_normal_points_up(tilt, top_face):
    for turn in resting_turns(tilt):
        assert read_face(turn.get_hpr()) == top_face(turn)
        assert read_face(Quat(*turn).get_hpr()) == top_face(turn)


@pytest.mark.parametrize("tilt", [10.1, 20, 45, 79])
def test_a_cocked_die_has_no_value(tilt):
    assert {read_face(turn.get_hpr()) for turn in resting_turns(tilt)} == {None}


def test_every_right_angle_triple_is_read_rightly(top_face):
    for hpr in itertools.product(range(-360, 451, 90), repeat=3):
        turn = LQuaterniond()
        turn.set_hpr(hpr)
        assert read_face(hpr) == top_face(turn)


@pytest.mark.parametrize(
    ("hpr", "face"),
    [((0, 0, 0), 4), ((0, 359.9, 359.9), 4), ((270, 180, 0), 3), ((0, 180, 270), 1), ((0, 90, 37), 5)],
)
def test_known_angles(hpr, face):
    assert read_face(hpr) == face


@pytest.mark.parametrize("angle", [math.nan, math.inf])
def test_angles_that_are_no_numbers_have_no_value(angle):
    assert read_face((0, angle, 0)) is None
    assert read_face((0, 0, angle)) is None


def test_a_flat_die_on_another_has_no_value():
    assert read_die(np.array([0, 0, 0.5, *upright(6)])) == 6
    assert read_die(np.array([0, 0, 1.5, *upright(6)])) is None


@pytest.mark.parametrize("face", range(1, 7))
def test_upright_is_square_with_that_face_on_top(face, top_face):
    assert top_face(upright(face)) == face
    assert np.abs(CUBE_ROTATIONS @ upright(face)).max() == pytest.approx(1)
