"""How dice get about outside a throw: they slide on the felt, or hop as thrown things do."""

from collections.abc import Mapping, Sequence
from functools import partial

from panda3d.core import Vec3

from game.scene.stage.motion import Leg, Path, Pose, ease, hop
from game.scene.stage.pieces import DiePiece

_HOP_HEIGHTS = (0.0, 1.3, 1.9, 2.6, 3.4)
_OVER_THE_RAIL = 1.15  # the least hop that clears the edge of a rail
_LANDS_AT = 0.8  # a hop's share of the time; the rest is a small bounce
_BOUNCE = 0.07
_CHECKS = [step / 10 for step in range(1, 10)]


def send(targets: Mapping[DiePiece, Pose], seconds: float) -> dict[DiePiece, Leg]:
    """A way to each target. A die slides where it can, and otherwise hops just clear of the others."""
    ways: list[list[Vec3]] = []
    legs = {}
    # Short ways are settled first, so that it is the traveller who gives way.
    for die in sorted(targets, key=lambda die: (targets[die].place - die.pose.place).length()):
        start, end = die.pose, targets[die]
        way = end.place - start.place
        lowest = _OVER_THE_RAIL if abs(way.z) > 0.6 and way.xy.length() > 1.5 else 0.0
        room = (start.size + end.size) / 2
        for height in _HOP_HEIGHTS:
            path = (
                partial(_hop, start, end, lowest + height) if lowest + height else partial(_slide, start, end)
            )
            spots = [path(share).place for share in _CHECKS]
            if way.length() < 0.05 or all(_apart(spots, other, room) for other in ways):
                break
        ways.append(spots)
        legs[die] = (seconds, partial(_step, die, path))
    return legs


def huddle(dice: Sequence[DiePiece], frame: Pose, front: Vec3, size: float) -> dict[DiePiece, Vec3]:
    """Places in the frame for the dice two abreast, the first pair at `front` and the others to its left."""
    spots = {die: die.pose.seen_from(frame).place for die in dice}
    queue = sorted(dice, key=lambda die: -spots[die].x)
    pitch = size * 1.04
    places = {}
    for rank in range(0, len(queue), 2):
        pair = sorted(queue[rank : rank + 2], key=lambda die: spots[die].y)
        for file, die in enumerate(pair):
            places[die] = front + Vec3(-rank / 2 * pitch, (file - (len(pair) - 1) / 2) * pitch, size / 2)
    return places


def _step(die: DiePiece, path: Path, share: float) -> None:
    die.pose = path(share)


def _slide(start: Pose, end: Pose, share: float) -> Pose:
    return start.towards(end, ease(share**0.8))


def _hop(start: Pose, end: Pose, height: float, share: float) -> Pose:
    if share < _LANDS_AT:
        flown = share / _LANDS_AT
        return start.towards(end, flown).moved(z=height * hop(flown))
    return end.moved(z=_BOUNCE * height * hop((share - _LANDS_AT) / (1 - _LANDS_AT)))


def _apart(spots: Sequence[Vec3], others: Sequence[Vec3], room: float) -> bool:
    return all(
        max(abs(a.x - b.x), abs(a.y - b.y), abs(a.z - b.z)) > 0.97 * room
        for a, b in zip(spots, others, strict=True)
    )
