import math
import random

import numpy as np
import pytest
from panda3d.core import TransformState

from game.physics import layout, starting_poses, throw_dice
from tools.benchmarks.throw_checks import Extent, rotations


@pytest.mark.parametrize("count", range(1, 7))
def test_a_throw_runs_from_the_starting_poses_to_the_faces_it_reports(count, top_face):
    near = throw_dice(count, random.Random(count))
    for throw, far_side in ((near, False), (near.from_far_side(), True)):
        assert np.allclose(throw.poses_at(0), starting_poses(count, far_side))
        assert throw.faces == tuple(top_face(pose[3:]) for pose in throw.poses_at(throw.duration)[1:])
        assert len(throw.faces) == count


def test_the_face_shown_is_the_face_scored(throws, top_face):
    for throw in throws:
        dice = throw.poses_at(throw.duration)[1:]
        assert throw.faces == tuple(top_face(pose[3:]) for pose in dice)
        assert dice[:, 2] == pytest.approx(0.5, abs=0.1)


def test_dice_and_cup_stay_in_the_bounds_that_the_camera_frames(throws):
    for throw in throws:
        extent = Extent.of(throw.frames)
        assert not extent.escaped
        assert max(extent.through_cup, extent.into_cup) < 0.15
        assert 1.3 < extent.cup_bottom < extent.cup_top < layout.THROW_CEILING + 0.5


def test_the_cup_ends_upright_at_the_edge(throws):
    for throw in throws:
        cup = throw.poses_at(throw.duration)[0]
        assert math.hypot(*cup[:2]) > layout.TRAY_INRADIUS - 1
        assert cup[3:] == pytest.approx((1, 0, 0, 0))


def test_a_throw_is_short_and_has_no_still_tail(throws):
    assert 1.5 < np.mean([throw.duration for throw in throws]) < 1.8
    for throw in throws:
        assert 0 < throw.pour_time < throw.settle_seconds <= throw.duration + 1e-9
        assert not np.allclose(throw.poses_at(throw.duration - 0.15), throw.poses_at(math.inf), atol=0.005)


def test_the_dice_tumble_and_spread(throws):
    def top_changes(throw):
        poured = throw.frames[round(throw.pour_time / throw.duration * len(throw.frames)) :, 1:, 3:]
        tops = np.abs(rotations(poured)[..., 2, :]).argmax(axis=-1)
        return np.count_nonzero(np.diff(tops, axis=0)) / len(throw.faces)

    assert np.mean([top_changes(throw) for throw in throws]) > 3
    assert np.mean([throw.frames[-1, 1:, :2].std(axis=0) for throw in throws]) > 1.4


def test_playback_is_smooth_and_clamped(throws):
    throw = throws[-1]
    shown = np.array([throw.poses_at(time) for time in np.arange(0, throw.duration, 0.001)])
    assert np.linalg.norm(np.diff(shown[..., :3], axis=0), axis=-1).max() < 0.08
    assert np.allclose(np.linalg.norm(shown[..., 3:], axis=-1), 1)
    turns = np.abs((shown[1:, :, 3:] * shown[:-1, :, 3:]).sum(axis=-1)).min(axis=1)
    assert np.count_nonzero(turns < 0.995) == 0, "no die is seen to jump to another face"
    assert np.array_equal(throw.poses_at(-1), throw.poses_at(0))
    assert np.array_equal(throw.poses_at(99), throw.poses_at(throw.duration))


def test_the_far_side_is_the_same_throw_turned_half_a_circle(throws):
    near, far = throws[0], throws[0].from_far_side()
    half_turn = np.diag([-1, -1, 1])
    assert np.allclose(far.poses_at(0.8)[:, :3], near.poses_at(0.8)[:, :3] @ half_turn)
    assert np.allclose(rotations(far.poses_at(0.8)[:, 3:]), half_turn @ rotations(near.poses_at(0.8)[:, 3:]))
    assert [impact.x for impact in far.impacts] == [-impact.x for impact in near.impacts]


def test_one_seed_gives_one_throw_whatever_was_thrown_between():
    first = throw_dice(5, random.Random(11))
    throw_dice(3, random.Random(12))
    again = throw_dice(5, random.Random(11))
    assert np.array_equal(first.frames, again.frames)
    assert (first.faces, first.impacts) == (again.faces, again.impacts)


def test_impacts_come_in_order_from_every_material_soft_and_hard(throws):
    for throw in throws:
        times = [impact.time for impact in throw.impacts]
        assert times == sorted(times)
        assert 0 < times[0] < times[-1] <= throw.duration
        assert all(-1 <= impact.x <= 1 for impact in throw.impacts)
        assert {i.material for i in throw.impacts if i.time < throw.pour_time} == {"die", "cup"}
    for material in ("die", "felt", "wood", "cup"):
        strengths = [i.strength for throw in throws for i in throw.impacts if i.material == material]
        assert 0 < min(strengths) < 0.2 < 0.8 < max(strengths) <= 1
        assert 0.15 < np.median(strengths) < 0.6


def test_one_die_never_sounds_like_two():
    assert "die" not in {impact.material for impact in throw_dice(1, random.Random(1)).impacts}


def test_old_transforms_are_freed():
    before = TransformState.get_num_states()
    for seed in range(15):
        throw_dice(5, random.Random(seed))
        assert TransformState.get_num_states() < before + 3000


@pytest.mark.parametrize(("count", "strength"), [(0, 0.5), (7, 0.5), (5, -0.1), (5, 1.1), (5, math.nan)])
def test_an_impossible_throw_is_refused(count, strength):
    with pytest.raises(ValueError, match="a throw"):
        throw_dice(count, random.Random(1), strength)
