"""Opens the sound device, without a page of driver errors where there is none."""

import math
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache

from panda3d.core import AudioManager, AudioSound, Filename, load_prc_file_data

from game.audio.bank import cue_file, every_file
from game.match.cues import Cue
from game.resources import resource

_STANDARD_ERROR = 2
# Seconds for each channel, so a stereo stream is decoded two seconds ahead. More would stall its first frame.
_BUFFERED = 1.0
_WIDEST_ANGLE = math.radians(32)


@contextmanager
def _drivers_hushed() -> Iterator[None]:
    """ALSA and OpenAL write straight to the descriptor, and ALSA has no setting that stops it."""
    with ExitStack() as undo:
        with suppress(OSError):  # a Windows program without a console has no such descriptor
            original = os.dup(_STANDARD_ERROR)
            undo.callback(os.close, original)
            undo.callback(os.dup2, original, _STANDARD_ERROR)
            with open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), _STANDARD_ERROR)
        yield


def open_device() -> AudioManager | None:
    load_prc_file_data("sound", f"audio-library-name p3openal_audio\naudio-buffering-seconds {_BUFFERED}")
    os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
    os.environ.setdefault("ALSOFT_CONF", str(resource("audio/sounds/openal.conf")))
    with _drivers_hushed():
        manager = AudioManager.create_AudioManager()
    if not manager.is_valid():
        return None
    manager.set_cache_limit(len(every_file()))
    manager.audio_3d_set_listener_attributes(0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1)
    return manager


def is_lost(manager: AudioManager) -> bool:
    """Panda3D doesn't say when a device has gone, but a sound that is started on one ends at once."""
    probe = load(manager, cue_file(Cue.WIN))
    probe.set_volume(0)
    probe.play()
    manager.update()
    lost = bool(probe.length()) and not is_playing(probe)
    probe.stop()
    return lost


def close_device(manager: AudioManager) -> None:
    with _drivers_hushed():
        manager.shutdown()


def load(manager: AudioManager, name: str, *, placed: bool = False, streamed: bool = False) -> AudioSound:
    """A file that is missing or damaged gives a sound of no length."""
    return manager.get_sound(
        _file(name), placed, AudioManager.SM_stream if streamed else AudioManager.SM_sample
    )


@cache
def _file(name: str) -> Filename:
    return Filename.from_os_specific(str(resource("audio/sounds") / name))


def place(sound: AudioSound, x: float) -> None:
    """From -1 (left) to 1. OpenAL places only mono sounds."""
    angle = min(1.0, max(-1.0, x)) * _WIDEST_ANGLE
    sound.set_3d_attributes(math.sin(angle), math.cos(angle), 0, 0, 0, 0)


def is_playing(sound: AudioSound) -> bool:
    return sound.status() == AudioSound.PLAYING
