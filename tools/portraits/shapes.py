"""Outlines, as arrays of points. The picture runs from x -50 to 50, and from y 0 (top) to 100."""

import numpy as np
from scipy.interpolate import CubicSpline

Shape = np.ndarray

_STEPS = 14  # points between two knots


def _knots(text: str) -> tuple[Shape, list[int]]:
    words = text.split()
    points = np.array([[float(number) for number in word.rstrip("!").split(",")] for word in words])
    return points, [index for index, word in enumerate(words) if word.endswith("!")]


def _spline(points: Shape, ends: str = "natural") -> Shape:
    along = np.concatenate([[0], np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=1) ** 0.6)])
    return CubicSpline(along, points, bc_type=ends)(np.linspace(0, along[-1], _STEPS * len(points)))


def path(text: str) -> Shape:
    """An open curve through `x,y x,y …`."""
    return _spline(_knots(text)[0])


def blob(text: str) -> Shape:
    """A closed curve through `x,y x,y …`, with a corner at each point that ends in `!`."""
    points, corners = _knots(text)
    if not corners:
        return _spline(np.vstack([points, points[:1]]), "periodic")
    twice = np.vstack([points, points, points[:1]])
    ends = [*corners[1:], corners[0] + len(points)]
    return np.vstack([_spline(twice[start : end + 1]) for start, end in zip(corners, ends, strict=True)])


def symmetric(right_half: str) -> Shape:
    """A blob from its right half, which begins and ends at x = 0."""
    words = right_half.split()
    return blob(" ".join(words + [f"-{word}" for word in reversed(words[1:-1])]))


def turned(shape: Shape, degrees: float, pivot: tuple[float, float]) -> Shape:
    """Clockwise."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return (shape - pivot) @ np.array([[cos, sin], [-sin, cos]]) + pivot


def oval(x: float, y: float, half_width: float, half_height: float = 0, degrees: float = 0) -> Shape:
    angles = np.linspace(0, 2 * np.pi, 97)
    points = np.stack([x + half_width * np.cos(angles), y + (half_height or half_width) * np.sin(angles)], 1)
    return turned(points, degrees, (x, y))


def stroke(line: Shape | str, width: float, taper: float = 0.6) -> Shape:
    """The outline of a brush stroke, which thins toward both ends unless `taper` is 0."""
    points = path(line) if isinstance(line, str) else line
    direction = np.gradient(points, axis=0)
    if np.allclose(points[0], points[-1]):  # a ring must close without a seam
        direction[[0, -1]] = points[1] - points[-2]
    across = direction[:, ::-1] * (1, -1) / (np.linalg.norm(direction, axis=1, keepdims=True) + 1e-9)
    half = width / 2 * np.sin(np.linspace(0.04, np.pi - 0.04, len(points)))[:, None] ** taper
    return np.vstack([points + across * half, (points - across * half)[::-1]])
