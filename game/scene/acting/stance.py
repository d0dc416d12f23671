"""The numbers that say how a rival holds itself, and the springs that give them weight."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Row = NDArray[np.float64]  # a number for each field of a Stance


class Stance(NamedTuple):
    """All are 0 in the model as it was made. Left is the rival's own."""

    # The trunk
    lean: float  # degrees forward
    twist: float  # degrees to the left
    sway: float  # degrees to the left
    rise: float  # up from the chair
    shrug: float
    # The head
    turn: float  # degrees to the left
    nod: float  # degrees down
    tilt: float  # degrees to the left
    sink: float  # into the collar
    poke: float  # forward
    shrink: float  # by this share, so that it fits into a collar
    # What trails behind, in degrees
    left_ear: float  # out and down
    right_ear: float
    left_ear_fold: float  # forward
    right_ear_fold: float
    left_tip: float  # the upper half of the ear, forward
    right_tip: float
    tail: float  # to the left
    tail_tip: float
    # A paw that is at a spot
    left_lift: float  # away from what it lies on
    right_lift: float
    left_slide: float  # outward
    right_slide: float
    left_flap: float  # degrees from side to side at the wrist
    right_flap: float
    left_curl: float
    right_curl: float
    # The face, where 1 is as far as it goes
    left_lid: float  # shut; -1 is wide open
    right_lid: float
    left_beam: float  # shut in a smile
    right_beam: float
    left_brow: float  # up
    right_brow: float
    worry: float  # the brows' inner ends go up; -1 is a frown
    left_smile: float  # -1 is a droop
    right_smile: float
    jaw: float
    pucker: float
    cheeks: float  # puffed out
    nose: float  # up
    glance: float  # the eyes go to the left
    glance_up: float
    # Attention, from 0 to 1
    at_player: float
    absent: float  # it follows nothing with its head or its eyes
    breath_held: float


INDEX = {name: index for index, name in enumerate(Stance._fields)}
# A name without a side means both sides.
NAMES = {name: [index] for name, index in INDEX.items()} | {
    name[5:]: [INDEX[name], INDEX[f"right_{name[5:]}"]] for name in INDEX if name.startswith("left_")
}


def row(values: Mapping[str, float], others: float = 0.0) -> Row:
    numbers = np.full(len(INDEX), others)
    for name, value in values.items():
        numbers[NAMES[name]] = value
    return numbers


OF_THE_FACE = np.arange(len(INDEX)) >= INDEX["left_lid"]

_RATES = row(
    {"lean": 7, "twist": 6, "sway": 7, "rise": 14, "shrug": 13, "turn": 8, "nod": 10, "tilt": 8}
    | {"sink": 12, "poke": 9, "ear": 13, "ear_fold": 12, "tip": 10, "tail": 6, "tail_tip": 5}
    | {"lid": 24, "beam": 22, "glance": 30, "glance_up": 30, "at_player": 24, "breath_held": 5},
    others=16,
)
_DAMPING = row(
    {"lean": 0.62, "sway": 0.55, "rise": 0.5, "turn": 0.72, "nod": 0.58, "tilt": 0.55, "brow": 0.55}
    | {"ear": 0.35, "ear_fold": 0.35, "tip": 0.3, "tail": 0.4, "tail_tip": 0.35},
    others=0.85,
)
# How far the first is left behind for each unit of the second's speed.
_DRAG = {
    "left_ear": {"tilt": -0.16, "sway": -0.16, "rise": 2.2, "sink": -2.0},
    "right_ear": {"tilt": 0.16, "sway": 0.16, "rise": 2.2, "sink": -2.0},
    "left_ear_fold": {"nod": -0.12, "lean": -0.14, "turn": 0.07},
    "right_ear_fold": {"nod": -0.12, "lean": -0.14, "turn": -0.07},
    "left_tip": {"left_ear_fold": -0.08, "nod": -0.14, "rise": 2.5},
    "right_tip": {"right_ear_fold": -0.08, "nod": -0.14, "rise": 2.5},
    "tail": {"twist": -0.1, "sway": -0.1},
    "tail_tip": {"tail": -0.2},
}
_SETTLED = 0.03


class StanceSprings:
    """A spring for each number, all stepped at once. The step is exact, so a slow frame cannot upset it.

    A spring's state is a complex number that spirals in on its target. The real part is its value.
    """

    def __init__(self, start: Row, tempo: float, floppiness: float) -> None:
        swing = np.sqrt(1 - _DAMPING**2)
        self._spiral = np.where(OF_THE_FACE, 1, tempo) * _RATES * (-_DAMPING - 1j * swing)
        self._still = 1 + 1j * _DAMPING / swing
        self._state = start * self._still
        self._drag = floppiness * np.array([row(_DRAG.get(name, {})) for name in INDEX])
        self._speed = row({})

    def follow(self, target: Row, dt: float, pushed: Row | None = None) -> Row:
        """`pushed` is the speed of any motion that is added to the springs' own."""
        speed = self._speed if pushed is None else self._speed + pushed
        goal = (target + self._drag.dot(speed)) * self._still
        turn = self._spiral * dt  # Wine 8 aborts on np.exp of a complex number
        gap = (self._state - goal) * np.exp(turn.real) * (np.cos(turn.imag) + 1j * np.sin(turn.imag))
        self._state, self._speed = goal + gap, (gap * self._spiral).real
        return self._state.real

    def shift(self, offset: Row) -> None:
        self._state = self._state + offset * self._still

    def settled(self, target: Row) -> bool:
        return bool(np.abs(self._state - target * self._still).max() < _SETTLED)
