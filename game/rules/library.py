"""Finding rule sets: the built-in ones, those in the player's folder, and a file by its path."""

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.i18n import _
from game.resources import resource
from game.rules import limits
from game.rules.fields import not_one_of, word
from game.rules.files import read_table
from game.rules.ruleset import RuleSet
from game.rules.schema import from_data
from game.text import BadInput, excerpt, plain

BUILT_IN = ("classic", "scandinavian", "tournament", "wild", "mania", "strict", "yacht", "forced")
DEFAULT = BUILT_IN[0]

# Notepad adds .txt to a name unless it is told not to.
_ENDINGS = (".toml", ".toml.txt")


class _FileError(BadInput):
    """Already names its file."""


@dataclass(frozen=True)
class HouseRules:
    found: dict[Path, RuleSet]
    problems: list[str]


@cache
def built_in(rules_id: str) -> RuleSet:
    return from_data(read_table(resource(f"rules/builtin/{rules_id}.toml")), rules_id, built_in)


def find_rules(name: str, folder: Path | None = None) -> RuleSet:
    """`name` is a built-in id, the path of a rule file, or the id of a file in `folder`."""
    return _find(name, Path(), folder, ())


def house_rules(folder: Path) -> HouseRules:
    """Every file of the folder that loads, and one line for each that doesn't."""
    result = HouseRules({}, [])
    for path in _rule_files(folder):
        try:
            result.found[path] = _load(path, folder, ())
        except BadInput as error:
            result.problems.append(str(error))
    return result


def _rule_files(folder: Path | None) -> list[Path]:
    try:
        paths = sorted(folder.iterdir()) if folder else []
    except OSError:
        return []
    return [path for path in paths if path.name.lower().endswith(_ENDINGS) and path.name[0] != "."]


def _id_of(path: Path) -> str:
    name = word(plain(Path(path.name.lower().removesuffix(".txt")).stem)) or "rules"
    # Statistics go by id, so a house rule never takes a built-in one.
    return f"my_{name}" if name in BUILT_IN else name


def _find(name: str, beside: Path, folder: Path | None, chain: tuple[Path, ...]) -> RuleSet:
    if word(name) in BUILT_IN:
        return built_in(word(name))
    neighbours = _rule_files(beside) if chain else []
    by_id = {_id_of(path): path for path in _rule_files(folder) + neighbours}
    if word(name) in by_id:
        return _load(by_id[word(name)], folder, chain)
    for place in filter(None, (beside, folder)):
        if name and os.path.exists(place / name):
            return _load(place / name, folder, chain)
    if name.lower().endswith(_ENDINGS) or "/" in name or "\\" in name:
        message = _("{key}: there is no file '{name}'")
        raise BadInput(message.format(key="based_on" if chain else "rules", name=excerpt(name, 120)))
    raise not_one_of("based_on" if chain else "rules", name, [*BUILT_IN, *by_id])


def _load(path: Path, folder: Path | None, chain: tuple[Path, ...]) -> RuleSet:
    try:
        table = read_table(path)
        chain = (*chain, path.resolve())
        if chain[-1] in chain[:-1]:
            loop = " → ".join(excerpt(link.name) for link in chain)
            message = _("based_on: goes round in a loop ({loop}); base one of them on '{default}'")
            raise BadInput(message.format(loop=loop, default=DEFAULT))
        if len(chain) > limits.MAX_BASED_ON_DEPTH:
            message = _("based_on: more than {limit} files build on each other")
            raise BadInput(message.format(limit=limits.MAX_BASED_ON_DEPTH))
        return from_data(table, _id_of(path), lambda base: _find(base, path.parent, folder, chain))
    except _FileError:
        raise
    except BadInput as error:
        raise _FileError(f"{excerpt(path.name or path, 80)}: {error}") from None
