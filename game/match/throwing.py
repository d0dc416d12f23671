"""A roll from start to rest: spent, thrown and saved, and only then told frame by frame."""

from bisect import bisect_right
from collections.abc import Callable

from game import physics
from game.engine import Land, State
from game.match.autosave import Autosave
from game.match.events import DiceMoved, Listener, RollBegan
from game.match.needs import is_tense
from game.match.pace import Pace
from game.match.timeline import Beat, Script, Timeline, Until

# Impacts are told this early, so that each can start between two frames.
_SOUND_LEAD = 0.04

Hand = tuple[float, float]


class Throwing:
    """One roll, made when it has been spent and its dice have not landed."""

    def __init__(self, autosave: Autosave, timeline: Timeline, pace: Pace, tell: Listener) -> None:
        self._autosave, self._timeline, self._pace, self._tell = autosave, timeline, pace, tell
        self._state: State = autosave.state
        self._seat, self._dice = self._state.turn, self._state.loose_dice

    def by_itself(self, gather: float, build_up: float) -> Script:
        tense = is_tense(self._state)
        throw = physics.throw_dice(len(self._dice), self._autosave.randomness("throw"))
        self._autosave.commit(Land(throw.faces))
        seconds = self._timeline.allow(gather + tense * build_up)
        self._tell(RollBegan(self._seat, self._dice, throw.poses_at(0.0), seconds, tense=tense))
        yield Beat(seconds)
        yield from self._pour(throw)

    def by_hand(self, hand: Callable[[], Hand | None], released: Callable[[], None]) -> Script:
        """The cup follows `hand` until that gives None."""
        shaker = physics.Shaker(len(self._dice), self._autosave.randomness("throw"))

        def follow(dt: float) -> tuple[physics.Impact, ...]:
            place = hand()
            if place is None:
                return ()
            shaker.move_to(*place)
            return tuple(shaker.advance(dt))

        def shake(dt: float) -> None:
            impacts = follow(dt)
            self._tell(DiceMoved(self._seat, self._dice, shaker.poses(), impacts, poured=False))

        seconds = self._pace.gather
        follow(seconds)
        self._tell(RollBegan(self._seat, self._dice, shaker.poses(), seconds, True, is_tense(self._state)))
        yield Beat(seconds)
        yield Until(lambda: hand() is None, shake)
        throw = shaker.release()
        self._autosave.commit(Land(throw.faces))
        released()
        yield from self._pour(throw)

    def _pour(self, throw: physics.Throw) -> Script:
        seconds = self._pace.throw_seconds(throw.duration)
        rate = throw.duration / seconds
        times = [impact.time / rate for impact in throw.impacts]
        heard = 0

        def show(now: float) -> None:
            nonlocal heard
            due = heard if self._timeline.skipping else bisect_right(times, now + _SOUND_LEAD)
            impacts = tuple(throw.impacts[n]._replace(time=times[n] - now) for n in range(heard, due))
            heard = due
            poses = throw.poses_at(now * rate)
            self._tell(DiceMoved(self._seat, self._dice, poses, impacts, now * rate >= throw.pour_time))

        yield Beat(seconds, show)
