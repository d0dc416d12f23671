"""Paints outlines as softly rounded solids, lit by one warm lamp at the upper left."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageColor, ImageDraw
from scipy.ndimage import gaussian_filter, shift, uniform_filter

from tools.portraits.shapes import Shape

Plane = np.ndarray
Grain = Callable[[Plane, Plane], Plane]  # x, y -> relief, about -1 to 1

_LAMP = np.array([-0.48, -0.6, 0.64], np.float32)
_LAMP_COLOUR = np.array([1.0, 0.93, 0.8], np.float32)
_ROOM_COLOUR = np.array([0.5, 0.42, 0.41], np.float32)
_SHADOW_TAKES = np.array([0.72, 0.86, 0.84], np.float32)  # shadows stay warm
_MASK_SAMPLES = 3


def rgb(colour: str) -> Plane:
    return np.array(ImageColor.getrgb(colour), np.float32) / 255


@dataclass(frozen=True)
class Mark:
    """A patch of another colour on a solid, which may also stand out from it."""

    shape: Shape
    colour: str
    softness: float = 0.5
    opacity: float = 1.0
    swell: float = 0.0


class Canvas:
    def __init__(self, pixels: int) -> None:
        self.colour = np.zeros((pixels, pixels, 3), np.float32)
        self.alpha = np.zeros((pixels, pixels), np.float32)
        self.unit = pixels / 100
        self.matrix = np.array([[self.unit, 0, pixels / 2], [0, self.unit, 0], [0, 0, 1]])

    @contextmanager
    def moved(
        self,
        x: float = 0,
        y: float = 0,
        degrees: float = 0,
        pivot: tuple[float, float] = (0, 0),
        side: int = 1,
        scale: float = 1,
    ) -> Iterator[None]:
        """Paints turned and scaled about `pivot`, then shifted, then mirrored if `side` is -1."""
        cos, sin = scale * np.cos(np.radians(degrees)), scale * np.sin(np.radians(degrees))
        step = np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])
        step[:2, 2] = np.add(pivot, (x, y)) - step[:2, :2] @ pivot
        step[0] *= side
        before, self.matrix = self.matrix, self.matrix @ step
        yield
        self.matrix = before

    def flat(
        self, shape: Shape, colour: str, opacity: float = 1, blur: float = 0, within: Shape | None = None
    ) -> None:
        window = _Window(self, shape, 3 * blur)
        cover = opacity * window.blurred(window.mask(shape), blur)
        window.lay(rgb(colour), cover if within is None else cover * window.mask(within))

    def solid(
        self,
        shape: Shape,
        colour: str,
        marks: Sequence[Mark] = (),
        *,
        grain: Grain | None = None,
        gloss: float = 0.0,
        lift: float = 1.2,
        roundness: float = 1.0,
        outline: float = 0.4,
    ) -> None:
        """`lift` is how far the solid's shadow falls."""
        window = _Window(self, shape, 4 * lift + 1)
        mask = window.mask(shape)
        if not mask.any():
            return
        relief = grain(*window.coordinates()) if grain else np.zeros_like(mask)
        girth = 2 * mask.sum() / np.hypot(*np.gradient(mask)).sum() / self.unit
        height = sum(size * girth * window.blurred(mask, size * girth) for size in (0.07, 0.2, 0.5))
        height = roundness * 1.25 * height + 0.035 * relief
        paint = np.broadcast_to(rgb(colour), (*mask.shape, 3))
        for mark in marks:
            patch = window.mask(mark.shape)
            paint = (
                paint
                + (rgb(mark.colour) - paint) * mark.opacity * window.blurred(patch, mark.softness)[..., None]
            )
            if mark.swell:
                height = height + mark.swell * window.blurred(patch, 2.2)

        edge = np.clip(2 * (1 - window.blurred(mask, 0.3)), 0, 1)
        lit = _lit(paint * (1 + 0.045 * relief[..., None]), height * self.unit, gloss)
        if lift:
            fallen = shift(window.blurred(mask, lift), np.array([0.9, 0.4]) * lift * self.unit, order=0)
            window.darken(0.5 * fallen)
        window.lay(lit * (1 - outline * edge[..., None] * _SHADOW_TAKES), mask)


