"""Plays the blows of the dice."""

import heapq
import random
from collections import defaultdict, deque

from panda3d.core import AudioManager, AudioSound

from game.audio import bank
from game.audio.device import is_playing, load, place
from game.audio.headroom import ImpactHeadroom

_HARD_FROM = 0.4
_MOST_AT_ONCE = 128  # OpenAL has 256 sources, and reports an error for each sound beyond them


class ImpactPlayer:
    def __init__(self, manager: AudioManager) -> None:
        self._manager = manager
        self._rng = random.Random()
        self._headroom = ImpactHeadroom()
        self._recent_takes: dict[str, deque[int]] = defaultdict(lambda: deque(maxlen=bank.TAKES // 2))
        self._waiting: list[tuple[float, str, float, float]] = []  # a heap: time, material, strength, x
        self._playing: list[AudioSound] = []

    def add(self, due: float, material: str, strength: float, x: float) -> None:
        heapq.heappush(self._waiting, (due, material, min(1.0, max(0.0, strength)), x))

    def stop(self) -> None:
        self._waiting.clear()
        for sound in self._playing:
            sound.stop()
        self._playing.clear()

    def forget_ended(self) -> None:
        self._playing = [sound for sound in self._playing if is_playing(sound)]

    def start_due(self, now: float, gain: float) -> None:
        # On average a sound waits half a block for the mixer, and opens with half a block of silence.
        while self._waiting and self._waiting[0][0] - now < bank.BLOCK_SECONDS:
            _, material, strength, x = heapq.heappop(self._waiting)
            if len(self._playing) >= _MOST_AT_ONCE:
                continue
            vary = self._rng.uniform
            hard = strength + vary(-0.1, 0.1) > _HARD_FROM
            level = self._headroom.admit(bank.impact_level(material, strength) * vary(0.88, 1.0), now)
            sound = load(
                self._manager, bank.impact_file(material, hard, self._fresh_take(material)), placed=True
            )
            sound.set_volume(gain * level)
            sound.set_play_rate(vary(0.92, 1.06) + 0.04 * strength)
            place(sound, x)
            sound.play()
            self._playing.append(sound)

    def _fresh_take(self, material: str) -> int:
        recent = self._recent_takes[material]
        recent.append(self._rng.choice([take for take in range(bank.TAKES) if take not in recent]))
        return recent[-1]
