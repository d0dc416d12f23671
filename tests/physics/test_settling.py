import random

import numpy as np
import pytest
from panda3d.core import TransformState

from game.physics.recorder import Recorder
from game.physics.recording import FRAME
from game.physics.settling import settle

ON_EDGE = 0.4 * 2**0.5 + 0.1  # the height of a die's centre


def settle_from(*dice, spin=0.0):
    """Lays dice at (position, hpr) in the tray and lets them settle. Returns faces, knocks and frames."""
    recorder = Recorder(len(dice))
    recorder.world.open_cup()
    recorder.world.remove_cup()
    for body, (position, hpr) in zip(recorder.world.dice, dice, strict=True):
        body.set_transform(TransformState.make_pos_hpr(position, hpr))
        body.set_angular_velocity((0, spin, 0))
        body.set_linear_velocity((spin * ON_EDGE, 0, 0))
    recorder.start_recording(recorder.poses())
    faces, knocks = settle(recorder, np.array([(1.0, 0, 0, 0)] * len(dice)), random.Random(1))
    return faces, knocks, recorder.frames()[:, 1:]


def test_flat_dice_are_read_where_they_lie():
    faces, knocks, _ = settle_from(((0, 0, 0.5), (30, 0, 0)), ((2, 0, 0.5), (0, 90, 0)))
    assert (faces, knocks) == ((4, 5), 0)


@pytest.mark.parametrize(("roll", "spin", "first_top", "last_top"), [(44.8, 0.08, 4, 1), (45.2, -0.08, 1, 4)])
def test_a_die_pauses_on_an_edge_then_tips_and_its_last_top_face_counts(
    roll, spin, first_top, last_top, top_face
):
    faces, knocks, frames = settle_from(((0, 0, ON_EDGE), (0, 0, roll)), spin=spin)
    paused = frames[round(0.15 / FRAME), 0]
    assert paused[2] == pytest.approx(ON_EDGE, abs=0.01)
    assert top_face(frames[0, 0, 3:]) == first_top
    assert (faces, knocks) == ((last_top,), 0)


def test_a_stacked_die_is_knocked_off_in_view(top_face):
    faces, knocks, frames = settle_from(((3, 0, 0.5), (0, 0, 0)), ((3, 0, 1.5), (0, 0, 0)))
    assert knocks == 1
    assert frames[:, 1, 2].max() > 2, "it hops"
    assert np.abs(np.diff(frames[..., :3], axis=0)).max() < 0.4, "and never jumps"
    assert frames[-1, :, 2] == pytest.approx(0.5, abs=0.02)
    assert faces == tuple(top_face(pose[3:]) for pose in frames[-1])


def test_a_die_cocked_between_two_others_is_knocked(top_face):
    flat = [((x, 0, 0.5), (0, 0, 0)) for x in (-1.166, 1.166)]
    faces, knocks, frames = settle_from(((0, 0, ON_EDGE), (0, 0, 45)), *flat)
    assert knocks >= 1
    assert frames[-1, :, 2] == pytest.approx(0.5, abs=0.02)
    assert faces == tuple(top_face(pose[3:]) for pose in frames[-1])
