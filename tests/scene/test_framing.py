import math
import random

import numpy as np
import pytest

from game.physics import Shaker, starting_poses, throw_dice
from game.physics.layout import THROW_CEILING, TRAY_INRADIUS

DICE = range(5)
FACES = (1, 2, 3, 4, 5)
SCREENS = {
    "800x600": ((800, 600), (0, 56, 480, 470)),
    "card below": ((600, 900), (0, 56, 600, 360)),
    "card beside": ((600, 900), (0, 56, 300, 760)),
    "1280x720": ((1280, 720), (0, 64, 860, 576)),
    "ultrawide": ((3440, 1440), (0, 128, 2600, 1150)),
    "4K": ((3840, 2160), (0, 192, 2580, 1728)),
}
every_screen = pytest.mark.parametrize(("size", "stage"), SCREENS.values(), ids=SCREENS)


def assert_dice_inside(table, stage):
    x, y, width, height = stage
    for die in DICE:
        left, top, across, down = table.die_rect(die)
        assert x <= left < left + across <= x + width
        assert y <= top < top + down <= y + height


@pytest.fixture(scope="module")
def hardest_throws():
    rng = random.Random(2)
    throws = [throw_dice(5, rng, strength=1) for _ in range(2)]
    shaker = Shaker(5, rng)
    for x, y in ((-20, -20), (20, 20), (-20, 20), (0, 40)):
        shaker.move_to(x, y)
        shaker.advance(0.15)
    throws.append(shaker.release())
    return throws + [throw.from_far_side() for throw in throws]


@every_screen
def test_the_hardest_throws_stay_inside_the_stage(studio, hardest_throws, size, stage):
    table = studio.table(size, stage)
    for throw in hardest_throws:
        table.show_dice(FACES, [False] * 5, 0)
        for time in np.linspace(0, throw.duration, 30):
            table.show_poses(DICE, throw.poses_at(time))
            assert_dice_inside(table, stage)


@every_screen
@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_die_in_any_corner_up_to_the_ceiling_is_inside_the_stage(studio, size, stage, reduced_motion):
    table = studio.table(size, stage)
    table.set_reduced_motion(reduced_motion)
    reach = (TRAY_INRADIUS - 0.71) / math.cos(math.pi / 8)
    for corner in range(8):
        angle = (corner + 0.5) * math.pi / 4
        for height in (0.5, 4, THROW_CEILING - 0.5):
            poses = starting_poses(5)
            poses[1:, :3] = reach * math.cos(angle), reach * math.sin(angle), height
            table.show_waiting(False, 0)
            table.show_poses(DICE, poses)
            assert_dice_inside(table, stage)


@every_screen
@pytest.mark.parametrize("far_side", [False, True])
@pytest.mark.parametrize("held", [False, True])
def test_the_row_the_rail_and_the_cup_can_be_pointed_at(studio, size, stage, far_side, held):
    table = studio.table(size, stage)
    table.show_dice(FACES, [held] * 5, 0, far_side)
    assert_dice_inside(table, stage)
    for die in DICE:
        x, y, width, height = table.die_rect(die)
        assert table.die_at(x + width / 2, y + height / 2) == die
        assert not table.cup_at(x + width / 2, y + height / 2)
    x, y, width, height = table.cup_rect()
    assert table.cup_at(x + width / 2, y + height / 2)
    assert stage[0] < x + width / 2 < stage[0] + stage[2]
    assert stage[1] < y + height / 2 < stage[1] + stage[3]


@every_screen
def test_held_dice_stay_in_view_during_a_throw(studio, size, stage):
    table = studio.table(size, stage)
    for far_side in (False, True):
        table.show_dice(FACES, [True, True, False, True, True], 0, far_side)
        table.gather([2], starting_poses(1, far_side), 0)
        assert_dice_inside(table, stage)


def test_the_withdrawn_cup_hides_no_die(studio, hardest_throws):
    table, rng = studio.table(*SCREENS["1280x720"]), random.Random(3)
    for throw in [*hardest_throws, *(throw_dice(5, rng) for _ in range(20))]:
        table.show_poses(DICE, throw.poses_at(throw.duration))
        for x, y, width, height in map(table.die_rect, DICE):
            assert not table.cup_at(x + width / 2, y + height / 2)


@pytest.mark.parametrize("held", [False, True])
def test_a_die_is_60_pixels_wide_when_the_player_chooses(studio, held):
    table = studio.table(*SCREENS["1280x720"])
    table.show_dice(FACES, [held] * 5, 0)
    assert min(table.die_rect(die)[2] for die in DICE) >= 60


def test_the_hand_is_where_the_cup_is_seen(studio):
    table = studio.table(*SCREENS["1280x720"])
    poses = starting_poses(5)
    table.show_poses(DICE, poses)
    x, y, width, height = table.cup_rect()
    assert table.hand_at(x + width / 2, y + height / 2) == pytest.approx(poses[0, :2], abs=0.3)
