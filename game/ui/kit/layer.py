"""One sheet of the interface: drawn afresh when what it shows changes, and eased in and out."""

import math
from collections.abc import Hashable

from panda3d.core import NodePath

from game.ui.kit.actions import Action, Device
from game.ui.kit.canvas import Canvas, Control, Lettering, Phrase
from game.ui.kit.fonts import Fonts
from game.ui.kit.style import Style

_FADE_SECONDS = 0.16


def approach(value: float, target: float, dt: float, rate: float = 22.0, close: float = 0.4) -> float:
    """One frame's easing toward a target, the same at any frame rate."""
    value = target + (value - target) * math.exp(-rate * dt)
    return target if abs(value - target) < close else value


class _Fade:
    def __init__(self, node: NodePath, rise: float) -> None:
        self.node = node
        self.opacity = 0.0
        self._rise = rise
        node.set_alpha_scale(0)
        node.hide()

    def step(self, wanted: bool, dt: float, style: Style) -> bool:
        if self.opacity == wanted:
            return False
        change = 1.0 if style.reduced_motion else dt / _FADE_SECONDS
        self.opacity = min(1.0, self.opacity + change) if wanted else max(0.0, self.opacity - 1.5 * change)
        self.node.set_alpha_scale(self.opacity)
        self.node.set_z(-round(self._rise * style.scale * (1 - self.opacity) ** 2))
        self.node.show() if self.opacity else self.node.hide()
        return True


class Layer:
    takes_input = True
    rise = 14.0

    def __init__(self) -> None:
        self.root = NodePath(type(self).__name__)
        self.focus: Hashable = None
        self.visible = True
        self.drawings = 0
        self._fade = _Fade(self.root, self.rise)
        self._parts: dict[Hashable, _Fade] = {}
        self._drawn_parts: dict[Hashable, Canvas] = {}
        self._canvas: Canvas | None = None
        self._drawn: object = None
        self._stale = True

    @property
    def opacity(self) -> float:
        return self._fade.opacity

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def update(self, dt: float, style: Style) -> None:
        """Called on each pass while it is visible. `watch` and `draw` only read; this may act."""

    def watch(self) -> object:
        """What the picture depends on, besides the layer's own controls. A change redraws it."""
        return None

    def shortcut(self, shortcut: Hashable) -> bool:
        """A key's meaning to this kind of layer alone, which comes before its action; True if it was used."""
        return False

    def take_button(self, name: str, device: Device) -> bool:
        """Any key or button by its name, before it is given a meaning; True if it was used."""
        return False

    def key(self, action: Action) -> bool:
        """First refusal of a key; True if it was used."""
        return False

    def point(self, x: float, y: float, over_control: bool) -> None:
        """The pointer has moved."""

    def press(self, x: float, y: float) -> None:
        """A press on no control."""

    def release(self) -> None:
        """The press has ended."""

    def scroll(self, lines: float) -> None:
        """The wheel has turned."""

    def reveal_focus(self) -> None:
        """The keys have moved the focus."""

    def controls(self) -> list[Control]:
        return self._canvas.controls if self._canvas else []

    def control_at(self, x: float, y: float) -> Control | None:
        return next((control for control in self.controls() if control.rect.contains(x, y)), None)

    def focused(self) -> Control | None:
        return next((control for control in self.controls() if control.key == self.focus), None)

    def marked(self, control: Control) -> Control | None:
        """The part of a control that is in view."""
        return control

    def lettering(self) -> list[Lettering]:
        return self._canvas.lettering if self._canvas else []

    def phrases(self) -> list[Phrase]:
        return self._canvas.phrases if self._canvas else []

    def part(self, canvas: Canvas, key: Hashable, rise: float = 0.0) -> Canvas:
        """A sheet over the canvas, which eases in when its key is new and out when it is drawn no more."""
        if key not in self._parts:
            self._parts[key] = _Fade(self.root.attach_new_node("part", sort=1), rise)
        if key not in self._drawn_parts:
            self._drawn_parts[key] = canvas.fresh_part()
        return self._drawn_parts[key]

    def worked(self) -> None:
        """A key or a control has been used, and may have changed what `watch` doesn't see."""
        self.invalidate()

    def invalidate(self) -> None:
        self._stale = True

    def refresh(self, style: Style, fonts: Fonts) -> bool:
        if not self.visible:
            return False
        watched = self.watch()
        if not self._stale and watched == self._drawn:
            return False
        self._stale, self._drawn = False, watched
        self.drawings += 1
        if self._canvas:
            self._canvas.root.remove_node()
        self._canvas, self._drawn_parts = Canvas(style, fonts, self.focus), {}
        self.draw(self._canvas)
        self._canvas.finish().reparent_to(self.root)
        for key, part in self._drawn_parts.items():
            self._parts[key].node.node().remove_all_children()
            part.finish().reparent_to(self._parts[key].node)
        return True

    def animate(self, dt: float, style: Style) -> bool:
        changed = self._fade.step(self.visible, dt, style)
        for key, part in list(self._parts.items()):
            changed |= part.step(key in self._drawn_parts, dt, style)
            if key not in self._drawn_parts and not part.opacity:
                self._parts.pop(key).node.remove_node()
        return changed
