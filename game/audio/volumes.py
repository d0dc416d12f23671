"""How loud the player wants each kind of sound."""

from typing import NamedTuple


class Volumes(NamedTuple):
    """Each runs from 0 to 1, in steps that sound about even. The master scales the other four."""

    master: float = 1.0
    music: float = 1.0
    background: float = 1.0
    effects: float = 1.0
    voices: float = 1.0

    def gain(self, volume: float) -> float:
        """What one of the four multiplies its samples by."""
        return (min(1.0, max(0.0, self.master)) * min(1.0, max(0.0, volume))) ** 1.7
