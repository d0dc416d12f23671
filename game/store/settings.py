"""The player's settings. Neither loading nor saving raises: trouble becomes a notice."""

import os
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from game.formats import writing
from game.i18n import _
from game.store import documents
from game.store.documents import Damaged, Document, is_number, is_texts, is_whole
from game.store.home import Home
from game.text import excerpt, nearest, plain

KIND = "yatzy-settings"
VERSION = 1
MAX_BYTES = 64 * 1024
MIN_WINDOW_SIDE, MAX_WINDOW_SIDE = 480, 16384


@dataclass(frozen=True)
class Settings:
    volume: float = 0.8
    muted: bool = False
    speed: str = "normal"
    quality: str = "auto"
    auto_low: bool = False  # "auto" has found this machine too slow
    theme: str = ""
    reduced_motion: bool = False
    large_text: bool = False
    high_contrast: bool = False
    language: str = "system"
    fullscreen: bool = False
    window_size: tuple[int, int] = (1280, 720)
    warn_mistakes: bool = False
    win_meter: bool = False
    banter: bool = True
    tips_seen: tuple[str, ...] = ()
    last_rules: str = "classic"
    last_players: tuple[str, ...] = ()
    rules_chosen: bool = False
    music_volume: float = 0.6
    background_volume: float = 0.8
    effects_volume: float = 1.0
    voice_volume: float = 1.0
    sort_dice: bool = False
    confirm_writes: bool = False


_DEFAULTS = asdict(Settings())
_WORDS = ("speed", "quality", "theme", "language")

# Any other setting need only have the type of its default.
_CHECKS: dict[str, Callable[[Any], bool]] = {
    "volume": lambda value: is_number(value, 0, 1),
    **{
        f"{part}_volume": lambda value: is_number(value, 0, 1)
        for part in ("music", "background", "effects", "voice")
    },
    "speed": lambda value: value in ("relaxed", "normal", "fast"),
    "quality": lambda value: value in ("auto", "low", "medium", "high"),
    "window_size": lambda value: (
        isinstance(value, list) and len(value) == 2 and all(is_whole(n, 1, MAX_WINDOW_SIDE) for n in value)
    ),
    "tips_seen": is_texts,
    "last_players": is_texts,
}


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
                document = {"format": KIND, "version": VERSION, **asdict(settings)}
                writing.write_atomically(home.settings, documents.encode(document, indent=2))
    except OSError as error:
        home.tell_unsaved(error)


def _read(path: Path, values: dict[str, Any]) -> bool:
    """Fills `values` with every sound setting, and only then raises Damaged for the others."""
    document = documents.parse(documents.read_limited(path, MAX_BYTES), KIND, VERSION)
    problems = []
    for spelling in document:
        try:
            if spelling not in ("format", "version"):
                values.update([_setting(document, spelling)])
        except Damaged as damage:
            problems.append(damage)
    if problems:
        raise problems[0]
    return True


def _setting(document: Document, spelling: str) -> tuple[str, Any]:
    key, value = spelling.strip().lower(), document[spelling]
    if key not in _DEFAULTS:
        message = _("{key}: unknown key; did you mean '{nearest}'?")
        raise Damaged(message.format(key=excerpt(spelling), nearest=nearest(key, _DEFAULTS)))
    if key in _WORDS and isinstance(value, str):
        value = value.strip().lower()
    if not (_CHECKS[key](value) if key in _CHECKS else type(value) is type(_DEFAULTS[key])):
        raise documents.wrong(document, spelling)
    if key == "window_size":
        value = [max(side, MIN_WINDOW_SIDE) for side in value]
    return key, tuple(map(_as_text, value)) if isinstance(value, list) else _as_text(value)


def _as_text(value: Any) -> Any:
    return plain(value) if isinstance(value, str) else value
