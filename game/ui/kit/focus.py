"""Where the arrows lead, and the marks that show the focus and the pointer."""

from collections.abc import Hashable, Sequence

from panda3d.core import NodePath

from game.ui.kit.actions import STEPS, VERTICAL, Action
from game.ui.kit.canvas import Canvas, Control
from game.ui.kit.fonts import Fonts
from game.ui.kit.geometry import Rect
from game.ui.kit.layer import approach
from game.ui.kit.style import Style, faded, rgb


def neighbour(controls: Sequence[Control], current: Control | None, action: Action) -> Control | None:
    """Up and Down go by rows, the other keys one control at a time. All wrap round."""
    order = [control for control in controls if control.focusable]
    step = STEPS[action]
    if current not in order:
        return order[min(0, step)] if order else None
    assert current is not None
    if action not in VERTICAL:
        return order[(order.index(current) + step) % len(order)]
    rows = _rows(order)
    row = next(index for index, members in enumerate(rows) if current in members)
    return min(rows[(row + step) % len(rows)], key=lambda control: abs(control.rect.x - current.rect.x))


def after_typing(controls: Sequence[Control], field: Control) -> Control:
    """The next field, or else the page's last button. Never one beside the field, such as its Remove."""
    later = controls[controls.index(field) + 1 :]
    return next((control for control in later if control.typed), controls[-1])


def _rows(order: list[Control]) -> list[list[Control]]:
    rows: list[list[Control]] = []
    for control in order:
        last = rows[-1][-1] if rows else None
        # Left and Right can't leave a control that they adjust, so it is a row by itself.
        if last and abs(last.rect.cy - control.rect.cy) < 4 and not (last.adjust or control.adjust):
            rows[-1].append(control)
        else:
            rows.append([control])
    return rows


class Marks:
    def __init__(self, parent: NodePath) -> None:
        self._root = parent.attach_new_node("marks", sort=1000)
        self._ring: Rect | None = None
        self._hover_key: Hashable = None
        self._hover_strength = 0.0
        self._drawn: object = None

    def update(
        self,
        dt: float,
        style: Style,
        fonts: Fonts,
        focus: Control | None,
        hover: Control | None,
        pressed: bool,
    ) -> bool:
        dt = 1.0 if style.reduced_motion else dt
        if focus and self._ring:
            self._ring = Rect(*(approach(a, b, dt, 32) for a, b in zip(self._ring, focus.rect, strict=True)))
        else:
            self._ring = focus.rect if focus else None
        key = hover.key if hover else None
        strength = self._hover_strength if key == self._hover_key else 0.45
        self._hover_key, self._hover_strength = key, approach(strength, 1.0, dt, 30, 0.1)

        look = (style, self._ring, hover and (hover.rect, self._hover_strength, pressed))
        if look == self._drawn:
            return False
        self._drawn = look
        canvas = Canvas(style, fonts)
        if hover:
            light = faded(canvas.colors.accent, 0.3) if hover.on_paper else rgb(0xFFF3CF, 0.14)
            canvas.box(
                hover.rect, rgb(0, 0.16) if pressed else faded(light, self._hover_strength), hover.radius
            )
        if focus and self._ring:
            color = canvas.colors.accent_ink if focus.on_paper and not focus.typed else canvas.colors.text
            gap = 2 if focus.on_paper and not focus.typed else 4
            canvas.outline(self._ring.inset(-gap), color, focus.radius + gap, 2.5)
        self._root.node().remove_all_children()
        canvas.finish().reparent_to(self._root)
        return True
