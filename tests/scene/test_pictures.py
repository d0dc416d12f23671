import gc
import random

import numpy as np
import pytest
from panda3d.core import RenderState, TransformState
from scipy import ndimage

from game.physics import throw_dice
from game.scene import QUALITIES, THEMES

DICE = range(5)
NONE_HELD = [False] * 5
FULL_SIZE = {"size": (860, 640), "stage": (0, 0, 860, 640)}


def top_of(table, picture, die):
    """The pixels of the flat of a resting die's top face."""
    x, y, width, height = table.die_rect(die)
    left = x + width * (0.14 + 0.03 * max(die - 2, 0))
    right = x + width * (0.86 - 0.03 * max(2 - die, 0))
    return picture[round(y + 0.06 * height) : round(y + 0.66 * height), round(left) : round(right)]


def is_yellow(pixels):
    red, green, blue = np.median(pixels.reshape(-1, 3), axis=0)
    return red > 200 and green > 150 and blue < 0.45 * green


@pytest.mark.parametrize("quality", QUALITIES)
def test_the_pips_on_the_screen_count_to_the_faces_given(studio, quality):
    table = studio.table(quality=quality, **FULL_SIZE)
    for faces in ((1, 2, 3, 4, 5), (6, 5, 6, 1, 6)):
        table.show_dice(faces, NONE_HELD, 0)
        picture = studio.picture(table)
        seen = [ndimage.label(top_of(table, picture, die).max(axis=2) < 110)[1] for die in DICE]
        assert tuple(seen) == faces


@pytest.mark.parametrize("theme", THEMES)
def test_only_held_dice_are_yellow_in_every_theme_jokers_included(studio, theme):
    table, held = studio.table(theme=theme), [True, False, False, True, False]
    table.set_jokers(2)
    table.show_dice((2,) * 5, held, 0)
    picture = studio.picture(table)
    assert [is_yellow(top_of(table, picture, die)) for die in DICE] == held
    plain, joker = (np.median(top_of(table, picture, die), axis=(0, 1)) for die in (2, 4))
    assert np.abs(plain - joker).max() > 80


def test_a_star_takes_the_place_of_the_starred_faces_only(studio):
    table = studio.table()
    table.show_dice((1, 1, 1, 1, 4), NONE_HELD, 0)
    pictures = []
    for starred in ((1,), (1, 4)):
        table.set_jokers(2, starred)
        pictures.append(studio.picture(table))
    changed = [np.abs(top_of(table, pictures[0] - pictures[1], die)).max() > 60 for die in DICE]
    assert changed == [False, False, False, False, True]


def test_hidden_dice_give_nothing_away(studio):
    table = studio.table()
    table.hide_dice(True)
    table.show_dice((1, 2, 3, 4, 5), NONE_HELD, 0)
    first = studio.picture(table)
    table.show_dice((6,) * 5, [True] * 5, 0)
    assert np.abs(studio.picture(table) - first).max() <= 2


def test_the_themes_differ_and_changing_back_restores_the_picture(studio):
    table, pictures = studio.table(), []
    for theme in [*THEMES, "not a theme"]:
        table.set_theme(theme)
        pictures.append(studio.picture(table))
    assert np.array_equal(pictures[-1], pictures[0])
    assert all(np.abs(pictures[n] - pictures[n - 1]).mean() > 12 for n in range(1, len(pictures)))


def test_a_die_has_a_shadow_and_a_smooth_edge(studio):
    table = studio.table(**FULL_SIZE)
    table.show_dice((1,) * 5, NONE_HELD, 0)
    picture = studio.picture(table)
    table.hide_dice(True)
    bare = studio.picture(table)
    x, y, width, height = (round(value) for value in table.die_rect(4))
    beside = np.s_[y + height // 2 : y + height, x + width : x + width + 8]
    assert picture[beside].mean() < 0.7 * bare[beside].mean()
    # Down the slanting left edge, the first pixel that is not felt is a mixture in most rows.
    red = picture[y + 10 : y + height // 2, x - 4 : x + width // 3, 0]
    first = red[np.arange(len(red)), (red > 60).argmax(axis=1)]
    assert np.mean(first < 0.8 * red.max(axis=1)) > 0.6


def test_the_stored_table_matches_one_drawn_afresh_while_the_camera_moves(studio):
    stored, fresh = studio.table(), studio.table(quality="high")
    moves = [
        lambda table: table.show_menu(),
        lambda table: table.show_waiting(False, 0.4),
        lambda table: table.show_dice((1, 2, 3, 4, 5), NONE_HELD, 0.4),
        lambda table: table.show_dice((1, 2, 3, 4, 5), NONE_HELD, 0.4, far_side=True),
        lambda table: table.set_stage(200, 0, 440, 360, 0.4),
    ]
    for move in moves:
        move(stored), move(fresh)
        for _ in range(2):
            difference = studio.picture(stored, 0.2) - studio.picture(fresh, 0.2)
            assert np.abs(ndimage.uniform_filter(difference * 1.0, (9, 9, 1))).max() < 40


def test_drawing_from_back_to_front_agrees_with_a_depth_buffer(studio):
    ordered, buffered = studio.table(), studio.table(depth_bits=24)
    buffered.root.set_depth_test(True)
    buffered.root.set_depth_write(True)
    studio.window_of(buffered).set_clear_depth_active(True)
    for seed in range(3):
        throw = throw_dice(5, random.Random(seed))
        throw = throw.from_far_side() if seed % 2 else throw
        for time in np.linspace(throw.pour_time - 0.4, throw.pour_time + 0.5, 12):
            for table in (ordered, buffered):
                table.show_poses(DICE, throw.poses_at(time))
            wrong = np.abs(studio.picture(ordered) - studio.picture(buffered)).max(axis=2) > 50
            # The fringes differ along lines one pixel wide.
            assert ndimage.binary_erosion(wrong, np.ones((3, 3))).sum() <= 6


def test_a_resized_window_is_filled(studio):
    table, fresh = studio.table(), studio.table((300, 450), (0, 0, 300, 200))
    studio.picture(table)
    studio.window_of(table).set_size(300, 450)
    table.set_stage(0, 0, 300, 200)
    assert np.array_equal(studio.picture(table), studio.picture(fresh))


def test_play_and_changes_of_setting_leave_nothing_behind(studio):
    table, rng = studio.table((160, 90), (0, 0, 110, 90)), random.Random(0)
    objects = studio.window_of(table).get_gsg().get_prepared_objects()

    def census():
        for theme, quality in zip(THEMES, QUALITIES, strict=True):
            table.set_theme(theme), table.set_quality(quality), table.set_jokers(2)
            throw = throw_dice(5, rng)
            for time in np.linspace(0, throw.duration, 6):
                table.show_poses(DICE, throw.poses_at(time))
                studio.picture(table)
            table.show_dice(throw.faces, [True] * 5, 0.3), table.celebrate("win")
            studio.picture(table, 0.1), table.finish()
        table.show_menu(), gc.collect()
        for _ in range(3):
            studio.picture(table), RenderState.garbage_collect(), TransformState.garbage_collect()
        return np.array(
            [
                studio.engine.get_num_windows(),
                objects.get_num_prepared_textures(),
                objects.get_num_prepared_vertex_buffers(),
                objects.get_num_prepared_index_buffers(),
                table.root.find_all_matches("**").get_num_paths(),
            ]
        )

    first = census()
    assert list(census()) == list(first)
