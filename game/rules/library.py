"""Finding rule sets: the built-in ones, those in the player's folder, and a file by its path."""

import os
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from game.i18n import _
from game.resources import resource
from game.rules import limits
from game.rules.fields import Fields, not_one_of, word
from game.rules.files import read_table
from game.rules.ruleset import RuleSet
from game.rules.schema import from_data
from game.text import BadInput, excerpt, plain

# No player's file ever had one of these ids.
_RESERVED = ("classic", "scandinavian", "tournament", "wild", "mania", "strict", "yacht", "forced")
# The other sets came later, so a player's file may have had the id first, and keeps it.
BUILT_IN = (*_RESERVED, "german", "club", "generala", "triple", "maxi")
DEFAULT = BUILT_IN[0]
_PREFIX = "builtin:"  # before an id, it means the built-in set whatever files there are
BUILT_IN_KEYS = tuple(each if each in _RESERVED else _PREFIX + each for each in BUILT_IN)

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


def is_built_in(rules: RuleSet) -> bool:
    """The id alone can't tell, since a player's file may share it."""
    if rules.id in _RESERVED or rules.id not in BUILT_IN:
        return rules.id in _RESERVED
    return replace(rules, description="") == replace(built_in(rules.id), description="")


def rules_key(rules: RuleSet) -> str:
    """What to store, to tell these rules from all others and to find them again with `find_rules`."""
    return BUILT_IN_KEYS[BUILT_IN.index(rules.id)] if is_built_in(rules) else rules.id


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


def files_based_on(path: Path, folder: Path) -> list[Path]:
    """The files of the folder that build on this one, at first hand or through others."""
    return [other for other in _rule_files(folder) if path.resolve() in _chain_from(other, folder)[1:]]


def _chain_from(path: Path, folder: Path) -> tuple[Path, ...]:
    """The file and those under it, as far as they can be followed. A file with other faults counts too."""
    chain: tuple[Path, ...] = ()
    link: Path | RuleSet = path
    with suppress(BadInput):
        while isinstance(link, Path) and link.resolve() not in chain:
            chain = (*chain, link.resolve())
            link = _locate(
                Fields(read_table(link)).text("based_on", "", limits.MAX_PATH), link.parent, folder, chain
            )
    return chain


def _rule_files(folder: Path | None) -> list[Path]:
    try:
        paths = sorted(folder.iterdir()) if folder else []
    except OSError:
        return []
    return [path for path in paths if path.name.lower().endswith(_ENDINGS) and path.name[0] != "."]


def _id_of(path: Path) -> str:
    name = word(plain(Path(path.name.lower().removesuffix(".txt")).stem)) or "rules"
    return f"my_{name}" if name in _RESERVED or name.startswith(_PREFIX) else name


def _find(name: str, beside: Path, folder: Path | None, chain: tuple[Path, ...]) -> RuleSet:
    found = _locate(name, beside, folder, chain)
    return _load(found, folder, chain) if isinstance(found, Path) else found


def _locate(name: str, beside: Path, folder: Path | None, chain: tuple[Path, ...]) -> Path | RuleSet:
    """The file that a name means, or the built-in set."""
    wanted = word(name)
    neighbours = _rule_files(beside) if chain else []
    by_id = {_id_of(path): path for path in _rule_files(folder) + neighbours}
    built_in_id = wanted.removeprefix(_PREFIX)
    # A club.toml that is based on "club" means the built-in set, not itself.
    if wanted in by_id and not (wanted in BUILT_IN and by_id[wanted].resolve() in chain[-1:]):
        return by_id[wanted]
    if built_in_id in BUILT_IN:
        return built_in(built_in_id)
    for place in filter(None, (beside, folder)):
        if name and os.path.exists(place / name):
            return place / name
    if name.lower().endswith(_ENDINGS) or "/" in name or "\\" in name:
        message = _("{key}: there is no file '{name}'")
        raise BadInput(message.format(key="based_on" if chain else "rules", name=excerpt(name, 120)))
    raise not_one_of("based_on" if chain else "rules", name, list(dict.fromkeys([*BUILT_IN, *by_id])))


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
