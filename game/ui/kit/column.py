"""Things set one under another."""

from collections.abc import Sequence

from game.ui.kit.canvas import LEFT, Canvas, Phrase
from game.ui.kit.geometry import Rect
from game.ui.kit.style import faded

_CONTROL_WIDTH = 270


class Column:
    def __init__(self, canvas: Canvas, x: float, y: float, width: float) -> None:
        self.canvas = canvas
        self.x, self.y, self.width = x, y, width

    def take(self, height: float, gap: float = 8) -> Rect:
        rect = Rect(self.x, self.y, self.width, height)
        self.y += height + gap
        return rect

    def heading(self, text: str, space_above: float = 10) -> None:
        self.y += space_above
        self.canvas.text(self.take(30, 4), text, 21, self.canvas.colors.accent, "display")

    def words(self, text: str, quiet: bool = False, size: float = 17, align: float = LEFT) -> None:
        color = self.canvas.colors.quiet if quiet else self.canvas.colors.text
        self.y += self.canvas.paragraph(self.take(0, 0), text, size, color, align=align).h + 8

    def field(self, label: str) -> Rect:
        """A labelled row. Returns the place for its control."""
        words, control = self.take(40, 6).split(self.width - min(_CONTROL_WIDTH, self.width / 2) - 12, 12)
        with self.canvas.unspoken():
            self.canvas.text(words, label, 18, self.canvas.colors.text)
        self.canvas.phrases.append(Phrase(label, words, labels=control))
        return control

    def cells(
        self, cells: Sequence[tuple[str, float, float]], header: bool = False, height: float = 32
    ) -> Rect:
        """A row of a table: each cell's text, its share of the width, and its alignment."""
        colors, row = self.canvas.colors, self.take(height, 0)
        x = row.x
        for text, share, align in cells:
            cell = Rect(x, row.y, row.w * share, row.h).inset(6, 2)
            lines = text.split("\n")
            for index, line in enumerate(lines):
                place = cell._replace(y=cell.y + index * cell.h / len(lines), h=cell.h / len(lines))
                self.canvas.text(
                    place, line, 14 if header else 17, colors.quiet if header else colors.text, align=align
                )
            x += row.w * share
        self.canvas.rule(row.x, row.bottom - 1, row.w, faded(colors.edge, 1 if header else 0.4))
        return row
