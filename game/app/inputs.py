"""Keys, pointer and gamepads, turned into the interface's actions."""

from collections.abc import Callable
from typing import Any

from direct.showbase.DirectObject import DirectObject
from panda3d.core import ButtonThrower, InputDevice, KeyboardButton, ModifierButtons

from game.app.bindings import GAMEPAD, KEYS, REPEATING, SWITCHES, Switch
from game.app.window import Window
from game.ui.kit.actions import Action, Device
from game.ui.kit.interface import Interface

_BY_POSITION = [key for key in (*KEYS, *SWITCHES) if len(key) == 1]
_COMMAND_KEYS = (KeyboardButton.alt(), KeyboardButton.meta())
_GAMEPADS: Any = InputDevice.DeviceClass.gamepad
_STICK: Any = (InputDevice.Axis.left_x, InputDevice.Axis.left_y)
_STICK_PUSHED, _STICK_AT_REST = 0.6, 0.3


class Inputs(DirectObject):
    def __init__(self, window: Window, interface: Interface, switch: Callable[[Switch], None]) -> None:
        self.idle_seconds = 0.0
        self._window, self._interface, self._switch = window, interface, switch
        self._pointer: tuple[float, float] | None = None
        self._positions_down: set[str] = set()
        self._stick_at_rest: dict[InputDevice, bool] = {}
        for thrower in window.keyboards:
            _throw_as(thrower, "button")
            thrower.button_up_event = "button-up"
            thrower.button_repeat_event = "button-repeat"
            thrower.keystroke_event = "keystroke"
            thrower.raw_button_down_event = "button-raw"
            thrower.raw_button_up_event = "button-raw-up"
        self.accept("button", self._down)
        self.accept("button-raw", self._down_by_position)
        self.accept("button-raw-up", self._positions_down.discard)
        self.accept("button-up", self._up)
        self.accept("button-repeat", self._repeat)
        self.accept("keystroke", interface.type)
        self.accept("gamepad", self._gamepad_down)
        self.accept("connect-device", self.connect)
        self.accept("disconnect-device", self._disconnect)
        for device in window.devices.get_devices(_GAMEPADS):
            self.connect(device)

    @property
    def has_gamepad(self) -> bool:
        return bool(self._stick_at_rest)

    def connect(self, device: InputDevice) -> None:
        if device.device_class == _GAMEPADS and device not in self._stick_at_rest:
            self.attach_gamepad(device)

    def attach_gamepad(self, device: InputDevice) -> None:
        self._stick_at_rest[device] = True
        self._window.attachInputDevice(device, prefix="gamepad")
        _throw_as(self._window.deviceButtonThrowers[-1].node(), "gamepad")

    def close(self) -> None:
        self.ignore_all()
        for device in list(self._stick_at_rest):
            self._disconnect(device)

    def lose_focus(self) -> None:
        """The keys that are down now will be let go unseen."""
        self._positions_down.clear()

    def poll(self, dt: float) -> None:
        self.idle_seconds += dt
        self._follow_pointer()
        for device, at_rest in self._stick_at_rest.items():
            x, y = (device.find_axis(axis).value for axis in _STICK)
            push = max(abs(x), abs(y))
            self._stick_at_rest[device] = push < (_STICK_PUSHED if at_rest else _STICK_AT_REST)
            if at_rest and push >= _STICK_PUSHED:
                way = ("right" if x > 0 else "left") if abs(x) > abs(y) else ("up" if y > 0 else "down")
                self._gamepad_down(f"dpad_{way}")

    def _disconnect(self, device: InputDevice) -> None:
        if self._stick_at_rest.pop(device, None) is not None:
            self._window.detachInputDevice(device)

    def _follow_pointer(self) -> None:
        pointer = self._window.win.get_pointer(0)
        place = (pointer.x, pointer.y) if pointer.in_window else None
        if place != self._pointer:
            self._pointer, self.idle_seconds = place, 0.0
        self._interface.point(place)

    def _down(self, button: str) -> None:
        self.idle_seconds = 0.0
        if button == "mouse1":
            self._follow_pointer()
            self._interface.press()
        elif button in ("wheel_up", "wheel_down"):
            self._interface.scroll(-1 if button == "wheel_up" else 1)
        elif any(map(self._window.mouseWatcherNode.is_button_down, _COMMAND_KEYS)):
            if button == "enter":
                self._switch(Switch.FULLSCREEN)
        elif button in SWITCHES and not (len(button) == 1 and self._interface.typing):
            self._switch(SWITCHES[button])
        elif button == "tab" and self._window.mouseWatcherNode.is_button_down(KeyboardButton.shift()):
            self._interface.act(Action.PREVIOUS)
        elif meaning := KEYS.get(button):
            self._interface.act(meaning.action, Device.KEYS, meaning.shortcut)

    def _down_by_position(self, position: str) -> None:
        """For a layout on which these keys give other signs, as 1 to 5 do in France and H does in Russia."""
        # Panda3D tells of a held key's position again and again.
        if position in _BY_POSITION and position not in self._positions_down:
            self._positions_down.add(position)
            label = str(self._window.win.get_keyboard_map().get_mapped_button(position))
            shifted = self._window.mouseWatcherNode.is_button_down(KeyboardButton.shift())
            if not (label.isascii() and label.isalnum() and len(label) == 1) and not shifted:
                self._down(position)

    def _up(self, button: str) -> None:
        if button == "mouse1":
            self._follow_pointer()
            self._interface.release()

    def _repeat(self, button: str) -> None:
        if button in KEYS and KEYS[button].action in REPEATING:
            self._down(button)

    def _gamepad_down(self, button: str) -> None:
        self.idle_seconds = 0.0
        if meaning := GAMEPAD.get(button):
            self._interface.act(meaning.action, Device.GAMEPAD, meaning.shortcut)


def _throw_as(thrower: ButtonThrower, event: str) -> None:
    """One event for every button, named without its modifiers."""
    thrower.specific_flag = False
    thrower.modifier_buttons = ModifierButtons()
    thrower.button_down_event = event
