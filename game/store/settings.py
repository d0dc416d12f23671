"""The player's settings. Neither loading nor saving raises: trouble becomes a notice."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from game.engine import UNNAMED
from game.formats import Between, Damaged, Plain, Word, documents, structure, unstructure, writing
from game.store.home import Home
from game.store.results import key_of

KIND = "yatzy-settings"
VERSION = 2
MAX_BYTES = 64 * 1024
MIN_WINDOW_SIDE, MAX_WINDOW_SIDE = 480, 16384

_Volume = Annotated[float, Between(0, 1)]
_Side = Annotated[int, Between(1, MAX_WINDOW_SIDE), lambda side: max(side, MIN_WINDOW_SIDE)]


@dataclass(frozen=True)
class Settings:
    volume: _Volume = 0.8
    muted: bool = False
    speed: Annotated[str, Word(("relaxed", "normal", "fast"))] = "normal"
    quality: Annotated[str, Word(("auto", "low", "medium", "high"))] = "auto"
    auto_low: bool = False  # "auto" has found this machine too slow
    theme: Annotated[str, Word()] = ""
    reduced_motion: bool = False
    large_text: bool = False
    high_contrast: bool = False
    language: Annotated[str, Word()] = "system"
    fullscreen: bool = False
    window_size: tuple[_Side, _Side] = (1280, 720)
    warn_mistakes: bool = False
    win_meter: bool = False
    banter: bool = True
    tips_seen: tuple[Plain, ...] = ()
    last_rules: Plain = "classic"
    last_players: tuple[Plain, ...] = ()
    rules_chosen: bool = field(default=False, compare=False)  # until then `last_rules` is only a default
    # Each of these four is a share of `volume`.
    music_volume: _Volume = 0.8
    background_volume: _Volume = 1.0
    effects_volume: _Volume = 1.0
    voice_volume: _Volume = 1.0
    sort_dice: bool = False
    confirm_writes: bool = False
    speak: bool = False
    # Keys and gamepad buttons that the player has set, by what they do.
    own_keys: dict[str, Plain] = field(default_factory=dict, hash=False)
    own_buttons: dict[str, Plain] = field(default_factory=dict, hash=False)


def load_settings(home: Home) -> Settings:
    """One wrong value sets the file aside, and the other values are kept in a new one."""
    values: dict[str, Any] = {}
    home.read(home.settings, lambda path: _read(path, values))
    settings = Settings(**values)
    if values and not os.path.lexists(home.settings):
        save_settings(home, settings)
    return settings


def save_settings(home: Home, settings: Settings) -> None:
    try:
        with home.lock():
            # What is there now decides: it may be damaged, newer or unreadable, and so not ours to replace.
            if home.read(home.settings, lambda path: _read(path, {})) or not os.path.lexists(home.settings):
                document = {"format": KIND, "version": VERSION, **unstructure(settings)}
                writing.write_atomically(home.settings, documents.encode(document, indent=2))
    except OSError as error:
        home.tell_unsaved(error)


def _read(path: Path, values: dict[str, Any]) -> bool:
    """Fills `values` with every sound setting, and only then raises Damaged for the others."""
    document = documents.parse(documents.read_limited(path, MAX_BYTES), KIND, VERSION)
    problems = []
    for spelling, value in document.items():
        key = spelling.strip().lower()
        try:
            if key not in ("format", "version"):
                values[key] = getattr(structure({key: value}, Settings), key)
        except Damaged as damage:
            problems.append(damage)
    if document["version"] == 1:
        _migrate_version_1(values)
    if problems:
        raise problems[0]
    return True


def _migrate_version_1(values: dict[str, Any]) -> None:
    """Its player keeps the rules that they last saw, and the translated "You" becomes the unnamed player."""
    values.setdefault("rules_chosen", True)
    names = values.get("last_players", ())
    if sum(key_of(name) == UNNAMED.id for name in names) == 1:
        values["last_players"] = tuple(UNNAMED.name if key_of(name) == UNNAMED.id else name for name in names)
