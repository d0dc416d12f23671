"""Gives freed pictures back to the system. glibc would keep tens of megabytes at each change of room."""

import sys
from contextlib import suppress

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3  # mallopt's names for them
_LARGE = 1 << 20  # bytes; more than anything that is made anew in each frame


def release_large_blocks_at_once() -> None:
    _call_glibc("mallopt", _MMAP_THRESHOLD, _LARGE)
    _call_glibc("mallopt", _TRIM_THRESHOLD, 4 * _LARGE)


def release_freed_memory() -> None:
    _call_glibc("malloc_trim", 0)


def _call_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(ImportError, AttributeError, OSError):  # a build without ctypes, or another C library
            import ctypes

            getattr(ctypes.CDLL(None), function)(*arguments)
