"""Rule files as editors really save them."""

import json
import re
import tomllib
from pathlib import Path
from typing import Any

import tomli_w

from game.i18n import _
from game.rules import limits
from game.rules.ruleset import RuleSet
from game.rules.schema import to_data
from game.text import BadInput, excerpt

_MAX_DOTS_IN_A_LINE = 200  # tomllib takes quadratic time over one long dotted key

# Text copied from a web page or a word processor holds these, and no one can see them.
_ODD_SPACES = str.maketrans("\u00a0\u2009\u202f\u3000", "    ", "\u200b\ufeff")


def to_toml(rules: RuleSet) -> str:
    return tomli_w.dumps(to_data(rules))


def read_table(path: Path) -> dict[str, Any]:
    try:
        if path.exists() and not path.is_file():
            raise BadInput(_("is not a file"))
        with path.open("rb") as file:
            raw = file.read(limits.MAX_FILE_BYTES + 1)
    except OSError as error:
        raise BadInput(_("can't be read: {reason}").format(reason=error.strerror)) from None
    if len(raw) > limits.MAX_FILE_BYTES:
        raise BadInput(_("is larger than {limit} KiB").format(limit=limits.MAX_FILE_BYTES // 1024))
    text = re.sub("\r\n?|\u2028|\u2029", "\n", _decode(raw)).translate(_ODD_SPACES).rstrip("\x1a")
    if not text.strip():
        raise BadInput(_("is empty"))
    if text.startswith("{\\rtf"):
        raise BadInput(_("is rich text; save it as plain text (in TextEdit: Format, Make Plain Text)"))
    return _parse(text)


def _decode(raw: bytes) -> str:
    try:
        return raw.decode(json.detect_encoding(raw))  # UTF-8, 16 or 32, with or without a byte order mark
    except UnicodeDecodeError as error:
        # Old code pages can't be told apart, and a guess would garble names.
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInput(_("line {line} is not UTF-8 or UTF-16; save it as UTF-8").format(line=line)) from None


def _parse(text: str) -> dict[str, Any]:
    lines = text.split("\n")
    try:
        if any(line.partition("#")[0].count(".") > _MAX_DOTS_IN_A_LINE for line in lines):
            raise RecursionError
        table = tomllib.loads(text)
        repr(table)  # fails here, once, on what no message could quote
    except RecursionError:
        raise BadInput(_("is nested too deeply")) from None
    except tomllib.TOMLDecodeError as error:
        raise BadInput(_syntax_message(str(error), lines)) from None
    except ValueError:
        raise BadInput(_("holds a number that is far too long")) from None
    return table


def _syntax_message(reason: str, lines: list[str]) -> str:
    place = re.search(r"at line (\d+)", reason)
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = lines[number - 1]
    if re.search("[“”„‘’‚«»]", line):
        reason = _('curly quotes must be straight ones (")')
    elif line.lstrip().startswith("```"):
        reason = _("delete the lines of backticks")
    elif reason.startswith(("Cannot overwrite", "Cannot declare")):
        reason = _("this is given twice")
    elif re.search(r"=\s*(?i:true|false|yes|no|on|off)\s*(#|$)", line):
        reason = _("write true or false, in small letters")
    elif re.search(r"=[\s\[]*[^\W\d]", line):
        reason = _("words need quotes around them")
    elif re.match(r"\s*[\w-]+\s*:", line):
        reason = _("write = between a key and its value")
    elif re.match(r"[\s\[]*[\w. -]*([^\W\x00-\x7f]|\w +\w)[\w. -]*[=\]]", line):
        reason = _("a key with spaces, or with letters beyond a to z, needs quotes around it")
    else:
        reason = excerpt(reason.partition(" (at ")[0], 80)
    return _("line {line} ({text}): {reason}").format(line=number, text=excerpt(line.strip()), reason=reason)
