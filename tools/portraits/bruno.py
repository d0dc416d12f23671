"""Bruno, a cosy bear in a knitted jumper."""

import numpy as np

from tools.portraits.canvas import Canvas, Mark
from tools.portraits.features import SIDES, Eye, Look, brows, mouth, paw_at_chin
from tools.portraits.grains import fur, knit, ribbing
from tools.portraits.shapes import oval, stroke, symmetric

WALL = "#5f9058"
_FUR, _MUZZLE, _WOOL, _CREAM = "#a2663a", "#f0cf9f", "#c23c32", "#f8e9cc"
_EYE = Eye(11, 41.5, 4.2, 4.8, iris="#74401c", eyelid="#96603a", iris_size=0.92, pupil_size=0.68)
_LOOKS = {
    "calm": Look(0.14, 0.06),
    "thinking": Look(0.1, 0, (0.28, -0.26)),
    "sad": Look(0.36, 0.36, (0, 0.16), tearful=True),
}
_TILT = {"calm": 3, "thinking": -6, "happy": 6, "sad": -3}


def _jumper(canvas: Canvas) -> None:
    x = np.linspace(-48, 48, 241)
    yoke = 90 - x**2 / 170
    zigzag = np.stack([x, yoke + np.abs(x % 6.4 - 3.2) - 1.6], 1)
    marks = [Mark(stroke(zigzag, 1.9, 0), _CREAM, 0.15)]
    for offset in (-4.2, 4.2):
        marks.append(Mark(stroke(np.stack([x, yoke + offset], 1), 1.4, 0), "#f0b850", 0.15))
    canvas.solid(symmetric("0,62 22,67 37,77 45,98 40,120 0,124"), _WOOL, marks, grain=knit)
    collar = symmetric("0,60 20,61 24,69 20,77.5 10,81.6 0,82.6")
    canvas.solid(collar, _WOOL, grain=ribbing)


def _head(canvas: Canvas, mood: str) -> None:
    for side in SIDES:
        with canvas.moved(0, 0, 11 if mood == "sad" else 0, (0, 48), side):
            inside = Mark(oval(20, 22.4, 4.8), "#dca57c", 0.9, swell=-3)
            canvas.solid(oval(20.6, 21.4, 9), _FUR, [inside], grain=fur(14, 30, 0.6), fluff=0.6)
    marks = [Mark(oval(0, 26, 13, 7), "#b87c48", 4), Mark(oval(0, 47, 4, 9), "#c8935c", 2.2, swell=2)]
    for side in SIDES:
        marks += [
            Mark(oval(side * 11, 40.6, 6, 6.4), "#c8935c", 1.6, 0.8, swell=-1),
            Mark(oval(side * 19, 53, 5, 3.8), "#e8705a", 2, 0.7 if mood == "happy" else 0.45, swell=1.5),
        ]
    head = symmetric("0,17.5 13,20 23,29 27.4,42 30,54 25,66 13,72.6 0,74")
    canvas.solid(head, _FUR, marks, grain=fur(0, 50, 1.1), fluff=0.8, lift=1.8)
    muzzle = symmetric("0,45 7,47 12.4,54 13,62 8,68.6 0,70.6")
    canvas.solid(muzzle, _MUZZLE, grain=fur(0, 51, 0.7), fluff=0.45, lift=1, roundness=0.8, outline=0.1)
    for side in SIDES:
        if mood == "happy":
            _EYE.smiling(canvas, side)
        else:
            _EYE.open(canvas, side, _LOOKS[mood])
    brows(canvas, mood, 11.4, 33.6, 8, 2.2, "#4e2a16")
    with canvas.moved(0, 56.4, scale=1.12):
        mouth(canvas, mood)
    canvas.solid(symmetric("0,48.8 4.6,49.4 6,51.8 3.6,55.2 0,56.8"), "#38221e", gloss=0.4, lift=0.6)
    canvas.flat(oval(-1.6, 50.5, 2.3, 0.75, -6), "#fff0dc", 0.65, blur=0.3)


def paint(canvas: Canvas, mood: str) -> None:
    _jumper(canvas)
    with canvas.moved(0, 2 if mood == "sad" else 0, _TILT[mood], (0, 68)):
        _head(canvas, mood)
    if mood == "thinking":
        with canvas.moved(11, 73, -22, scale=1.25):
            paw_at_chin(canvas, _FUR, _WOOL, ribbing)
