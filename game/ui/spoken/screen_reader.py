"""Says what is new on the screen: a page as it opens, the control in focus, and words that appear."""

from collections.abc import Hashable

from game.ui.kit.interface import Interface
from game.ui.kit.layer import Layer
from game.ui.spoken.reading import Reading, reading_of


class ScreenReader:
    def __init__(self, interface: Interface) -> None:
        self._interface = interface
        self._read: dict[Layer, tuple[int, Reading]] = {}  # each layer's last drawing, by its number
        self._focused: tuple[Layer | None, Hashable, str] = (None, None, "")

    def forget(self) -> None:
        """All that is there becomes news."""
        self._read, self._focused = {}, (None, None, "")

    def news(self) -> list[str]:
        top, said = self._interface.top, []
        # A page comes before what lies over or under it.
        layers = sorted(
            (each for each in self._interface.layers if each.visible), key=lambda each: each is not top
        )
        before, self._read = self._read, {}
        for layer in layers:
            drawing, old = before.get(layer, (-1, Reading((), {})))
            new = old if drawing == layer.drawings else reading_of(layer)
            self._read[layer] = (layer.drawings, new)
            if layer is top or not layer.takes_input:
                said += [line for line in new.lines if line not in old.lines]
        control = top.focused() if top else None
        words = (control.label or self._read[top][1].controls.get(control.key, "")) if top and control else ""
        opened, focused = top is not self._focused[0], (top, control and control.key, words)
        if focused != self._focused and words:
            said.insert(len(said) if opened else 0, words)
        self._focused = focused
        return said
