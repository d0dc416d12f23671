"""Pippa, an eager young rabbit in dungarees."""

from tools.portraits.canvas import Canvas, Mark
from tools.portraits.features import SIDES, Eye, Look, brows, mouth, paw_at_chin, tear
from tools.portraits.grains import fur, nap
from tools.portraits.shapes import blob, oval, stroke, symmetric

WALL = "#3f98a0"
_FUR, _CREAM, _PINK, _SHIRT = "#dcb58c", "#fff6e8", "#f29a9c", "#f7c645"
_EYE = Eye(10.2, 55, 4.9, 5.9, iris="#8a4a22", eyelid="#cfa37c", iris_size=0.88, lashes=2.0)
_LOOKS = {
    "calm": Look(gaze=(0, -0.02)),
    "thinking": Look(gaze=(0.24, -0.24)),
    "sad": Look(0.3, 0.3, (0, 0.1), tearful=True),
}
_TILT = {"calm": -4, "thinking": 7, "happy": -7, "sad": 3}


def _body(canvas: Canvas) -> None:
    canvas.solid(symmetric("0,73 12,76 22,84 28,100 24,116 0,118"), _SHIRT, grain=nap)
    canvas.solid(symmetric("0,90 13,89.5! 15,110! 0,110"), "#4677b4", grain=nap, lift=0.6, roundness=0.4)
    for side in SIDES:
        with canvas.moved(side=side):
            canvas.solid(
                blob("12,76! 17,79! 13.5,93! 8.5,92!"), "#4677b4", grain=nap, lift=0.5, roundness=0.5
            )
            canvas.solid(oval(10.8, 91.6, 1.7), "#f0c060", gloss=0.8, lift=0.4)
            canvas.solid(blob("0,79! 12,74! 13,81 8,86 2.5,84.5"), "#fffaf0", lift=0.6, roundness=0.6)


def _ear(canvas: Canvas, side: int, degrees: float, folded: bool) -> None:
    grain = fur(0, 14)
    with canvas.moved(8.5, 40, degrees, side=side):
        if folded:
            inside = Mark(blob("0,-1 -2.8,-10 -2.5,-22 3,-22 3,-10"), _PINK, 0.9, swell=-2)
            ear = blob("0,5 -4,0 -6.2,-12 -5,-23 0,-27 5.6,-23 6.4,-12 4,0")
            canvas.solid(ear, _FUR, [inside], grain=grain, fluff=0.35)
            tip = blob("-3.6,-24.6 2,-28 10,-25.5 16,-18 17.5,-11.5 11,-12.6 4,-18.5")
            canvas.solid(tip, _FUR, [Mark(oval(17, -12, 4), "#a87c58", 2)], grain=fur(-14, -34), fluff=0.35)
        else:
            inside = Mark(blob("0,-1 -3,-12 -2.6,-22 0,-29! 2.8,-22 3.2,-12"), _PINK, 0.9, swell=-2)
            tip_mark = Mark(oval(0, -35, 5, 4), "#a87c58", 2)
            ear = blob("0,5 -4,0 -6.4,-13 -5,-26 0,-33.5 5,-26 6.6,-13 4,0")
            canvas.solid(ear, _FUR, [tip_mark, inside], grain=grain, fluff=0.35)


def _daisy(canvas: Canvas) -> None:
    for petal in range(9):
        with canvas.moved(-14, 39, 40 * petal):
            canvas.solid(oval(0, -3.3, 1.25, 2.5), "#ffffff", lift=0.3, roundness=0.5, outline=0.3)
    canvas.solid(oval(-14, 39, 1.8), "#ffbe2e", lift=0.3)


def _head(canvas: Canvas, mood: str) -> None:
    head = symmetric("0,34.5 11,37 18.6,46 21.6,56 24.6,65 20,74.5 10,79 0,80")
    marks = [
        Mark(symmetric("0,41 2,50 4.4,60 13,64 21,68 18,78 0,84"), _CREAM, 1.3),
        Mark(oval(0, 68, 8, 5.5), _CREAM, 1, swell=2.6),
    ]
    for side in SIDES:
        marks += [
            Mark(oval(side * 10.2, 54.4, 6.6, 7.8), _CREAM, 0.9, 0.75, swell=-0.6),
            Mark(oval(side * 16, 65.5, 4.6, 3.2), "#ff8f88", 1.6, 0.75 if mood == "happy" else 0.5, swell=1),
        ]
    tuft = blob("-5,38! -4.5,33 -2,30! -1,33! 1,30.6 4,29.6! 3,33! 6.4,32.4! 5,38!")
    canvas.solid(tuft, _FUR, lift=0.4, roundness=0.6)
    canvas.solid(head, _FUR, marks, grain=fur(0, 64), fluff=0.5, lift=1.8)
    for side in SIDES:
        if mood == "happy":
            _EYE.smiling(canvas, side)
        else:
            _EYE.open(canvas, side, _LOOKS[mood])
        with canvas.moved(side=side):
            for whisker in ("10,67 20,65.6 30,66.4", "10,68.8 20,69.2 29,72"):
                canvas.flat(stroke(whisker, 0.32), "#fffdf6", 0.9)
    brows(canvas, mood, 10.4, 45.6, 6, 1.15, "#7c5236")
    with canvas.moved(0, 66, scale=0.9):
        mouth(canvas, mood, teeth=True)
    canvas.solid(symmetric("0,62 2.6,62.3 3,63.6 1.4,65.4 0,66.2"), "#ee7f8c", gloss=0.5, lift=0.4)
    if mood == "sad":
        tear(canvas, 13.6, 60.6)


def paint(canvas: Canvas, mood: str) -> None:
    _body(canvas)
    with canvas.moved(0, 1.5 if mood == "sad" else 0, _TILT[mood], (0, 76)):
        left, right = {"calm": (10, 14), "thinking": (17, 6), "happy": (7, 21), "sad": (48, 42)}[mood]
        _ear(canvas, -1, left, folded=mood == "sad")
        _ear(canvas, 1, right, folded=mood != "happy")
        _head(canvas, mood)
        _daisy(canvas)
    if mood == "thinking":
        with canvas.moved(-8, 81, 20, scale=0.85):
            paw_at_chin(canvas, _CREAM, _SHIRT)