def _lit(paint: Plane, height: Plane, gloss: float) -> Plane:
    down, across = np.gradient(height)
    normal = np.stack([-across, -down, np.ones_like(down)], -1)
    normal /= np.linalg.norm(normal, axis=-1, keepdims=True)
    lamp = np.clip((normal @ _LAMP + 0.45) / 1.45, 0, 1)[..., None]
    # Paint grows richer in the shade, where a plain multiply would turn it grey.
    colour = np.clip(paint, 0, 1) ** (1.35 - 0.45 * lamp) * (_ROOM_COLOUR + 0.67 * lamp * _LAMP_COLOUR)
    bounce = np.clip(normal @ np.array([0.9, 0.25, -0.35]), 0, 1)[..., None]
    colour += 0.55 * bounce**1.5 * (0.3 + 0.7 * paint) * (1.0, 0.8, 0.7)
    halfway = (_LAMP + np.array([0, 0, 1])) / np.linalg.norm(_LAMP + np.array([0, 0, 1]))
    return np.clip(colour + gloss * np.clip(normal @ halfway, 0, 1)[..., None] ** 50 * _LAMP_COLOUR, 0, 1)


class _Window:
    """The part of the canvas about one shape. It runs past the canvas's edge, so that shapes may too."""

    def __init__(self, canvas: Canvas, shape: Shape, margin: float) -> None:
        self._canvas = canvas
        points = self._in_pixels(shape)
        self._corner = np.floor(points.min(0) - margin * canvas.unit).astype(int) - 2
        self._size = np.ceil(points.max(0) + margin * canvas.unit).astype(int) + 2 - self._corner
        start = np.clip(self._corner, 0, len(canvas.alpha))
        end = np.clip(self._corner + self._size, 0, len(canvas.alpha))
        self._there = np.s_[start[1] : end[1], start[0] : end[0]]
        start, end = start - self._corner, end - self._corner
        self._here = np.s_[start[1] : end[1], start[0] : end[0]]

    def _in_pixels(self, shape: Shape) -> Shape:
        return shape @ self._canvas.matrix[:2, :2].T + self._canvas.matrix[:2, 2]

    def coordinates(self) -> tuple[Plane, Plane]:
        down, across = np.indices(self._size[::-1]) + self._corner[::-1, None, None]
        x, y = (a * across + b * down + c for a, b, c in np.linalg.inv(self._canvas.matrix)[:2])
        return x, y

    def mask(self, shape: Shape) -> Plane:
        image = Image.new("L", tuple(self._size * _MASK_SAMPLES))
        points = (self._in_pixels(shape) - self._corner) * _MASK_SAMPLES
        ImageDraw.Draw(image).polygon(points.ravel().tolist(), 255)
        return np.asarray(image.reduce(_MASK_SAMPLES), np.float32) / 255

    def blurred(self, plane: Plane, radius: float) -> Plane:
        sigma = radius * self._canvas.unit
        if sigma < 5:
            return gaussian_filter(plane, sigma, mode="constant")
        for _ in range(3):  # as good as a Gaussian, and no slower for being wide
            plane = uniform_filter(plane, 2 * round(sigma) + 1, mode="constant")
        return plane

    def darken(self, amount: Plane) -> None:
        self._canvas.colour[self._there] *= 1 - amount[self._here][..., None] * _SHADOW_TAKES

    def lay(self, colour: Plane, cover: Plane) -> None:
        colour, cover = np.broadcast_to(colour, (*cover.shape, 3))[self._here], cover[self._here]
        under, alpha = self._canvas.colour[self._there], self._canvas.alpha[self._there]
        under += (colour - under) * cover[..., None]
        alpha += (1 - alpha) * cover
