"""Plays impacts and cues."""

import heapq
import math
import random
import time
from collections import defaultdict, deque
from dataclasses import dataclass

from panda3d.core import AudioManager, AudioSound, Filename

from game.audio import bank
from game.audio.device import open_device
from game.audio.headroom import CUE_CEILING, ImpactHeadroom, cue_tail
from game.audio.volumes import Volumes
from game.match.cues import Cue
from game.resources import resource

_WARM_UP_AFTER = 0.5  # seconds; the first frames come first
_WIDEST_ANGLE = math.radians(32)
_HARD_FROM = 0.4
_MOST_IMPACTS = 128  # at once; OpenAL has 256 voices, and reports an error for each sound beyond them


@dataclass
class _PlayingCue:
    cue: Cue
    sound: AudioSound
    level: float
    start: float

    def reach(self, now: float) -> float:
        return self.level * cue_tail((now - self.start) / self.sound.length())


def _within(value: float, low: float, high: float) -> float:
    return min(high, max(low, value))


def _is_playing(sound: AudioSound) -> bool:
    return sound.status() == AudioSound.PLAYING


class Sounds:
    """All the game's sound. With no device, every method does nothing."""

    def __init__(self) -> None:
        self._manager: AudioManager | None = None
        self._tried_device = False
        self._warm_up_at = time.monotonic() + _WARM_UP_AFTER
        self._unloaded = bank.every_file()
        self._folder = resource("audio/sounds")
        self._gain = 1.0
        self._rng = random.Random()
        self._headroom = ImpactHeadroom()
        self._recent_takes: dict[str, deque[int]] = defaultdict(lambda: deque(maxlen=bank.TAKES // 2))
        self._waiting: list[tuple[float, str, float, float]] = []  # a heap: time, material, strength, x
        self._impacts: list[AudioSound] = []
        self._cues: list[_PlayingCue] = []

    @property
    def available(self) -> bool:
        """Whether there is a device to play on. Asking opens it."""
        if not self._tried_device:
            self._tried_device = True
            self._manager = open_device()
        return self._manager is not None

    @property
    def playing(self) -> bool:
        """Whether a cue is sounding now."""
        return any(_is_playing(cue.sound) for cue in self._cues)

    def set_volumes(self, volumes: Volumes, muted: bool) -> None:
        self.set_volume(volumes.master * volumes.effects, muted)

    def set_room(self, room_id: str) -> None:
        self._room = room_id

    def set_resting(self, resting: bool) -> None:
        self._resting = resting

    def set_volume(self, volume: float, muted: bool) -> None:
        """`volume` runs from 0 to 1, in steps that sound about even."""
        self._gain = 0.0 if muted else _within(volume, 0.0, 1.0) ** 1.7
        if not self._gain:
            self.stop_impacts()
        self._balance_cues()

    def impact(self, material: str, strength: float, x: float, delay: float = 0.0) -> None:
        """A blow of `strength` 0 to 1, at `x` from -1 (left) to 1, `delay` seconds from now."""
        if self._audible():
            now = time.monotonic()
            due = now + max(0.0, delay)
            blow = (due, material, _within(strength, 0.0, 1.0), _within(x, -1.0, 1.0))
            heapq.heappush(self._waiting, blow)
            self._start_due_impacts(now)

    def play(self, cue: Cue) -> None:
        now = time.monotonic()
        # The same cue twice in one frame would only be the one sound, louder.
        if not self._audible() or any(old.cue == cue and now - old.start < 0.02 for old in self._cues):
            return
        sound = self._load(bank.cue_file(cue))
        if not sound.length():  # the file is missing or damaged
            return
        if cue in bank.VARIED_CUES:
            sound.set_play_rate(self._rng.uniform(0.95, 1.05))
        self._cues.append(_PlayingCue(cue, sound, bank.CUE_LEVELS[cue], now))
        self._balance_cues()
        sound.play()

    def stop_impacts(self) -> None:
        self._waiting.clear()
        for sound in self._impacts:
            sound.stop()
        self._impacts.clear()

    def update(self) -> None:
        """Call on each pass of the main loop."""
        if self._manager is not None and (self._impacts or self._cues or self._waiting):
            self._manager.update()
            self._impacts = [sound for sound in self._impacts if _is_playing(sound)]
            self._cues = [playing for playing in self._cues if _is_playing(playing.sound)]
            self._start_due_impacts(time.monotonic())
            self._balance_cues()
        elif self._unloaded and time.monotonic() > self._warm_up_at and self._audible():
            self._load(self._unloaded.pop())  # the manager keeps the samples

    def close(self) -> None:
        self.stop_impacts()
        self._cues.clear()
        if self._manager is not None:
            self._manager.shutdown()
        self._manager = None
        self._tried_device = True

    def _audible(self) -> bool:
        return self._gain > 0.0 and self.available

    def _load(self, name: str, positional: bool = False) -> AudioSound:
        assert self._manager is not None
        path = Filename.from_os_specific(str(self._folder / name))
        return self._manager.get_sound(path, positional, AudioManager.SM_sample)

    def _balance_cues(self) -> None:
        now = time.monotonic()
        reach = sum(playing.reach(now) for playing in self._cues)
        share = CUE_CEILING / max(reach, CUE_CEILING)
        for playing in self._cues:
            playing.sound.set_volume(self._gain * share * playing.level)

    def _fresh_take(self, material: str) -> int:
        recent = self._recent_takes[material]
        recent.append(self._rng.choice([take for take in range(bank.TAKES) if take not in recent]))
        return recent[-1]

    def _start_due_impacts(self, now: float) -> None:
        # On average a sound waits half a block for the mixer, and opens with half a block of silence.
        while self._waiting and self._waiting[0][0] - now < bank.BLOCK_SECONDS:
            _, material, strength, x = heapq.heappop(self._waiting)
            if len(self._impacts) >= _MOST_IMPACTS:
                continue
            vary = self._rng.uniform
            hard = strength + vary(-0.1, 0.1) > _HARD_FROM
            level = self._headroom.admit(bank.impact_level(material, strength) * vary(0.88, 1.0), now)
            rate = vary(0.92, 1.06) + 0.04 * strength
            angle = x * _WIDEST_ANGLE

            sound = self._load(bank.impact_file(material, hard, self._fresh_take(material)), positional=True)
            sound.set_volume(self._gain * level)
            sound.set_play_rate(rate)
            sound.set_3d_attributes(math.sin(angle), math.cos(angle), 0, 0, 0, 0)
            sound.play()
            self._impacts.append(sound)
