"""Poses, and the few ways of getting from one to another."""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from panda3d.core import LVecBase3f, LVecBase4f, Quat, Vec3, look_at

UP = Vec3(0, 0, 1)
UNTURNED = Quat()


def ease(share: float) -> float:
    share = min(max(share, 0.0), 1.0)
    return share * share * (3 - 2 * share)


def within(start: float, end: float, share: float) -> float:
    """Eases from 0 to 1 in that part of a motion."""
    return ease((share - start) / (end - start))


def hop(share: float) -> float:
    """0 at both ends and 1 halfway, as a thrown thing flies."""
    return max(4 * share * (1 - share), 0.0)


def turned(heading: float = 0.0, pitch: float = 0.0, roll: float = 0.0) -> Quat:
    turn = Quat()
    turn.set_hpr((heading, pitch, roll))
    return turn


def about(axis: Vec3, degrees: float) -> Quat:
    turn = Quat()
    turn.set_from_axis_angle(degrees, axis)
    return turn


def pointing(forward: Vec3, up: Vec3) -> Quat:
    turn = Quat()
    look_at(turn, forward, up)
    return turn


def rotated(vector: LVecBase3f, turn: Quat) -> Vec3:
    return Vec3(turn.xform(vector))


def swing(start: LVecBase3f, end: LVecBase3f) -> Quat:
    """The shortest turn from one unit vector to another."""
    turn = Quat(1.00001 + start.dot(end), start.cross(end))
    turn.normalize()
    return turn


def between_turns(start: Quat, end: Quat, share: float) -> Quat:
    turn = Quat(start * (1 - share) + end * (share if start.dot(end) >= 0 else -share))
    turn.normalize()
    return turn


class Pose(NamedTuple):
    place: Vec3
    turn: Quat = UNTURNED
    size: float = 1.0

    @staticmethod
    def from_row(row: Sequence[float]) -> "Pose":
        return Pose(Vec3(*row[:3]), Quat(*row[3:]))

    def towards(self, other: "Pose", share: float) -> "Pose":
        return Pose(
            self.place + (other.place - self.place) * share,
            between_turns(self.turn, other.turn, share),
            self.size + (other.size - self.size) * share,
        )

    def moved(self, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> "Pose":
        return Pose(self.place + Vec3(x, y, z), self.turn, self.size)

    def out_of(self, frame: "Pose") -> "Pose":
        """This pose, which is measured in that frame, as it is seen from outside."""
        return Pose(Vec3(frame.place + frame.turn.xform(self.place)), self.turn * frame.turn, self.size)

    def seen_from(self, frame: "Pose") -> "Pose":
        back = frame.turn.conjugate()
        return Pose(rotated(self.place - frame.place, back), self.turn * back, self.size)


Path = Callable[[float], Pose]  # from the share of the way


def through(keys: Sequence[tuple[float, Pose]], speed: Vec3 | None = None) -> Path:
    """A smooth path that is at each pose at its share of the way. It starts at that speed, and ends at rest.

    No coordinate overshoots a key, so a path between keys that clear the table clears it too.
    """
    shares = [share for share, _pose in keys]
    places = [LVecBase4f(pose.place, 0) for _share, pose in keys]
    turns = [LVecBase4f(keys[0][1].turn)]
    for _share, pose in keys[1:]:
        turns.append(LVecBase4f(pose.turn) * math.copysign(1, pose.turn.dot(turns[-1])))
    place_slopes, turn_slopes = _slopes(shares, places), _slopes(shares, turns)
    if speed is not None:
        place_slopes[0] = LVecBase4f(speed, 0)

    def pose_at(share: float) -> Pose:
        key = min(bisect_right(shares, share), len(shares) - 1) - 1
        span = shares[key + 1] - shares[key]
        t = (share - shares[key]) / span
        onward, leaving, arriving = ease(t), span * t * (1 - t) ** 2, span * t * t * (t - 1)
        place, mixed = (
            values[key] * (1 - onward)
            + values[key + 1] * onward
            + slopes[key] * leaving
            + slopes[key + 1] * arriving
            for values, slopes in ((places, place_slopes), (turns, turn_slopes))
        )
        turn = Quat(mixed)
        turn.normalize()
        return Pose(Vec3(place.get_xyz()), turn)

    return pose_at


def _slopes(shares: Sequence[float], values: Sequence[LVecBase4f]) -> list[LVecBase4f]:
    rates = [(b - a) / (end - start) for (start, a), (end, b) in pairwise(zip(shares, values, strict=True))]
    inner = [
        LVecBase4f(*(2 * a * b / (a + b) if a * b > 0 else 0.0 for a, b in zip(before, after, strict=True)))
        for before, after in pairwise(rates)
    ]
    return [LVecBase4f(0), *inner, LVecBase4f(0)]


# So many seconds, and what to call meanwhile with a share that runs from 0 to exactly 1.
Leg = tuple[float, Callable[[float], None]]
Route = Iterator[Leg]


def pause(seconds: float) -> Leg:
    return seconds, lambda _share: None


class Track:
    """Runs one route at a time. A generator makes each leg when it is due, from things as they then are."""

    def __init__(self) -> None:
        self._route: Route = iter(())
        self._leg: Leg | None = None
        self._elapsed = 0.0

    @property
    def busy(self) -> bool:
        return self._leg is not None

    def play(self, route: Iterable[Leg]) -> None:
        self._route, self._elapsed = iter(route), 0.0
        self._leg = next(self._route, None)
        self.advance(0.0)

    def finish(self) -> None:
        self.advance(math.inf)

    def stop(self) -> None:
        self._leg = None

    def advance(self, dt: float) -> bool:
        """Whether anything ran."""
        ran = self._leg is not None
        self._elapsed += dt
        while self._leg is not None:
            seconds, step = self._leg
            if self._elapsed < seconds:
                step(self._elapsed / seconds)
                break
            step(1.0)
            self._elapsed -= seconds
            self._leg = next(self._route, None)
        return ran


class Level:
    """A number that goes steadily to the value it is given, taking so many seconds for a change of 1."""

    def __init__(self, seconds: float, value: float = 0.0) -> None:
        self._seconds = seconds
        self.value = self.target = value

    def advance(self, dt: float) -> bool:
        gap = self.target - self.value
        if not gap:
            return False
        step = dt / self._seconds
        self.value = self.target if step >= abs(gap) else self.value + math.copysign(step, gap)
        return True


class BodySpring:
    """A number with weight: it lags behind its target, overshoots a little and settles."""

    _DAMPING = 0.7
    _SETTLED = 2e-3

    def __init__(self, rate: float) -> None:
        self._decay = rate * self._DAMPING
        self._swing = rate * math.sqrt(1 - self._DAMPING**2)
        self.value = self.speed = 0.0

    def follow(self, target: float, dt: float) -> bool:
        """Whether it moved. The step is exact, so a slow frame cannot throw it off."""
        gap = self.value - target
        if dt > 1 or (abs(gap) < self._SETTLED and abs(self.speed) < 10 * self._SETTLED):
            self.value, self.speed = target, 0.0
            return bool(gap)
        fade, cos, sin = math.exp(-self._decay * dt), math.cos(self._swing * dt), math.sin(self._swing * dt)
        late = (self.speed + self._decay * gap) / self._swing
        offset = fade * (gap * cos + late * sin)
        self.value = target + offset
        self.speed = fade * self._swing * (late * cos - gap * sin) - self._decay * offset
        return True
