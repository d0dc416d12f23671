"""Where the map's picture lies in a window, and each table on it."""

import tomllib
from functools import cache

from game.career.tour.route import TourTable, route, tables_in
from game.resources import resource
from game.ui.kit.geometry import Rect
from game.ui.kit.style import Style

PICTURE = "models/tour/map.jpg"
_SHAPE = 1.6
_LOWEST = 0.975  # the share of the picture, from its top, that must be in view
_CARD_HEIGHT = 150
_HALF = 0.48  # a narrow window shows the map in two halves, which part here, between two places
_LEAST_SHOWN = 0.8  # of the picture's height

Point = tuple[float, float]


@cache
def _spots() -> dict[str, dict[str, list[list[float]]]]:
    return tomllib.loads(resource("models/tour/map.toml").read_text("utf-8"))


@cache
def stops() -> dict[TourTable, Point]:
    """As shares of the picture. However many tables a place has, they spread along its stretch of road."""
    found = {}
    for place in route().places:
        road, tables = [complex(*spot) for spot in _spots()[place.room]["stops"]], tables_in(place)
        for index, table in enumerate(tables):
            along = index * (len(road) - 1) / max(1, len(tables) - 1)
            first = min(int(along), len(road) - 2)
            spot = road[first] + (road[first + 1] - road[first]) * (along - first)
            found[table] = (spot.real, spot.imag)
    return found


class MapPlan:
    def __init__(self, style: Style, chosen: TourTable) -> None:
        whole = style.bounds
        self.turn = 0  # the way to the half that is out of view, if one is
        if style.tall:
            room = whole.h - _CARD_HEIGHT - 32
            if whole.w / _HALF / _SHAPE * _LEAST_SHOWN <= room:
                self.turn = 1 if stops()[chosen][0] < _HALF else -1
            width = whole.w / _HALF if self.turn else whole.w
            height = min(room, width / _SHAPE * _LOWEST + 60)
            self.frame = Rect(0, (room - height) / 2, whole.w, height)
            top = self.frame.bottom - width / _SHAPE * _LOWEST
            self.picture = Rect(-whole.w if self.turn < 0 else 0, top, width, width / _SHAPE)
            self.card = Rect(16, self.frame.bottom + 16, whole.w - 32, _CARD_HEIGHT)
        else:
            # A wide window loses some sky, and a narrow one gets more of it.
            width = min(whole.w, whole.h * 1.84)
            self.frame = whole.centred(width, whole.h)
            height = width / _SHAPE
            self.picture = Rect(self.frame.x, whole.h - height * _LOWEST, width, height)
            self.card = Rect(self.frame.x + 14, 14, min(620.0, width - 350), _CARD_HEIGHT)
        self.buttons = Rect(self.frame.right - 284, self.frame.y + 14, 270, 42)
        left = self.frame.x + 14 if style.tall else self.card.right + 14
        self.heading = self.buttons._replace(x=left)
        if self.heading.right > self.buttons.x - 8:
            self.heading, self.buttons = self.buttons, self.buttons.moved(0, 50)
        self.radius = min(27.0, self.picture.w * 0.0225 + 3)

    @property
    def shown(self) -> Rect:
        """The frame in shares of the picture. Above the picture, its top row of sky goes on."""
        frame, picture = self.frame, self.picture
        x, y = (frame.x - picture.x) / picture.w, (frame.y - picture.y) / picture.h
        return Rect(x, y, frame.w / picture.w, frame.h / picture.h)

    def first_out_of_view(self) -> TourTable:
        hidden = [table for table, spot in stops().items() if not self.frame.contains(*self.at(spot))]
        return hidden[0 if self.turn > 0 else -1]

    def at(self, spot: Point) -> Point:
        return self.picture.x + self.picture.w * spot[0], self.picture.y + self.picture.h * spot[1]
