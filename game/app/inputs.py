"""Keys, pointer and gamepads, turned into the interface's actions."""

import sys
from collections.abc import Callable
from typing import Any

from panda3d.core import ButtonThrower, InputDevice, KeyboardButton, ModifierButtons

from game.app.clicks import Place
from game.app.gamepad import Gamepad
from game.app.window import Window
from game.store import Settings
from game.ui.bindings import GAMEPAD, KEYS, REPEATING, Meaning, Readout, Switch, with_own
from game.ui.kit.actions import Action, Device
from game.ui.kit.interface import Interface

_GAMEPADS: Any = InputDevice.DeviceClass.gamepad
_MODIFIERS = ("shift", "control", "alt", "meta")
# Panda3D makes a whole notch of any movement on a touchpad, so notches closer than this count for less.
_NOTCH_SECONDS = 0.16
_LEAST_NOTCH = 0.03


class Inputs:
    def __init__(
        self,
        window: Window,
        interface: Interface,
        settings: Callable[[], Settings],
        everywhere: Callable[[Switch | Readout], None],
    ) -> None:
        self.idle_seconds = 0.0
        self.presses = 0
        self._window, self._interface, self._settings, self._everywhere = (
            window,
            interface,
            settings,
            everywhere,
        )
        self._pointer: Place | None = None
        self._positions_down: set[str] = set()
        self._since_notch = _NOTCH_SECONDS
        self._gamepads: dict[InputDevice, Gamepad] = {}
        thrower = window.keyboard
        _throw_as(thrower, "button")
        thrower.button_up_event = "button-up"
        thrower.button_repeat_event = "button-repeat"
        thrower.keystroke_event = "keystroke"
        thrower.raw_button_down_event = "button-raw"
        thrower.raw_button_up_event = "button-raw-up"
        window.accept("button", self._down)
        window.accept("button-raw", self._down_by_position)
        window.accept("button-raw-up", self._positions_down.discard)
        window.accept("button-up", self._up)
        window.accept("button-repeat", self._repeat)
        window.accept("keystroke", interface.type)
        window.accept("gamepad", self._gamepad_down)
        window.accept("connect-device", self.connect)
        window.accept("disconnect-device", self._disconnect)
        for device in window.devices.get_devices(_GAMEPADS):
            self.connect(device)

    @property
    def has_gamepad(self) -> bool:
        return bool(self._gamepads)

    def connect(self, device: InputDevice) -> None:
        if device.device_class == _GAMEPADS and device not in self._gamepads:
            self.attach_gamepad(device)

    def attach_gamepad(self, device: InputDevice) -> None:
        self._gamepads[device] = Gamepad(device)
        _throw_as(self._window.attach(device), "gamepad")

    def close(self) -> None:
        for device in list(self._gamepads):
            self._disconnect(device)

    def lose_focus(self) -> None:
        """The keys that are down now will be let go unseen."""
        self._positions_down.clear()

    def pass_time(self, dt: float) -> None:
        self.idle_seconds += dt
        self._since_notch += dt

    def poll(self) -> None:
        self._follow_pointer()
        for gamepad in self._gamepads.values():
            for way in gamepad.new_ways():
                self._gamepad_down(f"dpad_{way}")

    @property
    def _keys(self) -> dict[str, Meaning]:
        return with_own(KEYS, self._settings().own_keys)

    def _disconnect(self, device: InputDevice) -> None:
        if self._gamepads.pop(device, None):
            self._window.detach(device)

    def _follow_pointer(self, clicked: Place | None = None) -> None:
        place = clicked or self._window.ask_for_pointer()
        if place != self._pointer:
            self._pointer, self.idle_seconds = place, 0.0
        self._interface.point(place)

    def _down(self, button: str) -> None:
        self.idle_seconds, self.presses = 0.0, self.presses + 1
        if button == "mouse1":
            self._follow_pointer(self._window.clicks.next_place())
            self._interface.press()
        elif button in ("wheel_up", "wheel_down"):
            lines, self._since_notch = min(1.0, _LEAST_NOTCH + self._since_notch / _NOTCH_SECONDS), 0.0
            self._interface.scroll(-lines if button == "wheel_up" else lines)
        elif not button.endswith(_MODIFIERS) and not button.startswith(("mouse", "wheel")):
            self._key_down(button)

    def _key_down(self, key: str) -> None:
        types = len(key) == 1 or key == "space"
        if self._window.is_down(KeyboardButton.alt(), KeyboardButton.meta()):
            the_macs_way = (
                sys.platform == "darwin" and key == "f" and self._window.is_down(KeyboardButton.control())
            )
            if key == "enter" or the_macs_way:
                self._everywhere(Switch.FULLSCREEN)
        elif self._interface.take_button(key, Device.KEYS) or (self._interface.typing and types):
            return
        elif key == "tab" and self._window.is_down(KeyboardButton.shift()):
            self._interface.act(Action.PREVIOUS)
        elif meaning := self._keys.get(key):
            self._act(meaning, Device.KEYS)

    def _down_by_position(self, position: str) -> None:
        """For a layout on which a key gives another sign, as digits do in France and letters in Russia."""
        # Panda3D tells of a held key's position again and again.
        if position in self._positions_down or not _is_letter_or_digit(position):
            return
        self._positions_down.add(position)
        layout = self._window.win.get_keyboard_map()
        labels = {str(layout.get_mapped_button(index)) for index in range(layout.get_num_buttons())}
        elsewhere = position.isalpha() and position in labels
        if not elsewhere and not _is_letter_or_digit(str(layout.get_mapped_button(position))):
            self._down(position)

    def _up(self, button: str) -> None:
        if button == "mouse1":
            self._follow_pointer(self._window.clicks.next_place())
            self._interface.release()

    def _repeat(self, button: str) -> None:
        if (meaning := self._keys.get(button)) and meaning.action in REPEATING:
            self._down(button)

    def _gamepad_down(self, button: str) -> None:
        # Panda3D reads a pad whichever program has the focus.
        if not self._window.in_front or button.startswith("hat_"):
            return
        self.idle_seconds, self.presses = 0.0, self.presses + 1
        meaning = with_own(GAMEPAD, self._settings().own_buttons).get(button)
        if not self._interface.take_button(button, Device.GAMEPAD) and meaning:
            self._act(meaning, Device.GAMEPAD)

    def _act(self, meaning: Meaning, device: Device) -> None:
        if isinstance(meaning.shortcut, Switch | Readout):
            self._everywhere(meaning.shortcut)
        else:
            self._interface.act(meaning.action, device, meaning.shortcut)


def _is_letter_or_digit(name: str) -> bool:
    return len(name) == 1 and name.isascii() and name.isalnum()


def _throw_as(thrower: ButtonThrower, event: str) -> None:
    """One event for every button, named without its modifiers."""
    thrower.specific_flag = False
    thrower.modifier_buttons = ModifierButtons()
    thrower.button_down_event = event
