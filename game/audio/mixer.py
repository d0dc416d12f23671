"""Everything that sounds on an open device, and the balance between its parts."""

import math

from panda3d.core import AudioManager

from game.audio import bank
from game.audio.cue_player import CuePlayer
from game.audio.impacts import ImpactPlayer
from game.audio.streams import StreamPlayer
from game.audio.voice_player import VoicePlayer
from game.audio.volumes import Volumes

# Each part's share of full scale, with every volume at its highest.
EFFECTS_LEVEL = 0.7
VOICE_LEVEL = 0.3
_MUSIC_LEVEL = 0.27
_BACKGROUND_LEVEL = 0.18

# What is left of the music. The background ducks half as many decibels.
_UNDER_FANFARE = 0.25
_UNDER_VOICE = 0.5
_DUCK_SECONDS = 0.08
_RECOVER_SECONDS = 0.8


class Mixer:
    def __init__(self, manager: AudioManager, now: float) -> None:
        self.manager = manager
        self.impacts = ImpactPlayer(manager)
        self.cues = CuePlayer(manager)
        self.voices = VoicePlayer(manager)
        self._music = StreamPlayer(manager, fade_seconds=4.0)
        self._background = StreamPlayer(manager, fade_seconds=2.0)
        self._ducking = 1.0
        self._time = now

    def update(self, now: float, volumes: Volumes, room_id: str | None, resting: bool) -> None:
        dt, self._time = now - self._time, now
        self.manager.update()
        effects = EFFECTS_LEVEL * volumes.gain(volumes.effects)
        self.impacts.forget_ended()
        self.impacts.start_due(now, effects)
        self.cues.update(now, effects)
        self.voices.update(now, VOICE_LEVEL * volumes.gain(volumes.voices))
        self._duck(dt)
        music = _MUSIC_LEVEL * volumes.gain(volumes.music) * self._ducking
        background = _BACKGROUND_LEVEL * volumes.gain(volumes.background) * math.sqrt(self._ducking)
        self._music.update(bank.music_file(room_id) if room_id and not resting else None, music, dt)
        self._background.update(room_id and bank.background_file(room_id), background, dt)

    def _duck(self, dt: float) -> None:
        if any(cue in bank.FANFARES for cue in self.cues.sounding):
            goal, seconds = _UNDER_FANFARE, _DUCK_SECONDS
        elif self.voices.speaking:
            goal, seconds = _UNDER_VOICE, _DUCK_SECONDS
        else:
            goal, seconds = 1.0, _RECOVER_SECONDS
        self._ducking += (goal - self._ducking) * -math.expm1(-dt / seconds)
