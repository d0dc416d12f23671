"""The stack of layers over the table, and the routing of input to the top one."""

from collections.abc import Callable, Hashable

from panda3d.core import (
    Camera,
    DisplayRegion,
    GraphicsOutput,
    NodePath,
    OmniBoundingVolume,
    OrthographicLens,
    TransparencyAttrib,
)

from game.text import plain
from game.ui.kit.actions import HORIZONTAL, STEPS, Action, Device
from game.ui.kit.canvas import Canvas, Control
from game.ui.kit.focus import Marks, after_typing, neighbour
from game.ui.kit.fonts import Fonts
from game.ui.kit.geometry import Rect
from game.ui.kit.kept import KeptSheet
from game.ui.kit.layer import Layer
from game.ui.kit.style import Style

_REGION_SORT = 10


class Interface:
    """Takes pixels and actions, whichever device they came from."""

    def __init__(self, fonts: Fonts, style: Style, click: Callable[[], None]) -> None:
        self.style = style
        self.layers: list[Layer] = []
        self.device = Device.KEYS  # the last one used
        self._click = click
        self._fonts = fonts
        self._leaving: list[Layer] = []
        self._pointer: tuple[float, float] | None = None
        self._pressed: tuple[Layer, Hashable] | None = None
        self._changed = False

        self._root = NodePath("interface")
        self._root.set_bin("unsorted", 0)
        self._root.set_depth_test(False)
        self._root.set_depth_write(False)
        self._root.set_two_sided(True)
        self._root.set_transparency(TransparencyAttrib.M_alpha)
        self._root.node().set_bounds(OmniBoundingVolume())
        self._root.node().set_final(True)
        self._lens = OrthographicLens()
        self._lens.set_near_far(-1, 1)
        self._region: DisplayRegion | None = None
        self._kept: KeptSheet | None = None
        self._marks = Marks(self._root)
        self.restyle(style)

    @property
    def top(self) -> Layer | None:
        return next((layer for layer in reversed(self.layers) if layer.takes_input), None)

    @property
    def typing(self) -> bool:
        control = self.top.focused() if self.top else None
        return bool(control and control.typed)

    @property
    def covered(self) -> Rect | None:
        """The pixels that a kept sheet hides."""
        return self._kept.covered if self._kept else None

    def draw_sheet_first(self, allowed: bool) -> None:
        """That is quicker, but needs a scene that leaves the `covered` pixels as they are."""
        if self._kept:
            self._kept.draw_first(allowed)

    def ruler(self) -> Canvas:
        """For measuring words before they are drawn."""
        return Canvas(self.style, self._fonts)

    def restyle(self, style: Style) -> None:
        if (style.scale, style.text_scale) != (self.style.scale, self.style.text_scale):
            self._fonts.forget_sizes()
        self.style = style
        width, height = style.size
        self._lens.set_film_size(width, height)
        self._lens.set_film_offset(width / 2, -height / 2)
        for layer in self.layers:
            layer.invalidate()

    def show_in(self, window: GraphicsOutput) -> None:
        self._region = region = window.make_display_region()
        region.sort = _REGION_SORT
        region.camera = self._root.attach_new_node(Camera("interface", self._lens))
        self._kept = KeptSheet(window, self._root)

    def close(self) -> None:
        if self._region:
            self._region.window.remove_display_region(self._region)
        if self._kept:
            self._kept.close()

    def add(self, layer: Layer, depth: int = 0) -> None:
        """Layers of a greater depth are drawn later."""
        self.end_press()
        self.layers.append(layer)
        layer.root.reparent_to(self._root, depth)

    def remove(self, layer: Layer) -> None:
        self.end_press()
        self.layers.remove(layer)
        layer.visible = False
        self._leaving.append(layer)

    def update(self, dt: float) -> bool:
        """True if the picture has changed."""
        for layer in tuple(self.layers):
            if layer.visible:
                layer.update(dt, self.style)
        self._refresh()
        changed, self._changed = self._changed, False
        if changed:
            self._fonts.free_retired()
        for layer in (*self.layers, *self._leaving):
            changed |= layer.animate(dt, self.style)
        for layer in [layer for layer in self._leaving if not layer.opacity]:
            self._leaving.remove(layer)
            layer.root.detach_node()
        if changed and self._kept:
            self._kept.update()
        top, focus, hover = self.top, None, None
        if top and top.opacity == 1:
            focus = top.focused() if self.device is not Device.POINTER else None
            hover = (
                top.control_at(*self._pointer) if self._pointer and self.device is Device.POINTER else None
            )
            focus, hover = (control and top.marked(control) for control in (focus, hover))
        return (
            self._marks.update(dt, self.style, self._fonts, focus, hover, self._pressed is not None)
            or changed
        )

    def point(self, pixel: tuple[float, float] | None) -> None:
        """Where the pointer is; None when it has left the window."""
        pointer = pixel and (pixel[0] / self.style.scale, pixel[1] / self.style.scale)
        if pointer == self._pointer:
            return
        if pointer and self._pointer:
            self.device = Device.POINTER
        self._pointer, top = pointer, self._ready_top()
        if pointer and top:
            top.point(*pointer, top.control_at(*pointer) is not None)
            held = next((c for c in top.controls() if (top, c.key) == self._pressed and c.drags), None)
            if held:
                self._work_by_pointer(top, held)

    def press(self) -> None:
        self.end_press()
        self.device, top = Device.POINTER, self._ready_top()
        if not (top and self._pointer):
            return
        control = top.control_at(*self._pointer)
        self._pressed = (top, control.key if control else None)
        if control is None:
            top.press(*self._pointer)
        elif control.drags:
            self._work_by_pointer(top, control)

    def release(self) -> None:
        pressed, top = self._pressed, self._ready_top()
        self.end_press()
        control = top.control_at(*self._pointer) if top and self._pointer else None
        if top and control and pressed == (top, control.key):
            if control.focusable:
                self._focus(top, control)
            if not control.typed:
                self._work_by_pointer(top, control)
                self._sound(control)

    def end_press(self) -> None:
        if self._pressed:
            layer, self._pressed = self._pressed[0], None
            layer.release()

    def scroll(self, lines: float) -> None:
        if top := self._ready_top():
            top.scroll(lines)

    def take_button(self, name: str, device: Device) -> bool:
        top = self._ready_top()
        taken = top is not None and top.take_button(name, device)
        if top and taken:
            top.worked()
        return taken

    def act(self, action: Action | None, device: Device = Device.KEYS, shortcut: Hashable = None) -> None:
        self.device, top = device, self._ready_top()
        if top is None:
            return
        control = top.focused()
        if control and control.typed and device is Device.KEYS and action in (Action.ERASE, Action.ACCEPT):
            if action is Action.ERASE:
                control.typed("\b")
                top.worked()
            else:
                self._focus(top, after_typing(top.controls(), control))
                top.reveal_focus()
            return
        if (shortcut is not None and top.shortcut(shortcut)) or (action and top.key(action)):
            top.worked()
        elif control and control.adjust and action in HORIZONTAL:
            control.adjust(STEPS[action])
            top.worked()
            self._sound(control)
        elif action in STEPS:
            self._focus(top, neighbour(top.controls(), control, action))
            top.reveal_focus()
        elif control and control.activate and action in (Action.ACCEPT, Action.PRESS):
            control.activate()
            top.worked()
            self._sound(control)

    def type(self, char: str) -> None:
        top = self._ready_top()
        control = top.focused() if top else None
        if top and control and control.typed and char not in "\n\t" and plain(char):
            control.typed(char)
            top.worked()

    def _ready_top(self) -> Layer | None:
        """Two events can come in one frame, and the second must meet what the first left."""
        self._refresh()
        return self.top

    def _refresh(self) -> None:
        for layer in tuple(self.layers):
            self._changed |= layer.refresh(self.style, self._fonts)

    def _focus(self, layer: Layer, control: Control | None) -> None:
        if any(one and one.typed for one in (control, layer.focused())):
            layer.invalidate()
        layer.focus = control.key if control else None

    def _work_by_pointer(self, layer: Layer, control: Control) -> None:
        if control.point and self._pointer:
            control.point((self._pointer[0] - control.rect.x) / control.rect.w)
        elif control.activate:
            control.activate()
        layer.worked()

    def _sound(self, control: Control) -> None:
        # What is written on the card has its own sound.
        if not control.on_paper:
            self._click()
