"""How long things take to show, in seconds."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pace:
    gather: float  # the dice go into the cup
    throw_rate: float  # of the recording's own speed
    longest_throw: float
    line_up: float
    think: float
    hold: float  # between an opponent's holds
    write: float
    shortest_turn: float  # an opponent's, so that a turn of one roll can still be followed

    def throw_seconds(self, recorded: float) -> float:
        return min(recorded / self.throw_rate, self.longest_throw)


PACES = {
    "relaxed": Pace(0.35, 0.9, 6.0, 0.45, 1.1, 0.3, 0.8, 7.0),
    "normal": Pace(0.22, 1.08, 3.0, 0.3, 0.35, 0.13, 0.45, 5.2),
    "fast": Pace(0.12, 2.4, 0.55, 0.16, 0.2, 0.06, 0.25, 0.0),
}


def pace_for(speed: str, timed: bool) -> Pace:
    return PACES["fast" if timed else speed]
