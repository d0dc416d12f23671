import random

import pytest
from panda3d.core import LQuaterniond

from game.physics import throw_dice

NORMALS = {4: (0, 0, 1), 3: (0, 0, -1), 2: (0, -1, 0), 5: (0, 1, 0), 1: (-1, 0, 0), 6: (1, 0, 0)}


@pytest.fixture(scope="session")
def top_face():
    """The face whose normal points up, found without the face table."""

    def find(quaternion):
        turn = LQuaterniond(*quaternion)
        return max(NORMALS, key=lambda face: turn.xform(NORMALS[face]).z)

    return find


@pytest.fixture(scope="session")
def throws():
    """Throws of five dice and of six, from the weakest to the hardest."""
    rng = random.Random(7)
    return [throw_dice(count, rng, strength / 5) for strength in range(6) for count in (5, 6) * 8]
