"""How dice get about by themselves: they slide on the felt, and hop to and from the rail.

Poses here are in the frame of a place.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from panda3d.core import Vec3

from game.scene import plan
from game.scene.stage.motion import Leg, Path, Pose, ease, hop
from game.scene.stage.pieces import DiePiece
from game.scene.stage.places import Place
from game.scene.stage.sliding import slide

_HOP_HEIGHTS = (1.5, 2.1, 2.8, 3.5)
_OVER_THE_RAIL = 1.15  # the least hop that clears the edge of a rail
_LANDS_AT = 0.8  # a hop's share of the time; the rest is a small bounce
_BOUNCE = 0.07
_CHECKS = [step / 10 for step in range(1, 10)]


def send(spots: Mapping[DiePiece, Pose], place: Place, seconds: float) -> dict[DiePiece, Leg]:
    """A way for each die to lie square in its spot.

    A die keeps to the felt, unless it goes to the rail or comes from there.
    """
    frame = place.frame
    starts = {die: die.pose.seen_from(frame) for die in spots}
    ends = {die: lying(die, spot, frame).seen_from(frame) for die, spot in spots.items()}
    sliding = [die for die in spots if not (is_on_rail(starts[die]) or is_on_rail(ends[die]))]
    still = all(starts[die].place.almost_equal(ends[die].place, 0.01) for die in sliding)
    paths = {} if still else slide(starts, {die: ends[die] for die in sliding})
    paths |= _hops(starts, {die: end for die, end in ends.items() if die not in paths}, paths.values())
    return {die: die.along(path, place, seconds) for die, path in paths.items()}


def lying(die: DiePiece, spot: Pose, frame: Pose) -> Pose:
    """The die's pose on the table when it lies in that spot, with the face on top that is on top now."""
    spot = spot.out_of(frame)
    return spot._replace(turn=die.squared(spot.turn))


def is_on_rail(pose: Pose) -> bool:
    return pose.place.z - pose.size / 2 > plan.RAIL_HEIGHT - 0.01


def _hops(
    starts: Mapping[DiePiece, Pose], ends: Mapping[DiePiece, Pose], taken: Iterable[Path]
) -> dict[DiePiece, Path]:
    ways = [[path(share) for share in _CHECKS] for path in taken]
    paths = {}
    # Short ways are settled first, so that it is the traveller who gives way.
    for die in sorted(ends, key=lambda die: (ends[die].place - starts[die].place).length()):
        for path in _paths(starts[die], ends[die]):
            way = [path(share) for share in _CHECKS]
            if all(_apart(way, other) for other in ways):
                break
        ways.append(way)
        paths[die] = path
    return paths


def _paths(start: Pose, end: Pose) -> Iterator[Path]:
    """The plainest first."""
    way = end.place - start.place
    if abs(way.z) > 0.9 and way.xy.length() > 1.5:
        yield partial(_hop, start, end, _OVER_THE_RAIL)
    else:
        yield partial(_slide, start, end)
        if way.length() < 0.05:
            return
    for height in _HOP_HEIGHTS:
        yield partial(_hop, start, end, height)


def _slide(start: Pose, end: Pose, share: float) -> Pose:
    pose = start.towards(end, ease(share**0.8))
    # It grows late and shrinks early, while it may be beside the wall or another die.
    sized = start.towards(end, ease(share) ** (2.0 if end.size > start.size else 0.6))
    return Pose(Vec3(pose.place.xy, sized.place.z), pose.turn, sized.size)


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
