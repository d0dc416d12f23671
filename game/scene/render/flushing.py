"""Sends the driver what has been drawn so far. Panda3D does that only as a frame ends."""

import ctypes
from collections.abc import Callable
from functools import cache


@cache
def gl_flush() -> Callable[[], object]:
    """For Linux, where Panda3D draws through this same library."""
    return ctypes.CDLL("libGL.so.1").glFlush
