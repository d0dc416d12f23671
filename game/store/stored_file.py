"""A small versioned JSON file that holds one dataclass."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from game.formats import documents, structure, unstructure, write_atomically
from game.store.home import Home
from game.store.locks import Lock

_MAX_BYTES = 4 * 1024 * 1024
_LOCK_WAIT_SECONDS = 0.25

T = TypeVar("T")


@dataclass(frozen=True)
class StoredFile(Generic[T]):
    """A damaged file is set aside and a newer one is left alone, each with a notice. Nothing raises."""

    home: Home
    path: Path
    kind: str
    version: int
    declared: type[T]

    def load(self) -> T | None:
        return self.home.read(self.path, self._read)

    def save(self, value: T) -> bool:
        return self.change(lambda _stored: value)

    def change(self, changed: Callable[[T | None], T]) -> bool:
        """Stores what `changed` makes of the file as it is now, so that two running copies lose nothing."""
        try:
            with Lock(self.path.with_suffix(".lock"), _LOCK_WAIT_SECONDS):
                stored = self.load()
                if stored is None and os.path.lexists(self.path):
                    return False
                document = {"format": self.kind, "version": self.version, **unstructure(changed(stored))}
                write_atomically(self.path, documents.encode(document))
        except OSError as error:
            self.home.tell_unsaved(error)
            return False
        return True

    def _read(self, path: Path) -> T:
        document = documents.parse(documents.read_limited(path, _MAX_BYTES), self.kind, self.version)
        return structure(document, self.declared, strict=False)
