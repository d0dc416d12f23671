"""Settings, put into effect."""

from dataclasses import replace
from typing import Any

from game.app.window import Window
from game.audio import Sounds
from game.i18n import set_language
from game.scene import THEMES, Table, default_quality
from game.store import Home, Settings, load_settings, save_settings
from game.ui.kit.style import Style


def theme_of(settings: Settings) -> str:
    return settings.theme if settings.theme in THEMES else next(iter(THEMES))


def quality_of(settings: Settings, window: Window) -> str:
    if settings.quality != "auto":
        return settings.quality
    return "low" if settings.auto_low else default_quality(window.win)


class Preferences:
    def __init__(self, home: Home, settings: Settings, window: Window, table: Table, sounds: Sounds) -> None:
        self.settings = settings
        self._home, self._window, self._table, self._sounds = home, window, table, sounds
        table.set_reduced_motion(settings.reduced_motion)
        sounds.set_volume(settings.volume, settings.muted)
        window.set_fullscreen(settings.fullscreen)

    @property
    def style(self) -> Style:
        settings = self.settings
        return Style(self._window.size, settings.large_text, settings.high_contrast, settings.reduced_motion)

    def change(self, **changes: Any) -> None:
        if "quality" in changes:
            changes["auto_low"] = False
        old, new = self.settings, replace(self.settings, **changes)
        if new == old:
            return
        self.settings = new
        # Another running copy may have changed other settings.
        save_settings(self._home, replace(load_settings(self._home), **changes))
        if new.language != old.language:
            set_language(new.language)
        if theme_of(new) != theme_of(old):
            self._table.set_theme(theme_of(new))
        if quality_of(new, self._window) != quality_of(old, self._window):
            self._table.set_quality(quality_of(new, self._window))
        if new.reduced_motion != old.reduced_motion:
            self._table.set_reduced_motion(new.reduced_motion)
        if new.fullscreen != old.fullscreen:
            self._window.set_fullscreen(new.fullscreen)
        self._sounds.set_volume(new.volume, new.muted)
