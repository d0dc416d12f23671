"""How dice get about on the felt. They never leave it, so they go round each other, or jostle.

Poses here are in the frame of a place.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import combinations

from panda3d.core import Vec3

from game.physics.layout import TRAY_INRADIUS
from game.scene.stage.motion import Path, Pose, within
from game.scene.stage.pieces import DiePiece

_STEPS = 20
_SHARES = [step / _STEPS for step in range(_STEPS + 1)]
_TOUCHING = 0.06  # so much overlap is lost in the rounded edges
_WALL = TRAY_INRADIUS - 0.1
_LANE = 1.1
_SHOVES = 6
_SHOVE_KEPT = 0.7  # from one step to the next

# When a die moves across, and when it moves to or from its owner: together, or one and then the other.
_Window = tuple[float, float]
_ORDERS = (((0.0, 1.0), (0.0, 1.0)), ((0.0, 0.62), (0.38, 1.0)), ((0.35, 1.0), (0.0, 0.5)))
_Moment = list[Pose]  # of all the dice


def slide(starts: Mapping[DiePiece, Pose], ends: Mapping[DiePiece, Pose]) -> dict[DiePiece, Path]:
    """The plainest ways for them all that keep them apart, or else those with the least jostling."""
    pairs = [(starts[die], end) for die, end in ends.items()]
    plans = [[partial(_in_order, *pair, *order) for pair in pairs] for order in _ORDERS]
    plans.append([partial(_by_lane, *pair, lane) for pair, lane in zip(pairs, _lanes(pairs), strict=True)])
    tried = []
    for paths in plans:
        moments = [[path(share) for path in paths] for share in _SHARES]
        overlaps = (_overlap(a, b).length() for moment in moments for a, b in combinations(moment, 2))
        tried.append((sum(max(overlap - _TOUCHING, 0) for overlap in overlaps), moments))
        if not tried[-1][0]:
            break
    return _ways(ends, min(tried, key=lambda trial: trial[0])[1])


def jostle(paths: Mapping[DiePiece, Path]) -> dict[DiePiece, Path]:
    """Those paths, bent wherever a die would meet another or the wall."""
    return _ways(paths, [[path(share) for path in paths.values()] for share in _SHARES])


def inside_the_wall(place: Vec3, size: float) -> Vec3:
    """The nearest place to that one where a die has room."""
    most = _WALL - size / 2
    x, y = min(abs(place.x), most), min(abs(place.y), most)
    over = max(x + y + size - _WALL * math.sqrt(2), 0) / 2
    return Vec3(math.copysign(x - over, place.x), math.copysign(y - over, place.y), place.z)


def room_across(y: float, size: float) -> float:
    """How far to either side a die can go at that y."""
    return min(_WALL - size / 2, _WALL * math.sqrt(2) - size - abs(y))


def _ways(dice: Iterable[DiePiece], moments: Sequence[_Moment]) -> dict[DiePiece, Path]:
    ways = zip(*_jostled(moments), strict=True)
    return {die: partial(_along, way) for die, way in zip(dice, ways, strict=True)}


def _at(start: Pose, end: Pose, x: float, y: float, share: float) -> Pose:
    """It is squared up at once. It grows late and shrinks early, to leave room."""
    sized = start.towards(end, within(0.55, 1, share) if end.size > start.size else within(0, 0.45, share))
    return Pose(Vec3(x, y, sized.place.z), start.towards(end, within(0, 0.6, share)).turn, sized.size)


def _in_order(start: Pose, end: Pose, across: _Window, along: _Window, share: float) -> Pose:
    way = end.place - start.place
    x, y = start.place.x + way.x * within(*across, share), start.place.y + way.y * within(*along, share)
    return _at(start, end, x, y, share)


def _lanes(pairs: Sequence[tuple[Pose, Pose]]) -> list[float]:
    """One for each die, in which it can pass all the others."""
    queue = sorted(range(len(pairs)), key=lambda die: pairs[die][0].place.y)
    return [(queue.index(die) - (len(pairs) - 1) / 2) * _LANE - 0.5 for die in range(len(pairs))]


def _by_lane(start: Pose, end: Pose, lane: float, share: float) -> Pose:
    x = start.place.x + (end.place.x - start.place.x) * within(0.25, 0.72, share)
    y = start.place.y + (lane - start.place.y) * within(0, 0.35, share)
    return _at(start, end, x, y + (end.place.y - lane) * within(0.65, 1, share), share)


def _overlap(one: Pose, other: Pose) -> Vec3:
    """The least move of the first that parts them."""
    gap, room = one.place - other.place, (one.size + other.size) / 2
    if max(map(abs, gap)) >= room:
        return Vec3()
    if abs(gap.x) > abs(gap.y):
        return Vec3(math.copysign(room, gap.x) - gap.x, 0, 0)
    return Vec3(0, math.copysign(room, gap.y) - gap.y, 0)


def _jostled(moments: Sequence[_Moment]) -> list[_Moment]:
    """Dice push each other aside, and the wall turns them. The first and last moments stay as they are."""
    shoves, jostled = [Vec3() for _pose in moments[0]], [moments[0]]
    for planned in moments[1:-1]:
        now = [pose.moved(*shove * _SHOVE_KEPT) for pose, shove in zip(planned, shoves, strict=True)]
        for _round in range(_SHOVES):
            now = [pose._replace(place=inside_the_wall(pose.place, pose.size)) for pose in now]
            settled = True
            for one, other in combinations(range(len(now)), 2):
                if (push := _overlap(now[one], now[other]) / 2).length() > _TOUCHING / 2:
                    now[one], now[other], settled = now[one].moved(*push), now[other].moved(*-push), False
            if settled:
                break
        shoves = [pose.place - plan.place for pose, plan in zip(now, planned, strict=True)]
        jostled.append(now)
    return [*jostled, moments[-1]]


def _along(way: Sequence[Pose], share: float) -> Pose:
    step = min(int(share * _STEPS), _STEPS - 1)
    return way[step].towards(way[step + 1], share * _STEPS - step)
