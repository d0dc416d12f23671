"""What the four faces have in common: eyes, brows, mouths and paws."""

from dataclasses import dataclass

import numpy as np

from tools.portraits.canvas import Canvas, Grain
from tools.portraits.grains import fur, nap
from tools.portraits.shapes import Shape, blob, oval, stroke, symmetric

INK = "#2b1410"
SIDES = (-1, 1)


@dataclass(frozen=True)
class Look:
    """How the eyes are held."""

    lid: float = 0.0  # how far the upper lid is down, 0 to 1
    droop: float = 0.0  # how far its outer end is below its inner
    gaze: tuple[float, float] = (0.0, 0.0)
    tearful: bool = False


@dataclass(frozen=True)
class Eye:
    """The eye on the right of the picture; the other is its mirror image."""

    x: float
    y: float
    half_width: float
    half_height: float
    iris: str
    eyelid: str
    white: str = "#fff8ec"
    iris_size: float = 0.82
    pupil_size: float = 0.62
    slant: float = 0.0
    lashes: float = 0.0

    def open(self, canvas: Canvas, side: int, look: Look) -> None:
        width, height = self.half_width, self.half_height
        across = -np.cos(np.linspace(0, np.pi, 40))
        rim = np.sqrt(1 - across**2)
        lid = np.clip(-1.25 + 2 * look.lid + look.droop * across + 0.28 * across**2, -rim, rim)
        top = np.stack([across * width, lid * height], 1)
        opening = np.vstack([top, np.stack([across * width, rim * height], 1)[::-1]])
        x, y = side * look.gaze[0] * width, look.gaze[1] * height
        radius = self.iris_size * width
        tall = radius * (height / width) ** 0.7

        with canvas.moved(self.x, self.y, -self.slant, side=side):
            canvas.flat(oval(0, -0.3, width + 0.7, height + 0.8), INK, 0.25, blur=0.7)
            canvas.solid(oval(0, 0, width + 0.1, height + 0.1), self.eyelid, lift=0, roundness=0.6)
            canvas.flat(opening, self.white)
            for shape, colour, opacity, blur in (
                (oval(x, y, radius, tall), INK, 1, 0),
                (oval(x, y, radius * 0.9, tall * 0.9), self.iris, 1, 0.1),
                (oval(x, y + 0.5 * tall, radius * 0.55, tall * 0.28), "#ffe2a0", 0.55, 0.4),
                (oval(x, y - 0.05 * tall, radius * self.pupil_size, tall * self.pupil_size), "#140a0c", 1, 0),
                (stroke(top + np.array([0, 0.5]), 0.55 * height), INK, 0.45, 0.5),
            ):
                canvas.flat(shape, colour, opacity, blur, opening)
            glint = max(y - 0.42 * tall, lid[20] * height + 0.42 * radius)
            canvas.flat(oval(x - side * 0.36 * radius, glint, 0.27 * radius), "#ffffff", 1, 0.06, opening)
            canvas.flat(
                oval(x + side * 0.4 * radius, y + 0.36 * tall, 0.12 * radius), "#ffffff", 0.8, 0, opening
            )
            canvas.flat(stroke(opening[40:], 0.35), INK, 0.7)
            if look.tearful:
                canvas.flat(stroke(opening[50:70] - (0, 0.6), 1.0), "#dff2ff", 0.75, 0.1)
            canvas.flat(stroke(top, 1.05 + 0.15 * self.lashes, 0.45), INK)
            self._lashes(canvas, top[31], top[26])

    def smiling(self, canvas: Canvas, side: int) -> None:
        across = np.linspace(-1, 1, 40)
        arch = np.stack([across * self.half_width * 1.1, (across**2 - 0.65) * self.half_width * 0.62], 1)
        with canvas.moved(self.x, self.y, -self.slant / 2, side=side):
            canvas.flat(stroke(arch - (0, 0.8), 3), INK, 0.16, blur=0.9)
            canvas.flat(stroke(arch, 1.8, 0.45), INK)
            self._lashes(canvas, arch[36], arch[32])

    def _lashes(self, canvas: Canvas, *roots: Shape) -> None:
        for index, (x, y) in enumerate(roots if self.lashes else ()):
            reach = self.lashes * (1 - 0.25 * index)
            lash = f"{x - 1},{y - 0.1} {x + 0.55 * reach},{y - (0.1 + 0.25 * index) * reach}"
            canvas.flat(stroke(f"{lash} {x + reach},{y - (0.5 + 0.35 * index) * reach}", 0.75), INK)


