"""Games in play: a file each, claimed by the one running copy that may write it."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.engine import Game
from game.formats import documents, writing
from game.i18n import _
from game.store import archive, saves
from game.store.home import Home
from game.store.locks import Busy, Lock
from game.store.results import PerSeat
from game.store.saves import SavedGame
from game.text import BadInput

# Long enough for another copy that is only looking at the game.
_CLAIM_WAIT_SECONDS = 0.25
_TICK = 0.0001

# By lock file. They belong to the process, as the system's locks do.
_claims: dict[Path, Lock] = {}


class _Stored(NamedTuple):
    order: float
    saved: SavedGame


class Games:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._order: float | None = None  # the highest on disk, once it has been looked up

    def new(self, game: Game, seed: int | None = None) -> SavedGame:
        """Claims and saves the game, beside any others."""
        game_id = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}"
        saved = SavedGame(game_id, game, time.time(), seed=seed)
        self._order = None
        self.save(saved)
        return saved

    def save(self, saved: SavedGame) -> bool:
        """False, with a notice, when it can't. The last good save then stays as it was."""
        if saved.game.state.finished and self._is_archived(saved.id):
            return True
        try:
            self._claim(saved.id, _CLAIM_WAIT_SECONDS)
            document = saves.to_document(saved, self._next_order())
            writing.write_atomically(self._path(saved.id), documents.encode(document))
        except OSError as error:
            self._home.tell_unsaved(error)
            return False
        self._home.saved_again()
        return True

    def unfinished(self) -> list[SavedGame]:
        """Those that no other running copy has claimed, the last played first."""
        game_ids = sorted(archive.game_ids(self._home.games, (".json", ".lock")))
        found = [stored for game_id in game_ids if (stored := self._look(game_id))]
        return [stored.saved for stored in sorted(found, key=lambda stored: stored.order, reverse=True)]

    def resume(self, game_id: str) -> SavedGame:
        self._order = None
        try:
            self._claim(game_id, _CLAIM_WAIT_SECONDS)
        except Busy:
            raise BadInput(_("That game is open in another window.")) from None
        except OSError as error:
            self._home.tell_unsaved(error)
        stored = None if self._is_archived(game_id) else self._load(self._path(game_id))
        if stored is None:
            self.release(game_id)
            raise BadInput(_("That game can no longer be continued."))
        return stored.saved

    def release(self, game_id: str) -> None:
        if lock := _claims.pop(self._lock_path(game_id), None):
            lock.release()

    def discard(self, game_id: str) -> bool:
        """Deletes an unfinished game. False if it can't, as when another copy is playing it."""
        with suppress(OSError):
            self._claim(game_id)
            writing.draft_of(self._path(game_id)).unlink(missing_ok=True)
            self._path(game_id).unlink()
        self.release(game_id)
        return not os.path.lexists(self._path(game_id))

    def any_open_elsewhere(self) -> bool:
        for game_id in archive.game_ids(self._home.games):
            try:
                if self._lock_path(game_id) not in _claims:
                    Lock(self._lock_path(game_id)).release()
            except Busy:
                return True
            except OSError:
                continue
        return False

    def finish(self, saved: SavedGame, lost: PerSeat = None, rated_loss: PerSeat = None) -> bool:
        """Moves the game into the history. Calling it again only fills in the losses, a figure a seat.

        False, with a notice, when the game is nowhere on disk as it ended. It then stays claimed, so that no
        other copy plays its last turn anew, and the caller tries again or calls `release`.
        """
        if not saved.game.state.finished:
            raise ValueError("the game is not finished")
        return self._finish(saved, self._next_order(), lost, rated_loss)

    def _finish(
        self, saved: SavedGame, order: float, lost: PerSeat = None, rated_loss: PerSeat = None
    ) -> bool:
        try:
            if archive.add(self._home, saved, order, lost, rated_loss):
                self.discard(saved.id)
                self._home.saved_again()
        except OSError as error:
            self._home.tell_unsaved(error)
            if not self.save(saved):  # `unfinished` tries again from this
                return False
        self.release(saved.id)
        return True

    def latest(self, finished: bool = False) -> SavedGame:
        """The game last played, even while another copy is playing it; or the last that was finished."""
        in_play = [self._load(self._path(game_id)) for game_id in archive.game_ids(self._home.games)]
        fitting = [
            stored for stored in in_play if stored and (stored.saved.game.state.finished or not finished)
        ]
        newest = max(fitting, key=lambda stored: stored.order, default=None)
        for result in reversed(archive.results(self._home)):
            if newest and newest.order > result.order:
                break
            if stored := self._load(archive.finished_path(self._home, result.id)):
                return stored.saved
        if newest is None:
            message = (
                _("there is no finished game in {folder}")
                if finished
                else _("there is no saved game in {folder}")
            )
            raise BadInput(message.format(folder=self._home.folder))
        return newest.saved

    def load_finished(self, game_id: str) -> SavedGame:
        stored = self._load(archive.finished_path(self._home, game_id))
        if stored is None:
            raise BadInput(_("That game can no longer be opened."))
        return stored.saved

    def _look(self, game_id: str) -> _Stored | None:
        """The game, if it can be continued. Clears up after a kill, and completes a `finish` it cut short."""
        ours = self._lock_path(game_id) in _claims
        try:
            self._claim(game_id)
            writing.draft_of(self._path(game_id)).unlink(missing_ok=True)
        except Busy:
            return None
        except OSError:
            pass  # a game in a read-only folder can still be played on
        stored = self._load(self._path(game_id))
        if stored and self._is_archived(game_id):
            self.discard(game_id)
            stored = None
        elif stored and stored.saved.game.state.finished:
            self._finish(stored.saved, stored.order)
            stored = None
        if not ours:
            self.release(game_id)
        return stored

    def _next_order(self) -> float:
        """The time, but always after every stored game: a clock that is set back reorders nothing."""
        if self._order is None:
            in_play = map(self._path, archive.game_ids(self._home.games))
            self._order = max([archive.highest_order(self._home), *map(_order_of, in_play)])
        self._order = min(max(time.time(), self._order + _TICK), saves.MAX_TIME)
        return self._order

    def _load(self, path: Path) -> _Stored | None:
        return self._home.read(path, _read)

    def _claim(self, game_id: str, wait: float = 0.0) -> None:
        path = self._lock_path(game_id)
        if path not in _claims:
            _claims[path] = Lock(path, wait)

    def _is_archived(self, game_id: str) -> bool:
        return os.path.isfile(archive.finished_path(self._home, game_id))

    def _path(self, game_id: str) -> Path:
        return self._home.games / f"{game_id}.json"

    def _lock_path(self, game_id: str) -> Path:
        return self._home.games / f"{game_id}.lock"


def _read(path: Path) -> _Stored:
    document = saves.read_document(path)
    saved = saves.from_document(document, path.stem)
    return _Stored(saves.summary_of(document).place, saved)


def _order_of(path: Path) -> float:
    """What is wrong with a file is told when it is loaded."""
    try:
        return saves.summary_of(saves.read_document(path)).place
    except (OSError, BadInput):
        return 0.0
