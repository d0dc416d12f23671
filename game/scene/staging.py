"""Sends the cup and the dice to their places for each part of a turn."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from panda3d.core import NodePath, Point3, Quat

from game.physics import Poses, starting_poses
from game.physics.layout import CUP_DEPTH, DIE_EDGE
from game.scene import plan
from game.scene.geometry import Floats
from game.scene.motion import Animator
from game.scene.pieces import Cup, Die, Pose
from game.scene.shots import RESTING_CUP_SCALE, die_place, resting_cup_place

# Face, x, y and heading.
_STILL_LIFE = (
    (6, -3.5, -0.9, 24),
    (6, -2.3, -2.7, -22),
    (6, -1.3, -0.3, 52),
    (6, -0.3, -2.1, 8),
    (6, 1.5, -2.9, -38),
)
_STILL_LIFE_CUP = ((3.5, 2.0), (112, -90, 0), 0.74)  # place, heading pitch roll, and scale
_LONGEST_COLOUR_CHANGE = 0.18
_FLIGHT_LEVELS = np.array([0.0, 0.8, 1.5, 2.3, 3.1])
_SHARES = np.linspace(0.15, 0.85, 9)[:, None]


class Staging:
    def __init__(self, root: NodePath, animator: Animator) -> None:
        self.cup = Cup(root, animator)
        self.dice = [Die(root, index, animator) for index in range(plan.DICE)]
        self._far_side = False

    def still_life(self) -> None:
        (x, y), angles, scale = _STILL_LIFE_CUP
        turn = Quat()
        turn.set_hpr(angles)
        self.cup.put(Pose(Point3(x, y, plan.CUP_OUTER_RADIUS * scale), turn, scale))
        for die, (face, x, y, heading) in zip(self.dice, _STILL_LIFE, strict=True):
            die.put(Pose.showing(face, (x, y, DIE_EDGE / 2), heading))
            die.yellow.move(0, 0)

    def wait(self, far_side: bool, seconds: float) -> None:
        self._far_side = far_side
        poses = starting_poses(plan.DICE, far_side)
        poses[:, 2] += plan.CUP_FOOT - poses[0, 2]
        self.gather(range(plan.DICE), poses, seconds)

    def gather(self, dice: Sequence[int], poses: Poses, seconds: float) -> None:
        cup_target = Pose.from_row(poses[0])
        carried = [self.cup.holds(self.dice[index]) for index in dice]
        until = 1.0 if all(carried) else 0.6
        height = min(0.2 * self.cup.distance_to(cup_target), 2.0)
        self.cup.move(cup_target, seconds, height, until)
        for index, row, in_cup in zip(dice, poses[1:], carried, strict=True):
            die = self.dice[index]
            self._colour(die, False, seconds)
            if in_cup:
                die.move(Pose.from_row(row), seconds, height, until)
            else:
                die.drop_into_cup(Pose.from_row(row), cup_target.place.z + CUP_DEPTH, seconds)
        # A die may be held and the rest thrown in one move, before it was ever shown on the rail.
        for index, die in enumerate(self.dice):
            if index not in dice and not die.yellow.target and die.face:
                self._line_up(index, die.face, True, seconds, [])

    def follow(self, dice: Sequence[int], poses: Poses) -> None:
        rows = poses.tolist()
        self.cup.put(Pose.from_row(rows[0]))
        for index, row in zip(dice, rows[1:], strict=True):
            self.dice[index].put(Pose.from_row(row))
            self.dice[index].yellow.move(0, _LONGEST_COLOUR_CHANGE)

    def line_up(self, faces: Sequence[int], held: Sequence[bool], seconds: float, far_side: bool) -> None:
        self._far_side = far_side
        flights: list[Floats] = []
        for index, face, is_held in zip(range(plan.DICE), faces, held, strict=True):
            flights.append(self._line_up(index, face, is_held, seconds, flights))
        aside = Pose(Point3(*resting_cup_place(far_side)), Quat(), RESTING_CUP_SCALE)
        self.cup.move(aside, seconds, height=min(0.25 * self.cup.distance_to(aside), 2.5))

    def _line_up(self, index: int, face: int, held: bool, seconds: float, others: Sequence[Floats]) -> Floats:
        """Sends one die to its place, over the flights of the others. Returns its own flight."""
        die = self.dice[index]
        target = Pose.showing(face, die_place(index, held, self._far_side))
        if die.face != face:
            # After a skipped throw: a die must never be seen to tumble to the face that is scored.
            die.put(replace(die.pose, turn=target.turn))
        start, end = np.array(tuple(die.pose.place)), np.array(tuple(target.place))
        over_wall = abs(end[2] - start[2]) > DIE_EDGE / 2
        lowest = min(0.4 * die.distance_to(target), 1.7) if over_wall else 0.0
        for height in lowest + _FLIGHT_LEVELS:
            flight = start + (end - start) * _SHARES + (0, 0, height) * (4 * _SHARES * (1 - _SHARES))
            in_place = die.distance_to(target) < 0.01
            if in_place or all(np.abs(flight - other).max(axis=1).min() > DIE_EDGE for other in others):
                break
        die.move(target, seconds, float(height))
        self._colour(die, held, seconds)
        return flight

    @staticmethod
    def _colour(die: Die, held: bool, seconds: float) -> None:
        die.yellow.move(float(held), min(seconds, _LONGEST_COLOUR_CHANGE))
