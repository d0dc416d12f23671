"""Standard output and error, whatever they are: absent, closed early, full, or short of letters."""

import codecs
import errno
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO

from game.cli.report import width
from game.text import plain

_BAR_DELAY_SECONDS = 0.2
_STAND_INS = {"−": "-", "–": "-", "…": "...", "→": "->", "×": "x", "\N{NO-BREAK SPACE}": " "}


class PipeClosed(Exception):
    """The reader has had enough."""


class Unwritable(Exception):
    """Standard output takes no more, and the message says why."""


def prepare() -> None:
    codecs.register_error("yatzy", _stand_in)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # a windowed build
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="yatzy")


def write(text: str) -> None:
    try:
        print(text.rstrip("\n"), flush=True)
    except OSError as error:
        _silence(sys.stdout)
        # Windows reports a closed pipe as EINVAL.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            raise PipeClosed from None
        raise Unwritable(error.strerror) from None


def tell(line: str) -> None:
    try:
        print(f"yatzy: {plain(line)}", file=sys.stderr, flush=True)
    except OSError:
        _silence(sys.stderr)


@contextmanager
def progress(label: str) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the share that is done. The bar shows only on a terminal."""
    if not sys.stderr.isatty():
        yield lambda share: None
        return
    from tqdm import tqdm

    layout = "{l_bar}{bar}| {elapsed}<{remaining}"
    with tqdm(total=1.0, desc=label, bar_format=layout, leave=False, delay=_BAR_DELAY_SECONDS) as bar:
        yield lambda share: bar.update(min(share, 1.0) - bar.n)


def _silence(stream: TextIO) -> None:
    """Python flushes the stream again as it exits, and would complain of what is left in it."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start : error.end]
    return "".join(_STAND_INS.get(char, "?" * width(char)) for char in missing), error.end
