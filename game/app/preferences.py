"""Settings, put into effect."""

from dataclasses import replace
from typing import Any

from game.app.theatre import Theatre
from game.app.window import Window
from game.i18n import set_language
from game.store import Home, Settings, load_settings, save_settings
from game.ui.kit.style import Style


class Preferences:
    def __init__(self, home: Home, settings: Settings, window: Window, theatre: Theatre) -> None:
        self.settings = settings
        self._home, self._window, self._theatre = home, window, theatre
        window.set_fullscreen(settings.fullscreen)

    @property
    def style(self) -> Style:
        settings = self.settings
        return Style(self._window.size, settings.large_text, settings.high_contrast, settings.reduced_motion)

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
        if new.fullscreen != old.fullscreen:
            self._window.set_fullscreen(new.fullscreen)
        self._theatre.change(new)
