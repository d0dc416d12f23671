"""Finished games: a file each, and one statistics file that lists their results, a line each.

The games' files are the truth. Whatever the statistics file lacks is read from them and added, so a kill
between the two writes loses nothing. A later line for the same game replaces an earlier one.
"""

import json
import os
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from game.formats import writing
from game.i18n import _
from game.store import documents, saves
from game.store.documents import Damaged
from game.store.home import Home
from game.store.results import Result, from_record, result_of, to_record
from game.store.saves import SavedGame

KIND = "yatzy-statistics"
VERSION = 1
MAX_BYTES = 128 * 1024 * 1024
_HEADER = documents.encode({"format": KIND, "version": VERSION})
_MAX_LINE_BYTES = 4096


def game_ids(folder: Path, endings: tuple[str, ...] = (".json",)) -> set[str]:
    try:
        names = os.listdir(folder)
    except OSError:
        return set()
    return {name.rpartition(".")[0] for name in names if name.endswith(endings) and saves.is_id(name)}


def finished_path(home: Home, game_id: str) -> Path:
    return home.history / f"{game_id}.json"


def add(home: Home, saved: SavedGame, lost: Sequence[float] | None) -> bool:
    """False when a file that must be left alone has the game's name. Raises OSError."""
    path = finished_path(home, saved.id)
    with home.lock():
        earlier = home.read(path, _read_result)
        if earlier is None and os.path.lexists(path):
            return False
        if earlier and lost is None:
            return True
        result = result_of(saved, earlier.finished if earlier else time.time(), lost)
        if result != earlier:
            document = saves.to_document(saved) | {"result": to_record(result)}
            writing.write_atomically(
                path, documents.encode(document), writing.draft_of(home.history / "game")
            )
            # A damaged or newer file is dealt with, and told of, when the statistics are read.
            with suppress(documents.TooNew, Damaged):
                _list(home, [result])
    return True


def results(home: Home) -> list[Result]:
    """Every finished game once, oldest first."""
    if not os.path.isdir(home.history):
        return []
    with ExitStack() as held:
        try:
            held.enter_context(home.lock())
        except OSError:
            locked = False  # a read-only folder can still be read
        else:
            locked = True
        found: dict[str, Result] = {}
        whole = home.read(home.statistics, lambda path: _read_statistics(path, found))
        unlisted = sorted(game_ids(home.history) - found.keys())
        added = [r for game_id in unlisted if (r := home.read(finished_path(home, game_id), _read_result))]
        found.update((result.id, result) for result in added)
        to_list = added if whole else list(found.values())
        if locked and to_list and (whole or not os.path.lexists(home.statistics)):
            with suppress(OSError):
                _list(home, to_list)
    return sorted(found.values(), key=lambda result: result.finished)


def _read_statistics(path: Path, found: dict[str, Result]) -> bool:
    """Fills `found` with every sound line, and only then raises Damaged for the others."""
    header, _newline, body = documents.read_limited(path, MAX_BYTES).partition(b"\n")
    documents.parse(header, KIND, VERSION)
    damaged = 0
    for number, line in enumerate(body.splitlines(), 2):
        try:
            if line.strip():
                result = from_record(json.loads(line.decode()))
                found[result.id] = result
        except (ValueError, RecursionError):
            damaged = damaged or number
    if damaged:
        raise Damaged(_("line {line} can't be read").format(line=damaged))
    return True


def _list(home: Home, new: Sequence[Result]) -> None:
    lines = b"".join(documents.encode(to_record(result)) for result in new)
    path = home.statistics
    if not os.path.lexists(path):
        writing.write_atomically(path, _HEADER + lines)
    elif path.is_file():
        with path.open("r+b") as file:
            documents.parse(file.readline(_MAX_LINE_BYTES), KIND, VERSION)
            size = file.seek(0, os.SEEK_END)
            file.seek(max(0, size - _MAX_LINE_BYTES))
            last_line = file.readlines()[-1]
            if not last_line.endswith(b"\n"):
                lines = b"\n" + lines
            elif _id_in(last_line) == new[0].id:
                # Most games are listed again a moment later, with their review.
                file.truncate(size - len(last_line))
        writing.append(path, lines)


def _id_in(line: bytes) -> str | None:
    try:
        return from_record(json.loads(line)).id
    except (ValueError, RecursionError):
        return None


def _read_result(path: Path) -> Result:
    document = saves.read_document(path)
    with suppress(Damaged):
        return from_record(document.get("result"))._replace(id=path.stem)
    saved = saves.from_document(document, path.stem)
    if not saved.game.state.finished:
        raise Damaged(_("is not a finished game"))
    return result_of(saved, document["saved"])
