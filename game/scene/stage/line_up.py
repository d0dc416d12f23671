"""Where the dice stand between throws: loose ones in a row on the felt, and held ones on the rail."""

from collections.abc import Sequence
from functools import partial

from panda3d.core import Vec3

from game.engine import State
from game.scene.stage.dice_moves import huddle, send
from game.scene.stage.hands import Hands
from game.scene.stage.motion import Path, Pose, Route, through
from game.scene.stage.pieces import DiePiece
from game.scene.stage.places import Place

_CARRY_PARTS = (0.44, 0.36, 0.2)  # to reach the dice, to carry them, and to let them down


def order_of(state: State, in_order: bool) -> tuple[int, ...]:
    """The dice from the left. In order, stars come last."""
    dice = range(state.rules.dice)
    if not (in_order and state.faces):
        return tuple(dice)
    values = state.dice
    return tuple(sorted(dice, key=lambda die: (values[die] != state.faces[die], values[die])))


def line_up(
    dice: Sequence[DiePiece], state: State, order: Sequence[int], place: Place, seconds: float
) -> None:
    """At the near place a die keeps its column when it is held. A rival's dice close up."""
    spots = {}
    for held, spot_of in ((False, place.in_row), (True, place.on_rail)):
        line = order if place.near else [die for die in order if state.held[die] == held]
        spots |= {die: spot_of(line.index(die), len(line)) for die in line if state.held[die] == held}
    for index, die in enumerate(dice):
        die.in_cup = None
        die.show(state.faces[index])
        die.held.target, die.lined_up.target = state.held[index], 1
    targets = {dice[index]: _lying(dice[index], spot, place) for index, spot in spots.items()}
    for die, leg in send(targets, seconds).items():
        if die.bound_for is None or die.bound_for.place != targets[die].place:
            die.bound_for = targets[die]
            die.track.play([leg])


def carry_to_rail(
    dice: Sequence[DiePiece], before: State, state: State, hands: Hands, seconds: float
) -> None:
    """A rival draws its choice out of the row, and lifts it to the left of what the rail holds already."""
    place, size = hands.place, hands.place.die_size
    reach, carry, drop = (seconds * part for part in _CARRY_PARTS)
    for die in dice:
        die.track.advance(seconds * 9)
        die.bound_for = None
    across = {die: die.pose.seen_from(place.frame).place.x for die in dice}
    chosen, kept, loose = (
        sorted(
            (die for n, die in enumerate(dice) if (before.held[n], state.held[n]) in kinds),
            key=lambda die: across[die],
        )
        for kinds in ([(False, True)], [(True, True)], [(False, False), (True, False)])
    )
    rail, row = chosen + kept, loose
    slots = dict(
        zip(rail, sorted((place.on_rail(n, len(rail)) for n in range(len(rail))), key=_x), strict=True)
    )
    spots = {die: slots[die] for die in kept}
    if any(before.held[dice.index(die)] for die in loose):
        spots |= zip(row, sorted((place.in_row(n, len(row)) for n in range(len(row))), key=_x), strict=True)
    else:
        spots |= {die: die.pose.seen_from(place.frame).place for die in loose}
    middle = Vec3(-0.7, -place.row - 1.6 * size, 0)
    spots |= huddle(chosen, place.frame, middle + Vec3((len(chosen) - 1) // 2 * 0.52 * size, 0, 0), size)
    firsts = send({die: _lying(die, spot, place) for die, spot in spots.items()}, reach)
    for die in kept + loose:
        die.held.target = die in kept
        die.track.play([firsts[die]])
    if not chosen:
        return

    over = sum((slots[die] for die in chosen), Vec3()) / len(chosen) + Vec3(0, 0.25, 0.3 - size / 2)
    if kept:  # clear of them until it lets go
        over.x = min(over.x, slots[kept[0]].x - size * ((len(chosen) + 1) // 2 + 1.1) / 2)
    lifted = Vec3(middle.x, middle.y + 0.1, over.z + 0.1)
    foot = through([(0, Pose(middle)), (0.45, Pose(lifted)), (1, Pose(over))])
    hands.carry_dice(lambda share: foot(share).moved(z=size), (reach, carry, drop))

    def route(die: DiePiece) -> Route:
        yield firsts[die]
        die.held.target = 1
        start = die.pose
        yield carry, partial(_carried, die, start, foot, middle, place)
        end, above = _lying(die, slots[die], place), die.pose
        yield drop, partial(_dropped, die, above, end)

    for die in chosen:
        die.track.play(route(die))


def _x(spot: Vec3) -> float:
    return spot.x


def _lying(die: DiePiece, spot: Vec3, place: Place) -> Pose:
    return Pose(place.frame.turn.xform(spot), die.squared(place.frame), place.die_size)


def _carried(die: DiePiece, start: Pose, foot: Path, middle: Vec3, place: Place, share: float) -> None:
    die.pose = start.moved(*place.frame.turn.xform(foot(share).place - middle))


def _dropped(die: DiePiece, start: Pose, end: Pose, share: float) -> None:
    """It spreads to its slot first, and falls last."""
    pose = start.towards(end, share * (2 - share))
    die.pose = pose.moved(z=start.place.z + (end.place.z - start.place.z) * share**2 - pose.place.z)
