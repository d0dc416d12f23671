"""The table's sounds, played through OpenAL."""

from game.audio.bank import Cue
from game.audio.player import Sounds

__all__ = ["Cue", "Sounds"]
