"""Each moment's own words: gilt letters for all alike, a stamp for the bonus, a red ticket for time."""

import math
from collections.abc import Callable

from panda3d.core import NodePath

from game.engine import Person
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
from game.ui.placing import Obstacles, Placement, clear_spot
from game.ui.play.layout import Layout
from game.ui.play.scorecard import Scorecard
from game.ui.screens.choices import headline

_ENTRY_SECONDS = 0.5
_READ_SECONDS = 0.8
_GILT_SIZES = {1.0: 0, 0.8: 60, 0.6: 160}  # each with the detour that would be as bad
_LEAP = 1.6  # how far the dice jump when they are all alike, in their own heights
_RED, _DEEP_RED, _SHADOW = rgb(0xC0352B), rgb(0x8E1F1A), rgb(0x3A1A05)

# How each comes in: the size that it starts from, and the angle at which it comes to rest.
_ENTRIES: dict[type, tuple[float, float]] = {
    AllAlike: (0.2, -4.0),
    BonusEarned: (1.5, -9.0),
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
        self._spot: Placement | None = None
        self._arranged_for: Layout | None = None
        self._withdrawn = False
        self._pivot = NodePath("pivot")

    @property
    def covered(self) -> list[Rect]:
        return [self._spot.rect] if self._spot else []

    def update(self, dt: float, style: Style) -> None:
        self._age += dt
        if self._match.moment is not self._moment:
            self._moment, self._age, self._spot = self._match.moment, 0.0, None
            self._withdrawn = False

    def arrange(self, obstacles: Obstacles) -> None:
        """A banner is shown once it has a place, and gives way if something comes under it."""
        moment, layout = self._moment, self._layout()
        if moment is None or self._withdrawn:
            return
        if self._spot and layout == self._arranged_for and not self._spot.spoilt(obstacles):
            return
        if self._spot and self._age > _READ_SECONDS:
            self._spot, self._withdrawn = None, True
            return
        if isinstance(moment, AllAlike) and self._spot is None:
            if self._age <= self._match.pace.line_up:  # the dice are still on their way to their row
                return
            self._age = 0.0
            leaps = [die._replace(y=die.y - _LEAP * die.h, h=(1 + _LEAP) * die.h) for die in obstacles.dice]
            obstacles = obstacles._replace(dice=leaps)
        area = layout.table if isinstance(moment, GameEnded) else layout.view
        spots = [
            (clear_spot(place, area.inset(6), obstacles), worse) for place, worse in self._wishes(moment)
        ]
        spot = min(spots, key=lambda each: each[0].drawback + each[1])[0]
        self._spot, self._arranged_for = spot, layout

    def _wishes(self, moment: Moment) -> list[tuple[Rect, float]]:
        """Where it would be on an empty table, and how much worse each choice is than the best."""
        layout = self._layout()
        view = layout.view
        if isinstance(moment, BonusEarned):  # beside the card's own row
            return [((self._card().bonus_row or layout.card).centred(226, 96), 0)]
        if isinstance(moment, TimeRanOut):
            return [(view.centred(min(view.w - 40, 310), 76).moved(0, -view.h * 0.05), 0)]
        if isinstance(moment, GameEnded):  # where the controls were, since the camera is about to move
            return [(layout.caption.centred(layout.caption.w, 72), 0)]
        # A person's dice lie at the near side, and a rival's at the far side.
        down = 0.03 if isinstance(self._match.game.players[moment.seat], Person) else 0.5
        width = min(view.w - 40, 460)
        return [
            (view.centred(width * size, 130 * size).moved(0, view.h * down), worse)
            for size, worse in _GILT_SIZES.items()
        ]

    def watch(self) -> object:
        return self._spot and (self._moment, self._spot.rect)

    def draw(self, canvas: Canvas) -> None:
        moment, rules = self._moment, self._match.game.rules
        if moment is None or self._spot is None:
            return
        # Each leaves room in its place for its tilt.
        place, part, banner = self._spot.rect, self.part(canvas, moment), canvas.fresh()
        if isinstance(moment, BonusEarned):
            _stamp(banner, place.inset(8, 17), _("Bonus +{points}!").format(points=moment.points))
        elif isinstance(moment, TimeRanOut):
            _ticket(banner, place.inset(5, 8), _("Time is up"))
        elif isinstance(moment, GameEnded):
            _ribbon(banner, place.inset(30, 2), headline(moment.game))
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
        if self._moment and self._spot:
            start, angle = _ENTRIES[type(self._moment)]
            share = 1.0 if style.reduced_motion else min(1.0, self._age / _ENTRY_SECONDS)
            self._pivot.set_scale(1 + (start - 1) * (1 - share) ** 3 * math.cos(2.5 * math.pi * share))
            self._pivot.set_r(angle)
        return super().animate(dt, style) or bool(self._moment and self._age < 2 * _ENTRY_SECONDS)


def _lettering(canvas: Canvas, rect: Rect, text: str, size: float, color: Color) -> Rect:
    return canvas.text(rect, text, size / canvas.style.text_scale, color, "display", CENTRE)


def _gilt(canvas: Canvas, rect: Rect, text: str) -> None:
    size = rect.h / 130
    line, light = rect.inset(50 * size, 0), canvas.colors.accent
    # Smaller than `text` would go, since a box may have a long name.
    letters = min(96 * size, 96 * line.w / canvas.text_width(text, 96 / canvas.style.text_scale, "display"))
    for dx, dy in ((-2, -2), (2, -2), (-3, 3), (3, 3), (0, 6)):
        _lettering(canvas, line.moved(dx, dy), text, letters, _SHADOW)
    # Those are only its edge.
    canvas.lettering.clear()
    canvas.phrases.clear()
    words = _lettering(canvas, line, text, letters, light)
    canvas.glow(words.inset(-10, 0), faded(light, 0.4), 90, 30)
    for x, y, side in (
        (-0.56, 0.1, 34),
        (0.56, -0.2, 38),
        (-0.42, -0.85, 20),
        (0.3, -0.9, 22),
        (0.47, 0.85, 18),
    ):
        star = words.centred(side * size, side * size)
        pictures.star(canvas, star.moved(x * (words.w + 20 * size), y * words.h).kept_in(rect), light)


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
    band = rect.centred(_lettering(canvas, rect.inset(40, 8), text, 46, colors.ink).w + 80, rect.h)
    canvas.glow(band.moved(0, 6), rgb(0, 0.5), 24, 4)
    canvas.box(band.inset(-30, 10).moved(0, 8), _RED, 3, _DEEP_RED)
    canvas.box(band, colors.paper, 4, colors.paper_low)
    canvas.outline(band.inset(6), colors.accent_low, 2, 1.5)
