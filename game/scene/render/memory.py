"""What the allocators need to be told on Linux, where Panda3D brings its own beside the C library's."""

import ctypes
import mmap
import sys
from contextlib import suppress

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3  # mallopt's names for them
_LARGE = 1 << 20  # bytes; more than anything that is made anew in each frame
_NO_ACCESS = 0


def close_the_shared_heap() -> None:
    """Both allocators move the end of one heap, with no common lock, so two threads can corrupt it.

    Once that end can't move, each of them maps memory of its own.
    """
    if sys.platform == "linux":
        libc, page = ctypes.CDLL(None), mmap.PAGESIZE
        libc.sbrk.restype = ctypes.c_size_t
        # Neither shrinks a heap whose last page is a stranger's, and neither can grow it into a mapping.
        end = libc.sbrk(ctypes.c_ssize_t(page)) + page
        next_page = ctypes.c_void_p(end + -end % page)
        libc.mmap(next_page, ctypes.c_size_t(page), _NO_ACCESS, mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS, -1, 0)


def release_large_blocks_at_once() -> None:
    """Or glibc would keep tens of megabytes of pictures at each change of room."""
    _call_glibc("mallopt", _MMAP_THRESHOLD, _LARGE)
    _call_glibc("mallopt", _TRIM_THRESHOLD, 4 * _LARGE)


def release_freed_memory() -> None:
    _call_glibc("malloc_trim", 0)


def _call_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            getattr(ctypes.CDLL(None), function)(*arguments)
