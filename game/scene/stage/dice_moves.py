"""How dice get about outside a throw: they slide on the felt, or hop as thrown things do.

Poses here are in the frame of a place.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from panda3d.core import Vec3

from game.scene.stage.motion import UNTURNED, Leg, Path, Pose, ease, hop
from game.scene.stage.pieces import DiePiece

_HOP_HEIGHTS = (1.5, 2.1, 2.8, 3.5)
_OVER_THE_RAIL = 1.15  # the least hop that clears the edge of a rail
_LANDS_AT = 0.8  # a hop's share of the time; the rest is a small bounce
_BOUNCE = 0.07
_INSIDE_THE_WALL = 7.0  # the most that x and y of a corner in a way may add up to
_CHECKS = [step / 10 for step in range(1, 10)]


def send(spots: Mapping[DiePiece, Pose], frame: Pose, seconds: float) -> dict[DiePiece, Leg]:
    """A way for each die to lie square in its spot. It slides where it can, and else hops over the others."""
    starts = {die: die.pose.seen_from(frame) for die in spots}
    ways: list[list[Pose]] = []
    legs: dict[DiePiece, Leg] = {}
    # Short ways are settled first, so that it is the traveller who gives way.
    for die in sorted(spots, key=lambda die: (spots[die].place - starts[die].place).length()):
        end = lying(die, spots[die], frame).seen_from(frame)
        for path in _paths(starts[die], end):
            way = [path(share) for share in _CHECKS]
            if all(_apart(way, other) for other in ways):
                break
        ways.append(way)
        legs[die] = (seconds, partial(_step, die, path, frame))
    return legs


def lying(die: DiePiece, spot: Pose, frame: Pose) -> Pose:
    """The die's pose on the table when it lies in that spot, with the face on top that is on top now."""
    spot = spot.out_of(frame)
    return spot._replace(turn=die.squared(spot.turn))


def huddle(dice: Sequence[DiePiece], frame: Pose, front: Vec3, size: float) -> dict[DiePiece, Pose]:
    """Spots for the dice two abreast, the first pair at `front` and the others to its left."""
    now = {die: die.pose.seen_from(frame).place for die in dice}
    queue = sorted(dice, key=lambda die: -now[die].x)
    pitch = size * 1.04
    spots = {}
    for rank in range(0, len(queue), 2):
        pair = sorted(queue[rank : rank + 2], key=lambda die: now[die].y)
        for file, die in enumerate(pair):
            offset = Vec3(-rank / 2 * pitch, (file - (len(pair) - 1) / 2) * pitch, size / 2)
            spots[die] = Pose(front + offset, UNTURNED, size)
    return spots


def _paths(start: Pose, end: Pose) -> Iterator[Path]:
    """The plainest first."""
    way = end.place - start.place
    if abs(way.z) > 0.9 and way.xy.length() > 1.5:
        yield partial(_hop, start, end, _OVER_THE_RAIL)
    else:
        yield partial(_slide, start, end, 0.0, 0.0)
        if way.length() < 0.05:
            return
        for late, x, y in ((0.45, start.place.x, end.place.y), (-0.45, end.place.x, start.place.y)):
            if abs(x) + abs(y) < _INSIDE_THE_WALL:
                yield partial(_slide, start, end, late, -late)
    for height in _HOP_HEIGHTS:
        yield partial(_hop, start, end, height)


def _step(die: DiePiece, path: Path, frame: Pose, share: float) -> None:
    die.pose = path(share).out_of(frame)


def _slide(start: Pose, end: Pose, x_late: float, y_late: float, share: float) -> Pose:
    """It rounds a corner when it is late on one axis and early on the other."""
    pose = start.towards(end, ease(share**0.8))
    x, y = (
        start.place[axis]
        + (end.place - start.place)[axis] * ease((share**0.8 - max(late, 0)) / (1 - abs(late)))
        for axis, late in enumerate((x_late, y_late))
    )
    # It grows late and shrinks early, while it may be beside the wall or another die.
    sized = start.towards(end, ease(share) ** (2.0 if end.size > start.size else 0.6))
    return Pose(Vec3(x, y, sized.place.z), pose.turn, sized.size)


def _hop(start: Pose, end: Pose, height: float, share: float) -> Pose:
    if share < _LANDS_AT:
        flown = share / _LANDS_AT
        # It is up before it is away, and over its spot before it is down.
        pose = start.towards(end, (flown + ease(flown)) / 2)
        return pose.moved(z=height * hop(flown))
    return end.moved(z=_BOUNCE * height * hop((share - _LANDS_AT) / (1 - _LANDS_AT)))


def _apart(way: Sequence[Pose], other: Sequence[Pose]) -> bool:
    return all(
        max(map(abs, a.place - b.place)) > 0.46 * (a.size + b.size) for a, b in zip(way, other, strict=True)
    )
