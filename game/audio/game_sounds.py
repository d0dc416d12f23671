"""Turns a match's events and remarks into sounds."""

from game.audio.player import Sounds
from game.match import events
from game.match.remarks import Remark


class GameSounds:
    def __init__(self, sounds: Sounds) -> None:
        self._sounds = sounds

    def hear(self, event: events.Event) -> None:
        match event:
            case events.DiceMoved():
                for impact in event.impacts:
                    self._sounds.impact(impact.material, impact.strength, impact.x, impact.time)
            case events.Skipped():
                self._sounds.stop_impacts()

    def say(self, remark: Remark) -> None:
        pass
