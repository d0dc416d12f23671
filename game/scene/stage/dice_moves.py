"""How dice get about outside a throw: they slide on the felt, and hop or fall to and from the rail.

Poses here are in the frame of a place.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from panda3d.core import Vec3

from game.scene import plan
from game.scene.stage.motion import UNTURNED, Leg, Path, Pose, ease, hop
from game.scene.stage.pieces import DiePiece
from game.scene.stage.places import Place
from game.scene.stage.sliding import inside_the_wall, slide

_HOP_HEIGHTS = (1.5, 2.1, 2.8, 3.5)
_OVER_THE_RAIL = 1.15  # the least hop that clears the edge of a rail
_LANDS_AT = 0.8  # a hop's share of the time; the rest is a small bounce
_BOUNCE = 0.07
_CHECKS = [step / 10 for step in range(1, 10)]

# A paw reaches the rail, and then runs along it. Each die is pushed so far, in a share of the whole time.
BRUSH_STARTS, BRUSH_ENDS = 0.46, 0.7
_PUSH, _PUSH_LASTS = 2.0, 0.34
_OVER_THE_EDGE = 0.3  # the share of the push after which it falls


def send(
    spots: Mapping[DiePiece, Pose],
    place: Place,
    seconds: float,
    fallen: Mapping[DiePiece, Pose] | None = None,
) -> dict[DiePiece, Leg]:
    """A way for each die to lie square in its spot. Those that are `fallen` will set out from there.

    A die keeps to the felt, unless it goes to the rail or comes from there.
    """
    frame = place.frame
    starts = {die: die.pose.seen_from(frame) for die in spots} | dict(fallen or {})
    ends = {die: lying(die, spot, frame).seen_from(frame) for die, spot in spots.items()}
    sliding = [die for die in spots if not (_on_rail(starts[die]) or _on_rail(ends[die]))]
    still = all(starts[die].place.almost_equal(ends[die].place, 0.01) for die in sliding)
    paths = {} if still else slide(starts, {die: ends[die] for die in sliding})
    paths |= _hops(starts, {die: end for die, end in ends.items() if die not in paths}, paths.values())
    return {die: (seconds, partial(_step, die, path, frame)) for die, path in paths.items()}


def tip_off(
    dice: Sequence[DiePiece], place: Place, seconds: float
) -> tuple[dict[DiePiece, Leg], dict[DiePiece, Pose]]:
    """Those of the dice that are on the rail fall to the felt, from the right: their ways, and their ends."""
    starts = {die: start for die in dice if _on_rail(start := die.pose.seen_from(place.frame))}
    legs: dict[DiePiece, Leg] = {}
    ends = {}
    for rank, die in enumerate(sorted(starts, key=lambda die: -starts[die].place.x)):
        pushed = starts[die].place + place.rail.turn.get_forward() * _PUSH
        ends[die] = Pose(inside_the_wall(Vec3(pushed.xy, 0.5), 1.3), starts[die].turn)
        touched = BRUSH_STARTS + (BRUSH_ENDS - BRUSH_STARTS) * rank / len(starts)
        path = partial(_fall, starts[die], ends[die], touched)
        legs[die] = (seconds, partial(_step, die, path, place.frame))
    return legs, ends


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


def _on_rail(pose: Pose) -> bool:
    return pose.place.z - pose.size / 2 > plan.RAIL_HEIGHT - 0.01


def _fall(start: Pose, end: Pose, touched: float, share: float) -> Pose:
    pushed = min(max(share - touched, 0) / _PUSH_LASTS, 1.0) if share < 1 else 1.0
    pose = start.towards(end, pushed * (2 - pushed))
    fallen = (max(pushed - _OVER_THE_EDGE, 0) / (1 - _OVER_THE_EDGE)) ** 2
    return pose._replace(place=Vec3(pose.place.xy, plan.RAIL_HEIGHT * (1 - fallen) + pose.size / 2))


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


def _step(die: DiePiece, path: Path, frame: Pose, share: float) -> None:
    die.pose = path(share).out_of(frame)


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
