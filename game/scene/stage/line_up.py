"""Where the dice stand between throws: loose ones in a row on the felt, and held ones on the rail."""

from collections.abc import Iterable, Sequence

from game.engine import State
from game.scene.stage.dice_moves import send
from game.scene.stage.motion import Pose
from game.scene.stage.pieces import DiePiece
from game.scene.stage.places import Place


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
        spots = _in_row([die for die in line if not die.held.target], place)
        if state.rolls_left or not seconds:  # a gap on the rail closes only to make room for more
            spots |= _on_rail(_from_left((die for die in line if die.held.target), place), place)
    for die, leg in send(spots, place, seconds).items():
        if die.bound_for != spots[die]:
            die.bound_for = spots[die]
            die.track.play([leg])


def _from_left(dice: Iterable[DiePiece], place: Place) -> list[DiePiece]:
    return sorted(dice, key=lambda die: die.pose.seen_from(place.frame).place.x)


def _in_row(dice: Sequence[DiePiece], place: Place) -> dict[DiePiece, Pose]:
    return {die: place.in_row(column, len(dice)) for column, die in enumerate(dice)}


def _on_rail(dice: Sequence[DiePiece], place: Place) -> dict[DiePiece, Pose]:
    return {die: place.on_rail(column) for column, die in enumerate(dice)}
