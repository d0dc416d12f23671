"""Waits for dice on the felt to come to rest, and knocks any that has no value."""

import cmath
import math
import random

import numpy as np
from numpy.typing import NDArray
from panda3d.bullet import BulletRigidBodyNode
from panda3d.core import Vec3

from game.physics.faces import read_die
from game.physics.poses import turned_within
from game.physics.recorder import Recorder

_STEPS_BETWEEN_LOOKS = 6
_STILL_SPEED, _STILL_SPIN = 0.15, 0.3
_STILL_SECONDS = 0.1
_COCKED_SECONDS = 0.45  # a die that pauses on an edge gets this long to tip by itself
_RESTLESS_SECONDS = 3.0  # a die that still trembles after this is wedged, and is knocked too


def settle(
    recorder: Recorder, model_turns: NDArray[np.float64], rng: random.Random
) -> tuple[tuple[int, ...], int]:
    """Records until every die lies flat and still. Returns the faces, and how many knocks that took."""
    dice = recorder.world.dice
    for die in dice:
        die.set_angular_damping(0.95)  # or a die can spin on its corner for seconds
    disturbed = moved = recorder.time
    knocks = 0
    while True:
        for _ in range(_STEPS_BETWEEN_LOOKS):
            recorder.record_step()
        now = recorder.time
        if any(map(_is_moving, dice)) and now - disturbed < _RESTLESS_SECONDS:
            moved = now
        if now - moved < _STILL_SECONDS:
            continue
        faces = [read_die(pose) for pose in turned_within(recorder.poses()[1:], model_turns)]
        unread = [die for die, face in zip(dice, faces, strict=True) if face is None or _is_moving(die)]
        if not unread:
            return tuple(face for face in faces if face is not None), knocks
        if now - moved >= _COCKED_SECONDS:
            for die in unread:
                _knock(die, rng)
            knocks += 1
            disturbed = moved = now


def _is_moving(die: BulletRigidBodyNode) -> bool:
    return (
        die.get_linear_velocity().length() > _STILL_SPEED or die.get_angular_velocity().length() > _STILL_SPIN
    )


def _knock(die: BulletRigidBodyNode, rng: random.Random) -> None:
    """A hop, roughly toward the tray's centre."""
    place = die.get_transform().get_pos()
    hop = cmath.rect(rng.uniform(6.0, 9.0), math.atan2(-place.y, -place.x) + rng.uniform(-0.7, 0.7))
    die.set_linear_velocity(Vec3(hop.real, hop.imag, 17.0))
    die.set_angular_velocity(Vec3(-hop.imag * 1.5, hop.real * 1.5, rng.uniform(-5.0, 5.0)))
