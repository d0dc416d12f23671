"""Where spoken words go: to the player's screen reader or the system's voice, or to standard output."""

import sys
import time
from contextlib import suppress
from types import ModuleType
from typing import Protocol

from game.resources import FROZEN, speech_folder
from game.text import plain

_CHARACTERS_A_SECOND = 12  # for a voice that can't say whether it is still speaking


class SpeechOutput(Protocol):
    def say(self, words: str, interrupt: bool) -> None: ...
    @property
    def speaking(self) -> bool: ...


class NoVoice(Exception):
    pass


def speech_library() -> ModuleType | None:
    """None where it is not installed, or can't be loaded, as before glibc 2.34 and macOS 11."""
    if FROZEN and str(speech_folder()) not in sys.path:
        sys.dont_write_bytecode = True  # the uninstaller removes only the files that were installed
        sys.path.append(str(speech_folder()))
    try:
        import prism
    except (ImportError, OSError):
        return None
    return prism


class _Timed:
    def __init__(self) -> None:
        self._ends = 0.0

    def _note(self, words: str, interrupt: bool) -> None:
        now = time.monotonic()
        self._ends = (now if interrupt else max(now, self._ends)) + len(words) / _CHARACTERS_A_SECOND

    @property
    def speaking(self) -> bool:
        return time.monotonic() < self._ends


class PrintedVoice(_Timed):
    """For a terminal's own reader, or a braille display."""

    def say(self, words: str, interrupt: bool) -> None:
        self._note(words, interrupt)
        # A reader that has gone away must not end the game.
        with suppress(OSError):
            print(plain(words), file=sys.stdout, flush=True)


class SystemVoice(_Timed):
    def __init__(self) -> None:
        """Raises NoVoice."""
        super().__init__()
        prism = speech_library()
        if prism is None:
            raise NoVoice
        self._failure = prism.PrismError
        try:
            self._context = prism.Context()
            self._backend = self._context.create_best()
        except (prism.PrismError, RuntimeError, ValueError):  # the last is how it says that none answers
            raise NoVoice from None

    def say(self, words: str, interrupt: bool) -> None:
        self._note(words, interrupt)
        with suppress(self._failure):  # the screen reader has been closed
            self._backend.output(plain(words), interrupt)

    @property
    def speaking(self) -> bool:
        with suppress(self._failure):
            return super().speaking and bool(self._backend.speaking)
        return super().speaking
