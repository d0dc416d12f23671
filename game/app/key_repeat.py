"""Telling a held key from one that is pressed again.

X11 reports a held key as a release and a press. Panda3D pairs the two only if it reads them at one go, so on
a busy desktop a held Space would roll again. Asked to, the server leaves the releases out.
"""

import ctypes
import sys


def report_held_keys_as_held() -> None:
    """Call while the window's OpenGL context is current, which is how its connection is found."""
    if sys.platform == "linux":
        current_display = ctypes.CDLL("libGL.so.1").glXGetCurrentDisplay
        current_display.restype = ctypes.c_void_p
        if display := current_display():
            ctypes.CDLL("libX11.so.6").XkbSetDetectableAutoRepeat(ctypes.c_void_p(display), True, None)
