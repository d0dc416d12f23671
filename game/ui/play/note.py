"""A panel of words beside the table: a hint, a puzzle's question, a verdict. It makes itself fit."""

from collections.abc import Iterator, Sequence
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
_TWO_COLUMNS = 420  # the least width for them
_FIRST_COLUMN = 0.38
_SHRINKS = (1.0, 0.94, 0.88, 0.82, 0.76, 0.7)
_SPARE_DOWN_TO = 0.94  # a spare section goes before the words get smaller than this
_RISES_AT = 0.88  # at this size it takes the whole room, rather than get smaller
_INDENT = 13
_FIGURE_WIDTH = 56


class LineKind(Enum):
    TITLE = auto()
    CAPTION = auto()
    SENTENCE = auto()
    POINT = auto()  # of a list
    MOVE = auto()


_SIZES = {
    LineKind.TITLE: 22,
    LineKind.CAPTION: 14,
    LineKind.SENTENCE: 16,
    LineKind.POINT: 16,
    LineKind.MOVE: 18,
}


class NoteLine(NamedTuple):
    kind: LineKind
    text: str = ""  # beside a move, its figure
    choice: ai.Choice | None = None


class Section(NamedTuple):
    lines: Sequence[NoteLine]
    spare: bool = False  # left out where room is short


Note = tuple[Section, ...]
_Columns = list[tuple[Rect, Note]]


def draw_note(
    canvas: Canvas, room: Rect, rules: RuleSet, note: Note, foot: float = 0, below: float = 0
) -> Rect:
    """Returns the part of the room that it took, whose first column ends in `foot` of free height.

    It keeps under the line `below` as far as it can with words that are easy to read.
    """
    inner, needed = room.inset(*_PADDING), tuple(section for section in note if not section.spare)
    unshrunk = 1 / canvas.style.text_scale  # large text gives way first
    top = max(room.y, below)
    low = inner.h - (top - room.y)
    tries = [(note, shrink, low) for shrink in _SHRINKS if shrink >= _SPARE_DOWN_TO]
    tries += [(needed, shrink, low) for shrink in _SHRINKS if shrink > _RISES_AT]
    smaller = (*_SHRINKS, *(each * unshrunk for each in _SHRINKS[2:]))
    tries += [(needed, shrink, inner.h) for shrink in smaller if shrink <= _RISES_AT]
    for sections, shrink, most in tries:
        pen = _Pen(canvas, rules, shrink)
        ways = [(pen.tallest(columns, foot), columns) for columns in _arrangements(inner, sections)]
        height, columns = min(ways, key=lambda way: way[0])
        if height <= most:
            break
    frame = room._replace(h=height + 2 * _PADDING[1])
    frame = frame._replace(y=max(room.y, min(top, room.bottom - frame.h)))
    widgets.panel(canvas, frame, 14)
    for index, (column, own) in enumerate(columns):
        place = column.moved(0, frame.y - room.y)
        if index:
            canvas.box(Rect(place.x - _GAP, place.y + 2, 1, height - 4), canvas.colors.edge)
        pen.draw(place, own)
    return frame


def foot_of(frame: Rect, height: float) -> Rect:
    """A place in the free height that a note was drawn with."""
    inner = frame.inset(*_PADDING)
    width = inner.w * _FIRST_COLUMN if inner.w >= _TWO_COLUMNS else inner.w
    return Rect(inner.x, inner.bottom - height, width, height)


def _arrangements(area: Rect, sections: Note) -> Iterator[_Columns]:
    yield [(area, sections)]
    left, right = area.split(area.w * _FIRST_COLUMN, 2 * _GAP)
    for fold in range(1, len(sections)) if area.w >= _TWO_COLUMNS else ():
        yield [(left, sections[:fold]), (right, sections[fold:])]


class _Pen:
    def __init__(self, canvas: Canvas, rules: RuleSet, shrink: float) -> None:
        self._canvas, self._rules, self._shrink = canvas, rules, shrink

    def tallest(self, columns: _Columns, foot: float) -> float:
        first, *others = (self.height(sections, place.w) for place, sections in columns)
        return max([first + foot, *others])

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

    def _height(self, line: NoteLine, width: float) -> float:
        size = _SIZES[line.kind] * self._shrink
        if line.kind in (LineKind.TITLE, LineKind.MOVE):
            return size * 1.3 * self._canvas.style.text_scale + 4
        return (
            self._canvas.paragraph_height(line.text, width - _INDENT * (line.kind is LineKind.POINT), size)
            + 3
        )

    def _draw(self, line: NoteLine, rect: Rect) -> None:
        canvas, colors, size = self._canvas, self._canvas.colors, _SIZES[line.kind] * self._shrink
        if line.kind is LineKind.TITLE and line.choice:
            draw_move(canvas, rect, self._rules, line.choice, size, colors.accent, "display")
        elif line.kind is LineKind.TITLE:
            canvas.text(rect, line.text, size, colors.accent, "display")
        elif line.choice:
            words, figure = rect.split(rect.w - _FIGURE_WIDTH * bool(line.text))
            draw_move(canvas, words, self._rules, line.choice, size, colors.text, "bold")
            if line.text:
                canvas.text(figure, line.text, size * 0.9, colors.quiet, align=RIGHT)
        else:
            words = rect.split(_INDENT * (line.kind is LineKind.POINT))[1]._replace(h=0)
            canvas.paragraph(
                words, line.text, size, colors.quiet if line.kind is LineKind.CAPTION else colors.text
            )
            if line.kind is LineKind.POINT:
                canvas.dot(rect.x + 3.5, rect.y + size * 0.68 * canvas.style.text_scale, 2.5, colors.accent)
