"""Otto, a scholarly owl in spectacles, tweed and a bow tie."""

from tools.portraits.canvas import Canvas, Mark
from tools.portraits.features import INK, SIDES, Eye, Look
from tools.portraits.grains import fur, tweed
from tools.portraits.shapes import blob, oval, stroke, symmetric

WALL = "#41609f"
_PLUMAGE, _DARK, _CREAM, _BRASS = "#8f7562", "#5c4436", "#f8ecd6", "#e2ae48"
_EYE = Eye(12.6, 45, 7, 7, iris="#f59e1c", eyelid="#bfa384", iris_size=0.8, pupil_size=0.64)
_LOOKS = {
    "calm": Look(0.27),
    "thinking": Look(0.16, 0, (0.22, -0.2)),
    "sad": Look(0.42, 0.3, (0, 0.18), tearful=True),
}
_TILT = {"calm": 0, "thinking": 11, "happy": -5, "sad": -3}
_BROW_DEGREES = {"calm": (4, 4), "thinking": (10, -7), "happy": (-4, -4), "sad": (27, 27)}
_FEATHER = symmetric("0,-3 2.6,-2 2.8,1.4 0,4.8!")


def _body(canvas: Canvas) -> None:
    canvas.solid(symmetric("0,60 20,64 30,80 30,110 0,112"), _CREAM)
    for row in range(5, -1, -1):
        for column in range(-3, 4):
            with canvas.moved(5.2 * column + 2.6 * (row % 2), 76 + 4.2 * row):
                canvas.solid(_FEATHER, _CREAM, lift=0.4, roundness=0.35, outline=0.25)
                canvas.flat(stroke("0,1 0,3.6", 0.8), _PLUMAGE, 0.8)
    for side in SIDES:
        with canvas.moved(side=side):
            canvas.solid(blob("18,64! 32,72 41,90 40,114! 3,114! 11,88"), "#67704a", grain=tweed)
            lapel = blob("18,65! 26,72! 25,81! 21,82! 23.4,86! 5,108! 11,86")
            canvas.solid(lapel, "#7a8456", grain=tweed, lift=0.8, roundness=0.5)
    for side in SIDES:
        with canvas.moved(0, 78.5, side=side):
            wing = blob("0,-1.4! 6,-4.4 11,-5 11.8,0 11,5 6,4.4 0,1.4!")
            dots = [
                Mark(oval(x, y, 0.7), _CREAM, 0.1)
                for x, y in ((5.6, -2), (9.4, -2.8), (8.4, 0.6), (5, 2), (9.6, 3.4))
            ]
            canvas.solid(wing, "#b42f3a", dots, gloss=0.15, lift=0.7)
    canvas.solid(oval(0, 78.5, 2.4, 2.9), "#b42f3a", gloss=0.15, lift=0.5)


def _brow(canvas: Canvas, side: int, degrees: float) -> None:
    """Three long feathers, which sweep out into an ear tuft."""
    with canvas.moved(9, 32, degrees, side=side, pivot=(0, 0)):
        for outline, colour in (
            ("-3,0! 5,-7 13,-11.6 18,-18.6! 18,-9 10,-2", _DARK),
            ("-4,1! 6,-4.4 16,-7.4 23.6,-13! 20,-4 9,0.4", _PLUMAGE),
            ("-7.4,4! -2,-1.6 8,-3.4 16,-3.4 23,-6.4! 18,0.4 9,1.2 0,1.6", _CREAM),
        ):
            canvas.solid(blob(outline), colour, grain=fur(-14, 5), fluff=0.25, lift=0.7, roundness=0.8)


def _beak(canvas: Canvas, mood: str) -> None:
    if mood == "happy":
        canvas.solid(symmetric("0,54 5.4,54.6! 4,62 0,66.4"), "#d98a2c", lift=0.6)
        hollow = symmetric("0,54 4.6,55.2! 3,61.6 0,64.6")
        canvas.flat(hollow, "#561a1e")
        canvas.flat(oval(0, 64, 2.6, 2.4), "#ee7d80", blur=0.2, within=hollow)
    tip = 59.6 if mood == "happy" else 63
    canvas.solid(
        symmetric(f"0,48.6 3,50.4 4.2,54.4 2.4,{tip - 3.4} 0,{tip}!"), "#f2a93a", gloss=0.5, lift=0.8
    )


