"""Which of the rivals' lines the player has heard lately, so that none comes again too soon."""

from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

from game.formats.writing import hurried
from game.store.home import Home
from game.store.stored_file import StoredFile

KIND = "yatzy-heard-lines"
VERSION = 1
GAMES_REMEMBERED = 9  # with the one in play, they make ten


@dataclass(frozen=True)
class _Heard:
    games: list[list[int]]  # the lines' checksums for each finished game, and last for the time since


class HeardLines:
    def __init__(self, home: Home) -> None:
        self._file = StoredFile(home, home.heard_lines, KIND, VERSION, _Heard)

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

    def _save(self) -> None:
        with hurried():
            self._file.save(_Heard(self._games))

    @cached_property
    def _games(self) -> list[list[int]]:
        heard = self._file.load()
        return heard.games if heard and heard.games else [[]]
