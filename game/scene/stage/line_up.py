"""Where the dice stand between throws: loose ones in a row on the felt, and held ones on the rail."""

from collections.abc import Iterable, Sequence
from functools import partial

from panda3d.core import Vec3

from game.engine import State
from game.scene.stage.dice_moves import huddle, lying, send, tip_off
from game.scene.stage.hands import Hands
from game.scene.stage.motion import Path, Pose, Route, pause, through
from game.scene.stage.pieces import DiePiece
from game.scene.stage.places import Place

_CARRY_PARTS = (0.52, 0.33, 0.15)  # to reach the dice, to carry them, and to let them down
_PAW_LEADS = 0.42  # of the reach; the dice wait until the paw is over the felt
_RELEASE_PART = 0.36  # before those, where it has changed its mind about a held die


def order_of(state: State, in_order: bool) -> tuple[int, ...]:
    """The dice from the player's left. In order, stars come last."""
    dice, values = range(state.rules.dice), state.dice
    if not in_order:
        return tuple(dice)
    return tuple(sorted(dice, key=lambda die: (values[die] != state.faces[die], values[die])))


def line_up(dice: Sequence[DiePiece], state: State, in_order: bool, place: Place, seconds: float) -> None:
    """At the near place a die keeps its column when it is held. A rival's dice close up as they lie."""
    for die, face, held in zip(dice, state.faces, state.held, strict=True):
        die.in_cup = None
        die.show(face)
        die.held.target, die.lined_up.target = held, 1
    line = [dice[index] for index in order_of(state, in_order)]
    if place.near:
        spots = {
            die: place.on_rail(column) if die.held.target else place.in_row(column, len(line))
            for column, die in enumerate(line)
        }
    else:
        line = line[:: -1 if place.faces_player else 1] if in_order else _from_left(line, place)
        spots = _on_rail([die for die in line if die.held.target], place)
        spots |= _in_row([die for die in line if not die.held.target], place)
    for die, leg in send(spots, place, seconds).items():
        if die.bound_for != spots[die]:
            die.bound_for = spots[die]
            die.track.play([leg])


def carry_to_rail(dice: Sequence[DiePiece], state: State, hands: Hands, seconds: float) -> None:
    """A rival draws its choice out of the row, and lifts it to the right of what the rail holds already."""
    place, size = hands.place, hands.place.rail_size
    held = {die for die, is_held in zip(dice, state.held, strict=True) if is_held}
    for die in dice:
        die.track.finish()
        die.bound_for = None
    line = _from_left(dice, place)
    kept = [die for die in line if die in held and die.held.target]
    chosen = [die for die in line if die in held and not die.held.target]
    loose = [die for die in line if die not in held]
    slots = _on_rail(kept + chosen, place)

    release = _RELEASE_PART * seconds * any(die.held.target for die in loose)
    reach, carry, drop = ((seconds - release) * part for part in _CARRY_PARTS)
    falls, fallen = tip_off(loose, place, release)
    brush = hands.brush([die.pose.seen_from(place.frame) for die in falls], release)

    spots = {die: slots[die] for die in kept}
    if falls:
        spots |= _in_row(loose, place)
    else:
        spots |= {die: Pose(die.pose.seen_from(place.frame).place, size=place.row_size) for die in loose}
    middle = Vec3(-0.9, -place.row - place.row_size / 2 - 1.1 * size, 0)
    spots |= huddle(chosen, place.frame, middle + Vec3((len(chosen) - 1) // 2 * 0.52 * size, 0, 0), size)
    wait = _PAW_LEADS * reach * bool(chosen)
    firsts = send(spots, place, reach - wait if chosen else seconds - release, fallen)
    for die in kept + loose:
        die.held.target = die in held
        die.track.play([falls.get(die, pause(release)), pause(wait), firsts[die]])
    if not chosen:
        hands.handle_dice(brush)
        return

    over = sum((slots[die].place for die in chosen), Vec3()) / len(chosen) + Vec3(0, 0, 0.25 - size / 2)
    lifted = Vec3((middle * 0.85 + over * 0.15).xy, over.z + 0.15)
    foot = through([(0, Pose(middle)), (0.42, Pose(lifted)), (1, Pose(over, place.rail.turn))])
    hands.handle_dice(brush, hands.carry_dice(lambda share: foot(share).moved(z=size), (reach, carry, drop)))

    def route(die: DiePiece) -> Route:
        yield pause(release + wait)
        yield firsts[die]
        die.held.target = 1
        in_paw = die.pose.seen_from(foot(0).out_of(place.frame))
        yield carry, partial(_carried, die, in_paw, foot, place)
        yield drop, partial(_dropped, die, die.pose, lying(die, slots[die], place.frame))

    for die in chosen:
        die.track.play(route(die))


def _from_left(dice: Iterable[DiePiece], place: Place) -> list[DiePiece]:
    return sorted(dice, key=lambda die: die.pose.seen_from(place.frame).place.x)


def _in_row(dice: Sequence[DiePiece], place: Place) -> dict[DiePiece, Pose]:
    return {die: place.in_row(column, len(dice)) for column, die in enumerate(dice)}


def _on_rail(dice: Sequence[DiePiece], place: Place) -> dict[DiePiece, Pose]:
    return {die: place.on_rail(column) for column, die in enumerate(dice)}


def _carried(die: DiePiece, in_paw: Pose, foot: Path, place: Place, share: float) -> None:
    die.pose = in_paw.out_of(foot(share)).out_of(place.frame)


def _dropped(die: DiePiece, start: Pose, end: Pose, share: float) -> None:
    """It spreads to its slot first, and falls last."""
    pose = start.towards(end, share * (2 - share))
    die.pose = pose.moved(z=start.place.z + (end.place.z - start.place.z) * share**2 - pose.place.z)
