"""Saving and deleting the house rules that a player makes on the screen."""

import os
import re
from itertools import count
from pathlib import Path
from zlib import crc32

from game.formats import writing
from game.i18n import _
from game.rules import BUILT_IN, BUILT_IN_KEYS, RuleSet, find_rules, from_data, to_data, to_toml
from game.store.home import Home, reason
from game.text import BadInput

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")


def save_house_rules(home: Home, rules: RuleSet) -> Path:
    """Replaces rules that were saved here under the same name, but never a file that a player wrote."""
    checked = from_data(to_data(rules), rules.id)
    stem = re.sub(r"[\W_]+", "_", checked.name.lower()).strip("_") or "rules"
    if _WINDOWS_DEVICES.fullmatch(stem):
        stem += "_rules"
    paths = (home.rules / (f"{stem}.toml" if n == 1 else f"{stem}_{n}.toml") for n in count(1))
    try:
        with home.lock():
            path = next(p for p in paths if _is_free(p) or _was_saved_as(p, checked.name))
            writing.write_atomically(path, _as_saved(checked))
    except OSError as error:
        message = _("Yatzy can't save the rules in {folder} ({reason}).")
        raise BadInput(message.format(folder=home.rules, reason=reason(error))) from None
    return path


def was_saved_by_the_game(path: Path, rules: RuleSet) -> bool:
    """False for a file that a player has written or changed."""
    try:
        return path.read_bytes() == _as_saved(rules)
    except OSError:
        return False


def delete_house_rules(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        message = _("Yatzy can't delete {file} ({reason}).")
        raise BadInput(message.format(file=path, reason=reason(error))) from None


def _as_saved(rules: RuleSet) -> bytes:
    """The checksum tells this from a file that only looks the same, such as an edited one."""
    text = to_toml(rules).encode()
    return (
        b"# Saved by Yatzy (%08x). Once you edit this file, the game leaves it alone.\n" % crc32(text) + text
    )


def _is_free(path: Path) -> bool:
    """A new file must not take the id of a built-in set, as some of them would give it up."""
    return not os.path.lexists(path) and (path.stem not in BUILT_IN or path.stem in BUILT_IN_KEYS)


def _was_saved_as(path: Path, name: str) -> bool:
    try:
        rules = find_rules(str(path))
    except BadInput:
        return False
    return rules.name.casefold() == name.casefold() and was_saved_by_the_game(path, rules)
