import random

import numpy as np
import pytest
from panda3d.core import Vec3

from game.physics import starting_poses, throw_dice

DICE = range(5)
NONE_HELD = [False] * 5
FACE_NORMALS = {4: (0, 0, 1), 3: (0, 0, -1), 2: (0, -1, 0), 5: (0, 1, 0), 1: (-1, 0, 0), 6: (1, 0, 0)}


def top_faces(table):
    """Read from the scene graph, without the game's face table. None for a die that is tilted."""
    turns = [table.root.find(f"die{die}").get_quat() for die in DICE]
    return tuple(
        next((face for face, normal in FACE_NORMALS.items() if turn.xform(Vec3(normal)).z > 0.98), None)
        for turn in turns
    )


def places(table):
    return np.array([tuple(table.root.find(f"die{die}").get_pos()) for die in DICE])


def run_to_rest(table, dt=1 / 30):
    for _frame in range(200):
        if not table.update(dt):
            return
        yield
    raise AssertionError("the table never came to rest")


@pytest.mark.parametrize("seed", range(4))
def test_dice_keep_their_faces_all_the_way_into_the_row(studio, seed):
    table, rng = studio.table(), random.Random(seed)
    throw = throw_dice(5, rng)
    table.show_poses(DICE, throw.poses_at(throw.duration))
    table.show_dice(throw.faces, [rng.random() < 0.5 for _ in DICE], 0.5, far_side=seed % 2 == 1)
    assert {top_faces(table) for _ in run_to_rest(table)} == {throw.faces}


@pytest.mark.parametrize("faces", [(1, 2, 3, 4, 5), (6, 6, 1, 1, 3)])
def test_after_a_skipped_throw_only_the_scored_faces_are_seen(studio, faces):
    table, throw = studio.table(), throw_dice(5, random.Random(1))
    table.show_poses(DICE, throw.poses_at(throw.pour_time + 0.1))
    table.show_dice(faces, NONE_HELD, 0.4)
    assert {top_faces(table) for _ in run_to_rest(table)} == {faces}


@pytest.mark.parametrize("kind", ["five_alike", "bonus", "win"])
def test_a_celebration_is_short_keeps_the_faces_and_leaves_no_trace(studio, kind):
    table = studio.table()
    table.show_dice((5,) * 5, NONE_HELD, 0)
    before = studio.picture(table)
    table.celebrate(kind)
    assert np.abs(studio.picture(table, 0.5) - before).max() > 100
    faces = [top_faces(table) for _ in run_to_rest(table, 0.101)]
    assert set(faces) == {(5,) * 5}
    assert 0.5 + 0.1 * len(faces) <= (4.01 if kind == "win" else 1.61)
    assert np.array_equal(studio.picture(table), before)


def test_dice_stand_in_their_columns_and_held_ones_step_up(studio):
    table = studio.table()
    table.show_dice((1, 2, 3, 4, 5), [False, True, False, True, False], 0)
    table.update(0)
    x, _y, z = places(table).T
    assert (np.diff(x) > 1).all()
    assert list(z > 1.5) == [False, True, False, True, False]


def test_held_dice_stay_on_the_rail_while_the_rest_go_in_the_cup(studio):
    table = studio.table()
    table.show_dice((1, 2, 3, 4, 5), [True, False, False, True, False], 0)
    table.update(0)
    before, poses = places(table), starting_poses(3)
    table.gather([1, 2, 4], poses, 0.4)
    list(run_to_rest(table))
    assert places(table)[[0, 3]] == pytest.approx(before[[0, 3]])
    assert places(table)[[1, 2, 4]] == pytest.approx(poses[1:, :3], abs=1e-4)


def test_motion_goes_by_time_and_not_by_frames(studio):
    results = []
    for frames in (3, 30):
        table = studio.table()
        table.show_dice((1, 2, 3, 4, 5), NONE_HELD, 0)
        table.show_dice((1, 2, 3, 4, 5), [True] * 5, 0.6, far_side=True)
        for _ in range(frames):
            table.update(0.3 / frames)
        results.append([table.die_rect(die) for die in DICE])
    assert np.array(results[0]) == pytest.approx(np.array(results[1]), abs=0.01)


def test_finish_ends_where_the_animation_would(studio):
    skipped, watched = studio.table(), studio.table()
    for table in (skipped, watched):
        table.show_dice((6, 5, 4, 3, 2), [True, False] * 2 + [True], 0.5)
        table.celebrate("win")
    skipped.finish()
    list(run_to_rest(watched, 0.2))
    assert np.array_equal(studio.picture(skipped), studio.picture(watched))
    assert not skipped.update(0.1)


def test_nothing_is_drawn_at_rest_or_for_a_repeated_highlight(studio):
    table = studio.table()
    table.show_menu()
    assert table.update(0.01)
    assert not table.update(0.01)
    table.highlight(2, [1])
    assert list(run_to_rest(table))
    table.highlight(2, [1])
    assert not table.update(0.01)


def test_reduced_motion_stills_the_camera_and_the_celebration(studio):
    table = studio.table()
    table.set_reduced_motion(True)
    hand = table.hand_at(100, 100)
    table.show_dice((2,) * 5, NONE_HELD, 0)
    table.update(0)
    resting = places(table)
    table.celebrate("five_alike")
    for _ in run_to_rest(table, 0.2):
        assert table.hand_at(100, 100) == hand
        assert np.array_equal(places(table), resting)


def test_dice_that_are_hidden_or_in_the_cup_cannot_be_clicked(studio):
    table = studio.table()

    def clicked():
        x, y, width, height = table.die_rect(0)
        return table.die_at(x + width / 2, y + height / 2)

    assert clicked() is None
    table.show_dice((1, 2, 3, 4, 5), NONE_HELD, 0)
    assert clicked() == 0
    table.hide_dice(True)
    assert clicked() is None
