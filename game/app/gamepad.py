"""One attached gamepad: its buttons by their right names, and its hat and stick as a d-pad."""

import sys
from collections.abc import Set
from typing import Any

from panda3d.core import ButtonRegistry, InputDevice

from game.app.desktop import gamepads

_WAYS = ("up", "down", "left", "right")
_STICK: Any = (InputDevice.Axis.left_x, InputDevice.Axis.left_y)
_STICK_PUSHED, _STICK_AT_REST = 0.6, 0.3


class Gamepad:
    def __init__(self, device: InputDevice) -> None:
        self._device, registry = device, ButtonRegistry.ptr()
        self._model = (sys.platform, device.vendor_id, device.product_id)
        for index, name in enumerate(gamepads.button_names(*self._model)[: len(device.buttons)]):
            device.map_button(index, registry.find_button(name))
        self._hat = {way: registry.find_button(f"hat_{way}") for way in _WAYS}
        self._hat_ways: Set[str] = set()
        self._stick_at_rest = True

    def new_ways(self) -> list[str]:
        """The ways that the hat or the stick has been pushed since the last call."""
        reported = {way for way, button in self._hat.items() if self._device.find_button(button).pressed}
        before, self._hat_ways = self._hat_ways, gamepads.hat_ways(*self._model, reported)
        ways = sorted(self._hat_ways - before)
        x, y = (self._device.find_axis(axis).value for axis in _STICK)
        push, at_rest = max(abs(x), abs(y)), self._stick_at_rest
        self._stick_at_rest = push < (_STICK_PUSHED if at_rest else _STICK_AT_REST)
        if at_rest and push >= _STICK_PUSHED:
            ways.append(("right" if x > 0 else "left") if abs(x) > abs(y) else ("up" if y > 0 else "down"))
        return ways
