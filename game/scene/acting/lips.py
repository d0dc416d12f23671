"""Moves the mouth to a remark's syllables, and the head and brows to its stresses."""

import math
from collections.abc import Sequence

from game.match.remarks import Syllable
from game.scene.acting.stance import Row, row

_SHAPES = {
    "a": row({"jaw": 1.1}),
    "e": row({"jaw": 0.8, "pucker": -0.4}),
    "i": row({"jaw": 0.6, "pucker": -0.6}),
    "o": row({"jaw": 1.0, "pucker": 0.8}),
    "u": row({"jaw": 0.6, "pucker": 1.0}),
}
_STRESS = row({"nod": -9.0, "brow": 0.6, "rise": 0.12})
_TUNE = row({"brow": 0.07, "tilt": 0.9})  # for each semitone
_LEAD = 0.03  # lips part a moment before the sound


class Lips:
    def __init__(self) -> None:
        self._syllables: Sequence[Syllable] = ()
        self._elapsed = 0.0

    @property
    def speaking(self) -> bool:
        return bool(self._syllables)

    def speak(self, syllables: Sequence[Syllable]) -> None:
        self._syllables, self._elapsed = syllables, _LEAD

    def advance(self, dt: float) -> tuple[Row, Row] | None:
        """The mouth's shape, which is too quick for springs, and the emphasis, which is not."""
        self._elapsed += dt
        while self._syllables:
            syllable = self._syllables[0]
            share = (self._elapsed - syllable.start) / syllable.seconds
            if share < 0:
                break
            if share < 1:
                opening = math.sin(math.pi * share) ** 0.8 * (0.35 + 0.65 * syllable.stress)
                emphasis = _STRESS * (syllable.stress - 0.5) + _TUNE * syllable.pitch
                return _SHAPES[syllable.vowel] * opening, emphasis
            self._syllables = self._syllables[1:]
        return None
