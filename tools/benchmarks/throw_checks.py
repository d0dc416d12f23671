"""Wild hands, and the geometry that says whether a throw stayed in bounds. The tests use them too."""

import cmath
import math
import random
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from game.physics import Shaker, layout

Array = NDArray[np.float64]
Hand = Callable[[float, random.Random], complex]

HANDS: dict[str, Hand] = {
    "still": lambda t, rng: complex(*layout.CUP_START[:2]),
    "to and fro": lambda t, rng: complex(3 * math.sin(30 * t), math.sin(17 * t)),
    "violent": lambda t, rng: complex(14 * math.sin(45 * t), 11 * math.cos(31 * t)),
    "circling": lambda t, rng: cmath.rect(4, 12 * t),
    "jumping": lambda t, rng: complex(rng.uniform(-12, 12), rng.uniform(-12, 12)),
    "off the table": lambda t, rng: cmath.rect(10 ** rng.uniform(1, 9), 5 * t),
}

_CORNERS = np.array(list(product((-1, 1), repeat=3))) * (layout.DIE_EDGE / 2 - layout.DIE_ROUNDING)
_SIDE_ANGLES = np.arange(layout.TRAY_SIDES) * math.tau / layout.TRAY_SIDES
_SIDE_NORMALS = np.array([np.cos(_SIDE_ANGLES), np.sin(_SIDE_ANGLES)])
_GIVE = 0.3  # a fast die sinks into the wall for one step before Bullet stops it
_CUP_OUTSIDE = layout.CUP_RADIUS + layout.CUP_VISIBLE_WALL


def shake_wildly(hand: Hand, count: int, seconds: float, rng: random.Random) -> tuple[Array, Shaker]:
    """Shakes at an uneven frame rate. Returns the poses shown, and the shaker, still held."""
    shaker = Shaker(count, rng)
    shown = [shaker.poses()]
    time, offset = 0.0, rng.uniform(0, 10)
    while time < seconds:
        place = hand(time + offset, rng)
        shaker.move_to(place.real, place.imag)
        dt = rng.choices((1 / 1000, 1 / 165, 1 / 60, 1 / 30, 0.3), weights=(5, 10, 30, 10, 1))[0]
        shaker.advance(dt)
        shown.append(shaker.poses())
        time += dt
    return np.array(shown), shaker


def rotations(quaternions: Array) -> Array:
    """Matrices whose columns are the turned axes."""
    w, x, y, z = np.moveaxis(quaternions, -1, 0)
    rows = [
        [1 - 2 * (y * y + z * z), 2 * (x * y - w * z), 2 * (x * z + w * y)],
        [2 * (x * y + w * z), 1 - 2 * (x * x + z * z), 2 * (y * z - w * x)],
        [2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y)],
    ]
    return np.moveaxis(np.array(rows), (0, 1), (-2, -1))


def corners(frames: Array) -> Array:
    """The centres of each die's rounded corners: frames × dice × 8 × 3."""
    dice = frames[:, 1:]
    return dice[:, :, None, :3] + _CORNERS @ rotations(dice[..., 3:]).swapaxes(-1, -2)


def from_cup(frames: Array, points: Array) -> tuple[Array, Array]:
    """How far those points are from the cup's axis, and how far along it from the cup's floor."""
    cup = frames[:, 0, None]
    local = (points - cup[:, :, None, :3]) @ rotations(cup[..., 3:])
    return np.hypot(local[..., 0], local[..., 1]), local[..., 2]


def outward(points: Array) -> Array:
    """The inradius of the octagon on which each point lies."""
    return (points[..., :2] @ _SIDE_NORMALS).max(axis=-1)


@dataclass(frozen=True)
class Extent:
    """The worst that some frames show."""

    die_out: float
    die_top: float
    through_cup: float  # how far a die in the cup sticks out through the leather
    into_cup: float  # how far a loose die reaches into the leather from outside
    cup_top: float
    cup_bottom: float
    fence_hit: bool  # a die touched the unseen fence, while wholly above the rim

    @classmethod
    def of(cls, frames: Array) -> "Extent":
        points, rounding = corners(frames), layout.DIE_ROUNDING
        out, height = outward(points) + rounding, points[..., 2]
        across, along = from_cup(frames, points)
        centre_across, centre_along = from_cup(frames, frames[:, 1:, None, :3])
        inside = (centre_across < _CUP_OUTSIDE) & (centre_along > -0.5) & (centre_along < layout.CUP_DEPTH)
        beyond = np.maximum(across - _CUP_OUTSIDE, -along - layout.CUP_VISIBLE_WALL) + rounding
        depth = np.minimum(_CUP_OUTSIDE - across, along + layout.CUP_VISIBLE_WALL) + rounding
        loose = ~inside & (centre_along < layout.CUP_DEPTH)
        rise = rotations(frames[:, 0, 3:])[:, 2, 2]
        ends = frames[:, 0, 2] + np.outer((-layout.CUP_VISIBLE_WALL, layout.CUP_DEPTH), rise)
        girth = _CUP_OUTSIDE * np.sqrt(np.maximum(0, 1 - rise**2))
        rim = layout.TRAY_WALL_HEIGHT
        fence = layout.TRAY_INRADIUS - rim * math.tan(math.radians(layout.TRAY_WALL_LEAN_DEGREES))
        return cls(
            die_out=float(out.max()),
            die_top=float(height.max() + rounding),
            through_cup=float(beyond[inside & (along < layout.CUP_DEPTH)].max(initial=0)),
            into_cup=float(depth[loose & (along < layout.CUP_DEPTH)].max(initial=0)),
            cup_top=float((ends + girth).max()),
            cup_bottom=float((ends - girth).min()),
            fence_hit=bool(((out.max(axis=2) > fence) & (height.min(axis=2) - rounding > rim)).any()),
        )

    @property
    def escaped(self) -> bool:
        return self.die_out > layout.TRAY_INRADIUS + _GIVE or self.die_top > layout.THROW_CEILING
