"""Versioned JSON files and declared TOML files, read with no trust in what they hold."""

import json
import math
import stat
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, TypeVar

from game.formats.declared import Between, Damaged, structure
from game.formats.writing import patiently
from game.i18n import _
from game.text import BadInput

_MAX_TOML_BYTES = 256 * 1024

T = TypeVar("T")

Document = dict[str, Any]


@dataclass
class _Versioned:
    version: Annotated[int, Between(1, math.inf)]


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
    if structure(document, _Versioned, strict=False).version > version:
        raise TooNew
    return document


def _number(text: str) -> float:
    # JSON has one kind of number, and some tools write 1 as 1.0.
    value = float(text)
    return int(value) if value.is_integer() and abs(value) < 2**53 else value


def encode(document: Document, indent: int | None = None) -> bytes:
    separators = None if indent else (",", ":")
    return (json.dumps(document, ensure_ascii=False, indent=indent, separators=separators) + "\n").encode()


def read_toml(path: Path, declared: type[T], **given: Any) -> T:
    """`given` holds what the file doesn't say itself, such as an id. Raises Damaged, which names the file."""
    try:
        table = tomllib.loads(read_limited(path, _MAX_TOML_BYTES).decode("utf-8-sig"))
        return structure(table | given, declared)
    except OSError as error:
        cause = _("can't be read: {reason}").format(reason=error.strerror)
    except ValueError as error:
        cause = str(error)
    raise Damaged(f"{path.name}: {cause}")
