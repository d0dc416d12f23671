"""The lamplit wall behind a bust, the brass ring about it, and the small file that it is kept in."""

from pathlib import Path

import numpy as np
from PIL import Image
from scipy.cluster.vq import kmeans2, vq

from tools.portraits.canvas import Canvas, rgb
from tools.portraits.shapes import oval, stroke

_RIM_COLOURS = 12  # of the palette, for the ring's edge as it fades out


def _places(pixels: int) -> np.ndarray:
    """x and y of each pixel, from the centre."""
    return (np.indices((pixels, pixels))[::-1] + 0.5) / pixels * 100 - 50


def paint_wall(canvas: Canvas, colour: str) -> None:
    x, y = _places(len(canvas.alpha))
    glow = np.exp(-((x + 18) ** 2 + (y + 20) ** 2) / 1900)[..., None]
    canvas.colour[:] = rgb(colour) * (0.42 + 0.66 * glow) + rgb("#ffbe6a") * 0.3 * glow**2


def framed(canvas: Canvas, pixels: int) -> Image.Image:
    canvas.flat(stroke(oval(0.4, 50.8, 48.4), 4.4, 0), "#140806", 0.55, blur=1.2)
    canvas.solid(stroke(oval(0, 50, 48.6), 3.1, 0), "#d8a64e", gloss=0.7, lift=0, roundness=1.2, outline=0.5)
    picture = Image.fromarray(np.round(255 * np.clip(canvas.colour, 0, 1)).astype(np.uint8))
    return picture.resize((pixels, pixels), Image.Resampling.LANCZOS)


def save_round(picture: Image.Image, file: Path) -> None:
    """With a palette fitted to the picture, which is a third of the size and looks the same."""
    colours = np.asarray(picture, np.float32)
    cover = np.clip((49.8 - np.hypot(*_places(picture.width))) * picture.width / 100 + 0.5, 0, 1)
    inside = cover == 1
    rng = np.random.default_rng(1)
    palette, _ = kmeans2(rng.choice(colours[inside], 16000), 256 - _RIM_COLOURS, 8, minit="++", seed=rng)
    indices = np.round(cover * (_RIM_COLOURS - 1)).astype(np.uint8)
    dithered = colours + rng.uniform(-3, 3, (*cover.shape, 1))
    indices[inside] = _RIM_COLOURS + vq(dithered[inside], palette)[0]
    rim = np.tile(colours[(cover > 0) & ~inside].mean(0), (_RIM_COLOURS, 1))
    image = Image.fromarray(indices)
    image.putpalette(np.round(np.vstack([rim, palette])).astype(np.uint8).tobytes())
    image.save(file, optimize=True, transparency=np.linspace(0, 255, _RIM_COLOURS).astype(np.uint8).tobytes())
