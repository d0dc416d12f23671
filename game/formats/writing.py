"""Writes that a kill, a power cut or a full disk can't leave half done."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from itertools import count
from pathlib import Path
from threading import Thread
from typing import TypeVar

# Windows refuses for a moment while another copy or a virus scanner is busy with a file.
FILES_GET_BUSY = sys.platform == "win32"
PATIENCE_SECONDS = 1.0
_HURRIED_SECONDS = 0.02
_RETRY_SECONDS = 0.01

_hurried = ContextVar("hurried", default=False)

T = TypeVar("T")


def write_atomically(path: Path, content: bytes, draft: Path | None = None) -> None:
    """The file is the old one or the new one, whatever happens. Raises OSError.

    One draft name serves a caller that holds a lock for `path`, so a kill leaves no pile of drafts.
    A caller without a lock passes a `draft` of its own.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft, is_new = draft or draft_of(path), not path.exists()
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            _flush(file.fileno())
        patiently(lambda: os.replace(draft, path))
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    if is_new:
        _sync_folder(path.parent)
    else:
        # A power cut now leaves the old file or the new, each whole, so the game need not wait.
        Thread(target=_sync_folder, args=(path.parent,)).start()


def draft_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.tmp")


def append(path: Path, content: bytes) -> None:
    """Adds all of `content` or none of it."""
    with path.open("ab", buffering=0) as file:
        size = file.seek(0, os.SEEK_END)
        try:
            while content:
                content = content[file.write(content) :]
            _flush(file.fileno())
        except OSError:
            file.truncate(size)
            raise


def move_aside(path: Path) -> Path:
    """Renames the file to a free name that the game never reads."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return path.rename(next(name for name in names if not os.path.lexists(name)))


def patiently(action: Callable[[], T]) -> T:
    seconds = _HURRIED_SECONDS if _hurried.get() else PATIENCE_SECONDS
    for _try in range(round(seconds / _RETRY_SECONDS) if FILES_GET_BUSY else 0):
        with suppress(PermissionError):
            return action()
        time.sleep(_RETRY_SECONDS)
    return action()


@contextmanager
def hurried() -> Iterator[None]:
    """For the thread that draws, when it will try again anyway: a busy file is hardly waited for."""
    token = _hurried.set(True)
    try:
        yield
    finally:
        _hurried.reset(token)


def is_too_soon_to_give_up(error: OSError, failing_seconds: float) -> bool:
    """Whether a hurried write met a file that may only be busy."""
    busy = FILES_GET_BUSY and isinstance(error, PermissionError)
    return busy and _hurried.get() and failing_seconds < PATIENCE_SECONDS


def _flush(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There fsync leaves the bytes in the drive's own cache. Some drives know no fuller flush.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    # Makes the new name last. Windows, and some drives, can't sync a folder.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _flush(descriptor)
        finally:
            os.close(descriptor)
