"""A command's answer, as JSON and as a table."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from game.rules import STAR


class Report(NamedTuple):
    data: dict[str, Any]
    text: str


def dice_json(dice: Iterable[int]) -> list[int | str]:
    return ["*" if value == STAR else value for value in dice]


def points_json(points: float) -> float:
    return round(float(points), 4) + 0.0


def table(rows: Iterable[Sequence[object]], align: str) -> str:
    """`align` has a `<` or a `>` for each column."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(_padded, row, widths, align)).rstrip() for row in cells)


def width(text: str) -> int:
    """In a terminal's columns."""
    if text.isascii():
        return len(text)
    shown = (char for char in text if unicodedata.category(char) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in shown)


def _padded(text: str, columns: int, side: str) -> str:
    space = " " * (columns - width(text))
    return text + space if side == "<" else space + text
