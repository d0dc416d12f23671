"""Sleeping until there is input. Polling Panda3D for it would cost a few percent of a core."""

import os
import select
import sys
import time
from contextlib import suppress

NAP = 0.02  # where the system can't wake us
_ANY_INPUT = 0x04FF  # Windows' QS_ALLINPUT


def open_sockets() -> set[int]:
    """On Linux. What opening the display adds to them is the X server's connection."""
    sockets = set()
    with suppress(OSError):
        for name in os.listdir("/proc/self/fd"):
            with suppress(OSError):
                if os.readlink(f"/proc/self/fd/{name}").startswith("socket:"):
                    sockets.add(int(name))
    return sockets


def wait_for_input(display_sockets: set[int], seconds: float) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MsgWaitForMultipleObjects(0, None, False, round(1000 * seconds), _ANY_INPUT)
    elif display_sockets:
        select.select(display_sockets, (), (), seconds)
    else:
        time.sleep(min(seconds, NAP))
