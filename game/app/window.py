"""Panda3D's window and its events, drawn only when something has changed.

ShowBase would do the same, but it takes a tenth of a second to set up much that the game has no use for.
"""

import sys
import time
from collections.abc import Callable

from panda3d.core import (
    ButtonHandle,
    ButtonThrower,
    DataGraphTraverser,
    Event,
    EventParameter,
    EventQueue,
    InputDevice,
    InputDeviceManager,
    InputDeviceNode,
    MouseAndKeyboard,
    MouseWatcher,
    NodePath,
    RenderState,
    TransformState,
    WindowProperties,
)

from game.app.clicks import Clicks, Place
from game.app.desktop import macos
from game.app.surface import Surface
from game.app.waiting import wait_for_input

_SHORTEST_FRAME = 1 / 240  # where nothing waits for the screen's refresh


class Window:
    def __init__(self, surface: Surface) -> None:
        self.closed = False
        self.win, self.pipe = surface.win, surface.win.pipe
        self.devices = InputDeviceManager.get_global_ptr()
        self.keyboard = ButtonThrower("keys and mouse buttons")
        self._watcher, self._sources = MouseWatcher("buttons down"), NodePath("sources of input")
        source = self._sources.attach_new_node(MouseAndKeyboard(self.win, 0, "window"))
        source.attach_new_node(self._watcher).attach_new_node(self.keyboard)
        self.clicks = Clicks()
        self._pointer: Place | None = None
        self._had_events = False
        self.win.get_input_device(0).enable_pointer_events()
        self._attached: dict[InputDevice, NodePath] = {}
        self._handlers: dict[str, Callable[..., object]] = {}
        self._display_sockets = surface.display_sockets
        self.windowed_size = surface.opened_size
        self._windowed_origin: tuple[int, int] | None = None
        self._last_frame = 0.0

    def destroy(self) -> None:
        self._sources.get_children().detach()
        self.win.engine.remove_all_windows()
        del self.win, self.pipe  # which closes the display

    @property
    def size(self) -> tuple[int, int]:
        return (self.win.get_x_size(), self.win.get_y_size())

    @property
    def properties(self) -> WindowProperties:
        return self.win.get_properties()

    @property
    def has_presses(self) -> bool:
        """Whether keys or buttons have been collected and not yet taken."""
        return self.win.get_input_device(0).has_button_event()

    @property
    def in_front(self) -> bool:
        properties = self.properties
        return bool(properties.foreground) and not properties.minimized

    @property
    def fullscreen(self) -> bool:
        if sys.platform == "darwin":
            return macos.is_fullscreen(self.win.get_window_handle().get_int_handle())
        return bool(self.properties.fullscreen)

    def set_fullscreen(self, on: bool) -> None:
        if on == self.fullscreen:
            return
        if sys.platform == "darwin":
            macos.toggle_fullscreen(self.win.get_window_handle().get_int_handle())
            return
        screen = (self.pipe.get_display_width(), self.pipe.get_display_height())
        wanted = WindowProperties(fullscreen=on, size=screen if on else self.windowed_size)
        if on and self.properties.has_origin():
            self._windowed_origin = (self.properties.get_x_origin(), self.properties.get_y_origin())
        elif self._windowed_origin:
            wanted.set_origin(*self._windowed_origin)
        self.win.request_properties(wanted)

    def accept(self, event: str, handler: Callable[..., object]) -> None:
        """The handler is given the event's parameters."""
        self._handlers[event] = handler

    def ignore_all(self) -> None:
        self._handlers.clear()

    def attach(self, device: InputDevice) -> ButtonThrower:
        thrower = ButtonThrower(device.name)
        self._attached[device] = self._sources.attach_new_node(InputDeviceNode(device, device.name))
        self._attached[device].attach_new_node(thrower)
        return thrower

    def detach(self, device: InputDevice) -> None:
        self._attached.pop(device).remove_node()

    def is_down(self, *buttons: ButtonHandle) -> bool:
        """Whether any of them is."""
        return any(map(self._watcher.is_button_down, buttons))

    def ask_for_pointer(self) -> Place | None:
        """Where it is now; None outside the window."""
        # Asking waits for the X server, and a pointer can't have moved without an event.
        if self._had_events:
            pointer = self.win.get_pointer(0)
            self._take_trail()  # asking leaves a standstill, which would pass for a click
            self._pointer = (pointer.x, pointer.y) if pointer.in_window else None
        return self._pointer

    def _note_properties(self) -> None:
        properties = self.properties
        self.closed = not properties.open
        if not (self.closed or self.fullscreen or properties.minimized) and min(self.size) > 0:
            self.windowed_size = self.size

    def take_events(self) -> None:
        self.devices.update()
        trail = self._take_trail()
        DataGraphTraverser().traverse(self._sources.node())
        queue, events = EventQueue.get_global_event_queue(), []
        while not queue.is_queue_empty():
            events.append(queue.dequeue_event())
        self._had_events = bool(trail or events)
        self.clicks.follow(trail, sum(map(self._is_click, events)))
        for event in events:
            if event.name == "window-event":
                self._note_properties()
            if handler := self._handlers.get(event.name):
                handler(*map(_value_of, event.parameters))
        TransformState.garbage_collect()
        RenderState.garbage_collect()

    def _take_trail(self) -> list[Place | None]:
        device = self.win.get_input_device(0)
        if not device.has_pointer_event():
            return []
        trail = device.get_pointer_events()
        return [
            (trail.get_xpos(index), trail.get_ypos(index)) if trail.get_in_window(index) else None
            for index in range(trail.get_num_events())
        ]

    def _is_click(self, event: Event) -> bool:
        names = (self.keyboard.button_down_event, self.keyboard.button_up_event)
        return event.name in names and _value_of(event.parameters[0]) == "mouse1"

    def draw(self, show_later: bool = False) -> None:
        """With `show_later` the driver paints while the caller goes on, until the next `draw` or `rest`."""
        self.win.engine.render_frame()
        if not show_later:
            self.win.engine.flip_frame()
        time.sleep(max(0.0, self._last_frame + _SHORTEST_FRAME - time.perf_counter()))
        self._last_frame = time.perf_counter()
        if not show_later:
            self.poll()  # or a key that came while the driver painted would miss the next frame

    def rest(self, seconds: float) -> None:
        """Returns after that long, or as soon as there is input."""
        self.win.engine.flip_frame()
        wait_for_input(self._display_sockets, seconds)
        self.poll()

    def poll(self) -> None:
        """Collects the window's events without drawing."""
        drawing = [output for output in self.win.engine.get_windows() if output.active]
        for output in drawing:
            output.active = False
        self.win.engine.render_frame()
        for output in drawing:
            output.active = True


def _value_of(parameter: EventParameter) -> object:
    if parameter.is_string():
        return parameter.get_string_value()
    if parameter.is_wstring():
        return parameter.get_wstring_value()
    return parameter.get_typed_ref_count_value() if parameter.is_typed_ref_count() else parameter.get_ptr()
