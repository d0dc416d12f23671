"""How long things take to show, in seconds."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Pace:
    gather: float  # a person's dice go into the cup
    first_gather: float  # a rival's dice came with the cup, which it only has to raise
    rival_gather: float
    build_up: float  # more, before a tense throw
    rival_build_up: float  # before its last throw alone, so that it comes once in a turn
    throw_rate: float  # of the recording's own speed
    longest_throw: float
    line_up: float
    think: float
    ponder: float  # more, over the box, where the turn has that long to spare
    hold: float  # a person's die goes to the rail or back
    rival_hold: float  # all of a rival's
    aim: float  # the pencil is taken up
    write: float
    careful_writing: float  # more for those two, as far as a rival's turn has time to spare
    pass_cup: float
    shortest_turn: float  # a rival's, so that a turn of one roll can still be followed
    longest_turn: float

    def throw_seconds(self, recorded: float) -> float:
        return min(recorded / self.throw_rate, self.longest_throw)


# One column for each speed: relaxed, normal and fast.
_TABLE = {
    "gather": (0.75, 0.6, 0.23),
    "first_gather": (0.6, 0.42, 0.23),
    "rival_gather": (1.05, 0.68, 0.36),
    "build_up": (1.3, 0.65, 0.0),
    "rival_build_up": (1.3, 0.45, 0.0),
    "throw_rate": (0.95, 1.2, 2.4),
    "longest_throw": (6.0, 1.3, 0.55),
    "line_up": (0.4, 0.25, 0.16),
    "think": (1.1, 0.1, 0.1),
    "ponder": (0.0, 0.7, 0.0),
    "hold": (0.34, 0.28, 0.18),
    "rival_hold": (1.0, 0.64, 0.3),
    "aim": (0.6, 0.3, 0.18),
    "write": (0.7, 0.33, 0.22),
    "careful_writing": (0.2, 0.6, 0.0),
    "pass_cup": (1.3, 0.8, 0.4),
    "shortest_turn": (7.0, 5.2, 0.0),
    "longest_turn": (math.inf, 9.9, math.inf),
}
PACES = {
    speed: Pace(**{name: row[column] for name, row in _TABLE.items()})
    for column, speed in enumerate(("relaxed", "normal", "fast"))
}


def pace_for(speed: str, timed: bool) -> Pace:
    return PACES["fast" if timed else speed]
