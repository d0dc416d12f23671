"""Plays cues, and turns them down when many fall together."""

import heapq
import math
import random
from dataclasses import dataclass

from panda3d.core import AudioManager, AudioSound

from game.audio import bank
from game.audio.device import is_playing, load, place
from game.audio.headroom import CUE_CEILING, cue_tail
from game.match.cues import Cue

_FADE_SECONDS = 0.25


@dataclass
class _PlayingCue:
    cue: Cue
    sound: AudioSound
    level: float
    start: float
    silent_at: float = math.inf

    def faded_level(self, now: float) -> float:
        return self.level * min(1.0, max(0.0, self.silent_at - now) / _FADE_SECONDS) ** 2

    def reach(self, now: float) -> float:
        return self.faded_level(now) * cue_tail((now - self.start) / self.sound.length())


class CuePlayer:
    def __init__(self, manager: AudioManager) -> None:
        self._manager = manager
        self._rng = random.Random()
        self._waiting: list[tuple[float, Cue, float, float]] = []  # a heap: time, cue, strength, x
        self._playing: list[_PlayingCue] = []

    @property
    def sounding(self) -> list[Cue]:
        return [each.cue for each in self._playing]

    def add(self, due: float, cue: Cue, strength: float, x: float) -> None:
        heapq.heappush(self._waiting, (due, cue, strength, x))

    def call_off_waiting(self) -> None:
        self._waiting.clear()

    def fade_out(self, cue: Cue, now: float) -> None:
        for each in self._playing:
            if each.cue == cue:
                each.silent_at = min(each.silent_at, now + _FADE_SECONDS)

    def update(self, now: float, gain: float) -> None:
        for each in self._playing:
            if now >= each.silent_at:
                each.sound.stop()
        self._playing = [each for each in self._playing if is_playing(each.sound)]
        already = len(self._playing)
        while self._waiting and self._waiting[0][0] <= now:
            self._prepare(now, *heapq.heappop(self._waiting)[1:])
        share = CUE_CEILING / max(sum(each.reach(now) for each in self._playing), CUE_CEILING)
        for each in self._playing:
            each.sound.set_volume(gain * share * each.faded_level(now))
        for each in self._playing[already:]:
            each.sound.play()

    def _prepare(self, now: float, cue: Cue, strength: float, x: float) -> None:
        # The same cue twice in one frame would only be the one sound, louder.
        if any(old.cue == cue and now - old.start < 0.02 for old in self._playing):
            return
        sound = load(self._manager, bank.cue_file(cue), placed=bool(x))
        if not sound.length():
            return
        if x:
            place(sound, x)
        if cue in bank.VARIED_CUES:
            sound.set_play_rate(self._rng.uniform(0.95, 1.05))
        self._playing.append(_PlayingCue(cue, sound, strength * bank.CUE_LEVELS[cue], now))
