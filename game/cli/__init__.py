"""The `yatzy` command."""

import os
from collections.abc import Sequence

_INTERRUPTED = 130  # as a shell reports Ctrl-C


def main(argv: Sequence[str] | None = None) -> int:
    # Our matrices are small, and a thread for each core would only cost start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        # Imported here, so that Ctrl-C is quiet from the first moment.
        from game.cli.entry import run

        return run(argv)
    except KeyboardInterrupt:
        return _INTERRUPTED
