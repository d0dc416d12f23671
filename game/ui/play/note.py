"""A panel of words beside the table: a hint, a puzzle's question, a verdict. It makes itself fit."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game import ai
from game.rules import RuleSet
from game.ui.kit import widgets
from game.ui.kit.canvas import RIGHT, Canvas
from game.ui.kit.geometry import Rect
from game.ui.moves import draw_move

_PADDING = (16, 12)
_GAP = 14  # between sections
TWO_COLUMNS = 512  # the least width of a room for them
_SHRINKS = (1.0, 0.94, 0.88, 0.82, 0.76, 0.7)
_SPARE_DOWN_TO = 0.94  # a spare section goes before the words get smaller than this
_INDENT = 13
_FIGURE_WIDTH = 56


class Look(Enum):
    TITLE = auto()
    CAPTION = auto()
    SENTENCE = auto()
    POINT = auto()  # of a list
    MOVE = auto()


_SIZES = {Look.TITLE: 22, Look.CAPTION: 14, Look.SENTENCE: 16, Look.POINT: 16, Look.MOVE: 18}


class Line(NamedTuple):
    look: Look
    text: str = ""  # beside a move, its figure
    choice: ai.Choice | None = None


class Section(NamedTuple):
    lines: Sequence[Line]
    spare: bool = False  # left out where room is short


Note = tuple[Section, ...]


def draw_note(canvas: Canvas, room: Rect, rules: RuleSet, note: Note, foot: float = 0) -> Rect:
    """Returns the part of the room that it took, whose first column ends in `foot` of free height."""
    inner, needed = room.inset(*_PADDING), tuple(section for section in note if not section.spare)
    unshrunk = 1 / canvas.style.text_scale  # large text gives way first
    tries = [(note, shrink) for shrink in _SHRINKS if shrink >= _SPARE_DOWN_TO]
    tries += [(needed, shrink) for shrink in (*_SHRINKS, *(each * unshrunk for each in _SHRINKS[2:]))]
    for sections, shrink in tries:
        pen = _Pen(canvas, rules, shrink)
        columns = pen.columns(inner, sections)
        first, *others = (pen.height(own, place.w) for place, own in columns)
        height = max([first + foot, *others])
        if height <= inner.h:
            break
    frame = room._replace(h=height + 2 * _PADDING[1])
    widgets.panel(canvas, frame, 14)
    for index, (place, own) in enumerate(columns):
        if index:
            canvas.box(Rect(place.x - _GAP, place.y + 2, 1, height - 4), canvas.colors.edge)
        pen.draw(place, own)
    return frame


class _Pen:
    def __init__(self, canvas: Canvas, rules: RuleSet, shrink: float) -> None:
        self._canvas, self._rules, self._shrink = canvas, rules, shrink

    def columns(self, area: Rect, sections: Note) -> list[tuple[Rect, Note]]:
        if area.w + 2 * _PADDING[0] < TWO_COLUMNS or len(sections) == 1:
            return [(area, sections)]
        left, right = area.columns(2, 2 * _GAP)
        fold = min(
            range(1, len(sections)),
            key=lambda at: max(self.height(sections[:at], left.w), self.height(sections[at:], right.w)),
        )
        return [(left, sections[:fold]), (right, sections[fold:])]

    def height(self, sections: Note, width: float) -> float:
        lines = (line for section in sections for line in section.lines)
        return sum(self._height(line, width) for line in lines) + _GAP * (len(sections) - 1)

    def draw(self, area: Rect, sections: Note) -> None:
        y = area.y
        for index, section in enumerate(sections):
            if index:
                self._canvas.rule(area.x, y + _GAP / 2 - 1, area.w, self._canvas.colors.edge)
                y += _GAP
            for line in section.lines:
                height = self._height(line, area.w)
                self._draw(line, area._replace(y=y, h=height))
                y += height

    def _height(self, line: Line, width: float) -> float:
        size = _SIZES[line.look] * self._shrink
        if line.look in (Look.TITLE, Look.MOVE):
            return size * 1.3 * self._canvas.style.text_scale + 4
        return self._canvas.paragraph_height(line.text, width - _INDENT * (line.look is Look.POINT), size) + 3

    def _draw(self, line: Line, rect: Rect) -> None:
        canvas, colors, size = self._canvas, self._canvas.colors, _SIZES[line.look] * self._shrink
        if line.look is Look.TITLE and line.choice:
            draw_move(canvas, rect, self._rules, line.choice, size, colors.accent, "display")
        elif line.look is Look.TITLE:
            canvas.text(rect, line.text, size, colors.accent, "display")
        elif line.choice:
            words, figure = rect.split(rect.w - _FIGURE_WIDTH * bool(line.text))
            draw_move(canvas, words, self._rules, line.choice, size, colors.text, "bold")
            if line.text:
                canvas.text(figure, line.text, size * 0.9, colors.quiet, align=RIGHT)
        else:
            words = rect.split(_INDENT * (line.look is Look.POINT))[1]._replace(h=0)
            canvas.paragraph(
                words, line.text, size, colors.quiet if line.look is Look.CAPTION else colors.text
            )
            if line.look is Look.POINT:
                canvas.dot(rect.x + 3.5, rect.y + size * 0.68 * canvas.style.text_scale, 2.5, colors.accent)
