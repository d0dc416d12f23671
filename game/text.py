"""Players' text, kept as text; and the one error that bad input raises."""

import difflib
import unicodedata
from collections.abc import Iterable

# Controls (Panda3D's markup and terminal escapes among them), surrogates, and line breaks.
_UNSHOWN_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_OVERRIDES = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class BadInput(ValueError):
    """Something a player typed or a file holds is wrong. The message is one line that names the cause."""

    def __init__(self, message: str) -> None:
        super().__init__(plain(message))


def plain(text: str) -> str:
    """The text without the characters that would act on a screen or a terminal instead of showing."""
    shown = (
        char
        for char in text.replace("\n", " ").replace("\t", " ")
        if unicodedata.category(char) not in _UNSHOWN_CATEGORIES and char not in _DIRECTION_OVERRIDES
    )
    return unicodedata.normalize("NFC", "".join(shown))


def excerpt(value: object, limit: int = 40) -> str:
    """A value short enough to quote in a message."""
    text = plain(str(value)[: limit * 4])
    return text if len(text) <= limit else text[: limit - 1] + "…"


def nearest(word: str, valid: Iterable[str]) -> str:
    """The valid word most like this one."""
    return next(iter(difflib.get_close_matches(word[:64].lower(), list(valid), n=1, cutoff=0)), "")
