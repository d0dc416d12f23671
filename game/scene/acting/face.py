"""Turns a stance into the poses of the head, the face, the ears and the tail."""

from collections.abc import Mapping
from typing import Any

from panda3d.core import NodePath

from game.scene.acting.stance import Stance

_BROW_DEGREES, _LID_SLANT = 27.0, 15.0
_LIDS_FOLLOW_EYES = 0.25  # seen from above, more would look sly
_MOST_UP, _MOST_DOWN = 0.5, 0.8  # of an eye's turn; rolled further up, it shows too much white
_OVERSTATED = 1.35  # a face is small on the screen
_SQUINT = 0.3  # a broad smile pushes the lower lids up by this share
_PUCKER, _CHEEK_PUFF, _CHEEK_LIFT, _NOSE_LIFT = 0.3, 0.4, 0.2, 0.2


def _within(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value


class _Bone:
    """Is posed only when its pose has changed enough to be seen, since posing costs more than comparing."""

    def __init__(self, node: NodePath) -> None:
        self._node, self._home = node, tuple(node.get_pos())
        self._turned = self._moved = (0.0, 0.0, 0.0)
        self._size = 1.0

    def turn(self, heading: float, pitch: float, roll: float) -> None:
        h, p, r = self._turned
        if abs(heading - h) + abs(pitch - p) + abs(roll - r) > 0.03:
            self._turned = heading, pitch, roll
            self._node.set_hpr(heading, pitch, roll)

    def move(self, x: float, y: float, z: float) -> None:
        a, b, c = self._moved
        if abs(x - a) + abs(y - b) + abs(z - c) > 0.003:
            self._moved = x, y, z
            self._node.set_pos(self._home[0] + x, self._home[1] + y, self._home[2] + z)

    def resize(self, size: float) -> None:
        if abs(size - self._size) > 0.001:
            self._size = size
            self._node.set_scale(size)


class FaceRig:
    """A model without measures is a stand-in, and has only a head to move."""

    def __init__(self, bones: Mapping[str, NodePath], measures: Mapping[str, Any]) -> None:
        self._measures, self._head = measures, _Bone(bones["head"])
        if measures:
            self._jaw, self._nose, self._tail, self._tail_tip = (
                _Bone(bones[name]) for name in ("jaw", "nose", "tail", "tail_tip")
            )
            parts = ("eye", "lid", "lower_lid", "brow", "mouth", "cheek", "ear", "ear_tip")
            self._left, self._right = ([_Bone(bones[f"{part}.{side}"]) for part in parts] for side in "LR")

    def show(self, stance: Stance, blink: float, eyes: tuple[float, float]) -> None:
        """`eyes` are degrees to the left and down, from the way that the head faces."""
        s = stance
        self._head.turn(s.turn, s.nod, s.tilt)
        self._head.move(0.0, -s.poke, -s.sink)
        self._head.resize(1 - s.shrink)
        if not self._measures:
            return
        most = self._measures["eye_turn"]
        across = _within(eyes[0] + most * s.glance, -most, most)
        down = _within(eyes[1] - most * s.glance_up, -_MOST_UP * most, _MOST_DOWN * most)
        self._eye(self._left, 1, s.left_lid, s.left_beam, s.left_smile, s.worry, blink, across, down)
        self._eye(self._right, -1, s.right_lid, s.right_beam, s.right_smile, s.worry, blink, across, down)
        self._side(self._left, 1, s, s.left_brow - 0.2 * blink, s.left_smile)
        self._side(self._right, -1, s, s.right_brow - 0.2 * blink, s.right_smile)
        self._left[6].turn(0.0, s.left_ear_fold, s.left_ear)
        self._right[6].turn(0.0, s.right_ear_fold, -s.right_ear)
        self._left[7].turn(0.0, s.left_tip, 0.5 * s.left_ear)
        self._right[7].turn(0.0, s.right_tip, -0.5 * s.right_ear)
        self._jaw.turn(0.0, self._measures["jaw_open"] * _within(s.jaw, 0.0, 1.15), 0.0)
        self._nose.move(0.0, 0.0, _NOSE_LIFT * s.nose)
        self._tail.turn(0.0, 0.0, 0.35 * s.tail)
        self._tail_tip.turn(0.0, 0.0, 0.65 * s.tail + s.tail_tip)

    def _eye(
        self,
        bones: list[_Bone],
        side: int,
        lid: float,
        beam: float,
        smile: float,
        worry: float,
        blink: float,
        across: float,
        down: float,
    ) -> None:
        measures = self._measures
        shut, beam = _within(lid, 0.0, 1.0), _within(beam, 0.0, 1.0)
        shut += (1 - shut) * blink
        opened = _LIDS_FOLLOW_EYES * down + _within(-lid, 0.0, 1.0) * measures["lid_wide"]
        upper = max(opened, measures["lid_wide"]) * (1 - shut) + measures["lid_shut"] * shut
        squint = _SQUINT * _within(smile - 0.3, 0.0, 1.0) * measures["lower_lid_smile"]
        lower = squint + (measures["lower_lid_shut"] - squint) * shut * shut
        # Lids that are slanted would not meet.
        slant = side * _LID_SLANT * worry * (1 - shut * shut) * (1 - beam)
        bones[0].turn(across, down, 0.0)
        bones[1].turn(0.0, upper + (measures["lid_smile"] - upper) * beam, slant)
        bones[2].turn(0.0, lower + (measures["lower_lid_smile"] - lower) * beam, 0.0)

    def _side(self, bones: list[_Bone], side: int, s: Stance, brow: float, smile: float) -> None:
        measures = self._measures
        raised = _OVERSTATED * measures["brow_raise"] * brow
        # The forehead slopes back, so a raised brow goes back with it.
        bones[3].move(0.0, 0.45 * raised, raised)
        bones[3].turn(0.0, 0.0, side * _BROW_DEGREES * s.worry)
        corner = smile * (measures["smile"] if smile > 0 else -_OVERSTATED * measures["droop"])
        bones[4].move(side * (0.1 * smile - _PUCKER * s.pucker), 0.0, corner - 0.2 * s.pucker)
        puff = _CHEEK_PUFF * s.cheeks
        bones[5].move(side * puff, -0.6 * puff, _CHEEK_LIFT * smile)
