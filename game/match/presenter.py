"""Puts committed moves on the table and in the speakers. Nothing here can change a result."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any, Protocol

from game.engine import State
from game.match.pace import Pace
from game.match.timeline import Beat, Script, Timeline
from game.physics import Impact, Poses, Throw

# Impacts are handed over this early, so that each can start between two frames.
_SOUND_LEAD = 0.04


class TableView(Protocol):
    def show_waiting(self, far_side: bool, seconds: float) -> None: ...
    def gather(self, dice: Sequence[int], poses: Poses, seconds: float) -> None: ...
    def show_poses(self, dice: Sequence[int], poses: Poses) -> None: ...
    def show_dice(
        self, faces: Sequence[int], held: Sequence[bool], seconds: float, far_side: bool = False
    ) -> None: ...
    def celebrate(self, kind: Any) -> None: ...
    def finish(self) -> None: ...


class Speaker(Protocol):
    def impact(self, material: str, strength: float, x: float, delay: float = 0.0) -> None: ...
    def play(self, cue: Any) -> None: ...
    def stop_impacts(self) -> None: ...


class Presenter:
    def __init__(self, table: TableView, speaker: Speaker, pace: Pace) -> None:
        self.table = table
        self.speaker = speaker
        self.pace = pace
        self.timeline = Timeline()

    def cue(self, cue: str) -> None:
        """A sound that a skip leaves out."""
        if not self.timeline.skipping:
            self.speaker.play(cue)

    def skip(self) -> None:
        self.speaker.stop_impacts()
        self.table.finish()
        self.timeline.skip()

    def wait_for_throw(self, far_side: bool) -> None:
        self.table.show_waiting(far_side, self.pace.line_up * 1.3)

    def line_up(self, state: State, far_side: bool, share_of_pace: float = 1.0) -> None:
        seconds = self._seconds(self.pace.line_up * share_of_pace)
        self.table.show_dice(state.faces, state.held, seconds, far_side)

    def gather(self, dice: Sequence[int], poses: Poses) -> Script:
        self.table.gather(dice, poses, self._seconds(self.pace.gather))
        yield Beat(self.pace.gather)

    def shake(self, dice: Sequence[int], poses: Poses, impacts: Sequence[Impact]) -> None:
        self.table.show_poses(dice, poses)
        for impact in impacts:
            self.speaker.impact(impact.material, impact.strength, impact.x, impact.time)

    def pour(self, dice: Sequence[int], throw: Throw) -> Script:
        seconds = self.pace.throw_seconds(throw.duration)
        rate = throw.duration / seconds
        times = [impact.time / rate for impact in throw.impacts]
        heard = 0

        def show(now: float) -> None:
            nonlocal heard
            self.table.show_poses(dice, throw.poses_at(now * rate))
            due = bisect_right(times, now + _SOUND_LEAD)
            if not self.timeline.skipping:
                for impact, time in zip(throw.impacts[heard:due], times[heard:due], strict=True):
                    self.speaker.impact(impact.material, impact.strength, impact.x, time - now)
            heard = due

        yield Beat(seconds, show)

    def _seconds(self, seconds: float) -> float:
        return 0.0 if self.timeline.skipping else seconds
