"""Draws the scorecard's pencilled digits, stroke by stroke: `python -m tools.pencil`."""

from pathlib import Path

import numpy as np
from PIL import Image
from scipy.interpolate import splev, splprep
from scipy.ndimage import gaussian_filter
from scipy.spatial import KDTree

from game.ui.play.handwriting import HANDS, PICTURE, SIGNS, STAGES

_CELL = (48, 64)
_MARGIN = 10
_LINE_RADIUS = 2.7
_SLANT = 0.13

# Each sign's smooth strokes in the order of writing, as x y pairs: 60 wide and 100 high, from the top left.
_STROKES = {
    "0": ["36 2 12 14 2 55 12 92 32 99 52 78 57 36 46 5 26 6"],
    "1": ["14 22 26 12 36 0", "36 0 34 50 33 100"],
    "2": ["6 24 16 5 36 1 52 18 44 48 22 76 3 98", "3 98 30 96 60 97"],
    "3": ["7 12 26 0 48 10 46 34 22 47", "22 47 46 52 55 76 38 98 16 98 2 86"],
    "4": ["30 0 16 36 1 68", "1 68 30 67 62 65", "46 24 45 62 44 102"],
    "5": ["14 2 11 24 8 46", "8 46 30 38 52 52 53 80 32 99 4 90", "14 2 34 2 56 0"],
    "6": ["46 0 22 18 6 54 8 86 30 100 52 86 52 60 32 50 8 66"],
    "7": ["2 3 30 2 58 1", "58 1 38 48 22 102"],
    "8": ["50 12 30 0 10 14 16 38 42 58 53 82 30 100 7 84 18 58 42 36 50 12"],
    "9": ["52 14 32 0 8 14 6 40 26 50 48 34 54 8", "54 8 50 55 40 102"],
    "+": ["6 54 30 53 56 51", "31 24 30 52 30 80"],
}


def _path(sign: str, rng: np.random.Generator) -> np.ndarray:
    """Evenly spaced points in pixels, each with the pencil's pressure."""
    wobble = rng.normal(0, 0.045, (2, 2)) + np.eye(2)
    strokes = []
    for text in _STROKES[sign]:
        marks = (np.array(text.split(), float).reshape(-1, 2) - (30, 50)) @ wobble
        along = np.linspace(0, 1, int(np.linalg.norm(np.diff(marks, axis=0), axis=1).sum()))
        x, y = splev(along, splprep(marks.T, s=0, k=min(3, len(marks) - 1))[0])
        pressure = 0.8 + 0.2 * np.sin(np.pi * along**0.7)
        scale = (_CELL[1] - 2 * _MARGIN) / 100
        strokes.append(
            np.stack([(x - _SLANT * y) * scale + _CELL[0] / 2, y * scale + _CELL[1] / 2, pressure], 1)
        )
    return np.concatenate(strokes)


def _graphite(path: np.ndarray, grain: np.ndarray) -> np.ndarray:
    pixels = np.dstack(np.meshgrid(np.arange(_CELL[0]), np.arange(_CELL[1]))) + 0.5
    distance, nearest = KDTree(path[:, :2]).query(pixels)
    pressure = path[nearest, 2]
    cover = np.clip(_LINE_RADIUS * pressure + 0.7 + 0.35 * grain - distance, 0, 1)
    return cover * np.clip(pressure + 0.1 * grain, 0, 1)


def main() -> None:
    rng = np.random.default_rng(4)
    rows = []
    for _hand in range(HANDS):
        grain = gaussian_filter(rng.normal(size=_CELL[::-1]), 0.7)
        paths = [_path(sign, rng) for sign in SIGNS]
        for stage in range(1, STAGES + 1):
            parts = (path[: len(path) * stage // STAGES] for path in paths)
            rows.append(np.hstack([_graphite(part, grain / grain.std()) for part in parts]))
    ink = Image.fromarray((255 * np.vstack(rows)).astype(np.uint8))
    picture = Image.merge("LA", (Image.new("L", ink.size, 255), ink))
    picture.save(Path(__file__).parents[1] / PICTURE, optimize=True)


if __name__ == "__main__":
    main()
