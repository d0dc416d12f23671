"""The log that an unexpected error leaves."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from game import __version__
from game.store.home import Home


def write_crash_log(home: Home, error: BaseException) -> Path | None:
    """In the logs folder, or failing that in the system's temporary one; None if neither takes it."""
    import tempfile
    import traceback

    heading = f"Yatzy {__version__}, Python {sys.version.split()[0]}, {sys.platform}, {time.ctime()}"
    text = f"{heading}\nArguments: {sys.argv[1:]}\n\n{''.join(traceback.format_exception(error))}"
    prefix = time.strftime("yatzy-crash-%Y%m%d-%H%M%S-")
    with suppress(OSError):
        home.logs.mkdir(parents=True, exist_ok=True)
    for folder in (home.logs, None):
        with suppress(OSError):
            descriptor, name = tempfile.mkstemp(".log", prefix, folder)
            with os.fdopen(descriptor, "w", encoding="utf-8", errors="backslashreplace") as file:
                file.write(text)
            return Path(name)
    return None
