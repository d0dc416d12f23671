"""Versioned JSON files, read with no trust in what they hold."""

import json
import stat
from functools import lru_cache
from pathlib import Path
from typing import Any

from game.formats.writing import patiently
from game.i18n import _
from game.text import BadInput, excerpt, plain

_MAX_NAME = 255

Document = dict[str, Any]


class Damaged(BadInput):
    """The file can't be what it should be."""


class TooNew(BadInput):
    """A later version of the game wrote the file."""

    def __init__(self) -> None:
        super().__init__(_("is from a newer version of Yatzy"))


def read_limited(path: Path, limit: int) -> bytes:
    """Raises OSError or Damaged."""
    # Opening a pipe or a device could wait for ever.
    if not stat.S_ISREG(path.stat().st_mode):
        raise Damaged(_("is not a file"))
    with patiently(lambda: path.open("rb")) as file:
        raw = file.read(limit + 1)
    if len(raw) > limit:
        raise Damaged(_("is larger than {limit} KiB").format(limit=limit // 1024))
    return raw


def parse(raw: bytes, kind: str, version: int) -> Document:
    """UTF-8, UTF-16 or UTF-32, with or without a BOM. Raises Damaged or TooNew."""
    if not raw.strip():
        raise Damaged(_("is empty"))
    try:
        document = json.loads(raw, parse_float=_number)
        repr(document)  # fails here, once, on what no message could quote
    except RecursionError:
        raise Damaged(_("is nested too deeply")) from None
    except json.JSONDecodeError as error:
        message = _("is cut off or is not JSON (line {line}, column {column})")
        raise Damaged(message.format(line=error.lineno, column=error.colno)) from None
    except UnicodeDecodeError:
        raise Damaged(_("is not UTF-8 or UTF-16 text")) from None
    except ValueError:
        raise Damaged(_("holds a number that is far too long")) from None
    if not isinstance(document, dict) or document.get("format") != kind:
        raise Damaged(_("is not a file of the kind '{kind}'").format(kind=kind))
    if not is_whole(document.get("version"), 1, float("inf")):
        raise wrong(document, "version")
    if document["version"] > version:
        raise TooNew
    return document


def _number(text: str) -> float:
    # JSON has one kind of number, and some tools write 1 as 1.0.
    value = float(text)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def encode(document: Document, indent: int | None = None) -> bytes:
    separators = None if indent else (",", ":")
    return (json.dumps(document, ensure_ascii=False, indent=indent, separators=separators) + "\n").encode()


def wrong(document: Document, key: str) -> Damaged:
    if key not in document:
        return Damaged(_("{key}: is missing").format(key=key))
    value = excerpt(json.dumps(document[key], ensure_ascii=False))
    return Damaged(_("{key}: can't be {value}").format(key=key, value=value))


def is_whole(value: Any, low: float, high: float) -> bool:
    return type(value) is int and low <= value <= high


def is_number(value: Any, low: float, high: float) -> bool:
    return type(value) in (int, float) and low <= value <= high


def is_name(value: Any) -> bool:
    return type(value) is str and 0 < len(value) <= _MAX_NAME and _is_plain(value)


@lru_cache(maxsize=1024)
def _is_plain(text: str) -> bool:
    return text == plain(text)


def is_texts(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)
