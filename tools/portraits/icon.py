"""Draws the program's icon into models/icon: python -m tools.portraits.icon"""

import numpy as np
from PIL import Image
from scipy.spatial.transform import Rotation

from game.resources import resource
from tools.portraits.canvas import Canvas, Mark, rgb
from tools.portraits.grains import nap
from tools.portraits.shapes import Shape, oval

SIZES = (16, 24, 32, 48, 64, 128, 256, 512)
_LARGEST_PLAIN = 32  # up to here two dice would be a smudge, so there is one, seen from above

_IVORY, _PIP, _FELT, _WOOD = "#fff6df", "#24160f", "#17804a", "#8a4f26"
_CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
_PIPS = {
    1: [(0, 0)],
    2: _CORNERS[:2],
    3: [*_CORNERS[:2], (0, 0)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: [*_CORNERS, (-1, 0), (1, 0)],
}
_FACES = ((3, 4), (6, 1), (5, 2))  # on each axis: the positive side, the negative


def _rounded_square(half: float, radius: float) -> Shape:
    circle = oval(0, 0, radius, degrees=1)[:-1]
    return circle + np.sign(circle) * (half - radius) + (0, 50)


def _outside_die(points: np.ndarray) -> np.ndarray:
    """From the nearest point of the cube that, thickened by 0.28, is a die of edge 2."""
    return points - np.clip(points, -0.72, 0.72)


def _paint_die(canvas: Canvas, x: float, y: float, half_edge: float, turn: Rotation) -> None:
    """Marches a ray through each pixel. The view's z points at the eye."""
    canvas.flat(oval(x + 3, y + 7, 1.4 * half_edge, 1.3 * half_edge), "#03180c", 0.75, blur=2.6)
    down, across = (np.indices(canvas.alpha.shape) + 0.5) / canvas.unit
    starts = np.stack([across - 50 - x, down - y, np.full_like(down, 2 * half_edge)], -1) / half_edge
    near = np.hypot(starts[..., 0], starts[..., 1]) < 1.6
    points, ray = turn.inv().apply(starts[near]), turn.inv().apply([0, 0, -1])
    for _ in range(48):
        gap = np.linalg.norm(_outside_die(points), axis=1, keepdims=True) - 0.28
        points += np.minimum(gap, 0.5) * ray
    hit = gap[:, 0] < 0.004
    near[near] = hit
    points = points[hit]
    normal, paint = _outside_die(points), np.tile(rgb(_IVORY), (len(points), 1))

    for axis, values in enumerate(_FACES):
        for side, value in zip((1, -1), values, strict=True):
            for place in _PIPS[value]:
                offset = points - np.insert(0.47 * np.array(place), axis, side)
                sunk = np.linalg.norm(offset, axis=1) < (0.27 if value == 1 else 0.19)
                normal[sunk] -= 1.1 * offset[sunk]
                paint[sunk] = rgb("#c22a22" if value == 1 else _PIP)

    normal = turn.apply(normal / np.linalg.norm(normal, axis=1, keepdims=True))
    lamp = np.clip(0.4 + 0.6 * normal @ (-0.4, -0.62, 0.68), 0, 1)[:, None]
    shine = np.clip(normal @ (-0.218, -0.338, 0.915), 0, 1)[:, None] ** 70
    canvas.colour[near] = paint * ((0.56, 0.47, 0.36) + lamp * (0.5, 0.58, 0.68)) + 0.3 * shine
    canvas.alpha[near] = 1


def _two_dice() -> Canvas:
    canvas = Canvas(2048)
    canvas.solid(_rounded_square(47, 20), _WOOD, gloss=0.3, lift=0, roundness=0.5)
    felt = _rounded_square(43, 16)
    canvas.flat(felt, "#06331d")
    glow = Mark(oval(-8, 40, 28), "#36b56c", 12)
    canvas.solid(_rounded_square(42.4, 15.5), _FELT, [glow], grain=nap, lift=0, roundness=0.25)
    _paint_die(canvas, 16, 35, 14.5, Rotation.from_euler("xyz", (-118, 28, 20), degrees=True))
    _paint_die(canvas, -11, 59, 18.5, Rotation.from_euler("yxz", (-28, -27, -12), degrees=True))
    return canvas


def _one_face(pixels: int) -> Canvas:
    """Its edges and pips lie on whole pixels."""
    canvas = Canvas(16 * pixels)
    pixel = 100 / pixels
    half, reach, radius = {16: (6, 3, 1.25), 24: (9, 4.5, 1.8), 32: (12, 6, 2.4)}[pixels]
    canvas.flat(_rounded_square(50, 22), _FELT)
    canvas.flat(_rounded_square(half * pixel, 15) + np.array([1, 4]), "#06331d", 0.8, blur=1.5)
    canvas.flat(_rounded_square(half * pixel, 15), _IVORY)
    for x, y in _PIPS[5]:
        canvas.flat(oval(x * reach * pixel, 50 + y * reach * pixel, radius * pixel), _PIP)
    return canvas


def main() -> None:
    large = _two_dice()
    for size in SIZES:
        canvas = large if size > _LARGEST_PLAIN else _one_face(size)
        samples = np.round(255 * np.clip(np.dstack([canvas.colour, canvas.alpha]), 0, 1)).astype(np.uint8)
        premultiplied = Image.frombytes("RGBa", canvas.alpha.shape, samples.tobytes())
        sampling = Image.Resampling.LANCZOS if canvas is large else Image.Resampling.BOX
        icon = premultiplied.resize((size, size), sampling).convert("RGBA")
        icon.save(resource(f"models/icon/icon-{size}.png"), optimize=True)


if __name__ == "__main__":
    main()
