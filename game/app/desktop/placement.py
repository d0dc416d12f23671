"""How large the window opens, and where, so that all of it and its frame can be reached."""

import ctypes
import sys
from typing import NamedTuple

from game.app.desktop import x11

# At a scaling of 100%. No system tells a frame's size before the window is open, so these are generous.
_TITLE_BAR, _BORDER = 40, 8
_MENU_BAR, _DOCK = 38, 70
_GET_WORK_AREA = 0x30


class Area(NamedTuple):
    x: int
    y: int
    width: int
    height: int


def work_area(screen: tuple[int, int]) -> Area | None:
    """What task bars and panels leave of the screen. None with no window manager, and so no frames."""
    if sys.platform == "win32":
        edges = (ctypes.c_long * 4)()
        ctypes.windll.user32.SystemParametersInfoW(_GET_WORK_AREA, 0, edges, 0)
        return Area(edges[0], edges[1], edges[2] - edges[0], edges[3] - edges[1])
    if sys.platform == "darwin":
        return Area(0, _MENU_BAR, screen[0], screen[1] - _MENU_BAR - _DOCK)
    area = x11.work_area()
    return Area(*area) if area else None


def fitted(size: tuple[int, int], area: Area, zoom: float) -> Area:
    """The inside of a window of at most that size, in the middle of the area."""
    top, border = round(_TITLE_BAR * zoom), round(_BORDER * zoom)
    room = Area(area.x + border, area.y + top, area.width - 2 * border, area.height - top - border)
    width, height = min(size[0], room.width), min(size[1], room.height)
    return Area(room.x + (room.width - width) // 2, room.y + (room.height - height) // 2, width, height)
