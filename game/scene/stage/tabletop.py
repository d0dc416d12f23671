"""The cup, the dice and the rivals' paws, moved by what the match tells. It needs no window."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from panda3d.core import Quat, Vec3

from game.engine import State
from game.match import events
from game.match.seating import NEAR
from game.physics import starting_poses, upright
from game.scene import plan
from game.scene.stage import cup_moves
from game.scene.stage.cup_moves import READY, SCOOP_CLOSES, SCOOP_OPENS, SCOOPED_FROM
from game.scene.stage.dice_moves import huddle, lying, send
from game.scene.stage.hands import Hands
from game.scene.stage.line_up import carry_to_rail, line_up, order_of
from game.scene.stage.motion import Leg, Pose, Route, ease, pause, turned
from game.scene.stage.pieces import CupPiece, DiePiece
from game.scene.stage.places import Place

# The height of the cup's axis, from 1 when upright. Once it has poured and is back past the second, no die
# can touch it, and it leaves the recording for its own place on the table.
_POURING, _OUT_OF_PLAY = math.cos(math.radians(115)), math.cos(math.radians(85))
_LONGEST_GATHER = {True: 0.5, False: 0.7}  # by whether the place is near; the rest of a tense one is build-up
_REACH_FOR_CUP = 0.25
_UNHURRIED = 1.5  # nobody waits while the cup is passed to a person
_HANDOVER_DISTANCE = 3.2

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
        self.holder = self.places[0]  # who has the cup, or is getting it
        self.owner = self.holder  # whose cup and dice they look like
        self.order = tuple(range(dice))
        self._in_order = False
        self._lined_up: State | None = None
        self._poured = self._recorded = self._over = False
        self._gather_seconds = 0.0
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
        if state.faces:
            self._line_up(state, 0.0)
        else:
            for die, pose in self._in_cup(self.dice, starting_poses(len(self.dice)).tolist()).items():
                die.in_cup, die.bound_for, die.held.target, die.lined_up.target = pose, None, 0, 0
        self.finish()

    def set_in_order(self, in_order: bool) -> None:
        self._in_order = in_order
        if self._lined_up and self.holder.near:
            self._line_up(self._lined_up, 0.4)

    def hear(self, event: events.Event) -> None:
        match event:
            case events.TurnBegan(seat=seat, seconds=seconds):
                self._pass_cup(self.places[seat], seconds)
            case events.RollBegan():
                self._gather(event)
            case events.DiceMoved():
                self._follow(event)
            case events.DiceLanded(state=state, seconds=seconds):
                if self._recorded:
                    self._set_down()
                self._line_up(state, 1.35 * seconds)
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
        moved = self.cup.advance(dt)
        if 0 < dt < math.inf:
            self._cup_was, self._cup_speed = self.cup.pose.place, (self.cup.pose.place - self._cup_was) / dt
        for die in self.dice:
            moved |= die.advance(dt)
            if die.in_cup:
                die.pose = die.in_cup.out_of(self.cup.pose)
        for hands in self.hands.values():
            hands.at_work = hands.place is self.holder and not self._over
            moved |= hands.advance(dt)
        return moved

    def interest(self) -> Vec3:
        """Where the eye is drawn."""
        for place, hands in self.hands.items():
            if hands.pencil.track.busy:
                return hands.pencil.pose.out_of(place.frame).place
        if self._recorded and not self._poured:
            return self.cup.pose.place
        return sum((die.pose.place for die in self.dice), Vec3()) / len(self.dice)

    def finish(self) -> None:
        self.advance(math.inf)

    def _line_up(self, state: State, seconds: float) -> None:
        self._lined_up, self.order = state, order_of(state, self._in_order)
        line_up(self.dice, state, self._in_order, self.holder, seconds)

    def _gather(self, event: events.RollBegan) -> None:
        place, seconds = self.places[event.seat], event.seconds
        self.holder, self._lined_up, self._poured, self._recorded = place, None, False, True
        self.owner, rows = place, event.poses.tolist()
        end = self.cup.middle_of(Pose.from_row(rows[0]))
        thrown = [self.dice[index] for index in event.dice]
        gather = min(seconds, _LONGEST_GATHER[place.near]) if event.tense and not event.by_hand else seconds
        self._gather_seconds = gather
        reach = 0.0
        for hands in self.hands.values():
            if hands.place is not place:
                hands.let_go()
            elif hands.has_cup:
                hands.right.track.play([hands.right.stay(0.1 * gather)])
            else:
                reach = _REACH_FOR_CUP * gather
                hands.take_cup(reach)
        path = cup_moves.carry if all(die.in_cup for die in thrown) else cup_moves.scoop

        def route() -> Route:
            yield pause(reach)
            yield self.cup.along(path(self.cup.pose_at(place), end), place, gather - reach)
            yield self.cup.along(cup_moves.tremble(end, seconds - gather), place, seconds - gather)

        self.cup.track.play(route())
        self._scoop_dice(self._in_cup(thrown, rows, place), place, reach, gather - reach)

    def _in_cup(
        self, dice: Sequence[DiePiece], rows: Sequence[Sequence[float]], place: Place | None = None
    ) -> dict[DiePiece, Pose]:
        """Where dice lie in the cup, by poses that are those of a throw from the near seat."""
        place = place or self.holder
        cup = self.cup.on_table(self.cup.middle_of(Pose.from_row(rows[0])), place)
        return {
            die: Pose.from_row(row).out_of(place.frame).seen_from(cup)
            for die, row in zip(dice, rows[1:], strict=True)
        }

    def _scoop_dice(
        self, targets: Mapping[DiePiece, Pose], place: Place, wait: float, seconds: float
    ) -> None:
        outside = [die for die in targets if not die.in_cup]
        spots = huddle(outside, place.frame, SCOOPED_FROM, 1.0)
        waiting = {die: lying(die, spots[die], place.frame) for die in outside}
        firsts = send(spots, place.frame, wait + seconds * SCOOP_OPENS)

        # They slide in as they lie, and tumble into their places as the cup is righted.
        inside = {
            die: waiting[die].seen_from(self.cup.on_table(cup_moves.ROUND_THE_DICE, place)) for die in outside
        }

        def slide_in(die: DiePiece, share: float) -> None:
            die.pose = waiting[die].towards(inside[die].out_of(self.cup.pose), ease(share))

        def route(die: DiePiece) -> Route:
            yield firsts[die]
            yield seconds * (SCOOP_CLOSES - SCOOP_OPENS), partial(slide_in, die)
            yield _settle(die, inside[die], targets[die], seconds * (1 - SCOOP_CLOSES))

        for die, target in targets.items():
            die.bound_for, die.held.target, die.lined_up.target = None, 0, 0
            die.track.play([_settle(die, die.in_cup, target, wait + seconds)] if die.in_cup else route(die))
        if outside and place in self.hands:
            side = min(spot.place.x for spot in spots.values()) - 0.5
            self.hands[place].sweep(Vec3(side, SCOOPED_FROM.y, 0), wait + seconds)

    def _follow(self, event: events.DiceMoved) -> None:
        place, rows = self.places[event.seat], event.poses.tolist()
        for index, row in zip(event.dice, rows[1:], strict=True):
            self.dice[index].in_cup = None
            self.dice[index].put(Pose.from_row(row).out_of(place.frame))
        if self._recorded:
            self.cup.put(self.cup.on_table(self.cup.middle_of(Pose.from_row(rows[0])), place))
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

    def _pass_cup(self, taker: Place, seconds: float) -> None:
        """Whoever has played scoops up the dice, and holds out the cup."""
        giver, self.holder, self._lined_up = self.holder, taker, None
        self.order = tuple(range(len(self.dice)))
        seconds *= _UNHURRIED if taker.near else 1
        giving, taking = self.hands.get(giver), self.hands.get(taker)
        reach = _REACH_FOR_CUP * seconds if giving and not giving.has_cup else 0.0
        scoop = 0.0 if all(die.in_cup for die in self.dice) else 0.66 * (seconds - reach)
        rest = seconds - reach - scoop
        offered = _handover(giver, taker) if giving and taking else READY

        def route() -> Route:
            yield pause(reach)
            if any(not die.in_cup for die in self.dice):
                yield self.cup.along(cup_moves.scoop(self.cup.pose_at(giver), offered), giver, scoop)
            start = self.cup.pose_at(taker)
            path = cup_moves.set_down(start, taker) if taker.near else cup_moves.carry(start, READY)
            self.owner = taker
            yield self.cup.along(path, taker, rest)

        self.cup.track.play(route())
        self._scoop_dice(
            self._in_cup(self.dice, starting_poses(len(self.dice)).tolist(), giver), giver, reach, scoop
        )
        for hands in self.hands.values():
            if hands is giving and hands is taking:
                hands.take_cup(reach)
            elif hands is giving:
                hands.give_cup(reach + scoop, reach)
            elif hands is taking and giving:
                hands.receive_cup(
                    Pose(offered.out_of(giver.frame).seen_from(taker.frame).place), reach + scoop
                )
            elif hands is taking:
                hands.receive_cup(READY, 0.95 * seconds)
            else:
                hands.let_go()


def _handover(giver: Place, taker: Place) -> Pose:
    """Over the tray between two rivals, in the frame of the first."""
    if giver is taker:
        return READY
    between = (giver.seat.place + taker.seat.place).normalized() * _HANDOVER_DISTANCE
    return Pose(Pose(Vec3(between.xy, READY.place.z)).seen_from(giver.frame).place)


def _settle(die: DiePiece, start: Pose, end: Pose, seconds: float) -> Leg:
    def step(share: float) -> None:
        die.in_cup = start.towards(end, ease(share))

    return seconds, step
