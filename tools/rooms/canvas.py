"""Flat shapes in poster paint, for the pictures on walls and floors and behind windows."""

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter

from tools.models.paint import fractal
from tools.rooms.shapes import Array, Points, arc, curve
from tools.rooms.textures import picture

_OVERSAMPLING = 2


class Canvas:
    """x and y run from 0 to 1, with y going up. Colours are hex codes, with or without opacity."""

    def __init__(self, size: int, *sky: tuple[float, str]) -> None:
        """`sky` gives the ground's colour at some heights, from the bottom up."""
        self._size, self._side = size, size * _OVERSAMPLING
        heights, colours = [height for height, _ in sky], [ImageColor.getrgb(f"#{code}") for _, code in sky]
        rows = [
            np.interp(np.linspace(1, 0, self._side), heights, channel) for channel in np.transpose(colours)
        ]
        self._image = picture(np.repeat(np.transpose(rows)[:, None] / 255, self._side, axis=1))
        self._pen = ImageDraw.Draw(self._image, "RGBA")

    def _pixels(self, points: ArrayLike) -> list[float]:
        return ((np.array(points) * (1, -1) + (0, 1)) * self._side).ravel().tolist()

    def polygon(self, points: Points, code: str) -> None:
        self._pen.polygon(self._pixels(points), f"#{code}")

    def rectangle(self, left: float, bottom: float, right: float, top: float, code: str) -> None:
        self.polygon([(left, bottom), (right, bottom), (right, top), (left, top)], code)

    def oval(self, x: float, y: float, across: float, up: float, code: str) -> None:
        self.polygon(arc(1, count=48) * (across, up) + (x, y), code)

    def line(self, points: Points, width: float, code: str) -> None:
        self._pen.line(self._pixels(points), f"#{code}", max(1, round(width * self._side)), "curve")

    def hills(self, heights: list[float], code: str, foot: float = 0) -> None:
        crest = curve(np.column_stack([np.linspace(0, 1, len(heights)), heights]), 64)
        self.polygon([(0, foot), *crest, (1, foot)], code)

    def fir(self, x: float, y: float, height: float, code: str, snow: str = "") -> None:
        for tier in range(4):
            foot, half = y + height * 0.2 * tier, height * (0.26 - 0.052 * tier)
            top = (x, foot + height * 0.4)
            self.polygon([(x - half, foot), (x + half, foot), top], code)
            if snow:
                self.polygon([(x - half, foot), (x - half * 0.1, foot + height * 0.1), top], snow)

    def flower(self, x: float, y: float, radius: float, petals: int, code: str, heart: str) -> None:
        swell = 0.62 + 0.38 * np.abs(np.cos(np.linspace(0, np.pi * petals, 97)))
        self.polygon(arc(radius, 90, 450, 97) * swell[:, None] + (x, y), code)
        self.oval(x, y, radius / 3, radius / 3, heart)

    def leaf(self, x: float, y: float, length: float, degrees: float, code: str) -> None:
        along = np.linspace(0, 1, 10)
        side = along + 0.24j * np.sin(np.pi * along)
        outline = np.concatenate([side, side.conj()[::-1]]) * length * np.exp(1j * np.radians(degrees))
        self.polygon(np.column_stack([x + outline.real, y + outline.imag]), code)

    def halo(self, x: float, y: float, radius: float, code: str) -> None:
        for size in np.linspace(radius, 0, 28, endpoint=False):
            self.oval(x, y, size, size, f"{code}07")

    def add_light(self, light: Array) -> None:
        self._image.paste(ImageChops.screen(self._image, picture(light).resize(self._image.size)))

    def finished(self, mottle: float = 0.02, blur: float = 0) -> Image.Image:
        small = self._image.reduce(_OVERSAMPLING).filter(ImageFilter.GaussianBlur(blur))
        brush = 1 + mottle * fractal(self._size, self._size, 24, 2, fade=0.95)
        return picture(np.asarray(small) / 255 * brush[..., None])
