"""Finds room for words over the picture."""

import math
from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from game.ui.kit.geometry import Rect

_Span = tuple[float, float]

_CLEARANCE = 6
# What it costs to cover the whole of one, as a distance that it is worth going instead.
_FACE, _DIE, _PANEL = 3000.0, 4000.0, 40000.0
_GRAZE = 120.0  # a cost that is not worth moving for


class Obstacles(NamedTuple):
    faces: Sequence[Rect] = ()
    dice: Sequence[Rect] = ()
    panels: Sequence[Rect] = ()  # and other words

    def with_panels(self, more: Sequence[Rect]) -> "Obstacles":
        return self._replace(panels=[*self.panels, *more])

    def cost(self, place: Rect) -> float:
        # Not by `overlap`, which is too slow for the hundreds of places tried at a crowded table.
        left, top, right, bottom, total = place.x, place.y, place.right, place.bottom, 0.0
        for weight, rects in zip((_FACE, _DIE, _PANEL), self, strict=True):
            for x, y, w, h in rects:
                if y < bottom and top < y + h and x < right and left < x + w:
                    shared = (min(right, x + w) - max(left, x)) * (min(bottom, y + h) - max(top, y))
                    total += weight * shared / max(1.0, min(w * h, place.w * place.h))
        return total


class Placement(NamedTuple):
    rect: Rect
    cost: float = 0.0  # of what it covers
    detour: float = 0.0  # from where it was wanted

    @property
    def drawback(self) -> float:
        return self.cost + self.detour

    def spoilt(self, obstacles: Obstacles) -> bool:
        """Whether something has come under it since it was chosen."""
        return obstacles.cost(self.rect) > self.cost + _GRAZE


def _stops(start: float, length: float, room: _Span, taken: Sequence[_Span]) -> set[float]:
    """Along one axis: where it is, and just before and after each thing."""
    stops = (start, *(stop for low, high in taken for stop in (low - length, high)))
    return {max(room[0], min(stop, room[1] - length)) for stop in stops}


def clear_spot(wanted: Rect, area: Rect, obstacles: Obstacles, farthest: float = math.inf) -> Placement:
    """The nearest in the area that covers nothing, or else the one that does least harm."""
    wanted = wanted.kept_in(area)
    rects = [rect.inset(-_CLEARANCE) for kind in obstacles for rect in kind if rect.overlap(area)]
    xs = _stops(wanted.x, wanted.w, (area.x, area.right), [(rect.x, rect.right) for rect in rects])
    ys = _stops(wanted.y, wanted.h, (area.y, area.bottom), [(rect.y, rect.bottom) for rect in rects])
    best = Placement(wanted, obstacles.cost(wanted))
    for detour, x, y in sorted((math.hypot(x - wanted.x, y - wanted.y), x, y) for x, y in product(xs, ys)):
        if detour >= min(best.drawback, farthest):
            break
        rect = Rect(x, y, wanted.w, wanted.h)
        if (cost := obstacles.cost(rect)) + detour < best.drawback:
            best = Placement(rect, cost, detour)
    return best
