"""The pads whose buttons Panda3D names wrongly. On Linux the kernel names them, and is right."""

from collections.abc import Set

_SONY, _MICROSOFT = 0x054C, 0x045E
_DUALSHOCK_3 = 0x0268  # has an order of its own
_BLUETOOTH_XBOX = (0x02FD, 0x0B05, 0x0B13, 0x0B20, 0x0B22)

# In the order of the pad's HID report.
_SONY_BUTTONS = (
    "face_x face_a face_b face_y lshoulder rshoulder ltrigger rtrigger back start lstick rstick guide"
)
_XBOX_BUTTONS = (
    "face_a face_b none face_x face_y none lshoulder rshoulder none none back start guide lstick rstick"
)

# A hat's eight positions, clockwise from up.
_HAT = [
    {"up"},
    {"up", "right"},
    {"right"},
    {"down", "right"},
    {"down"},
    {"down", "left"},
    {"left"},
    {"up", "left"},
]


def _is_bluetooth_xbox(system: str, vendor: int, product: int) -> bool:
    """Windows reads these through XInput, which names them rightly."""
    return system == "darwin" and vendor == _MICROSOFT and product in _BLUETOOTH_XBOX


def button_names(system: str, vendor: int, product: int) -> list[str]:
    """Empty where Panda3D's own are right."""
    if system != "linux" and vendor == _SONY and product != _DUALSHOCK_3:
        return _SONY_BUTTONS.split()
    return _XBOX_BUTTONS.split() if _is_bluetooth_xbox(system, vendor, product) else []


def hat_ways(system: str, vendor: int, product: int, reported: Set[str]) -> Set[str]:
    """Which ways a d-pad is pushed. An Xbox pad counts them from 1, where Panda3D counts from 0."""
    if not _is_bluetooth_xbox(system, vendor, product):
        return reported
    if reported not in _HAT:
        return _HAT[-1]
    position = _HAT.index(set(reported))
    return _HAT[position - 1] if position else set()
