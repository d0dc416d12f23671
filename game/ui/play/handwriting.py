"""Numbers in pencil. `tools.pencil` draws each sign in a few hands, and at each stage of being written."""

import math

from game.ui.kit import pictures
from game.ui.kit.canvas import Canvas, Lettering
from game.ui.kit.geometry import Rect
from game.ui.kit.style import rgb

PICTURE = "models/interface/pencil.png"
SIGNS = "0123456789+"
HANDS = 2
STAGES = 8

_GRAPHITE = rgb(0x25242C)
_SHAPE = 0.75  # a sign's width to its height
_ADVANCE = 0.5  # of its height


def pencil(canvas: Canvas, cell: Rect, text: str, size: float, hand: int = 0, written: float = 1.0) -> None:
    """`written` is how far the pencil has come, from 0 to 1."""
    height = min(size * canvas.style.text_scale, cell.h * 1.12, cell.w / (_ADVANCE * len(text) + 0.1))
    taken = cell.centred(height * _ADVANCE * len(text), height * 0.6)
    color = canvas.colors.ink if canvas.style.high_contrast else _GRAPHITE
    for index, sign in enumerate(text):
        stage = min(STAGES, math.ceil((written * len(text) - index) * STAGES))
        if stage > 0:
            row = (hand + index) % HANDS * STAGES + stage - 1
            source = Rect(
                SIGNS.index(sign) / len(SIGNS), row / (HANDS * STAGES), 1 / len(SIGNS), 1 / (HANDS * STAGES)
            )
            place = taken.columns(len(text))[index].centred(height * _SHAPE, height)
            canvas.glyph(place, pictures.shipped(PICTURE), source, color)
    canvas.lettering.append(Lettering(text, taken, False))
