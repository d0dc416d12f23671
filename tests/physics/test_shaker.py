import cmath
import math
import random

import numpy as np
import psutil
import pytest

from game.physics import Shaker, layout, starting_poses
from tools.benchmarks.throw_checks import HANDS, Extent, from_cup, shake_wildly


def assert_in_the_cup(shown):
    across, along = from_cup(shown, shown[:, 1:, None, :3])
    assert across.max() < layout.CUP_RADIUS - 0.3
    assert 0.2 < along.min() <= along.max() < layout.CUP_DEPTH


@pytest.mark.parametrize("hand", HANDS)
def test_however_the_player_shakes_the_dice_stay_in_bounds_and_come_out(hand, top_face):
    rng = random.Random(hand)
    for count, seconds in ((5, 0), (6, 0), (5, 0.05), (1, 0.3), (3, 0.6), (5, 1), (6, 2), (4, 4)):
        shown, shaker = shake_wildly(HANDS[hand], count, seconds, rng)
        throw = shaker.release()
        assert_in_the_cup(shown)
        assert np.allclose(shown[0], starting_poses(count))
        assert np.allclose(throw.poses_at(0), shown[-1])
        extent = Extent.of(np.concatenate([shown, throw.frames]))
        assert not extent.escaped
        assert 1.3 < extent.cup_bottom < extent.cup_top < layout.THROW_CEILING + 0.5
        dice = throw.poses_at(throw.duration)[1:]
        assert dice[:, 2] == pytest.approx(0.5, abs=0.1)
        assert throw.faces == tuple(top_face(pose[3:]) for pose in dice)


def test_minutes_of_shaking_lose_no_die_and_no_memory():
    rng = random.Random(1)
    shaker = Shaker(5, rng)
    shown, memory = [], []
    for frame in range(1200):
        shaker.move_to(rng.uniform(-9, 9), rng.uniform(-9, 9))
        shaker.advance(0.1)
        shown.append(shaker.poses())
        if frame in (200, 1199):
            memory.append(psutil.Process().memory_info().rss)
    assert_in_the_cup(np.array(shown))
    assert memory[1] - memory[0] < 3 * 2**20
    assert shaker.release().duration < 4


def test_one_seed_gives_the_same_faces_at_any_frame_rate():
    def shake(rate):
        shaker = Shaker(5, random.Random(4))
        heard = []
        for move, place in enumerate([(-3, 2), (2, 2), (0, -3), (1, 1)]):
            shaker.move_to(*place)
            for frame in range(rate // 5):
                heard += [move / 5 + frame / rate + impact.time for impact in shaker.advance(1 / rate)]
        return shaker.release().faces, heard

    faces, heard = shake(60)
    assert len(heard) > 20
    for rate in (5, 30, 165, 2000):
        other_faces, other_heard = shake(rate)
        assert other_faces == faces
        assert other_heard == pytest.approx(heard)


def test_the_cup_follows_the_hand_as_far_as_the_tray_allows():
    shaker = Shaker(5, random.Random(1))
    for hand, cup in (((-1, 2), (-1, 2)), ((0, -1e308), (0, -3.3)), ((math.nan, math.inf), (0, -3.3))):
        shaker.move_to(*hand)
        for _ in range(60):
            shaker.advance(1 / 60)
        assert shaker.poses()[0, :2] == pytest.approx(cup, abs=0.01)


@pytest.mark.parametrize("count", [5, 6])
def test_a_still_cup_is_silent(count):
    shaker = Shaker(count, random.Random(1))
    assert [impact for _ in range(180) for impact in shaker.advance(1 / 60)] == []


@pytest.mark.parametrize("dt", [0, -1, math.nan])
def test_no_time_moves_nothing(dt):
    shaker = Shaker(5, random.Random(1))
    shaker.move_to(0, 0)
    assert shaker.advance(dt) == []
    assert np.allclose(shaker.poses(), starting_poses(5))


@pytest.mark.parametrize("dt", [3600, math.inf])
def test_a_long_stall_is_not_caught_up_with(dt):
    stalled, steady = Shaker(5, random.Random(1)), Shaker(5, random.Random(1))
    for shaker, seconds in ((stalled, dt), (steady, 0.25)):
        shaker.move_to(-3, 0)
        shaker.advance(seconds)
    assert np.array_equal(stalled.poses(), steady.poses())


def swing_and_release(direction, speed, seed):
    shaker = Shaker(5, random.Random(seed))
    for frame in range(-40, 1):
        hand = direction * speed * max(frame, -12) / 60
        shaker.move_to(hand.real, hand.imag)
        shaker.advance(1 / 60)
    return shaker.release()


@pytest.mark.parametrize("degrees", range(0, 360, 60))
def test_the_dice_go_the_way_the_hand_went(degrees):
    direction = cmath.rect(1, math.radians(degrees))
    ends = [swing_and_release(direction, 25 + seed, seed).frames[-1, 1:, :2] for seed in range(4)]
    centre = complex(*np.mean(ends, axis=(0, 1))) / direction
    assert centre.real > max(1, abs(centre.imag)), "past the middle, within 45° of the hand"


def test_a_fast_hand_throws_harder():
    def top_speed(hand_speed):
        throws = [swing_and_release(1j, hand_speed + seed / 10, seed) for seed in range(6)]
        return np.mean([np.diff(throw.frames[:, 1:, 1], axis=0).max(axis=0) for throw in throws])

    assert top_speed(50) > 1.15 * top_speed(6)


def test_a_second_release_is_the_same_throw():
    shaker = Shaker(5, random.Random(1))
    throw = shaker.release()
    assert shaker.advance(0.1) == []
    assert shaker.release() is throw
