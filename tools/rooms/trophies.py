"""The Tour's trophies. Each stands on the origin and is about seven units tall."""

import numpy as np

from tools.rooms import props
from tools.rooms.shapes import Paint, Shape, arc, ball, box, drum, group, hoop, lathe, tube

GOLD = Paint("metal", "ffc040")
SILVER = Paint("metal", "f0f0f8")
_TOP = 1.5


def _plinth(code: str) -> Shape:
    stone = Paint("gloss", code)
    steps = box(4.2, 3, 0.45, stone) + box(3.6, 2.4, _TOP, stone)
    return steps + box(2, 0.2, 0.6, GOLD, 0.06).at(0, -1.2, 0.65)


def dala_horse() -> Shape:
    horse = props.dala_horse(GOLD, Paint("gloss", "d84428"), Paint("gloss", "f8f4e8"))
    return _plinth("4870b8") + horse.scaled(1.02).at(0.1, 0, _TOP)


def honey_cup() -> Shape:
    stem = lathe([(1.1, 0), (1, 0.2), (0.3, 0.5), (0.45, 0.8), (0.3, 1.1), (0.9, 1.5)], GOLD)
    handle = tube([(1.5, 0, 3.7), (2.6, 0, 3.8), (2.6, 0, 2.6), (1.2, 0, 1.8)], 0.18, GOLD, smooth=9)
    wing = ball(0.4, Paint("gloss", "f8f4e8"), 8).scaled(0.7, 0.3, 1.2).at(z=0.7).turned(y=24)
    stripes = group(hoop(0.4, 0.09, Paint("gloss", "38241c"), 10).at(z=z) for z in (-0.2, 0.2))
    bee = (ball(0.46, GOLD).scaled(1, 1, 1.4) + stripes).turned(y=90) + wing.mirrored()
    hive = props.hive(GOLD).scaled(1.5).at(z=1.3) + lathe([(1.1, 4), (0.7, 4.5), (0, 4.7)], GOLD)
    return _plinth("2c6044") + (stem + handle.mirrored() + hive + bee.at(z=5.1)).at(z=_TOP)


def crescent() -> Shape:
    path = np.insert(arc(2, 65, 345, 19), 1, 0, axis=1)
    moon = tube(path, 0.02 + 0.8 * np.sin(np.linspace(0, np.pi, 19)), SILVER, 10)
    star = props.star(1.3, GOLD).turned(y=12).at(0.6, 0, 0.3) + tube([(0, 0, -2), (0.6, 0, 0)], 0.07, GOLD)
    return _plinth("843464") + drum(0.6, 0.7, GOLD).at(z=_TOP) + (moon + star).at(z=_TOP + 3.1)


def north_star() -> Shape:
    stem = lathe([(1.1, 0), (0.9, 0.25), (0.25, 0.6), (0.2, 1.4)], GOLD)
    rings = hoop(2.4, 0.15, GOLD, 28).turned(x=90) + hoop(2.6, 0.11, SILVER, 28).turned(x=14, y=-22)
    gems = group(ball(0.26, Paint("gloss", "48e0b0"), 8).at(z=2.4).turned(y=turn) for turn in (-50, 0, 50))
    return _plinth("403078") + (stem + (rings + gems + props.star(2.1, GOLD)).at(z=3.6)).at(z=_TOP)
