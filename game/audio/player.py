"""The one way to the speakers. The device is opened after the first frames, and only if it will be heard."""

import time

from game.audio import bank
from game.audio.device import close_device, is_lost, load, open_device
from game.audio.mixer import EFFECTS_LEVEL, VOICE_LEVEL, Mixer
from game.audio.voices import voice_named
from game.audio.volumes import Volumes
from game.match.cues import Cue
from game.match.remarks import Remark

_WARM_UP_AFTER = 0.8  # seconds from the first pass of the main loop; the room's loading goes first
_CHECK_EVERY = 0.5  # seconds between two looks at whether the device is still there
_RETRY_EVERY = 3.0  # and between two tries to open another


class Sounds:
    """All the game's sound. With no device, every method does nothing. An `x` runs from -1 (left) to 1."""

    def __init__(self) -> None:
        self._mixer: Mixer | None = None
        self._tried_device = False
        self._lost_device = False
        self._next_check = 0.0
        self._first_update: float | None = None
        self._unloaded = bank.every_file()
        self._volumes = Volumes()
        self._room_id: str | None = None
        self._resting = self._left = False

    @property
    def available(self) -> bool:
        """Whether there is a device to play on. Asking opens it."""
        if not self._tried_device:
            self._tried_device = True
            if manager := open_device():
                self._mixer = Mixer(manager, time.monotonic())
        return self._mixer is not None

    @property
    def playing(self) -> bool:
        """Whether a cue is sounding now."""
        return self._mixer is not None and bool(self._mixer.cues.sounding)

    def set_volumes(self, volumes: Volumes, muted: bool) -> None:
        self._volumes = volumes._replace(master=0.0) if muted else volumes

    def set_room(self, room_id: str) -> None:
        """Crossfades to the room's music and background. A room without such files is silent."""
        self._room_id = room_id

    def set_resting(self, resting: bool, left: bool = False) -> None:
        """At rest the music fades out to save CPU. If the window has been `left`, so does the background."""
        self._resting, self._left = resting, resting and left

    def impact(self, material: str, strength: float, x: float, delay: float = 0.0) -> None:
        """A blow of `strength` 0 to 1, `delay` seconds from now."""
        gain, now = self._volumes.gain(self._volumes.effects), time.monotonic()
        if mixer := self._mixer_for(gain):
            mixer.impacts.add(now + delay, material, strength, x)
            mixer.impacts.start_due(now, EFFECTS_LEVEL * gain)

    def play(self, cue: Cue, delay: float = 0.0, strength: float = 1.0, x: float = 0.0) -> None:
        gain = self._volumes.gain(self._volumes.effects)
        if mixer := self._mixer_for(gain):
            now = time.monotonic()
            mixer.cues.add(now + delay, cue, strength, x)
            mixer.cues.update(now, EFFECTS_LEVEL * gain)

    def fade_out(self, cue: Cue) -> None:
        if self._mixer:
            self._mixer.cues.fade_out(cue, time.monotonic())

    def speak(self, remark: Remark, voice: str | None, x: float) -> None:
        gain = self._volumes.gain(self._volumes.voices)
        if remark.syllables and (mixer := self._mixer_for(gain)):
            mixer.voices.say(remark, voice_named(voice), x, time.monotonic(), VOICE_LEVEL * gain)

    def stop_game_sounds(self) -> None:
        """Ends the impacts, the build-up and the speech, and calls off every cue that is still to come."""
        if self._mixer:
            self._mixer.impacts.stop()
            self._mixer.cues.call_off_waiting()
            self._mixer.voices.fade_out(time.monotonic())
            self.fade_out(Cue.BUILD_UP)

    def update(self) -> None:
        """Call on each pass of the main loop, and at least once a second: the streams are fed from here."""
        now = time.monotonic()
        self._first_update = self._first_update or now
        warm = now > self._first_update + _WARM_UP_AFTER
        if warm and self._unloaded and (mixer := self._mixer_for(self._volumes.master)):
            load(mixer.manager, self._unloaded.pop())  # the manager keeps the samples
        if warm and now > self._next_check:
            self._replace_lost_device()
            self._next_check = now + (_RETRY_EVERY if self._lost_device else _CHECK_EVERY)
        if self._mixer:
            self._mixer.update(
                time.monotonic(), self._volumes, None if self._left else self._room_id, self._resting
            )

    def close(self) -> None:
        if self._mixer:
            close_device(self._mixer.manager)
        self._mixer = None
        self._tried_device, self._lost_device = True, False

    def _replace_lost_device(self) -> None:
        """Headphones may be unplugged. A machine that never had a device is not asked again."""
        if self._lost_device or (self._mixer and is_lost(self._mixer.manager)):
            self.close()
            self._tried_device, self._unloaded = False, bank.every_file()
            self._lost_device = not self.available

    def _mixer_for(self, gain: float) -> Mixer | None:
        return self._mixer if gain > 0 and self.available else None
