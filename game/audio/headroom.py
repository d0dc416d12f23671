"""Turns sounds down when many fall together, so that their sum stays below full scale."""

import math

# The cues that sound at one time peak at no more than this together.
CUE_CEILING = 0.4

_IMPACT_CEILING = 0.62
_RING_SECONDS = 0.025  # longer than an impact rings, since OpenAL may start two frames' sounds together
_MOST_OF_WHAT_IS_LEFT = 0.75
_IN_PHASE = 0.06  # a crowd of faint impacts shares a few takes, and those do add up in phase


class ImpactHeadroom:
    """Impacts are brief and unrelated in phase, so it is their squares that add up."""

    def __init__(self) -> None:
        self._power = 0.0
        self._time = -math.inf

    def admit(self, level: float, time: float) -> float:
        """The level to play an impact at: `level` itself, unless the moment is already loud."""
        if time > self._time:
            self._power *= math.exp((self._time - time) / _RING_SECONDS)
            self._time = time
        room = _MOST_OF_WHAT_IS_LEFT * max(0.0, _IMPACT_CEILING**2 - self._power)
        level = min(level, math.sqrt(room + _IN_PHASE**2) - _IN_PHASE)
        self._power += level * (level + 2 * _IN_PHASE)
        return level


def cue_tail(progress: float) -> float:
    """The most of its peak that a cue can still reach, this far (0 to 1) through its file."""
    return min(1.0, max(0.0, 2.5 * (1.0 - progress))) ** 2