def _spectacles(canvas: Canvas) -> None:
    canvas.solid(stroke("-3,44 0,42.4 3,44", 1.2, 0), _BRASS, gloss=0.7, lift=0.5)
    for side in SIDES:
        x = side * 12.8
        canvas.solid(stroke(f"{side * 22.6},43.4 {side * 29.4},41.4", 1.1, 0), _BRASS, gloss=0.7, lift=0.5)
        lens = oval(x, 45.4, 10.2)
        canvas.flat(stroke(f"{x - 10},47 {x + 2},34", 4, 0), "#ffffff", 0.16, 0.4, lens)
        canvas.flat(stroke(lens, 2.5, 0), INK, 0.9)
        canvas.solid(stroke(lens, 1.3, 0), _BRASS, gloss=0.8, lift=0.7, outline=0.1)


def _head(canvas: Canvas, mood: str) -> None:
    head = symmetric("0,18 15,20 26,28.6 31,43 30,58 21,69.6 9,73.6 0,74.4")
    speckles = [
        Mark(oval(x, y, 0.7, 1.3, 2 * x), _CREAM, 0.2, 0.7)
        for x, y in (
            (0, 22),
            (-5, 23.4),
            (5, 23.4),
            (-2.4, 26.6),
            (2.4, 26.6),
            (0, 30.6),
            (-10, 23),
            (10, 23),
        )
    ]
    canvas.solid(head, _PLUMAGE, speckles, grain=fur(0, 48), fluff=0.8, lift=1.8)
    disc = symmetric("0,37! 7,31.4 17,30.6 25.4,37.6 27.4,49 23,60.6 12,66.4 0,69.6!")
    canvas.flat(stroke(disc, 2.6, 0), _DARK, 0.9, blur=0.4)
    marks = [Mark(oval(side * 12.6, 45, 9.4), "#cfa574", 1.6, swell=-2) for side in SIDES]
    if mood == "happy":
        marks += [Mark(oval(side * 17, 58.4, 4.4, 2.6), "#ff8f80", 1.5, 0.6) for side in SIDES]
    canvas.solid(disc, _CREAM, marks, grain=fur(0, 48, 1.2), fluff=0.6, lift=0, roundness=0.55, outline=0.2)
    for side in SIDES:
        if mood == "happy":
            with canvas.moved(side * 2.5, 1, pivot=(0, 45), scale=0.8):
                _EYE.smiling(canvas, side)
        else:
            _EYE.open(
                canvas,
                side,
                Look(0.46, 0, (0.22, -0.05)) if (mood, side) == ("thinking", -1) else _LOOKS[mood],
            )
    _beak(canvas, mood)
    for side, degrees in zip(SIDES, _BROW_DEGREES[mood], strict=True):
        with canvas.moved(0, -1.6 if mood in ("happy", "sad") else 0):
            _brow(canvas, side, degrees)
    with canvas.moved(0, 2 if mood == "sad" else 0):
        _spectacles(canvas)


def _wing_at_chin(canvas: Canvas) -> None:
    for degrees, colour in ((66, _DARK), (50, _PLUMAGE), (34, "#a88e76"), (18, "#bfa384")):
        with canvas.moved(-21, 88, degrees, scale=1.1 - abs(degrees - 34) / 130):
            feather = symmetric("0,-22 2.8,-18 3.8,-9 3,2 0,4")
            tip = Mark(oval(0, -22, 5), _CREAM, 0.6)
            canvas.solid(feather, colour, [tip], grain=fur(0, 20), fluff=0.3, lift=0.7)
    with canvas.moved(-21, 88, 40):
        canvas.solid(blob("-7,-3! 0,-4.4 7,-3! 8,20! -8,20!"), "#7a8456", grain=tweed, outline=0.7)


def paint(canvas: Canvas, mood: str) -> None:
    _body(canvas)
    with canvas.moved(0, 1.5 if mood == "sad" else 0, _TILT[mood], (0, 58)):
        _head(canvas, mood)
    if mood == "thinking":
        _wing_at_chin(canvas)
