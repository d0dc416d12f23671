"""Plays the rivals' speech, one remark at a time."""

from panda3d.core import AudioManager, AudioSound, Datagram, DatagramIterator, UserDataAudio

from game.audio.device import place
from game.audio.speech import RATE, speech
from game.audio.voices import RivalVoice
from game.match.remarks import Remark

_FADE_SECONDS = 0.08


class VoicePlayer:
    def __init__(self, manager: AudioManager) -> None:
        self._manager = manager
        self._ends: list[tuple[AudioSound, float]] = []

    @property
    def speaking(self) -> bool:
        return bool(self._ends)

    def say(self, remark: Remark, voice: RivalVoice, x: float, now: float, gain: float) -> None:
        """Whoever was speaking trails off."""
        self.fade_out(now)
        samples = speech(remark, voice)
        data, datagram = UserDataAudio(RATE, 1), Datagram((32767 * samples).astype("<i2").tobytes())
        data.append(DatagramIterator(datagram), len(samples))
        data.done()
        sound = self._manager.get_sound(data, True, AudioManager.SM_stream)
        place(sound, x)
        sound.set_volume(gain)
        sound.play()
        self._ends.append((sound, now + len(samples) / RATE + 2 * _FADE_SECONDS))

    def fade_out(self, now: float) -> None:
        self._ends = [(sound, min(end, now + _FADE_SECONDS)) for sound, end in self._ends]

    def update(self, now: float, gain: float) -> None:
        for sound, end in self._ends:
            if now < end:
                sound.set_volume(gain * min(1.0, (end - now) / _FADE_SECONDS))
            else:
                sound.stop()
        self._ends = [(sound, end) for sound, end in self._ends if now < end]
