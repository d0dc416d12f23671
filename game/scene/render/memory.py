"""Gives freed pictures back to the system."""

import sys


def release_freed_memory() -> None:
    """Without this, glibc holds on to tens of megabytes at each change of room, quality or size."""
    if sys.platform != "linux":
        return
    try:
        import ctypes

        ctypes.CDLL(None).malloc_trim(0)
    except (ImportError, AttributeError, OSError):
        pass  # a build without ctypes, or another C library
