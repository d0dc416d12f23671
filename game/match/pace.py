"""How long things take to show, in seconds."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pace:
    gather: float  # a person's dice go into the cup
    rival_gather: float
    build_up: float  # more, before a tense throw
    throw_rate: float  # of the recording's own speed
    longest_throw: float
    line_up: float
    think: float
    hold: float  # a person's die goes to the rail or back
    rival_hold: float  # all of a rival's
    aim: float  # the pencil is taken up
    write: float
    pass_cup: float
    shortest_turn: float  # a rival's, so that a turn of one roll can still be followed

    def throw_seconds(self, recorded: float) -> float:
        return min(recorded / self.throw_rate, self.longest_throw)


PACES = {
    "relaxed": Pace(0.35, 0.9, 1.2, 0.9, 6.0, 0.45, 1.1, 0.27, 0.9, 0.6, 0.8, 0.8, 7.0),
    "normal": Pace(0.22, 0.55, 0.8, 1.08, 3.0, 0.3, 0.25, 0.18, 0.5, 0.35, 0.45, 0.45, 5.2),
    "fast": Pace(0.12, 0.2, 0.0, 2.4, 0.55, 0.16, 0.2, 0.1, 0.2, 0.15, 0.25, 0.25, 0.0),
}


def pace_for(speed: str, timed: bool) -> Pace:
    return PACES["fast" if timed else speed]
