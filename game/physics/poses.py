"""Positions and rotations of the cup and the dice, as arrays."""

import itertools
import math

import numpy as np
from numpy.typing import NDArray

from game.physics.layout import CUP_START, DIE_EDGE

# One row for the cup, then one for each thrown die: x y z, then a quaternion w x y z.
Poses = NDArray[np.float64]

# x, y, layer and heading in degrees. Four dice fit on the cup's floor, and the rest lie on top of them.
_ON_THE_FLOOR = ((-0.62, 0.6, 0, 8), (0.64, -0.58, 0, -7), (0.6, 0.66, 0, -5), (-0.6, -0.64, 0, 4))
_ON_TOP = {5: ((0.05, 0.0, 1, 35),), 6: ((-0.58, 0.02, 1, 6), (0.6, -0.03, 1, -4))}
MAX_DICE = max(_ON_TOP)


def _cube_rotations() -> NDArray[np.float64]:
    # A cube's rotations are the quaternions with one, two or four equal terms; q and -q are the same.
    signs = [
        terms
        for terms in itertools.product((1, 0, -1), repeat=4)
        if np.count_nonzero(terms) in (1, 2, 4) and terms > (0, 0, 0, 0)
    ]
    return np.array(signs) / np.linalg.norm(signs, axis=1, keepdims=True)


CUBE_ROTATIONS = _cube_rotations()


def starting_poses(count: int, far_side: bool = False) -> Poses:
    """The cup upright at its starting place, with that many dice inside."""
    if not 1 <= count <= MAX_DICE:
        raise ValueError(f"a throw takes 1 to {MAX_DICE} dice, not {count}")
    rows = [(0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0)]
    for x, y, layer, heading in _ON_THE_FLOOR[:count] + _ON_TOP.get(count, ()):
        half = math.radians(heading) / 2
        rows.append((x, y, (layer + 0.5) * DIE_EDGE, math.cos(half), 0.0, 0.0, math.sin(half)))
    poses = np.array(rows)
    poses[:, :3] += CUP_START
    return half_turned(poses) if far_side else poses


def half_turned(poses: Poses) -> Poses:
    """The same poses, turned half a circle about the tray's centre."""
    return poses[..., [0, 1, 2, 6, 5, 4, 3]] * (-1, -1, 1, -1, -1, 1, 1)


def between(start: Poses, end: Poses, share: float) -> Poses:
    """Poses part of the way between two that are close together."""
    end = end.copy()
    end[(start[:, 3:] * end[:, 3:]).sum(axis=1) < 0, 3:] *= -1
    poses = start + (end - start) * share
    poses[:, 3:] /= np.linalg.norm(poses[:, 3:], axis=1, keepdims=True)
    return poses


def part_of_turns(turns: NDArray[np.float64], share: float) -> NDArray[np.float64]:
    """Each quaternion's turn, taken only that share of the way. None may have a negative w."""
    parts = turns * share + (1 - share, 0, 0, 0)
    return parts / np.linalg.norm(parts, axis=1, keepdims=True)


def turned_within(poses: Poses, turns: NDArray[np.float64]) -> Poses:
    """Each row turned about its own axes by the quaternion in that row of `turns`."""
    w, x, y, z = poses[:, 3:].T
    a, b, c, d = turns.T
    turned = poses.copy()
    turned[:, 3] = w * a - x * b - y * c - z * d
    turned[:, 4] = w * b + x * a + y * d - z * c
    turned[:, 5] = w * c - x * d + y * a + z * b
    turned[:, 6] = w * d + x * c - y * b + z * a
    return turned
