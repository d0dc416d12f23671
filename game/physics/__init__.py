"""Dice thrown by Bullet from a cup into a tray, and the table that reads them."""

from game.physics.faces import read_face, upright
from game.physics.impacts import Impact
from game.physics.poses import Poses, starting_poses
from game.physics.recording import Throw
from game.physics.shaker import Shaker, throw_dice

__all__ = ["Impact", "Poses", "Shaker", "Throw", "read_face", "starting_poses", "throw_dice", "upright"]
