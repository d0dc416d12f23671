"""Each moment's own words: gilt letters for all alike, a stamp for the bonus, a red ticket for time."""

import math
from collections.abc import Callable

from panda3d.core import NodePath

from game.i18n import _
from game.match.events import AllAlike, BonusEarned, GameEnded, TimeRanOut
from game.match.match import Match
from game.match.moments import Moment
from game.rules.wording import box_name
from game.ui.kit import pictures
from game.ui.kit.canvas import CENTRE, Canvas
from game.ui.kit.geometry import Rect
from game.ui.kit.layer import Layer
from game.ui.kit.style import Color, Style, faded, rgb
from game.ui.play.layout import Layout
from game.ui.play.scorecard import Scorecard
from game.ui.screens.choices import headline

_ENTRY_SECONDS = 0.5
_RED, _DEEP_RED, _SHADOW = rgb(0xC0352B), rgb(0x8E1F1A), rgb(0x3A1A05)

# How each comes in: the size that it starts from, and the angle at which it comes to rest.
_ENTRIES: dict[type, tuple[float, float]] = {
    AllAlike: (0.2, -4.0),
    BonusEarned: (2.2, -9.0),
    TimeRanOut: (1.4, 3.0),
    GameEnded: (0.7, 0.0),
}


class Banners(Layer):
    takes_input = False
    rise = 0.0

    def __init__(self, match: Match, layout: Callable[[], Layout], card: Callable[[], Scorecard]) -> None:
        super().__init__()
        self._match, self._layout, self._card = match, layout, card
        self._moment: Moment | None = None
        self._age = 0.0
        self._pivot = NodePath("pivot")

    def update(self, dt: float, style: Style) -> None:
        self._age += dt
        if self._match.moment is not self._moment:
            self._moment, self._age = self._match.moment, 0.0

    def watch(self) -> object:
        return self._moment and (self._moment, self._layout())

    def draw(self, canvas: Canvas) -> None:
        moment, view, rules = self._moment, self._layout().view, self._match.game.rules
        if moment is None:
            return
        place = view.centred(view.w - 40, min(110.0, view.h * 0.2)).moved(0, view.h * 0.03)
        part, banner = self.part(canvas, moment), canvas.fresh()
        if isinstance(moment, BonusEarned):
            place = (self._card().bonus_row or place).centred(210, 62).moved(-40, 0)
            _stamp(banner, place, _("Bonus +{points}!").format(points=moment.points))
        elif isinstance(moment, TimeRanOut):
            _ticket(banner, place.centred(min(place.w, 300), 60), _("Time is up"))
        elif isinstance(moment, GameEnded):
            _ribbon(banner, place.centred(place.w - 80, place.h * 0.75), headline(moment.game))
        else:
            box = rules.five_alike_box
            _gilt(banner, place, _("All alike!") if box is None else f"{box_name(rules.boxes[box])}!")
        canvas.lettering += banner.lettering
        canvas.phrases += banner.phrases
        middle = (place.cx * canvas.scale, 0, -place.cy * canvas.scale)
        self._pivot = part.root.attach_new_node("pivot")
        self._pivot.set_pos(middle)
        banner.finish().wrt_reparent_to(self._pivot)

    def animate(self, dt: float, style: Style) -> bool:
        if self._moment:
            start, angle = _ENTRIES[type(self._moment)]
            share = 1.0 if style.reduced_motion else min(1.0, self._age / _ENTRY_SECONDS)
            self._pivot.set_scale(1 + (start - 1) * (1 - share) ** 3 * math.cos(2.5 * math.pi * share))
            self._pivot.set_r(angle)
        return super().animate(dt, style) or bool(self._moment and self._age < 2 * _ENTRY_SECONDS)


def _lettering(canvas: Canvas, rect: Rect, text: str, size: float, color: Color) -> Rect:
    return canvas.text(rect, text, size / canvas.style.text_scale, color, "display", CENTRE)


def _gilt(canvas: Canvas, rect: Rect, text: str) -> None:
    line, light = rect.inset(50, 0), canvas.colors.accent
    for dx, dy in ((-2, -2), (2, -2), (-3, 3), (3, 3), (0, 6)):
        _lettering(canvas, line.moved(dx, dy), text, 96, _SHADOW)
    # Those are only its edge.
    canvas.lettering.clear()
    canvas.phrases.clear()
    words = _lettering(canvas, line, text, 96, light)
    canvas.glow(words.inset(-10, 0), faded(light, 0.4), 90, 30)
    for x, y, side in (
        (-0.56, 0.1, 34),
        (0.56, -0.2, 38),
        (-0.42, -0.85, 20),
        (0.3, -0.9, 22),
        (0.47, 0.85, 18),
    ):
        pictures.star(canvas, words.centred(side, side).moved(x * (words.w + 20), y * words.h), light)


def _stamp(canvas: Canvas, rect: Rect, text: str) -> None:
    canvas.box(rect, faded(canvas.colors.paper, 0.94), 9)
    canvas.outline(rect, _RED, 9, 4)
    canvas.outline(rect.inset(7), _RED, 4, 1.5)
    _lettering(canvas, rect.inset(16, 10), text, 32, _RED)


def _ticket(canvas: Canvas, rect: Rect, text: str) -> None:
    canvas.glow(rect.moved(0, 5), rgb(0, 0.5), 16, 4)
    canvas.box(rect, _RED, 4, _DEEP_RED)
    for x in (rect.x + 14, rect.right - 14):
        for step in range(-2, 3):
            canvas.dot(x, rect.cy + step * rect.h / 6, 2, canvas.colors.paper)
    _lettering(canvas, rect.inset(28, 8), text, 34, canvas.colors.paper)


def _ribbon(canvas: Canvas, rect: Rect, text: str) -> None:
    colors = canvas.colors
    band = rect.centred(_lettering(canvas, rect.inset(40, 8), text, 54, colors.ink).w + 80, rect.h)
    canvas.glow(band.moved(0, 6), rgb(0, 0.5), 24, 4)
    canvas.box(band.inset(-30, 10).moved(0, 8), _RED, 3, _DEEP_RED)
    canvas.box(band, colors.paper, 4, colors.paper_low)
    canvas.outline(band.inset(6), colors.accent_low, 2, 1.5)
