"""The player's folders, and what the player must be told about them."""

import os
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from game.formats import Damaged, TooNew
from game.formats.writing import is_too_soon_to_give_up, move_aside
from game.i18n import _
from game.store.locks import Lock
from game.text import plain

_LOCK_WAIT_SECONDS = 2.0

T = TypeVar("T")


class Home:
    """No folder is made until something is written to it."""

    def __init__(self, folder: Path, tables: Path | None = None, logs: Path | None = None) -> None:
        self.folder = folder
        self.settings = folder / "settings.json"
        self.heard_lines = folder / "heard.json"
        self.profiles = folder / "profiles"
        self.tallies = folder / "tallies.json"
        self.games = folder / "games"
        self.history = folder / "history"
        self.statistics = self.history / "statistics.jsonl"
        self.rules = folder / "rules"
        self.tables = tables or folder / "tables"
        self.logs = logs or folder / "logs"
        self._notices: deque[str] = deque()
        self._told: set[object] = set()
        self._failing_since = 0.0

    @classmethod
    def locate(cls) -> "Home":
        if chosen := os.environ.get("YATZY_HOME"):
            return cls(Path(os.path.abspath(os.path.expanduser(chosen))))
        from platformdirs import PlatformDirs

        usual = PlatformDirs("yatzy", appauthor=False)
        return cls(usual.user_data_path, usual.user_cache_path / "tables", usual.user_log_path)

    def take_notices(self) -> list[str]:
        """The lines that the player has not yet been shown."""
        return [self._notices.popleft() for _each in range(len(self._notices))]

    def lock(self) -> Lock:
        """For a moment's work on the files that all running copies share."""
        return Lock(self.folder / "shared.lock", _LOCK_WAIT_SECONDS)

    def read(self, path: Path, reader: Callable[[Path], T]) -> T | None:
        """What `reader` makes of the file, or None. A damaged file is set aside; any trouble is told."""
        try:
            return reader(path)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            message = _("Yatzy can't read {file} ({reason}), and leaves it alone.")
            self._tell(("unread", path), message.format(file=path, reason=reason(error)))
        except TooNew:
            message = _("{file} is from a newer version of Yatzy, and is left alone.")
            self._tell(("newer", path), message.format(file=path))
        except Damaged as damage:
            self.set_aside(path, damage)
        return None

    def set_aside(self, path: Path, damage: Damaged) -> None:
        try:
            kept = move_aside(path)
        except FileNotFoundError:
            return  # another copy was first, and tells of it
        except OSError:
            message = _("{file}: {reason}. The damaged file is left alone.")
            self._tell(("damaged", path), message.format(file=path, reason=damage))
        else:
            message = _("{name}: {reason}. The damaged file was set aside as {file}.")
            self._tell(("damaged", kept), message.format(name=path.name, file=kept, reason=damage))

    def tell_unsaved(self, error: OSError) -> None:
        self._failing_since = self._failing_since or time.monotonic()
        if is_too_soon_to_give_up(error, time.monotonic() - self._failing_since):
            return
        message = _("Yatzy can't save in {folder} ({reason}). You can play on, but progress is not kept.")
        self._tell("unsaved", message.format(folder=self.folder, reason=reason(error)))

    def saved_again(self) -> None:
        """The next failure is news."""
        self._told.discard("unsaved")
        self._failing_since = 0.0

    def _tell(self, topic: object, notice: str) -> None:
        if topic not in self._told:
            self._told.add(topic)
            self._notices.append(plain(notice))


def reason(error: OSError) -> str:
    return error.strerror or str(error)
