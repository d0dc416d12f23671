"""The `yatzy` command."""

from collections.abc import Sequence

_INTERRUPTED = 130  # as a shell reports Ctrl-C


def main(argv: Sequence[str] | None = None) -> int:
    try:
        # Imported here, so that Ctrl-C is quiet from the first moment.
        from game.cli.entry import run

        return run(argv)
    except KeyboardInterrupt:
        return _INTERRUPTED
