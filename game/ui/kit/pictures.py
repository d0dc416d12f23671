"""Small pictures: dice, stars, portraits and signs."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np
from panda3d.core import Filename, SamplerState, Texture

from game.resources import resource
from game.rules import STAR
from game.ui.kit.canvas import Canvas
from game.ui.kit.geometry import Rect
from game.ui.kit.style import Color, rgb

_IVORY = rgb(0xFFFBF0)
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
    side = 128
    y, x = np.mgrid[-1 : 1 : side * 1j, -1 : 1 : side * 1j]
    y += 0.09
    turns = np.arange(5) * math.tau / 5
    # A point of the star lies inside at least four of the five lines that draw it.
    inside = sum(x * math.sin(turn) + y * math.cos(turn) > -0.34 for turn in turns)
    texture = Texture("star")
    texture.setup_2d_texture(side, side, Texture.T_unsigned_byte, Texture.F_alpha)
    texture.set_ram_image(np.where(np.asarray(inside) >= 4, 255, 0).astype(np.uint8).tobytes())
    return _smooth(texture)


def star(canvas: Canvas, rect: Rect, color: Color) -> None:
    canvas.picture(rect, _star(), color)


def die(canvas: Canvas, rect: Rect, value: int, held: bool = False) -> None:
    colors, scale = canvas.colors, canvas.style.scale
    # Whole pixels keep a row of tiny dice alike.
    side = round(rect.w * scale) / scale
    rect = Rect(round(rect.x * scale) / scale, round(rect.y * scale) / scale, side, side)
    canvas.box(rect, colors.accent if held else _IVORY, side * 0.2)
    canvas.outline(rect, (*colors.ink[:3], 0.45), side * 0.2)
    if value == STAR:
        star(canvas, rect.inset(side * 0.1), colors.accent_ink)
        return
    for dx, dy in _PIPS[value]:
        canvas.dot(rect.cx + dx * side * 0.235, rect.cy + dy * side * 0.245, side * 0.098, colors.ink)


def dice_row(
    canvas: Canvas, rect: Rect, values: Sequence[int], held: Sequence[bool] = (), align: float = 0.0
) -> Rect:
    """Dice as tall as the rectangle. Held ones are yellow and stand higher."""
    step = round(rect.h * 1.12 * canvas.style.scale) / canvas.style.scale
    width = step * (len(values) - 1) + rect.h
    x = rect.x + (rect.w - width) * align
    for index, value in enumerate(values):
        is_held = bool(held) and held[index]
        die(canvas, Rect(x + index * step, rect.y - is_held * rect.h * 0.18, rect.h, rect.h), value, is_held)
    return Rect(x, rect.y, width, rect.h)


def chevron(canvas: Canvas, x: float, y: float, direction: int, color: Color) -> None:
    for dy in (-6, 6):
        canvas.line((x + 3 * direction, y), (x - 3 * direction, y + dy), 2.2, color)


def tick(canvas: Canvas, x: float, y: float, size: float, color: Color) -> None:
    low = (x - size * 0.25, y + size * 0.6)
    canvas.line((x - size * 0.85, y), low, size * 0.36, color)
    canvas.line(low, (x + size * 0.9, y - size * 0.6), size * 0.36, color)
