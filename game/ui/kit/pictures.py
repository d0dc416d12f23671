"""Small pictures: dice, stars, portraits and signs."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache

from panda3d.core import Filename, SamplerState, Texture

from game.i18n import _
from game.resources import resource
from game.rules import STAR
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Rect
from game.ui.kit.shapes import Shapes
from game.ui.kit.style import Color, faded, rgb

_IVORY = rgb(0xFFFBF0)
_WILD_INK = rgb(0x6A2FB0)
_DIAGONAL = ((-1, 1), (1, -1))
_CORNERS = (*_DIAGONAL, (-1, -1), (1, 1))
_PIPS = {
    1: ((0, 0),),
    2: _DIAGONAL,
    3: (*_DIAGONAL, (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


def _smooth(texture: Texture) -> Texture:
    sampler = SamplerState()
    sampler.minfilter, sampler.magfilter = SamplerState.FT_linear_mipmap_linear, SamplerState.FT_linear
    sampler.wrap_u = sampler.wrap_v = SamplerState.WM_clamp
    sampler.lod_bias = -0.6
    texture.default_sampler = sampler
    return texture


@cache
def shipped(name: str) -> Texture:
    texture = Texture(name)
    texture.read(Filename.from_os_specific(str(resource(name))))
    return _smooth(texture)


@cache
def _star() -> Texture:
    side, turns = 128, [point * math.tau / 5 for point in range(5)]
    places = [2 * pixel / (side - 1) - 1 for pixel in range(side)]
    rows = []
    for y in places:
        # A point of the star lies inside at least four of the five lines that draw it.
        limits = [(math.sin(turn), (y + 0.09) * math.cos(turn) - 0.31) for turn in turns]
        sides = [[x * slope > limit for x in places[side // 2 :]] for slope, limit in limits]
        half = bytes(255 * (sum(inside) >= 4) for inside in zip(*sides, strict=True))
        rows.append(half[::-1] + half)
    texture = Texture("star")
    texture.setup_2d_texture(side, side, Texture.T_unsigned_byte, Texture.F_alpha)
    texture.set_ram_image(b"".join(rows))
    return _smooth(texture)


def star(canvas: Canvas, rect: Rect, color: Color) -> None:
    canvas.picture(rect, _star(), color)


@lru_cache(maxsize=512)
def _die_shapes(x: int, y: int, side: int, value: int, ink: Color, wild: bool) -> Shapes:
    """Kept, since a card holds some fifty dice and is drawn again at every move."""
    shapes, rect, edge, pip = Shapes(), Rect(x, y, side, side), faded(ink, 0.45), side * 0.196
    shapes.add(rect, _IVORY, _IVORY, side * 0.2)
    shapes.add(rect, edge, edge, side * 0.2, stroke=max(1, side // 20))
    if wild:
        shapes.add(rect, ink, ink, side * 0.2, stroke=max(2, side // 10))
    for dx, dy in _PIPS.get(value, ()):
        shapes.add(rect.centred(pip, pip).moved(dx * side * 0.235, dy * side * 0.245), ink, ink, pip)
    return shapes


def die(canvas: Canvas, rect: Rect, value: int, wild: bool = False) -> None:
    # Whole pixels keep a row of tiny dice alike.
    x, y, side = (round(measure * canvas.scale) for measure in rect[:3])
    canvas.shapes.extend(_die_shapes(x, y, side, value, _WILD_INK if wild else canvas.colors.ink, wild))
    if value == STAR:
        star(
            canvas,
            Rect(x, y, side, side).inset(side * 0.1).scaled(1 / canvas.scale),
            _WILD_INK if wild else canvas.colors.accent_ink,
        )


def dice_in_words(values: Sequence[int]) -> str:
    return " ".join(_("star") if value == STAR else str(value) for value in values)


def dice_row(canvas: Canvas, rect: Rect, values: Sequence[int], align: float = 0.0, wild: int = 0) -> Rect:
    """Dice as tall as the rectangle, the wild ones last. Returns the room that they took."""
    step = round(rect.h * 1.12 * canvas.scale) / canvas.scale
    width = step * (len(values) - 1) + rect.h
    x = rect.x + (rect.w - width) * align
    for index, value in enumerate(values):
        die(canvas, Rect(x + index * step, rect.y, rect.h, rect.h), value, index >= len(values) - wild)
    canvas.describe(Rect(x, rect.y, width, rect.h), dice_in_words(values))
    return Rect(x, rect.y, width, rect.h)


def chevron(canvas: Canvas, x: float, y: float, direction: int, color: Color) -> None:
    for dy in (-6, 6):
        canvas.line((x + 3 * direction, y), (x - 3 * direction, y + dy), 2.2, color)


def tick(canvas: Canvas, x: float, y: float, size: float, color: Color) -> None:
    low = (x - size * 0.25, y + size * 0.6)
    canvas.line((x - size * 0.85, y), low, size * 0.36, color)
    canvas.line(low, (x + size * 0.9, y - size * 0.6), size * 0.36, color)
