"""A rival's words, in a bubble at its head."""

from collections.abc import Sequence

from game.i18n import _
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.geometry import Rect
from game.ui.kit.layer import Layer, approach
from game.ui.kit.style import Style, rgb

_WIDTH = 250
_HEIGHT = 96  # the most that it takes
_NARROWEST = 170
_GAP = 14
_SLACK = 30  # a head moves all the time, and words must stay still to be read


def place_for(head: Rect, area: Rect, covered: Sequence[Rect]) -> Rect:
    """Beside the head where there is room, and never over what is `covered` or outside the area."""
    y = min(max(area.y + _GAP, head.y + head.h * 0.2), area.cy - _HEIGHT)
    right = Rect(head.right + _GAP, y, min(_WIDTH, area.right - head.right - 2 * _GAP), _HEIGHT)
    width = min(_WIDTH, head.x - area.x - 2 * _GAP)
    left = Rect(head.x - _GAP - width, y, width, _HEIGHT)
    width = min(_WIDTH, area.w - 2 * _GAP)
    under = Rect(head.cx - width / 2, min(head.bottom, area.cy - _HEIGHT / 2), width, _HEIGHT)
    lowest = max((rect.bottom for rect in covered), default=area.y)
    places = [
        place._replace(x=min(max(place.x, area.x + _GAP), area.right - _GAP - place.w))
        for place in (right, left, under, under._replace(y=lowest + 4))
        if place.w >= _NARROWEST
    ]
    return next((place for place in places if not any(map(place.overlap, covered))), places[-1])


class Speech(Layer):
    takes_input = False
    rise = 0.0

    def __init__(self) -> None:
        super().__init__()
        self.text = self._speaker = ""
        self.place = self._goal = self._head = Rect(0, 0, 0, 0)

    def show(self, speaker: str, text: str, head: Rect, area: Rect, covered: Sequence[Rect]) -> None:
        self._speaker = speaker
        goal, new = place_for(head, area, covered), text != self.text
        blocked = any(map(self._goal.overlap, covered)) or self._goal.right > area.right
        if new or blocked or max(abs(goal.x - self._goal.x), abs(goal.y - self._goal.y)) > _SLACK:
            self._goal, self._head = goal, head
        if new or blocked:
            self.text, self.place = text, self._goal

    def hide(self) -> None:
        self.text = ""

    def update(self, dt: float, style: Style) -> None:
        step = 1.0 if style.reduced_motion else dt
        x, y = (
            approach(now, goal, step, 10) for now, goal in zip(self.place[:2], self._goal[:2], strict=True)
        )
        self.place = self._goal._replace(x=x, y=y)

    def watch(self) -> object:
        return self.text and (self.text, self.place)

    def draw(self, canvas: Canvas) -> None:
        if not self.text:
            return
        part, colors, place, head = (
            self.part(canvas, self.text, rise=8),
            canvas.colors,
            self.place,
            self._head,
        )
        width = min(place.w - 32, part.text_width(self.text, 18, "bold") + 2)
        side = CENTRE if place.x < head.cx < place.right else float(place.cx < head.cx)
        room = Rect(place.x + 16 + (place.w - 32 - width) * side, place.y + 8, width, place.h - 16)
        with part.unspoken():
            words = part.paragraph(room, self.text, 18, colors.ink, "bold", CENTRE)
        part.describe(words, _("{name}: “{words}”").format(name=self._speaker, words=self.text))
        bubble = words.inset(-16, -8)
        part.glow(bubble.moved(0, 4), rgb(0, 0.4), 14, 16)
        part.box(bubble, colors.paper, 18)
        # The tail leads from the nearest edge toward the mouth.
        mouth = complex(head.cx, head.y + head.h * 0.7)
        inner = bubble.inset(10)
        root = complex(
            min(max(mouth.real, inner.x), inner.right), min(max(mouth.imag, inner.y), inner.bottom)
        )
        way = (mouth - root) / max(1.0, abs(mouth - root))
        tip = root + 25 * way
        for spread in (-7, -3.5, 0, 3.5, 7):
            start = root + spread * 1j * way
            part.line((start.real, start.imag), (tip.real, tip.imag), 4, colors.paper)
