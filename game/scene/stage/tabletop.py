"""The cup, the dice and the paws, moved by what the match tells. It needs no window."""

import math
from collections.abc import Sequence

from panda3d.core import Quat, Vec3

from game.engine import State
from game.match import events
from game.match.seating import NEAR, turn_of_throw
from game.physics import Poses, starting_poses, upright
from game.scene import plan
from game.scene.stage import cup_moves
from game.scene.stage.cup_moves import READY
from game.scene.stage.hands import RECEIVE_PART, Hands
from game.scene.stage.holding import carry_to_rail
from game.scene.stage.line_up import line_up, order_of
from game.scene.stage.motion import Pose, Route, pause, through, turned
from game.scene.stage.pieces import CupPiece, DiePiece
from game.scene.stage.places import Place
from game.scene.stage.players_arm import PlayersArm
from game.scene.stage.scooping import Scoop

# The height of the cup's axis, from 1 when upright. Once it has poured and is back past the second, no die
# can touch it, and it leaves the recording for its own place on the table.
_POURING, _OUT_OF_PLAY = math.cos(math.radians(115)), math.cos(math.radians(85))
_LONGEST_GATHER = {
    True: 0.65,
    False: 0.7,
}  # by whether the place is near; the rest of a tense one is build-up
_REACH_FOR_CUP = 0.27
# The cup takes longer to pass than the match allows. Nobody waits while it goes to a person, and a rival
# has time over before its first throw, with no dice to gather.
_UNHURRIED, _MORE_FOR_THE_RAIL = 1.5, 0.45
_LONGEST_WAIT = 0.6  # the share of a gather that may be spent on the end of a pass
_USUAL_PASS = 0.8
_REACH_PART, _SCOOP_PART = 0.2, 0.7  # of a pass, to reach the cup or the rail; of what is left, to scoop
_HANDOVER_DISTANCE = 3.2
_OVER_THE_PAD = Vec3(0, 2.5, 1.5)  # looking at the point itself would show the player only the top of a head

_STILL_LIFE_CUP = Pose(Vec3(8.6, 4.4, plan.TABLE_HEIGHT + plan.CUP_HALF_HEIGHT))
# The title's dice: face, x, y and heading.
_STILL_LIFE = (
    (6, -1.9, 2.2, 24),
    (6, -0.6, 0.4, -22),
    (6, 0.5, 2.9, 52),
    (6, 1.4, 1.1, 8),
    (6, 3.1, 2.0, -38),
)


