"""Rectangles, measured from the top left."""

from typing import NamedTuple


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, dx: float, dy: float | None = None) -> "Rect":
        dy = dx if dy is None else dy
        return Rect(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def scaled(self, factor: float) -> "Rect":
        return Rect(*(value * factor for value in self))

    def centred(self, w: float, h: float) -> "Rect":
        return Rect(self.cx - w / 2, self.cy - h / 2, w, h)

    def kept_in(self, area: "Rect") -> "Rect":
        x, y = min(self.x, area.right - self.w), min(self.y, area.bottom - self.h)
        return Rect(max(x, area.x), max(y, area.y), self.w, self.h)

    def split(self, left_width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest = Rect(self.x + left_width + gap, self.y, self.w - left_width - gap, self.h)
        return self._replace(w=left_width), rest

    def stack(self, top_height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        rest = Rect(self.x, self.y + top_height + gap, self.w, self.h - top_height - gap)
        return self._replace(h=top_height), rest

    def columns(self, count: int, gap: float = 0) -> list["Rect"]:
        width = (self.w - gap * (count - 1)) / count
        return [Rect(self.x + index * (width + gap), self.y, width, self.h) for index in range(count)]

    def overlap(self, other: "Rect") -> "Rect | None":
        x, y = max(self.x, other.x), max(self.y, other.y)
        w, h = min(self.right, other.right) - x, min(self.bottom, other.bottom) - y
        return Rect(x, y, w, h) if w > 0 and h > 0 else None
