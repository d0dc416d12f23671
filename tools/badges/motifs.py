"""The things that are painted on the badges. The picture runs from x -50 to 50, and from y 0 to 100."""

import numpy as np

from tools.portraits.canvas import Canvas, Mark
from tools.portraits.shapes import Shape, blob, oval, stroke, symmetric, turned

GOLD, IVORY, INK, RED, WOOD, LEAF = "#f2bd4c", "#fff6df", "#24160f", "#d2402f", "#a86a38", "#5fb457"
_CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]


def slab(x: float, y: float, half_width: float, half_height: float, radius: float = 2) -> Shape:
    circle = oval(0, 0, radius, degrees=1)[:-1]
    return circle + np.sign(circle) * (half_width - radius, half_height - radius) + (x, y)


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.48) -> Shape:
    angles = np.arange(2 * points) * np.pi / points
    radii = radius * np.tile([1, waist], points)
    return np.stack([x + radii * np.sin(angles), y - radii * np.cos(angles)], 1)


def line(canvas: Canvas, through: str | Shape, width: float, colour: str) -> None:
    canvas.solid(stroke(through, width, 0), colour, gloss=0.4, lift=0.7)


def die(canvas: Canvas, x: float, y: float, half: float, value: int, degrees: float = 0) -> None:
    places = [*_CORNERS, (-1, 0), (1, 0)][: value // 2 * 2] + [(0, 0)] * (value % 2)
    pips = [Mark(oval(x + a * half * 0.5, y + b * half * 0.5, half * 0.19), INK, 0.15) for a, b in places]
    with canvas.moved(degrees=degrees, pivot=(x, y)):
        canvas.solid(slab(x, y, half, half, half * 0.3), IVORY, pips, gloss=0.3, roundness=0.5)


def trophy(canvas: Canvas) -> None:
    for side in (1, -1):
        with canvas.moved(side=side):
            line(canvas, "16,29 28,29 26,44 10,52", 4, GOLD)
    canvas.solid(symmetric("0,52! 4,52! 4,66 11,72! 0,72!"), GOLD, gloss=0.8)
    canvas.solid(slab(0, 76, 16, 5), WOOD)
    bowl = symmetric("0,22! 20,22! 17,44 8,56 0,58")
    canvas.solid(bowl, GOLD, [Mark(star(0, 38, 9), "#b97a1c", 0.2)], gloss=0.9)


def five_dice(canvas: Canvas) -> None:
    for turn in range(5):
        x, y = turned(np.array([[0.0, 25.0]]), 72 * turn, (0, 51))[0]
        die(canvas, x, y, 11, 5, 72 * turn)


def top_half(canvas: Canvas) -> None:
    for index in range(6):
        die(canvas, 22.0 * (index % 3 - 1), 45 + 22 * (index // 3), 9.6, index + 1)
    canvas.solid(star(0, 21, 12), GOLD, gloss=0.7)


def clean_card(canvas: Canvas) -> None:
    rows = [Mark(slab(0, 30 + 10 * row, 15, 1.2, 1), "#8fa3b5", 0.2) for row in range(5)]
    with canvas.moved(degrees=-8, pivot=(0, 50)):
        canvas.solid(slab(0, 50, 22, 30), IVORY, rows, roundness=0.25)
    canvas.solid(blob("-10,58! -3,52! 5,61! 26,34! 33,40! 5,76!"), LEAF, gloss=0.5)


def three_hundred(canvas: Canvas) -> None:
    line(canvas, "-33,45 -25,41 -19,47 -27,54", 5.5, GOLD)
    line(canvas, "-27,54 -18,60 -24,69 -34,65", 5.5, GOLD)
    for x in (-1, 23):
        line(canvas, oval(x, 55, 8, 14), 5.5, GOLD)
    for x, y, radius in ((-17, 27, 5), (0, 23, 8), (17, 27, 5)):
        canvas.solid(star(x, y, radius), IVORY, gloss=0.5)


def lightning(canvas: Canvas) -> None:
    for x, colour in ((-14, IVORY), (14, GOLD)):
        canvas.solid(
            blob("-2,18! 12,18! 4,43! 14,43! -8,84! -2,54! -13,54!") + np.array([x, 0]), colour, gloss=0.6
        )


def comeback(canvas: Canvas) -> None:
    line(canvas, "-29,40 -20,66 -2,72 13,56 19,38", 10, GOLD)
    canvas.solid(blob("2,38! 23,17! 35,45!"), GOLD, gloss=0.7)


def flame(canvas: Canvas) -> None:
    heart = Mark(blob("0,40! 14,60 12,78 0,83 -13,76 -12,60"), "#ffd35c", 2.5)
    canvas.solid(
        blob("2,12! 13,34! 21,28! 27,58 17,79 0,85 -19,78 -26,56 -17,32! -11,40! -7,24"), "#f0662c", [heart]
    )
    die(canvas, 0, 66, 11, 5, 14)


def compass(canvas: Canvas) -> None:
    line(canvas, oval(0, 50, 27), 3, IVORY)
    canvas.solid(turned(star(0, 50, 26, 4, 0.3), 45, (0, 50)), RED, gloss=0.4)
    canvas.solid(star(0, 50, 39, 4, 0.26), GOLD, gloss=0.8)
    canvas.solid(oval(0, 50, 3.5), IVORY, gloss=0.8)


def ladder(canvas: Canvas) -> None:
    for rung in range(4):
        canvas.solid(slab(0, 46 + 10.5 * rung, 11 + rung, 2.2), "#d9a066")
    for side in (1, -1):
        line(canvas, f"{10 * side},38 {13 * side},61 {16 * side},84", 4.6, "#d9a066")
    canvas.solid(star(0, 25, 15), GOLD, gloss=0.8)


def snowflake(canvas: Canvas) -> None:
    for turn in range(6):
        with canvas.moved(degrees=60 * turn, pivot=(0, 50)):
            canvas.solid(blob("-11,22! 0,29! 11,22! 12,26! 0,35! -12,26!"), "#dff3ff", lift=0.6)
            canvas.solid(slab(0, 32, 2.4, 18), "#dff3ff", gloss=0.6, lift=0.6)
    canvas.solid(star(0, 50, 11, 6, 0.62), "#ffffff", gloss=0.8)


def from_the_cup(canvas: Canvas) -> None:
    with canvas.moved(x=-13, y=-11, degrees=128, pivot=(0, 50)):
        band = Mark(slab(0, 39, 24, 1.5, 1), GOLD, 0.2)
        canvas.solid(symmetric("0,32! 18,32! 14,68! 0,68!"), WOOD, [band], gloss=0.3)
        canvas.solid(oval(0, 32, 18, 6), "#6e1a1c", roundness=-0.5, lift=0)
    for x, y, degrees in ((7, 54, 20), (25, 57, -15), (10, 74, 40)):
        die(canvas, x, y, 8, 6, degrees)


def acorn(canvas: Canvas) -> None:
    with canvas.moved(degrees=14, pivot=(0, 50)):
        line(canvas, "0,30 1,22 6,16", 4.5, "#6b4424")
        canvas.solid(symmetric("0,40! 20,42! 19,64 9,77 0,84!"), "#e09a48", gloss=0.6)
        canvas.solid(
            symmetric("0,26 17,30 25,46! 0,50"),
            "#7d4f2a",
            grain=lambda x, y: 6 * np.sin(x + y) * np.sin(x - y),
        )


def moon(canvas: Canvas) -> None:
    canvas.solid(blob("4,19! -22,30 -28,58 -4,81 27,68! 2,64 -8,42"), "#ffe9a3", gloss=0.4)
    canvas.solid(star(17, 41, 11), IVORY, gloss=0.5)


def _heart_shape() -> Shape:
    return symmetric("0,35! 12,24 28,29 28,52 0,80!")


def clover(canvas: Canvas) -> None:
    line(canvas, "0,50 3,70 11,85", 4, "#3f8f45")
    for turn in range(4):
        with canvas.moved(y=-33, degrees=45 + 90 * turn, pivot=(0, 80), scale=0.56):
            canvas.solid(_heart_shape(), LEAF, gloss=0.3)


def heart(canvas: Canvas) -> None:
    canvas.solid(_heart_shape(), RED, gloss=0.8)


def sun(canvas: Canvas) -> None:
    canvas.solid(star(0, 50, 38, 12, 0.62), "#f59a32")
    eyes = [Mark(oval(x, 46, 2, 2.8), INK, 0.15) for x in (-7, 7)]
    canvas.solid(
        oval(0, 50, 21), "#ffd65c", [*eyes, Mark(stroke("-9,55 0,61 9,55", 2.6), INK, 0.15)], gloss=0.4
    )


def crown(canvas: Canvas) -> None:
    canvas.solid(symmetric("0,27! 12,50! 28,35! 23,68! 0,68!"), GOLD, gloss=0.9)
    canvas.solid(slab(0, 69, 25, 5), GOLD, gloss=0.9)
    for x, y in ((-28, 34), (0, 26), (28, 34), (0, 56)):
        canvas.solid(oval(x, y, 4.5), IVORY if y < 50 else RED, gloss=0.9)


def toadstool(canvas: Canvas) -> None:
    canvas.solid(symmetric("0,48! 8,48! 12,76 0,82"), IVORY)
    spots = [
        Mark(oval(x, y, size), IVORY, 0.25)
        for x, y, size in ((-17, 43, 5), (-2, 31, 4.5), (3, 47, 4), (19, 41, 5))
    ]
    canvas.solid(symmetric("0,21 22,29 32,52! 0,57"), RED, spots, gloss=0.5)


def fish(canvas: Canvas) -> None:
    canvas.solid(blob("14,52! 35,35! 30,52 35,69!"), "#f07a32")
    canvas.solid(blob("-12,38! 3,25! 10,43!"), "#f07a32")
    marks = [Mark(stroke("-4,35 0,52 -4,69", 6), IVORY, 0.3), Mark(oval(-21, 48, 3), INK, 0.15)]
    canvas.solid(blob("-35,53 -12,34 21,52! -12,69"), "#ffa445", marks, gloss=0.6)
