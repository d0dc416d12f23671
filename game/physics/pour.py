"""From letting go of the cup to dice that can be read."""

import cmath
import math
import random

import numpy as np
from numpy.typing import NDArray
from panda3d.bullet import BulletRigidBodyNode
from panda3d.core import Vec3

from game.physics.cup import capped, eased
from game.physics.faces import read_die
from game.physics.poses import CUBE_ROTATIONS, turned_within
from game.physics.recording import FRAME, Throw
from game.physics.take import Take

# Pairs are for the weakest and the hardest throw.
_TIP_SECONDS = (0.28, 0.22)
_FLICK = (70.0, 260.0)
_POUR_TILT = math.radians(122)
_OPENS_AT_TILT = math.radians(75)
_HIDES_AT_TILT = math.radians(95)
_POUR_REACH = 3.5
_FAN = 2.0  # radians a second at which the mouth swings sideways, to spread the dice

_ASIDE = complex(5.6, -3.4)
_WITHDRAW_SECONDS = 0.42

_STILL_SPEED, _STILL_SPIN = 0.15, 0.3
_STILL_SECONDS = 0.15
_COCKED_SECONDS = 0.3  # a die that pauses on an edge gets this long to tip by itself
_DAMP_AFTER = 0.6
_RESTLESS_SECONDS = 3.0
_UNSEEN_MOVE = 0.008


def pour(take: Take, direction: complex, strength: float, rng: random.Random) -> Throw:
    """Empties the cup toward `direction`, a unit vector, and records the dice until each has a value."""
    # Drawn only now, and never seen by Bullet: however a body lands, each face is on top with chance 1/6.
    model_turns = CUBE_ROTATIONS[[rng.randrange(len(CUBE_ROTATIONS)) for _ in take.world.dice]]
    turn_time, pour_time = _empty_cup(take, direction, strength, rng)
    withdrawn = take.time + _WITHDRAW_SECONDS
    faces, knocks = settle(take, model_turns, rng)

    frames = take.frames()
    settle_seconds = _last_move(frames[:, 1:]) * FRAME
    last = math.ceil(max(settle_seconds, withdrawn) / FRAME)
    # The recording ends on the very poses that were read.
    frames = np.concatenate([frames[:last], frames[-1:]])
    frames[-1, 0] = frames[-2, 0]
    impacts = tuple(impact for impact in take.impacts if impact.time <= (len(frames) - 1) * FRAME)
    return Throw(faces, knocks, pour_time, settle_seconds, impacts, frames, model_turns, turn_time)


def _by_strength(pair: tuple[float, float], strength: float) -> float:
    return pair[0] + (pair[1] - pair[0]) * strength


def _pouring_place(place: complex, direction: complex) -> complex:
    """Near the cup's place, but with room ahead for the dice to come down before they meet the wall."""
    seen_along = place / direction
    ahead, aside = min(seen_along.real, -1.0), min(2.0, max(-2.0, seen_along.imag))
    return capped(complex(ahead, aside) * direction, _POUR_REACH)


def _empty_cup(take: Take, direction: complex, strength: float, rng: random.Random) -> tuple[float, float]:
    """Tips the cup until it is empty. Returns when its inside was hidden, and when the first die left."""
    cup, world = take.cup, take.world
    start, first_tilt = take.time, cup.tilt
    target = _pouring_place(cup.place, direction)
    tip_seconds = _by_strength(_TIP_SECONDS, strength)
    fan = rng.choice((-_FAN, _FAN))
    # The wrist's flick is a push on the dice in the cup: a real thrust would need more room than there is.
    flick = direction * _by_strength(_FLICK, strength)
    push = Vec3(flick.real, flick.imag, 0)
    inside = list(world.dice)
    opened = False
    hidden_at = first_out_at = math.inf

    while inside:
        elapsed = take.time - start
        swing = cmath.rect(_POUR_TILT, fan * 0.15 * math.sin((elapsed - tip_seconds - 0.05) / 0.15))
        tilt = first_tilt + (direction * swing - first_tilt) * eased(elapsed / tip_seconds)
        cup.carry(target, tilt, spring=20.0)
        if not opened and abs(tilt) >= _OPENS_AT_TILT:
            world.open_cup()
            opened = True
        if abs(tilt) >= _HIDES_AT_TILT:
            hidden_at = min(hidden_at, take.time)
        if opened:
            for die in inside:
                die.apply_central_force(push)
        take.record_step()
        if opened:
            inside = world.in_cup(inside)
            if len(inside) < len(world.dice):
                first_out_at = min(first_out_at, take.time)
    return min(hidden_at, first_out_at), first_out_at


def settle(take: Take, model_turns: NDArray[np.float64], rng: random.Random) -> tuple[tuple[int, ...], int]:
    """Takes the cup away and waits for the dice, knocking any without a value. Returns faces and knocks."""
    cup, dice = take.cup, take.world.dice
    start = disturbed = moved = take.time
    first_place, first_tilt = cup.place, cup.tilt
    knocks = 0
    while True:
        for _ in range(6):
            away = eased((take.time - start) / _WITHDRAW_SECONDS)
            cup.carry(first_place + (_ASIDE - first_place) * away, first_tilt * (1 - away), spring=50.0)
            take.record_step()
        now = take.time
        if now - disturbed > _DAMP_AFTER:
            for die in dice:
                die.set_angular_damping(0.95)  # or a die can spin on its corner for seconds
        moving = [
            die.get_linear_velocity().length() > _STILL_SPEED
            or die.get_angular_velocity().length() > _STILL_SPIN
            for die in dice
        ]
        if any(moving) and now - disturbed < _RESTLESS_SECONDS:
            moved = now
        if now - moved < _STILL_SECONDS or now - start < _WITHDRAW_SECONDS:
            continue
        faces = [read_die(pose) for pose in turned_within(take.poses()[1:], model_turns)]
        unread = [die for die, face, m in zip(dice, faces, moving, strict=True) if m or face is None]
        if not unread:
            return tuple(face for face in faces if face is not None), knocks
        if now - moved >= _COCKED_SECONDS:
            for die in unread:
                _knock(die, rng)
            knocks += 1
            disturbed = moved = now


def _knock(die: BulletRigidBodyNode, rng: random.Random) -> None:
    """A hop, roughly toward the tray's centre."""
    x, y, _ = die.get_transform().get_pos()
    hop = cmath.rect(rng.uniform(6.0, 9.0), math.atan2(-y, -x) + rng.uniform(-0.7, 0.7))
    die.set_linear_velocity(Vec3(hop.real, hop.imag, 17.0))
    die.set_angular_velocity(Vec3(-hop.imag * 1.5, hop.real * 1.5, rng.uniform(-5.0, 5.0)))


def _last_move(dice_frames: NDArray[np.float64]) -> int:
    """The first frame from which the dice look as they do at the end."""
    final = dice_frames[-1]
    shift = np.abs(dice_frames[..., :3] - final[:, :3]).max(axis=(1, 2))
    alike = np.abs((dice_frames[..., 3:] * final[:, 3:]).sum(axis=2)).min(axis=1)
    moved = (shift > _UNSEEN_MOVE) | (alike < math.cos(_UNSEEN_MOVE))
    return int(np.flatnonzero(moved).max(initial=0)) + 1
