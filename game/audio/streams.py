"""Plays a room's music or its background, round and round, decoding the file as it goes."""

import math
from dataclasses import dataclass

from panda3d.core import AudioManager, AudioSound

from game.audio.device import load


@dataclass
class _Stream:
    sound: AudioSound
    presence: float = 0.0  # how far it has faded in


class StreamPlayer:
    def __init__(self, manager: AudioManager, fade_seconds: float) -> None:
        self._manager, self._fade_seconds = manager, fade_seconds
        self._left_at: dict[str, float] = {}  # a file goes on from where it was closed
        self._streams: dict[str, _Stream] = {}

    def update(self, wanted: str | None, gain: float, dt: float) -> None:
        """Fades the wanted file in and any other out. What can't be heard is closed, and costs nothing."""
        for name, stream in list(self._streams.items()):
            step = dt / self._fade_seconds
            stream.presence = min(1.0, stream.presence + (step if name == wanted else -step))
            if stream.presence < 0 or not gain:
                self._left_at[name] = stream.sound.get_time()
                self._streams.pop(name).sound.stop()
            else:
                stream.sound.set_volume(gain * math.sin(stream.presence * math.pi / 2))
        if wanted and gain and wanted not in self._streams:
            sound = load(self._manager, wanted, streamed=True)
            sound.set_loop(True)
            sound.set_volume(0)
            sound.set_time(self._left_at.get(wanted, 0.0))
            sound.play()
            self._streams[wanted] = _Stream(sound)
