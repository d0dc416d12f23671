"""Players' text, kept as text; and the one error that bad input raises."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

from game.i18n import _

# Controls (Panda3D's markup and terminal escapes among them), surrogates, and line breaks.
_UNSHOWN_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_OVERRIDES = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# These show nothing themselves, but shape their neighbours: joiners, variation selectors and flag tags.
_SHAPERS = "\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e007f\U000e0100-\U000e01ef"
# Unicode's default-ignorable characters, which `unicodedata` doesn't list, and the empty braille cell.
_INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u2060-\u206f\u2800\u3164"
    "\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
_IDLE = re.compile(f"(?![{_SHAPERS}]){_INVISIBLE.pattern}")
_NEAR = 0.65  # "yahtzee" is still near "yatzy", and "colour" is not yet near "columns"


class BadInput(ValueError):
    """Something a player typed or a file holds is wrong. The message is one line that names the cause."""

    def __init__(self, message: str) -> None:
        super().__init__(plain(message))


def plain(text: str) -> str:
    """The text without the characters that would act on a screen or a terminal instead of showing."""
    if text.isascii() and text.isprintable():
        return text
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


def tidy(text: str) -> str:
    """Typed text without what neither shows nor shapes a letter."""
    return plain(_IDLE.sub("", text)).strip()


def visible(text: str) -> str:
    """What the eye can tell apart: two texts that look the same give the same answer."""
    return " ".join(plain(_INVISIBLE.sub("", text)).split())


def nearest(word: str, valid: Iterable[str]) -> str:
    """The valid word that this one is a slip for, or the start of. Empty when none is near."""
    word, valid = word[:64].lower(), list(valid)
    longer = (each for each in valid if len(word.lstrip("-")) > 2 and each.startswith(word))
    return next(iter(difflib.get_close_matches(word, valid, n=1, cutoff=_NEAR)), next(longer, ""))


def suggestion(word: str, valid: Iterable[str]) -> str:
    """The end of a message: "; did you mean 'x'?", or nothing when no valid word is near."""
    near = nearest(word, valid)
    return "; " + _("did you mean '{nearest}'?").format(nearest=near) if near else ""
