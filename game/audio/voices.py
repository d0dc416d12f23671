"""What makes one rival's voice differ from another's. Each voice is a file beside the sounds."""

from dataclasses import dataclass
from functools import cache

from game.audio import bank
from game.formats import read_toml
from game.resources import resource


@dataclass(frozen=True)
class RivalVoice:
    """The defaults are the neutral voice."""

    hertz: float = 175.0  # its own note
    melody: float = 1.0  # how far it follows a line's rises and falls
    smallness: float = 1.08  # multiplies the formants: a small throat rings higher
    softness: float = 1.3  # how fast the overtones fall away
    breath: float = 0.12
    roughness: float = 0.05  # how unlike one pulse of the throat is to the next: a rasp, or a creak
    twang: float = 0.0  # how much it speaks through its nose, from 0 to 1
    rumble: float = 0.0  # how deeply the loudness flutters, from 0 to 1
    rumble_hertz: float = 26.0
    vibrato: float = 0.15  # semitones
    swoop: float = 0.7  # semitones by which each syllable arches
    glide: float = 0.06  # seconds from one pitch to the next
    rounding: float = 0.0  # how far every vowel leans towards "oo", from 0 to 1
    consonants: str = (
        "mnlwbdh"  # out of b, d, h, l, m, n, r, s, w and y; one that is repeated comes more often
    )


@cache
def voice_named(name: str | None) -> RivalVoice:
    """The neutral voice stands in for one that has no file."""
    path = resource("audio/sounds") / bank.voice_file(name or "")
    return read_toml(path, RivalVoice) if path.is_file() else RivalVoice()
