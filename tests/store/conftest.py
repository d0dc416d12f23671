import errno
import os

import pytest

from game.store import Games, Home


@pytest.fixture
def home():
    return Home.locate()


@pytest.fixture
def games(home):
    return Games(home)


@pytest.fixture
def fill_disk(monkeypatch):
    """Gives a function that fills the disk, or with False frees it."""
    fsync = os.fsync

    def refuse(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    return lambda full=True: monkeypatch.setattr(os, "fsync", refuse if full else fsync)
