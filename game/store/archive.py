"""Finished games: a file each, and one statistics file that lists their results, a line each.

The games' files are the truth. Whatever the statistics file lacks is read from them and added, so a kill
between the two writes loses nothing. A later line for the same game replaces an earlier one.
"""

import gc
import json
import os
import time
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Annotated, BinaryIO
from zlib import crc32

from game.engine import Mode
from game.formats import Between, Damaged, TooNew, documents, writing
from game.i18n import _
from game.store import saves
from game.store.home import Home
from game.store.results import PerSeat, Result, from_record, from_version_1, result_of, to_record
from game.store.saves import SavedGame

KIND = "yatzy-statistics"
VERSION = 2
MAX_BYTES = 256 * 1024 * 1024
_HEADER = documents.encode({"format": KIND, "version": VERSION})
_MAX_LINE_BYTES = 128 * 1024
# A review may list an old game again, so the latest game is only known to be near the end.
_RECENT_LINES = 50
_CHECKED_BYTES = 1024


def game_ids(folder: Path, endings: tuple[str, ...] = (".json",)) -> set[str]:
    try:
        names = os.listdir(folder)
    except OSError:
        return set()
    return {name.rpartition(".")[0] for name in names if name.endswith(endings) and saves.is_id(name)}


def finished_path(home: Home, game_id: str) -> Path:
    return home.history / f"{game_id}.json"


def result_named(home: Home, game_id: str) -> Result | None:
    return home.read(finished_path(home, game_id), _read_result)


def add(home: Home, saved: SavedGame, order: float, lost: PerSeat, rated_loss: PerSeat) -> bool:
    """False when a file that must be left alone has the game's name. Raises OSError."""
    path = finished_path(home, saved.id)
    with home.lock():
        earlier = result_named(home, saved.id)
        if earlier is None and os.path.lexists(path):
            return False
        if earlier and lost is None:
            return True
        finished, order = (earlier.finished, earlier.order) if earlier else (time.time(), order)
        if earlier and rated_loss is None:
            rated_loss = [seat.rated_loss for seat in earlier.seats]
        elif earlier and rated_loss and earlier.mode is Mode.TOUR:
            # A star rests on this figure, so a later review may only lower it.
            pairs = zip(earlier.seats, rated_loss, strict=True)
            rated_loss = [_least(seat.rated_loss, new) for seat, new in pairs]
        result = result_of(saved, finished, order, lost, rated_loss)
        if earlier:
            result = result._replace(earns_achievements=earlier.earns_achievements)
        if earlier is None or to_record(result) != to_record(earlier):
            content = documents.encode(saves.to_document(saved, order) | {"result": to_record(result)})
            writing.write_atomically(path, content, writing.draft_of(home.history / "game"))
            # A damaged or newer file is dealt with, and told of, when the statistics are read.
            with suppress(TooNew, Damaged):
                _list(home, [result])
    return True


def _least(*figures: float | None) -> float | None:
    return min((each for each in figures if each is not None), default=None)


def results(home: Home) -> list[Result]:
    """Every finished game once, in the order of play."""
    if not os.path.isdir(home.history):
        return []
    with ExitStack() as held:
        try:
            held.enter_context(home.lock())
        except OSError:
            locked = False  # a read-only folder can still be read
        else:
            locked = True
        # Results hold no cycles, and looking for some among so many takes a quarter of the time.
        if gc.isenabled():
            gc.disable()
            held.callback(gc.enable)
        listing = _Listing()
        sound = home.read(home.statistics, listing.read)
        # Version 1 didn't list seeds, so its lines serve only for the games whose files are gone.
        unread = game_ids(home.history) - (listing.found.keys() if listing.version == VERSION else set())
        read = (result_named(home, game_id) for game_id in sorted(unread))
        added = _in_order(result for result in read if result)
        every = _in_order((listing.found | {result.id: result for result in added}).values())
        with suppress(OSError):
            if locked and sound and listing.version == VERSION:
                _list(home, added)
            elif locked and every and (sound or not os.path.lexists(home.statistics)):
                writing.write_atomically(home.statistics, _HEADER + _lines(every))
    return every


def last_meeting(home: Home, one: str, other: str) -> Result | None:
    """The latest game with both of these keys. It reads only the lines that name them, if it can."""
    try:
        header, *lines = documents.read_limited(home.statistics, MAX_BYTES).splitlines(keepends=True)
    except (OSError, ValueError):
        header, lines = b"", []
    first, second = (json.dumps(key, ensure_ascii=False).encode() for key in (one, other))
    naming = (_parsed(line) for line in reversed(lines) if first in line and second in line)
    newest_first = filter(None, naming) if header == _HEADER else reversed(results(home))
    meetings = (game for game in newest_first if {one, other} <= {seat.key for seat in game.seats})
    return max(islice(meetings, _RECENT_LINES), key=lambda game: game.order, default=None)


