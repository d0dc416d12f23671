"""What an actor is told in each frame."""

from collections.abc import Mapping
from typing import NamedTuple

from panda3d.core import Vec3


class Situation(NamedTuple):
    """Places are on the table. `puppet.root.get_relative_point(puppet.root.get_parent(), place)` turns one."""

    interest: Vec3  # the cup while it moves, the pencil while it writes, and otherwise the dice
    player: Vec3  # the camera
    heads: Mapping[int, Vec3]  # by seat; a person's is the camera
    resting: bool  # nobody is there: come to rest, and then report no change
    reduced_motion: bool
