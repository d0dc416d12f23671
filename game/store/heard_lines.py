"""Which of the rivals' lines the player has heard lately, so that none comes again too soon."""

import os
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from zlib import crc32

from game.formats import documents, structure, unstructure, write_atomically
from game.store.home import Home
from game.store.locks import Lock

KIND = "yatzy-heard-lines"
VERSION = 1
MAX_BYTES = 256 * 1024
GAMES_REMEMBERED = 10


@dataclass(frozen=True)
class _Heard:
    games: list[list[int]]  # the lines' checksums for each finished game, and last for the time since


class HeardLines:
    def __init__(self, home: Home) -> None:
        self._home = home

    def __contains__(self, line: object) -> bool:
        checksum = crc32(str(line).encode())
        return any(checksum in game for game in self._games)

    def add(self, line: str) -> None:
        self._games[-1].append(crc32(line.encode()))
        self._save()

    def end_game(self) -> None:
        """Only a finished game brings old lines back, so starting over and over doesn't."""
        self._games[:] = [*self._games[-GAMES_REMEMBERED:], []]
        self._save()

    @cached_property
    def _games(self) -> list[list[int]]:
        heard = self._home.read(self._home.heard_lines, _read)
        return heard.games if heard and heard.games else [[]]

    def _save(self) -> None:
        """A failure is not told: the saves tell of a full disk, and a line heard twice harms no one."""
        path = self._home.heard_lines
        with suppress(OSError), Lock(path.with_suffix(".lock")):
            if self._home.read(path, _read) or not os.path.lexists(path):
                document = {"format": KIND, "version": VERSION, **unstructure(_Heard(self._games))}
                write_atomically(path, documents.encode(document))


def _read(path: Path) -> _Heard:
    document = documents.parse(documents.read_limited(path, MAX_BYTES), KIND, VERSION)
    return structure(document, _Heard, strict=False)
