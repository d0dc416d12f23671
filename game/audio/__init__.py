"""Effects, voices, music and the sound of the room, played through OpenAL."""

from game.audio.game_sounds import GameSounds
from game.audio.player import Sounds
from game.audio.volumes import Volumes
from game.match.cues import Cue

__all__ = ["Cue", "GameSounds", "Sounds", "Volumes"]
