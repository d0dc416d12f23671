"""What an actor is told in each frame."""

from collections.abc import Mapping
from typing import NamedTuple

from panda3d.core import Vec3


class Situation(NamedTuple):
    """Its places are measured on the table, which is the space of `puppet.root.get_parent()`."""

    interest: Vec3  # the cup while it moves, the pencil while it writes, and otherwise the dice
    player: Vec3  # the camera
    heads: Mapping[int, Vec3]  # by seat; a person's is the camera
    resting: bool  # nobody is there: come to rest, and then report no change
    reduced_motion: bool