@dataclass(frozen=True)
class Bookmark:
    """The start of the last line that was read, which a review may yet replace."""

    offset: Annotated[int, Between(0, MAX_BYTES)]
    checksum: int  # of the bytes before it


def listed_since(home: Home, bookmark: Bookmark | None) -> tuple[list[Result], Bookmark] | None:
    """The lines from the bookmark on, or with none the last line. None if the file is not as it was."""
    with suppress(OSError):
        if home.statistics.is_file():
            with home.statistics.open("rb") as file:
                if file.read(len(_HEADER)) != _HEADER or (
                    bookmark and _bookmark(file, bookmark.offset) != bookmark
                ):
                    return None
                lines = file.readlines() if bookmark else _last_lines(file, _MAX_LINE_BYTES)[-1:]
                found = [result for result in map(_parsed, lines) if result]
                if lines and len(found) == len(lines):
                    return found, _bookmark(file, file.tell() - len(lines[-1]))
    return None


def _bookmark(file: BinaryIO, offset: int) -> Bookmark:
    """Leaves the file at the offset."""
    start = file.seek(max(0, offset - _CHECKED_BYTES))
    return Bookmark(offset, crc32(file.read(offset - start)))


def highest_order(home: Home) -> float:
    """Of the finished games; 0 when there is no list of them."""
    lines: list[bytes] = []
    with suppress(OSError):
        if home.statistics.is_file():
            with home.statistics.open("rb") as file:
                lines = _last_lines(file, _MAX_LINE_BYTES)[-_RECENT_LINES:]
    return max((game.order or game.finished for game in map(_parsed, lines) if game), default=0.0)


class _Listing:
    def __init__(self) -> None:
        self.version = 0
        self.found: dict[str, Result] = {}

    def read(self, path: Path) -> bool:
        """Keeps every sound line, and only then raises Damaged for the others."""
        header, _newline, body = documents.read_limited(path, MAX_BYTES).partition(b"\n")
        self.version = documents.parse(header, KIND, VERSION)["version"]
        damaged = 0
        for number, line in enumerate(body.splitlines(), 2):
            if result := _parsed(line):
                self.found[result.id] = result if self.version == VERSION else from_version_1(result, False)
            elif line.strip():
                damaged = damaged or number
        if damaged:
            raise Damaged(_("line {line} can't be read").format(line=damaged))
        return True


def _list(home: Home, new: Sequence[Result]) -> None:
    lines, path = _lines(new), home.statistics
    if not os.path.lexists(path):
        writing.write_atomically(path, _HEADER + lines)
    elif new and path.is_file():
        with path.open("r+b") as file:
            if documents.parse(file.readline(_MAX_LINE_BYTES), KIND, VERSION)["version"] < VERSION:
                return  # `results` makes it anew, from the games' files
            last_line = _last_lines(file, _MAX_LINE_BYTES)[-1]
            if not last_line.endswith(b"\n"):
                lines = b"\n" + lines
            elif (last := _parsed(last_line)) and last.id == new[0].id:
                # Most games are listed again a moment later, with their review.
                file.truncate(file.tell() - len(last_line))
        writing.append(path, lines)


def _last_lines(file: BinaryIO, size: int) -> list[bytes]:
    file.seek(max(0, file.seek(0, os.SEEK_END) - size))
    return file.readlines()


def _lines(listed: Iterable[Result]) -> bytes:
    return b"".join(documents.encode(to_record(result)) for result in listed)


def _in_order(found: Iterable[Result]) -> list[Result]:
    return sorted(found, key=lambda result: result.order)


def _parsed(line: bytes) -> Result | None:
    try:
        return from_record(json.loads(line.decode()))
    except (ValueError, RecursionError):
        return None


def _read_result(path: Path) -> Result:
    document = saves.read_document(path)
    with suppress(Damaged):
        result = from_record(document.get("result"))._replace(id=path.stem)
        return result if document["version"] > 1 else from_version_1(result, document.get("seed") is not None)
    saved, summary = saves.from_document(document, path.stem), saves.summary_of(document)
    if not saved.game.state.finished:
        raise Damaged(_("is not a finished game"))
    result = result_of(saved, summary.saved, summary.place)
    return result if document["version"] > 1 else result._replace(earns_achievements=True)