class Tabletop:
    def __init__(self, bearings: Sequence[int], dice: int) -> None:
        """`bearings` has one for each seat."""
        places = {bearing: Place(bearing, bearings, dice) for bearing in {NEAR, *bearings}}
        self.near = places[NEAR]
        self.places = [places[bearing] for bearing in bearings]
        self.cup = CupPiece()
        self.dice = [DiePiece() for _die in range(dice)]
        self.hands = {place: Hands(place, self.cup) for place in self.places if not place.near}
        self._in_cup_at_first = [Pose.from_row(row) for row in starting_poses(dice).tolist()]
        self._throw_turn = Pose(Vec3())
        self.arm = PlayersArm(self.cup)
        self.holder = self.places[0]  # who has the cup, or is getting it
        self.owner = self.holder  # whose cup and dice they look like
        self.order = tuple(range(dice))
        self._in_order = False
        self._lined_up: State | None = None
        self._poured = self._recorded = self._over = False
        self._gather_seconds = self._receiving = 0.0
        self._passing, self._hurry = 0.0, 1.0  # the seconds until the cup has changed hands, and their rate
        self._next_roll: tuple[events.RollBegan, float] | None = None  # and how long it waits for the cup
        self._cup_was, self._cup_speed = Vec3(), Vec3()

    def still_life(self) -> None:
        self.cup.put(_STILL_LIFE_CUP)
        for die, (face, x, y, heading) in zip(self.dice, _STILL_LIFE, strict=True):
            die.put(Pose(Vec3(x, y, 0.5), Quat(*upright(face)) * turned(heading)))

    def open(self, state: State) -> None:
        self.finish()
        self.owner, self._over = self.places[state.turn], False
        for hands in self.hands.values():
            hands.drop_everything()
        self.holder, self._lined_up, self._recorded = self.places[state.turn], None, False
        self.order = tuple(range(len(self.dice)))
        self.cup.put(self.cup.on_table(cup_moves.standing(self.holder), self.holder))
        self.arm.let_go()
        if state.faces:
            self._line_up(state, 0.0)
        else:
            for die, pose in self._in_cup(self.dice, self._in_cup_at_first).items():
                die.in_cup, die.bound_for, die.held.target, die.lined_up.target = pose, None, 0, 0
        self.finish()

    def set_in_order(self, in_order: bool) -> None:
        self._in_order = in_order
        if self._lined_up and self.holder.near:
            self._line_up(self._lined_up, 0.4)

    def hear(self, event: events.Event) -> None:
        if self._next_roll and isinstance(event, events.DiceMoved | events.DiceLanded):
            self.finish()
        match event:
            case events.TurnBegan(seat=seat, seconds=seconds):
                self._pass_cup(self.places[seat], seconds)
            case events.RollBegan() if self._passing and event.seconds and not event.by_hand:
                wait = min(self._passing, _LONGEST_WAIT * event.seconds)
                self._next_roll, self._hurry = (event, wait), self._passing / wait
            case events.RollBegan():
                self._gather(event)
            case events.DiceMoved():
                self._follow(event)
            case events.DiceLanded(state=state, seconds=seconds):
                if self._recorded:
                    self._set_down()
                self._line_up(state, 1.35 * seconds)
                if state.rolls_left and self.holder in self.hands:
                    self.hands[self.holder].hover(1.35 * seconds)
            case events.HoldsChanged(state=state, seconds=seconds) if not self.holder.near:
                carry_to_rail(self.dice, state, self.hands[self.holder], seconds)
            case events.HoldsChanged(state=state, seconds=seconds):
                self._line_up(state, seconds)
            case events.BoxChosen(seat=seat, seconds=seconds) if not self.places[seat].near:
                self.hands[self.places[seat]].take_pencil(seconds)
            case events.BoxWritten(seat=seat, points=points, seconds=seconds) if not self.places[seat].near:
                self.hands[self.places[seat]].write(points, seconds)
            case events.GameEnded():
                self._over = True
                for hands in self.hands.values():
                    hands.let_go()

    def advance(self, dt: float) -> bool:
        if not self._next_roll:
            return self._move(dt)
        left = self._passing / self._hurry
        if dt < left:
            return self._move(dt * self._hurry)
        roll, self._next_roll = self._next_roll, None
        self._move(self._passing + 1e-6)
        self._gather(*roll)
        self._move(dt - left)
        return True

    def _move(self, dt: float) -> bool:
        self._passing = max(self._passing - dt, 0.0)
        moved = self.cup.advance(dt) | self.arm.advance(dt)
        if 0 < dt < math.inf:
            self._cup_was, self._cup_speed = self.cup.pose.place, (self.cup.pose.place - self._cup_was) / dt
        for die in self.dice:
            moved |= die.advance(dt)
            if die.in_cup:
                die.pose = die.in_cup.out_of(self.cup.pose)
        for hands in self.hands.values():
            hands.at_work = hands.place is self.holder and not self._over and self._passing <= self._receiving
            moved |= hands.advance(dt)
        return moved

    def interest(self) -> Vec3:
        """Where the eye is drawn."""
        for place, hands in self.hands.items():
            if hands.pencil.track.busy:
                return hands.pencil.pose.moved(*_OVER_THE_PAD).out_of(place.frame).place
        if self._recorded and not self._poured:
            return self.cup.pose.place
        return sum((die.pose.place for die in self.dice), Vec3()) / len(self.dice)

    def finish(self) -> None:
        self.advance(math.inf)

    def _line_up(self, state: State, seconds: float) -> None:
        self._lined_up, self.order = state, order_of(state, self._in_order)
        line_up(self.dice, state, self._in_order, self.holder, seconds)

    def _gather(self, event: events.RollBegan, waited: float = 0.0) -> None:
        place, seconds = self.places[event.seat], event.seconds - waited
        self.holder, self._lined_up, self._poured, self._recorded = place, None, False, True
        self._throw_turn = Pose(Vec3(), turned(turn_of_throw(place.bearing, event.by_hand)))
        self.owner, self._passing, poses = place, 0.0, self._thrown(event.poses)
        end = self.cup.middle_of(poses[0])
        thrown = [self.dice[index] for index in event.dice]
        gather = min(seconds, _LONGEST_GATHER[place.near]) if event.tense and not event.by_hand else seconds
        self._gather_seconds = gather + waited
        reach = _REACH_FOR_CUP * gather * (place.near and not self.arm.has_cup)
        self.arm.take_cup(reach) if place.near else self.arm.let_go()
        for hands in self.hands.values():
            if hands.place is not place:
                hands.let_go()
            elif hands.has_cup:
                hands.right.track.play([hands.right.stay(0.1 * gather)])
            else:
                reach = _REACH_FOR_CUP * gather
                hands.take_cup(reach)
        scoop = Scoop(self.cup, place, self._in_cup(thrown, poses, place), end)

        def route() -> Route:
            yield pause(reach)
            yield self.cup.along(scoop.cup_path, place, gather - reach)
            yield self.cup.along(cup_moves.tremble(end, seconds - gather), place, seconds - gather)

        self.cup.track.play(route())
        scoop.begin(self.hands.get(place), reach, gather - reach)

    def _thrown(self, poses: Poses) -> list[Pose]:
        """The cup and then the dice, in the frame of the place that throws. The cup keeps its heading."""
        cup, *dice = (Pose.from_row(row).out_of(self._throw_turn) for row in poses.tolist())
        return [cup._replace(turn=self._throw_turn.turn.conjugate() * cup.turn), *dice]

    def _in_cup(
        self, dice: Sequence[DiePiece], poses: Sequence[Pose], place: Place | None = None
    ) -> dict[DiePiece, Pose]:
        """Where dice lie in the cup, by poses that are those of a throw from the near seat."""
        place = place or self.holder
        cup = self.cup.on_table(self.cup.middle_of(poses[0]), place)
        return {
            die: pose.out_of(place.frame).seen_from(cup) for die, pose in zip(dice, poses[1:], strict=True)
        }

    def _follow(self, event: events.DiceMoved) -> None:
        place, (cup, *dice) = self.places[event.seat], self._thrown(event.poses)
        for index, pose in zip(event.dice, dice, strict=True):
            self.dice[index].in_cup = None
            self.dice[index].put(pose.out_of(place.frame))
        if self._recorded:
            self.cup.put(self.cup.on_table(self.cup.middle_of(cup), place))
            upright = self.cup.pose.turn.get_up().z
            self._poured |= upright < _POURING
            if self._poured and upright > _OUT_OF_PLAY:
                self._set_down()

    def _set_down(self) -> None:
        self._recorded = False
        place, seconds = self.holder, min(max(1.3 * self._gather_seconds, 0.25), 0.7)
        speed = place.frame.turn.conjugate().xform(self._cup_speed) * seconds
        speed *= min(1.0, 7 / max(speed.length(), 1e-6))
        path = cup_moves.set_down(self.cup.pose_at(place), place, Vec3(speed.xy, 0))
        self.cup.track.play([self.cup.along(path, place, seconds)])
        self.arm.let_go(seconds * place.near)

    def _pass_cup(self, taker: Place, seconds: float) -> None:
        """Whoever has played scoops up the dice, and holds out the cup or pushes it across the felt."""
        giver, self.holder, self._lined_up = self.holder, taker, None
        self.order = tuple(range(len(self.dice)))
        giving, taking = self.hands.get(giver), self.hands.get(taker)
        railed = giving is not None and any(die.held.target for die in self.dice)
        for hands in self.hands.values():
            hands.haste = max(_USUAL_PASS / seconds, 1.0) if seconds else 1.0
        seconds *= _UNHURRIED + _MORE_FOR_THE_RAIL * (railed and taker.near)
        self._receiving = RECEIVE_PART * seconds
        self._passing = seconds if giving or taking else 0.0
        reach = _REACH_PART * seconds * (railed or not (giving or self.arm).has_cup)
        scoop = 0.0 if all(die.in_cup for die in self.dice) else _SCOOP_PART * (seconds - reach)
        rest = seconds - reach - scoop
        pushed = giver.near != taker.near
        offered, taken = _handover(giver, taker)

        scooping = Scoop(self.cup, giver, self._in_cup(self.dice, self._in_cup_at_first, giver), offered)
        loose = not all(die.in_cup for die in self.dice)

        def route() -> Route:
            yield pause(reach)
            if loose:
                yield self.cup.along(scooping.cup_path, giver, scoop)
            start = self.cup.pose_at(taker)
            if pushed:
                path = cup_moves.push(start)
            elif giver is taker:
                path = cup_moves.set_down(start, taker) if taker.near else cup_moves.carry(start, taken)
            else:
                path = through([(0, start), (0.55, taken), (1, taken)])  # there before the paw is
            change = cup_moves.TWIRLING * pushed
            yield self.cup.along(lambda share: path(change * share), taker, change * rest)
            self.owner = taker
            yield self.cup.along(
                lambda share: path(change + (1 - change) * share), taker, (1 - change) * rest
            )

        self.cup.track.play(route())
        scooping.begin(giving, reach, scoop)
        self.arm.let_go(giver.near * (reach + scoop + rest * (cup_moves.LET_GO if pushed else 1)), reach)
        for hands in self.hands.values():
            if hands is giving and hands is taking:
                hands.take_cup(reach)
            elif hands is giving:
                hands.give_cup(reach + scoop + rest * (cup_moves.LET_GO if pushed else 1), reach)
            elif hands is taking:
                hands.receive_cup(taken, seconds)
            else:
                hands.let_go()


def _handover(giver: Place, taker: Place) -> tuple[Pose, Pose]:
    """Where the cup is offered and where it is taken, each in that place's own frame."""
    if giver is taker:
        return READY, READY
    if giver.near or taker.near:
        return cup_moves.OVER_THE_FELT, cup_moves.ON_THE_FELT
    between = (giver.seat.place + taker.seat.place * 1.5).normalized() * _HANDOVER_DISTANCE
    spot = Pose(Vec3(between.xy, READY.place.z))
    return READY, Pose(spot.seen_from(taker.frame).place)
