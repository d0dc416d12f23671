"""Locks between running copies of the game. The system holds them, so they end with their process."""

import errno
import os
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from game.formats.writing import patiently
from game.i18n import _

_RETRY_SECONDS = 0.005


class Busy(OSError):
    """Another process holds the lock."""

    def __init__(self) -> None:
        super().__init__(errno.EBUSY, _("another copy of Yatzy is using it"))


class Lock:
    """Held from its making until `release`. Raises Busy after `wait` seconds, or another OSError."""

    def __init__(self, path: Path, wait: float = 0.0) -> None:
        self._path = path
        path.parent.mkdir(parents=True, exist_ok=True)
        deadline = time.monotonic() + wait
        while True:
            self._descriptor = patiently(lambda: os.open(path, os.O_RDWR | os.O_CREAT, 0o666))
            if _take(self._descriptor) and self._is_still_the_file():
                return
            os.close(self._descriptor)
            if time.monotonic() >= deadline:
                raise Busy
            time.sleep(_RETRY_SECONDS)

    def _is_still_the_file(self) -> bool:
        # The last holder may have deleted the file between our opening and our locking it.
        try:
            return os.path.samestat(os.fstat(self._descriptor), os.stat(self._path))
        except OSError:
            return False

    def release(self) -> None:
        # Windows deletes only a file that no one has open; elsewhere only the holder may delete it.
        with ExitStack() as open_file, suppress(OSError):
            open_file.callback(os.close, self._descriptor)
            if sys.platform == "win32":
                open_file.close()
            self._path.unlink()

    def __enter__(self) -> "Lock":
        return self

    def __exit__(self, *error: object) -> None:
        self.release()


def _take(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Some network drives have no locks at all. Saving there matters more than a second copy.
        return error.errno in (errno.ENOLCK, errno.ENOTSUP, errno.EOPNOTSUPP, errno.ENOSYS)
    return True