# Mood -> for the left brow and the right: (how far it is raised, how far its inner end is turned up).
_BROWS = {
    "calm": ((0, 0), (0, 0)),
    "thinking": ((-1.0, -16), (2.2, 6)),
    "happy": ((1.5, 4), (1.5, 4)),
    "sad": ((0.3, 24), (0.3, 24)),
}


def brows(canvas: Canvas, mood: str, x: float, y: float, length: float, width: float, colour: str) -> None:
    for side, (raised, degrees) in zip(SIDES, _BROWS[mood], strict=True):
        arch = (0.06 if mood == "sad" else -0.14) * length
        with canvas.moved(x, y - raised, degrees + 6, side=side):
            canvas.flat(stroke(f"{-length / 2},0 0,{arch} {length / 2},0", width), colour, blur=0.08)


def mouth(canvas: Canvas, mood: str, teeth: bool = False) -> None:
    """About 14 wide, hanging from a nose whose tip is at the origin."""
    if mood == "happy":
        hollow = symmetric("0,2.6! 3,3.4 7.2,1.2! 5.4,7.2 0,10.4")
        canvas.flat(oval(0, 10.6, 4, 1.2), INK, 0.2, blur=0.7)
        canvas.flat(hollow, "#561a1e")
        canvas.flat(oval(0, 10, 4.4, 3.3), "#ee7d80", blur=0.25, within=hollow)
        canvas.flat(stroke(hollow, 0.45, 0), INK)
    if teeth and mood in ("calm", "happy"):
        pair = symmetric("0,2.6! 2.3,3.4! 2.1,5.9 1.2,6.4 0,6.4")
        canvas.solid(pair, "#ffffff", lift=0.35, roundness=0.3, outline=0.7)
        canvas.flat(stroke("0,2.6 0,6.4", 0.25, 0), "#9a8070")
    lines = {
        "calm": ("0,2.4 -3,3.7 -5.6,3 -7.2,1.2", "0,2.4 3,3.7 5.6,3 7.2,1.2"),
        "happy": ("0,2.4 -3,3.4 -5.8,2.3 -7.8,0.4", "0,2.4 3,3.4 5.8,2.3 7.8,0.4"),
        "thinking": ("-3.4,4.4 0,3.4 3,3.3 5,2.4",),
        "sad": ("-5,6 -3,4 0,3.2 3,4 5,6",),
    }[mood]
    canvas.flat(stroke("0,-0.5 0,2.7" if len(lines) == 2 else "0,-0.5 0,3.4", 0.65, 0), INK)
    for line in lines:
        canvas.flat(stroke(line, 0.9, 0.3), INK)


def tear(canvas: Canvas, x: float, y: float) -> None:
    with canvas.moved(x, y):
        drop = symmetric("0,0! 0.9,2 1.6,3.9 0,5.4")
        canvas.solid(drop, "#b5e2ff", gloss=0.9, lift=0.3, outline=0.3)


def paw_at_chin(canvas: Canvas, colour: str, sleeve: str, cloth: Grain = nap) -> None:
    """Its knuckles are at the origin, and its arm runs down out of the picture."""
    paw = blob("-6,1 -4,-3.6 1,-4.8 5.5,-2 6.4,4 5.5,12 5,26 -5,26 -5,12")
    canvas.solid(paw, colour, grain=fur(0, 22), fluff=0.35)
    for toe in ("-2.4,-3.8 -2.6,-1.6 -2,0.4", "1.8,-4.2 1.8,-1.8 1.9,0.2"):
        canvas.flat(stroke(toe, 0.55), INK, 0.6)
    canvas.solid(blob("-6.4,10! 6.8,10! 9,24 8,40! -8,40! -8.6,24"), sleeve, grain=cloth, outline=0.7)
    cuff = blob("-6.6,7.4 0,6.8 7,7.4 7.4,11.4 0,11.8 -7,11.4")
    canvas.solid(cuff, sleeve, grain=cloth, lift=0.6, outline=0.7)
