"""What the pages of the house-rules editor share."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from game.i18n import _
from game.rules import RuleSet
from game.rules.sense import Conflict, conflicts
from game.ui.kit import widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.column import Column
from game.ui.kit.geometry import Rect
from game.ui.screens.faults import FAULT, mark_fault
from game.ui.shell import Screen, Shell

T = TypeVar("T")

POINTS = (*range(5, 55, 5), 60, 75, 100, 150, 200)


def numbers(usual: Iterable[int], current: int, zero: str = "") -> list[tuple[int, str]]:
    """A stepper's options. A file may have given a value that is none of the usual ones."""
    values = sorted({*usual, current, *([0] if zero else [])})
    return [(value, str(value) if value else zero) for value in values]


class DraftPage(Screen):
    """Shows at once what makes no sense in the draft, and marks the rows that take part."""

    width = 780.0
    fills_height = True

    def __init__(self, shell: Shell, draft: RuleSet) -> None:
        super().__init__(shell)
        self.draft = draft

    @property
    def conflict(self) -> Conflict | None:
        return next(conflicts(self.draft), None)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        # Beside the title it moves no row from under the pointer, and can't be scrolled away.
        if conflict := self.conflict:
            frame = self.frame
            notice = Rect(frame.x + frame.w * 0.4, frame.y + 14, frame.w * 0.6 - 28, 50)
            mark_fault(canvas, notice)
            words = _("This can't be saved: {reason}.").format(reason=conflict.reason)
            canvas.paragraph(notice.inset(12, 2), words, 16, FAULT, "bold")

    def mark_if_at_fault(self, canvas: Canvas, rect: Rect, file_key: str) -> None:
        keys = (key for conflict in conflicts(self.draft) for key in conflict.keys)
        if any(key == file_key or key.startswith(file_key + ".") for key in keys):
            mark_fault(canvas, rect)

    def row(self, column: Column, label: str, file_key: str) -> Rect:
        """A labelled row for what a rule file calls `file_key`. Returns the place for its control."""
        self.mark_if_at_fault(
            column.canvas, Rect(column.x - 10, column.y - 2, column.width + 20, 44), file_key
        )
        return column.field(label)

    def stepper(
        self,
        column: Column,
        label: str,
        file_key: str,
        options: Sequence[tuple[T, str]],
        value: T,
        change: Callable[[T], None],
    ) -> None:
        widgets.stepper(column.canvas, self.row(column, label, file_key), file_key, options, value, change)
