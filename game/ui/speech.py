"""A rival's words, in a bubble at its head."""

import math
from collections.abc import Callable, Sequence

from game.i18n import _
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.geometry import Rect
from game.ui.kit.layer import Layer, approach
from game.ui.kit.style import Style, rgb
from game.ui.placing import Obstacles, Placement, clear_spot

_SIZE = 18
_WIDTHS = {218: 0, 150: 15, 330: 40}  # of the words, each with the detour that would be as bad
_PADDING = (16, 8)
_GAP = 14
_DOUBT = 90  # the detour that is worth making, to be plainly the speaker's
_SLACK = 30  # a head moves all the time, and words must stay still to be read


def face_of(head: Rect) -> Rect:
    """A head's bounds have room for it to lean."""
    return Rect(head.x + head.w * 0.08, head.y + head.h * 0.05, head.w * 0.84, head.h * 0.83)


def _mouth(head: Rect) -> complex:
    return complex(head.cx, head.y + head.h * 0.7)


def _nearest(rect: Rect, point: complex) -> complex:
    return complex(min(max(point.real, rect.x), rect.right), min(max(point.imag, rect.y), rect.bottom))


def _is_plainly_from(head: Rect, bubble: Rect, area: Rect, faces: Sequence[Rect]) -> bool:
    """Whether the speaker is in the picture, and nobody else is nearer."""
    face = face_of(head)

    def distance(each: Rect) -> float:
        middle = complex(each.cx, each.cy)
        return abs(_nearest(bubble, middle) - middle)

    return area.contains(face.cx, face.cy) and all(distance(each) >= distance(face) for each in faces)


def _spot_for(canvas: Canvas, words: str, head: Rect, area: Rect, obstacles: Obstacles) -> Placement:
    """Beside the head where there is room, or else over the chest."""
    best, area = Placement(head, math.inf), area.inset(_GAP / 2)
    for most, dislike in _WIDTHS.items():
        width = min(most, area.w - 2 * _PADDING[0], canvas.text_width(words, _SIZE, "bold") + 2)
        height = canvas.paragraph_height(words, width, _SIZE, "bold")
        bubble = Rect(0, 0, width, height).inset(-_PADDING[0], -_PADDING[1])
        level = head.y + head.h * 0.45 - bubble.h / 2
        for x, y, worse in (
            (head.right + _GAP, level, 0),
            (head.x - _GAP - bubble.w, level, 5),
            (head.cx - bubble.w / 2, face_of(head).bottom + _GAP / 2, 25),
        ):
            spot = clear_spot(bubble._replace(x=x, y=y), area, obstacles, best.drawback - worse - dislike)
            doubt = 0 if _is_plainly_from(head, spot.rect, area, obstacles.faces) else _DOUBT
            detour = math.hypot(spot.rect.x - x, spot.rect.y - y) + worse + dislike + doubt
            best = min(best, spot._replace(detour=detour), key=lambda each: each.drawback)
    return best


class Speech(Layer):
    takes_input = False
    rise = 0.0

    def __init__(self, ruler: Callable[[], Canvas]) -> None:
        super().__init__()
        self.text = self._shown = self._spoken = ""
        self.place = self._head = self._area = Rect(0, 0, 0, 0)
        self._goal, self._ruler = Placement(self.place), ruler

    @property
    def covered(self) -> list[Rect]:
        return [self.place] if self.text else []

    def show(self, speaker: str, text: str, head: Rect, area: Rect, obstacles: Obstacles) -> None:
        moved = max(abs(now - then) for now, then in zip(head, self._head, strict=True)) > _SLACK
        at_once = text != self.text or area != self._area or self._goal.spoilt(obstacles)
        if not (at_once or moved):
            return
        canvas, spoken = self._ruler(), _("{name}: “{words}”").format(name=speaker, words=text)
        shown, goal = text, _spot_for(canvas, text, head, area, obstacles)
        if not _is_plainly_from(head, goal.rect, area, obstacles.faces):
            shown, goal = spoken, _spot_for(canvas, spoken, head, area, obstacles)
        self.text, self._shown, self._spoken = text, shown, spoken
        self._goal, self._head, self._area = goal, head, area
        self.place = goal.rect if at_once else goal.rect._replace(x=self.place.x, y=self.place.y)

    def hide(self) -> None:
        self.text = ""

    def update(self, dt: float, style: Style) -> None:
        step, goal = 1.0 if style.reduced_motion else dt, self._goal.rect
        x, y = (approach(now, then, step, 10) for now, then in zip(self.place[:2], goal[:2], strict=True))
        self.place = goal._replace(x=x, y=y)

    def watch(self) -> object:
        return self.text and (self._shown, self.place, self._head)

    def draw(self, canvas: Canvas) -> None:
        if not self.text:
            return
        part, colors, bubble = self.part(canvas, self.text, rise=8), canvas.colors, self.place
        with part.unspoken():
            room = bubble.inset(_PADDING[0], _PADDING[1] - 1)
            words = part.paragraph(room, self._shown, _SIZE, colors.ink, "bold", CENTRE)
        part.describe(words, self._spoken)
        part.glow(bubble.moved(0, 4), rgb(0, 0.4), 14, 16)
        part.box(bubble, colors.paper, 18)
        # The tail leads from the nearest edge toward the mouth.
        mouth = _mouth(self._head)
        root = _nearest(bubble.inset(10), mouth)
        way = (mouth - root) / max(1.0, abs(mouth - root))
        tip = root + 25 * way
        for spread in (-7, -3.5, 0, 3.5, 7):
            start = root + spread * 1j * way
            part.line((start.real, start.imag), (tip.real, tip.imag), 4, colors.paper)
