"""The sitting's note. It is a layer of its own, so that it is read out whichever layer has the keys."""

from collections.abc import Callable

from game.rules import RuleSet
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Rect
from game.ui.kit.layer import Layer
from game.ui.play.note import Note, draw_note


class NoteLayer(Layer):
    takes_input = False
    rise = 0.0

    def __init__(self, rules: RuleSet, note: Callable[[], Note], room: Callable[[], Rect]) -> None:
        super().__init__()
        self.covered: list[Rect] = []
        self._rules, self._note, self._room = rules, note, room

    def watch(self) -> object:
        return self._note(), self._room()

    def draw(self, canvas: Canvas) -> None:
        note = self._note()
        self.covered = [draw_note(self.part(canvas, "note"), self._room(), self._rules, note)] if note else []
