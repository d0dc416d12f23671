"""What a rival's two paws do. The right one works the cup, and the left one the dice and the pencil."""

import math
from collections.abc import Callable

from panda3d.core import Vec3

from game.scene import plan
from game.scene.stage import grips
from game.scene.stage.motion import UP, Leg, Level, Path, Pose, Route, ease, pause, swing, through, turned
from game.scene.stage.paws import Grip, Paw
from game.scene.stage.pieces import CupPiece, Piece
from game.scene.stage.places import Place

_BACK_SECONDS = 0.45
RECEIVE_PART = 0.33  # the end of a pass. Until then the taker sits back, out of the way of the giver's arm
_SIT_BACK, _SCOOT_SECONDS = 2.3, 0.45
_CUP_AT_HAND = 6.5
# Detours are in the rival's own axes.
_ROUND_THE_CUP, _OVER_THE_RAIL, _OFF_THE_TABLE = Vec3(-0.9, 1.9, 1.2), Vec3(0.2, 0, 2.7), Vec3(0, 0, 0.9)
_OVER_HELD_DICE = Vec3(-0.3, -0.4, 1.2)
_WRITING_SLANT = swing(UP, Vec3(-0.45, -0.12, 1).normalized())


class Hands:
    def __init__(self, place: Place, cup: CupPiece) -> None:
        self.place, self._cup = place, cup
        self.left, self.right = Paw(place, 1), Paw(place, -1)
        top = plan.PAD_SIZE[2]
        self._lying = Pose(Vec3(0.35, 1.55, top + plan.PENCIL_RADIUS), turned(-12, 90)).out_of(place.pad)
        self._poised = Pose(Vec3(0.1, 0.1, top), _WRITING_SLANT).out_of(place.pad)
        self.pencil = Piece()  # in the frame of the place
        self.pencil.put(self._lying)
        # Shoulder to shoulder there is no room to work, so all but the one with the cup sit back.
        self.at_work = False
        self._sitting_back = Level(_SCOOT_SECONDS)
        self.back = 0.0
        self.haste = 1.0  # how much faster than usual it gets out of the way

    @property
    def has_cup(self) -> bool:
        return self.right.holds(self._on_cup)

    @property
    def busy(self) -> bool:
        return self.at_work or not (self.left.free and self.right.free)

    @property
    def cup_in_the_way(self) -> bool:
        from_stand = self._cup.pose_at(self.place).place.xy - self.place.stand.xy
        return self.place.tight and self.busy and from_stand.length() < _CUP_AT_HAND

    def advance(self, dt: float) -> bool:
        self._sitting_back.target = self.place.crowded and not self.busy
        if self._sitting_back.advance(dt * self.haste):
            self.back = _SIT_BACK * ease(self._sitting_back.value)
            self.left.sit_back(self.back)
            self.right.sit_back(self.back)
        cup = self._cup.pose.seen_from(self.place.seat).place - Vec3(0, self.back, 0)
        return self.pencil.advance(dt) | self.left.advance(dt, cup) | self.right.advance(dt, cup)

    def drop_everything(self) -> None:
        self.pencil.put(self._lying)
        for paw in (self.left, self.right):
            paw.track.play([paw.to(None, 0.0)])

    def take_cup(self, seconds: float) -> None:
        if not self.has_cup:
            self.right.track.play([self.right.to(self._on_cup, seconds, _ROUND_THE_CUP)])

    def receive_cup(self, at: Pose, after: float) -> None:
        """Holds out an open paw to where the cup will be."""
        reach = RECEIVE_PART * after

        def route() -> Route:
            yield pause(after - reach)
            waiting = grips.round_cup(at.moved(0.3, -0.5), 0.05)
            yield self.right.to(lambda: waiting, reach * 0.85, _OVER_THE_RAIL * 0.5)
            yield self.right.to(self._on_cup, reach * 0.15)

        self.right.track.play(route())

    def give_cup(self, after: float, reach: float = 0.0) -> None:
        """Holds the cup for so long, of which it may need `reach` to get there, and then lets go."""

        def route() -> Route:
            yield (
                self.right.stay(reach) if self.has_cup else self.right.to(self._on_cup, reach, _ROUND_THE_CUP)
            )
            yield pause(after - reach)
            yield self._home(self.right)

        self.right.track.play(route())

    def let_go(self) -> None:
        if not self.right.free or (self.right.track.busy and self._over_the_tray(self.right)):
            self.right.track.play([self._home(self.right)])
        elif self.right.track.busy:
            self.right.track.play([self.right.to(None, _BACK_SECONDS)])

    def handle_dice(self, *jobs: Route) -> None:
        """The left paw does those, and goes back."""

        def route() -> Route:
            for job in jobs:
                yield from job
            yield self._home(self.left)

        self.left.track.play(route())

    def follow(self, grip_at: Callable[[float], Grip], reach: float, seconds: float) -> Route:
        """The legs in which it reaches for the first of those grips, and then goes through them all."""
        gone = 0.0

        def go(share: float) -> None:
            nonlocal gone
            gone = share

        wait = self._drop_pencil(0.25 * reach)
        yield pause(wait)
        yield self.left.to(lambda: grip_at(gone), reach - wait, self._into_the_tray())
        yield seconds, go

    def open_paw(self, seconds: float) -> Route:
        opened = self.left.aim._replace(pose=self.left.aim.pose.moved(y=self.back, z=0.25), curl=0.0)
        yield self.left.to(lambda: opened, seconds)

    def hover(self, seconds: float) -> None:
        """It comes to meet the dice as they line up, and waits a moment to choose among them."""
        waiting = grips.over_dice(Vec3(-0.8, -self.place.row - 2.2, 2.6), 0.05)

        def route() -> Route:
            yield self.left.to(lambda: waiting, seconds, self._into_the_tray() * 0.5)
            yield pause(0.6 * seconds)

        self.handle_dice(route())

    def take_pencil(self, seconds: float) -> None:
        def lift() -> Route:
            yield pause(0.55 * seconds)
            yield self._move_pencil(
                through([(0, self.pencil.pose), (1, self._poised.moved(z=0.5))]), 0.45 * seconds
            )

        self.left.track.play([self.left.to(self._on_pencil, 0.55 * seconds, _OFF_THE_TABLE)])
        self.pencil.track.play(lift())

    def write(self, points: int, seconds: float) -> None:
        """Loops for a score and one stroke for a zero."""

        def scribble(share: float) -> Pose:
            loop = math.tau * 2 * share if points else 0.0
            across = 0.55 - 1.1 * ease(share)
            return self._poised.moved(across + 0.2 * math.sin(loop), 0.35 * (1 - math.cos(loop)))

        def route() -> Route:
            yield self._move_pencil(through([(0, self.pencil.pose), (1, scribble(0))]), 0.1 * seconds)
            yield self._move_pencil(scribble, 0.68 * seconds)
            keys = [(0, self.pencil.pose), (0.35, self.pencil.pose.moved(z=0.6)), (1, self._lying)]
            yield self._move_pencil(through(keys), 0.3 * seconds)
            self.left.track.play([self.left.to(None, _BACK_SECONDS, _OFF_THE_TABLE)])

        if not self.left.holds(self._on_pencil):
            self.left.track.play([self.left.to(self._on_pencil, 0.1 * seconds)])
        self.pencil.track.play(route())

    def _drop_pencil(self, seconds: float) -> float:
        """How long the paw is busy with that."""
        if not self.left.holds(self._on_pencil):
            return 0.0
        self.pencil.track.play(
            [self._move_pencil(through([(0, self.pencil.pose), (1, self._lying)]), seconds)]
        )
        return seconds

    def _move_pencil(self, path: Path, seconds: float) -> Leg:
        def step(share: float) -> None:
            self.pencil.pose = path(share)

        return seconds, step

    def _into_the_tray(self) -> Vec3:
        return _OVER_THE_RAIL if self.left.now.pose.place.z < 2 else _OVER_HELD_DICE

    def _over_the_tray(self, paw: Paw) -> bool:
        spot = paw.now.pose.place
        return spot.y < -7 and (paw is self.left or spot.x > -6)

    def _home(self, paw: Paw) -> Leg:
        if self._over_the_tray(paw):
            return paw.to(
                None, _BACK_SECONDS, Vec3(-1.8 * (paw is self.right), 0, 3.8 - paw.now.pose.place.z / 2)
            )
        return paw.to(
            None, _BACK_SECONDS / self.haste, _ROUND_THE_CUP if paw is self.right else _OFF_THE_TABLE
        )

    def _on_cup(self) -> Grip:
        return grips.round_cup(self._cup.pose_at(self.place))

    def _on_pencil(self) -> Grip:
        return grips.round_pencil(self.pencil.pose)
