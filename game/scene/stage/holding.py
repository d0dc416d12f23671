"""A rival's paw draws its choice out of the row, and lifts it to the rail. Poses are in its place's frame."""

from collections.abc import Sequence
from functools import partial

from panda3d.core import Vec3

from game.engine import State
from game.scene import plan
from game.scene.stage import grips
from game.scene.stage.dice_moves import is_on_rail
from game.scene.stage.handful import Handful
from game.scene.stage.hands import Hands
from game.scene.stage.motion import Pose, pause, through
from game.scene.stage.pieces import DiePiece

# Each is a share of the time that is left.
_REACH_PART = 0.2
_GATHER_PART, _MORE_FOR_EACH_EDGE = 0.3, 0.03  # that the paw runs along the row
_DROP_PART = 0.33


def carry_to_rail(dice: Sequence[DiePiece], state: State, hands: Hands, seconds: float) -> None:
    """They go to the right of those on the rail. One that is no longer held stays there until the scoop."""
    place = hands.place
    held = {die for die, is_held in zip(dice, state.held, strict=True) if is_held}
    for die in dice:
        die.track.finish()
        die.bound_for, die.held.target = None, die.held.target and die in held
    row = {die: pose for die in dice if not is_on_rail(pose := die.pose.seen_from(place.frame))}
    chosen = sorted(held & row.keys(), key=lambda die: row[die].place.x)
    if not chosen:
        return
    slots = {die: place.on_rail(column) for column, die in enumerate(chosen, len(dice) - len(row))}
    reach, span = _REACH_PART * seconds, row[chosen[-1]].place.x - row[chosen[0]].place.x
    gather = (seconds - reach) * (_GATHER_PART + _MORE_FOR_EACH_EDGE * span)
    drop = (seconds - reach - gather) * _DROP_PART
    carry = seconds - reach - gather - drop

    handful = Handful(chosen, place.rail_size)
    start, under_paw, ways = handful.out_of_row(row, place)
    middle = sum((slot.place for slot in slots.values()), Vec3()) / len(slots)
    down = Pose(Vec3(middle.xy, plan.RAIL_HEIGHT), place.rail.turn)
    over = down.moved(z=0.25)
    lifted = Pose(Vec3((start.place * 0.85 + over.place * 0.15).xy, over.place.z + 0.15))
    foot = through([(0, start), (0.42, lifted), (1, over)])

    def in_paw(die: DiePiece, share: float) -> Pose:
        die.held.target = 1
        return ways[die](1).seen_from(start).out_of(foot(share))

    def let_down(die: DiePiece, share: float) -> Pose:
        loose = slots[die].seen_from(down)._replace(turn=ways[die](1).turn)
        return handful.pose_of(die, loose, over.towards(down, share**2), 1 - share)

    for die, way in ways.items():
        legs = [pause(reach), die.along(way, place, gather)]
        if die in slots:
            legs += [
                die.along(partial(in_paw, die), place, carry),
                die.along(partial(let_down, die), place, drop),
            ]
        die.track.play(legs)
    hands.handle_dice(
        hands.follow(lambda share: grips.over_dice(under_paw(share).place), reach, gather),
        hands.follow(lambda share: grips.over_dice(foot(share).moved(z=handful.size).place), 0.0, carry),
        hands.open_paw(drop),
    )
