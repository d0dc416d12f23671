import random
from collections import Counter

import numpy as np
from scipy.stats import chisquare

from game.physics import Shaker, throw_dice
from game.physics.poses import CUBE_ROTATIONS
from tools.benchmarks.throw_checks import from_cup, rotations


class OneRotation(random.Random):
    """Draws the given cube rotation, and everything else from one seed."""

    def __init__(self, rotation):
        super().__init__(3)
        self.rotation = rotation

    def randrange(self, stop):
        assert stop == 24
        return self.rotation


def test_the_cube_has_24_different_rotations():
    matrices = rotations(CUBE_ROTATIONS)
    assert np.allclose(matrices, matrices.round())
    assert len({tuple(matrix.round().ravel()) for matrix in matrices}) == len(matrices) == 24


def test_one_motion_gives_each_face_for_exactly_four_of_the_24_rotations():
    throws = [throw_dice(6, OneRotation(rotation)) for rotation in range(24)]
    assert all(np.array_equal(throw.frames, throws[0].frames) for throw in throws)
    for faces in zip(*(throw.faces for throw in throws), strict=True):
        assert Counter(faces) == dict.fromkeys(range(1, 7), 4)


def test_the_weakest_throw_from_the_same_start_is_fair():
    rng = random.Random(1)
    rolls = np.array([Shaker(5, rng).release().faces for _ in range(240)])
    for die in rolls.T:
        assert chisquare(np.bincount(die, minlength=7)[1:]).pvalue > 0.001
    for first in range(4):
        pairs = (rolls[:, first] - 1) * 6 + rolls[:, first + 1] - 1
        assert chisquare(np.bincount(pairs, minlength=36)).pvalue > 0.001


def test_nothing_is_drawn_while_the_player_shakes():
    rng = random.Random(1)
    untouched = rng.getstate()
    shaker = Shaker(5, rng)
    shaker.move_to(-2, 1)
    shaker.advance(0.2)
    assert rng.getstate() == untouched


def test_the_models_have_turned_by_the_time_a_die_leaves_the_cup(throws):
    for throw in throws:
        assert throw.pour_time - throw.turn_time > 0.15, "a tumble, not a jump"
        poses = throw.poses_at(throw.pour_time - 0.02)[None]
        across, along = from_cup(poses, poses[:, 1:, None, :3])
        assert across.max() < 1.9
        assert along.max() < 5.0
