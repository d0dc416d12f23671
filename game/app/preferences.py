"""Settings, put into effect."""

from dataclasses import replace
from typing import Any

from game.app.window import Window
from game.audio import Sounds, Volumes
from game.i18n import set_language
from game.scene import ROOMS, Stage, default_quality
from game.store import Home, Settings, load_settings, save_settings
from game.ui.kit.style import Style


def room_of(settings: Settings) -> str:
    return settings.theme if settings.theme in ROOMS else next(iter(ROOMS))


def quality_of(settings: Settings, window: Window) -> str:
    if settings.quality != "auto":
        return settings.quality
    return "low" if settings.auto_low else default_quality(window.win)


class Preferences:
    def __init__(self, home: Home, settings: Settings, window: Window, stage: Stage, sounds: Sounds) -> None:
        self.settings = settings
        self._home, self._window, self._stage, self._sounds = home, window, stage, sounds
        self._visited: str | None = None
        stage.set_reduced_motion(settings.reduced_motion)
        stage.set_sorted(settings.sort_dice)
        self._set_sound()
        window.set_fullscreen(settings.fullscreen)

    @property
    def style(self) -> Style:
        settings = self.settings
        return Style(self._window.size, settings.large_text, settings.high_contrast, settings.reduced_motion)

    @property
    def _room(self) -> str:
        return self._visited or room_of(self.settings)

    def visit(self, room: str | None) -> None:
        """Shows that room in place of the chosen one, until None is visited."""
        if room != self._visited:
            self._visited = room
            self._stage.set_room(self._room)
            self._set_sound()

    def change(self, **changes: Any) -> None:
        if "quality" in changes:
            changes["auto_low"] = False
        old, new = self.settings, replace(self.settings, **changes)
        if vars(new) == vars(old):
            return
        self.settings = new
        # Another running copy may have changed other settings.
        save_settings(self._home, replace(load_settings(self._home), **changes))
        if new.language != old.language:
            set_language(new.language)
        if room_of(new) != room_of(old):
            self._stage.set_room(self._room)
        if quality_of(new, self._window) != quality_of(old, self._window):
            self._stage.set_quality(quality_of(new, self._window))
        if new.reduced_motion != old.reduced_motion:
            self._stage.set_reduced_motion(new.reduced_motion)
        if new.sort_dice != old.sort_dice:
            self._stage.set_sorted(new.sort_dice)
        if new.fullscreen != old.fullscreen:
            self._window.set_fullscreen(new.fullscreen)
        self._set_sound()

    def _set_sound(self) -> None:
        now = self.settings
        parts = (now.music_volume, now.background_volume, now.effects_volume, now.voice_volume)
        self._sounds.set_volumes(Volumes(now.volume, *parts), now.muted)
        self._sounds.set_room(self._room)
