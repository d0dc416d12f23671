"""Calls to the X server."""

import ctypes
from functools import cache

_CARDINAL = 6


@cache
def _xlib() -> ctypes.CDLL:
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XInternAtom.restype = xlib.XDefaultRootWindow.restype = ctypes.c_ulong
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    return xlib


def report_held_keys_as_held() -> None:
    """X11 reports a held key as a release and a press, and Panda3D pairs them only if it reads both at once.

    Asked to, the server leaves the releases out. The window's OpenGL context must be current, since that is
    how its connection is found.
    """
    current_display = ctypes.CDLL("libGL.so.1").glXGetCurrentDisplay
    current_display.restype = ctypes.c_void_p
    if display := current_display():
        _xlib().XkbSetDetectableAutoRepeat(ctypes.c_void_p(display), True, None)


def work_area() -> tuple[int, ...]:
    """The x, y, width and height that the desktop's panels leave; empty where no window manager says."""
    xlib = _xlib()
    display = ctypes.c_void_p(xlib.XOpenDisplay(None))
    if not display:
        return ()
    root = ctypes.c_ulong(xlib.XDefaultRootWindow(display))
    name = ctypes.c_ulong(xlib.XInternAtom(display, b"_NET_WORKAREA", False))
    kind, bits, count, rest = ctypes.c_ulong(), ctypes.c_int(), ctypes.c_ulong(), ctypes.c_ulong()
    numbers = ctypes.POINTER(ctypes.c_long)()
    span = (ctypes.c_long(0), ctypes.c_long(4), False, ctypes.c_ulong(_CARDINAL))
    xlib.XGetWindowProperty(
        display, root, name, *span, *map(ctypes.byref, (kind, bits, count, rest, numbers))
    )
    area = tuple(numbers[:4]) if (bits.value, count.value) == (32, 4) else ()
    xlib.XFree(numbers)
    xlib.XCloseDisplay(display)
    return area
