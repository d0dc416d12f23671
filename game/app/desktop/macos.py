"""The Mac's own full screen, which gives the game a space and leaves the other displays alone."""

import ctypes
from functools import cache
from typing import Any

_MAY_FILL_THE_SCREEN = 1 << 7  # NSWindowCollectionBehaviorFullScreenPrimary
_FILLS_THE_SCREEN = 1 << 14  # NSWindowStyleMaskFullScreen


@cache
def _runtime() -> Any:
    runtime = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
    runtime.sel_registerName.restype = ctypes.c_void_p
    return runtime


def _send(receiver: int, selector: bytes, *arguments: int) -> int:
    """Every argument and result here is a pointer or an integer of that size."""
    runtime = _runtime()
    call = ctypes.CFUNCTYPE(*[ctypes.c_void_p] * (3 + len(arguments)))(("objc_msgSend", runtime))
    return call(receiver, runtime.sel_registerName(selector), *arguments) or 0


def is_fullscreen(view: int) -> bool:
    return bool(_send(_send(view, b"window"), b"styleMask") & _FILLS_THE_SCREEN)


def toggle_fullscreen(view: int) -> None:
    window = _send(view, b"window")
    _send(window, b"setCollectionBehavior:", _MAY_FILL_THE_SCREEN)
    _send(window, b"toggleFullScreen:", 0)
