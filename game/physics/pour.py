"""From letting go of the cup to a finished recording."""

import cmath
import math
import random

import numpy as np
from numpy.typing import NDArray
from panda3d.core import Vec3

from game.physics.cup_motion import capped, eased
from game.physics.layout import TRAY_INRADIUS
from game.physics.poses import CUBE_ROTATIONS
from game.physics.recorder import Recorder
from game.physics.recording import FRAME, Throw
from game.physics.settling import settle
from game.physics.world import STEP

# Pairs are for the weakest and the hardest throw.
_TIP_SECONDS = (0.25, 0.2)
_FLICK = (10.0, 120.0)

_POUR_TILT = math.radians(128)
_TURN_SECONDS = 0.25
_OPENS_AT_TILT = math.radians(60)
_POUR_REACH = TRAY_INRADIUS - 3.4
_FAN_ANGLE, _FAN_RATE = 0.4, 6.5  # the mouth swings sideways, which spreads the dice and loosens a jam

_ASIDE = complex(TRAY_INRADIUS + 2.2, -0.3)  # from above, the cup then covers none of the felt
_WITHDRAW_SECONDS = 0.45
_SPILLS_AT_TILT = math.radians(112)
_OUT_OF_PLAY_TILT = math.radians(85)
_UNSEEN_MOVE = 0.012


def pour(recorder: Recorder, direction: complex, strength: float, rng: random.Random) -> Throw:
    """Empties the cup toward `direction`, a unit vector, and records the dice until each has a value."""
    # Drawn only now, and never seen by Bullet: however a body lands, each face is on top with chance 1/6.
    model_turns = CUBE_ROTATIONS[[rng.randrange(len(CUBE_ROTATIONS)) for _ in recorder.world.dice]]
    released = recorder.time
    pour_time = _empty_cup(recorder, direction, strength, fan=rng.choice((-_FAN_ANGLE, _FAN_ANGLE)))
    _withdraw_cup(recorder, -_ASIDE.conjugate() if direction.real > 0.4 else _ASIDE)
    withdrawn = recorder.time
    faces, knocks = settle(recorder, model_turns, rng)

    frames = recorder.frames()
    settle_seconds = _first_still_frame(frames[:, 1:]) * FRAME
    last = math.ceil(max(settle_seconds, withdrawn) / FRAME)
    # The still tail is cut, but the recording ends on the very poses that were read.
    frames = np.concatenate([frames[:last], frames[-1:]])
    impacts = tuple(impact for impact in recorder.impacts if impact.time <= (len(frames) - 1) * FRAME)
    return Throw(
        faces,
        knocks,
        pour_time,
        settle_seconds,
        impacts,
        frames,
        model_turns,
        max(released, pour_time - _TURN_SECONDS),
    )


def _by_strength(pair: tuple[float, float], strength: float) -> float:
    return pair[0] + (pair[1] - pair[0]) * strength


def _pouring_place(place: complex, direction: complex) -> complex:
    """Near the cup's place, but with room ahead for the dice to come down before they meet the wall."""
    seen_along = place / direction
    ahead, aside = min(seen_along.real, -1.4), min(1.4, max(-1.4, seen_along.imag))
    return capped(complex(ahead, aside) * direction, _POUR_REACH)


def _empty_cup(recorder: Recorder, direction: complex, strength: float, fan: float) -> float:
    """Tips the cup until it is empty. Returns when the first die left."""
    cup, world = recorder.cup, recorder.world
    start, first_tilt = recorder.time, cup.tilt
    target = _pouring_place(cup.place, direction)
    # A cup with a way to go tips later, so that it is in place before a die comes out.
    way = abs(cup.place + cup.velocity * 0.03 - target)
    tip_seconds = _by_strength(_TIP_SECONDS, strength) + 0.035 * max(0.0, way - 1.0)
    # The wrist's flick is a push on the dice in the cup: a real thrust would need more room than there is.
    flick = direction * _by_strength(_FLICK, strength)
    push = Vec3(flick.real, flick.imag, 0)
    inside = world.dice
    opened = False
    first_out_at = math.inf

    while inside or abs(cup.tilt) < _POUR_TILT - 0.1:
        elapsed = recorder.time - start
        swing = cmath.rect(_POUR_TILT, fan * math.sin((elapsed - tip_seconds - 0.05) * _FAN_RATE))
        tilt = first_tilt + (direction * swing - first_tilt) * eased(elapsed / tip_seconds)
        cup.carry(target, tilt, spring=26.0)
        if not opened and abs(tilt) >= _OPENS_AT_TILT:
            world.open_cup()
            opened = True
        if opened:
            inside = world.in_cup(inside)
            if len(inside) < len(world.dice):
                first_out_at = min(first_out_at, recorder.time)
            for die in inside:
                die.apply_central_force(push)
        recorder.record_step()
    return first_out_at


def _withdraw_cup(recorder: Recorder, aside: complex) -> None:
    """Rights the cup beside the tray. Should a die bounce back in, the cup tips again."""
    cup, world = recorder.cup, recorder.world
    first_place, first_tilt = cup.place, cup.tilt
    progress = 0.0
    while progress < 1.0:
        if world.has_cup and abs(cup.tilt) < _SPILLS_AT_TILT and world.in_cup(world.dice):
            progress -= STEP / _WITHDRAW_SECONDS
        else:
            progress += STEP / _WITHDRAW_SECONDS
            if world.has_cup and abs(cup.tilt) < _OUT_OF_PLAY_TILT:
                world.remove_cup()
        place = first_place + (aside - first_place) * eased(progress / 0.85)
        cup.carry(place, first_tilt * (1 - eased(progress)), spring=60.0)
        recorder.record_step()


def _first_still_frame(dice_frames: NDArray[np.float64]) -> int:
    """The frame from which the dice look as they do at the end."""
    final = dice_frames[-1]
    shift = np.abs(dice_frames[..., :3] - final[:, :3]).max(axis=(1, 2))
    alike = np.abs((dice_frames[..., 3:] * final[:, 3:]).sum(axis=2)).min(axis=1)
    moved = (shift > _UNSEEN_MOVE) | (alike < math.cos(_UNSEEN_MOVE))
    return int(np.flatnonzero(moved).max(initial=0)) + 1
