"""Vera, a sly and elegant fox in pearls."""

import numpy as np

from tools.portraits.canvas import Canvas, Mark
from tools.portraits.features import INK, SIDES, Eye, Look, brows, mouth, paw_at_chin
from tools.portraits.grains import fur, nap
from tools.portraits.shapes import blob, oval, stroke, symmetric

WALL = "#7c4078"
_FUR, _CREAM, _SOCKS, _VELVET = "#e8742a", "#fff4e4", "#43251f", "#17695c"
_EYE = Eye(
    11,
    46.6,
    5.3,
    4.3,
    iris="#5da84e",
    eyelid="#9c5a6c",
    iris_size=0.68,
    pupil_size=0.55,
    slant=13,
    lashes=3.4,
)
_LOOKS = {
    "calm": Look(0.38, -0.04, (-0.08, 0.1)),
    "thinking": Look(0.3, -0.06, (0.34, -0.12)),
    "happy": Look(0.24, -0.04),
    "sad": Look(0.46, 0.5, (-0.1, 0.24), tearful=True),
}
_TILT = {"calm": -5, "thinking": 5, "happy": -8, "sad": 4}
_EAR_DEGREES = {"calm": (0, 0), "thinking": (13, -4), "happy": (-3, -3), "sad": (32, 32)}


def _pearl(canvas: Canvas, x: float, y: float, radius: float) -> None:
    canvas.solid(oval(x, y, radius), "#f6eef4", gloss=0.9, lift=0.45, roundness=1.4, outline=0.5)
    canvas.flat(oval(x - 0.3 * radius, y - 0.35 * radius, 0.28 * radius), "#ffffff", blur=0.08)


def _body(canvas: Canvas) -> None:
    tail = blob("20,100 22,82 27,71 34,65 38,55! 46,65 48,80 42,96")
    canvas.solid(tail, _FUR, [Mark(oval(40, 58, 10, 11), _CREAM, 1.2)], grain=fur(26, 105, 1.5), fluff=0.8)
    bib = Mark(symmetric("0,58 7,62 6.6,72 3,80 0,83!"), _CREAM, 0.9)
    neck = symmetric("0,56 11,60 11.6,72 17,80 29,87 32,110 0,114")
    canvas.solid(neck, _FUR, [bib], grain=fur(0, 52), fluff=0.45)
    gown = symmetric("0,79 7,78 13,75.6! 20,80.6 30,86 36,100 34,118 0,120")
    canvas.solid(gown, _VELVET, grain=nap, gloss=0.08, lift=0.6)
    for width, sag, count in ((15.4, 17, 15), (12.2, 10, 11)):
        for angle in sorted(np.linspace(-1.35, 1.35, count), key=abs, reverse=True):
            _pearl(canvas, width * np.sin(angle), 74 + sag * np.cos(angle), 1.45 + 0.3 * np.cos(angle))


def _ear(canvas: Canvas, side: int, degrees: float) -> None:
    with canvas.moved(0, 0, degrees, (12, 36), side):
        marks = [
            Mark(oval(25, 9, 9, 9), _SOCKS, 1.6),
            Mark(blob("10.6,32! 15.6,21.4 22,15! 23,25 20.6,36!"), _CREAM, 0.7, swell=-2),
            Mark(blob("14.6,32! 20.6,20.6! 19.6,34!"), "#b8645a", 0.9, swell=-1),
        ]
        ear = blob("4.6,32! 11.6,18.6 24.4,8.6! 27.2,23 22.6,41!")
        canvas.solid(ear, _FUR, marks, grain=fur(10, 42), fluff=0.4)


def _lips(canvas: Canvas, mood: str) -> None:
    if mood == "calm":  # a smile on one side only
        canvas.flat(stroke("0,61 0,64.4", 0.55, 0), INK)
        canvas.flat(stroke("-4.6,64.2 -2,64.9 0,64.4 3,64.7 6.4,63 8.2,60.4", 0.9, 0.35), INK)
        canvas.flat(stroke("7.2,59.8 8.4,60.2 9.1,61.2", 0.5), INK)
    else:
        with canvas.moved(0, 62, scale=0.82):
            mouth(canvas, mood)


def _head(canvas: Canvas, mood: str) -> None:
    head = symmetric(
        "0,26 11,28 19.6,35.6 24,45 31.6,52.4! 27.4,53.8! 30,58.4! 24,58.8! 24.6,62.6! 16,64.6 8,69.6 0,72.4"
    )
    mask = symmetric("0,59 3.4,58 6.4,53.4 13,52.6 21,50 27,46! 38,52! 30,70! 0,80")
    marks = [
        Mark(oval(0, 33, 9, 6), "#f7953e", 3),
        Mark(mask, _CREAM, 0.55),
        Mark(oval(0, 62, 6.4, 6.4), _CREAM, 1, 0, swell=3),
        Mark(oval(0, 52, 2.6, 8), "#f7953e", 1.4, swell=2.6),
    ]
    for side in SIDES:
        marks += [
            Mark(oval(side * 11, 45, 7, 5, -13 * side), "#c4501e", 1.6, 0.7, swell=-1),
            Mark(oval(side * 16.4, 56.4, 4, 2.2, -15 * side), "#ff8f88", 1.5, 0.45),
        ]
    canvas.solid(head, _FUR, marks, grain=fur(0, 58, 1.1), fluff=0.4, lift=1.8)
    for side in SIDES:
        if (mood, side) == ("happy", 1):
            _EYE.smiling(canvas, side)
        else:
            _EYE.open(canvas, side, _LOOKS[mood])
    with canvas.moved(0, 0, -4 if mood == "calm" else 0, (-11, 39)):
        brows(canvas, mood, 11.4, 38.6, 8, 1.15, _SOCKS)
    _lips(canvas, mood)
    canvas.solid(symmetric("0,57.4 2.9,57.8 3.5,59.2 1.8,61.4 0,62.2"), "#301c1e", gloss=0.4, lift=0.45)
    canvas.flat(oval(-0.9, 58.5, 1.3, 0.45, -6), "#fff0dc", 0.7, blur=0.2)


def paint(canvas: Canvas, mood: str) -> None:
    _body(canvas)
    with canvas.moved(0, 1.5 if mood == "sad" else 0, _TILT[mood], (0, 66)):
        for side, degrees in zip(SIDES, _EAR_DEGREES[mood], strict=True):
            _ear(canvas, side, degrees)
        _head(canvas, mood)
    if mood == "thinking":
        with canvas.moved(-8.5, 72, 30, scale=0.78):
            paw_at_chin(canvas, "#7a4430", _VELVET)
