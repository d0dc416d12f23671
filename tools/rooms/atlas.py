"""Shares the lightmap out among the patches, with most texels where the player looks."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from tools.rooms.design import EYE
from tools.rooms.shapes import Array, Patch, running, steps, unit

GUTTER = 1


@dataclass(frozen=True)
class Chart:
    """A patch's rectangle of texels. `across` and `up` place its columns and rows there, from 0 to 1."""

    left: int
    bottom: int
    width: int
    height: int
    across: Array
    up: Array

    def uvs(self, size: int, inset: float) -> Array:
        """Baked to its very edge and read half a texel in, a chart takes no light from its neighbours."""
        u = self.left + inset + self.across * (self.width - 2 * inset)
        v = self.bottom + inset + self.up * (self.height - 2 * inset)
        return np.stack(np.meshgrid(u, v), axis=-1) / size

    def region(self, margin: int = 0) -> tuple[slice, slice]:
        return (
            slice(self.bottom - margin, self.bottom + self.height + margin),
            slice(self.left - margin, self.left + self.width + margin),
        )


def _interest(patch: Patch) -> Array:
    """For each point: most for what is near, ahead, turned to the eye, and shiny."""
    sight = patch.points - EYE
    x, y, z = np.moveaxis(sight, -1, 0)
    bearing, rise = np.degrees(np.abs(np.arctan2(x, y))), np.degrees(np.arctan2(z, np.hypot(x, y)))
    return (
        np.interp(bearing, (42, 60, 90, 115), (1, 0.6, 0.3, 0.08))
        * np.interp(rise, (4, 22), (1, 0.4))
        * np.interp(np.linalg.norm(sight, axis=-1), (22, 34), (1.8, 1))
        * np.interp((unit(sight) * patch.normals).sum(axis=-1), (0, 0.4), (1, 0.25))
        * (1.3 if patch.material in ("metal", "gloss") else 1)
    )


def _wishes(patch: Patch) -> list[Array]:
    """How much of the lightmap each column and each row deserves. Curves want more than their length."""
    interest = _interest(patch)
    wishes = []
    for axis in (1, 0):
        weight = np.maximum(np.delete(interest, 0, axis), np.delete(interest, -1, axis))
        extent = np.maximum(steps(patch.points, axis), 0.3 * steps(patch.normals, axis))
        wishes.append(running((extent * weight).max(axis=1 - axis) + 1e-6))
    return wishes


def _shelved(wishes: Sequence[list[Array]], density: float, size: int) -> list[Chart] | None:
    sizes = np.array([[across[-1], up[-1]] for across, up in wishes]) * density
    sizes = np.clip(sizes.round().astype(int), 2, size - 2 * GUTTER)
    skyline, charts = np.zeros(size, int), {}
    for index in np.argsort(-sizes[:, 1], kind="stable"):
        width, height = (int(side) for side in sizes[index])
        span = width + 2 * GUTTER
        levels = ndimage.maximum_filter1d(skyline, span, origin=-(span // 2))[: size - span + 1]
        left = int(levels.argmin())
        bottom = int(levels[left])
        if bottom + height + 2 * GUTTER > size:
            return None
        skyline[left : left + span] = bottom + height + 2 * GUTTER
        across, up = wishes[index]
        charts[index] = Chart(left + GUTTER, bottom + GUTTER, width, height, across / across[-1], up / up[-1])
    return [charts[index] for index in range(len(wishes))]


def lay_out(patches: Sequence[Patch], size: int) -> list[Chart]:
    wishes = [_wishes(patch) for patch in patches]
    density = 0.9 * size / np.sqrt(sum(across[-1] * up[-1] for across, up in wishes))
    for _attempt in range(40):
        if charts := _shelved(wishes, density, size):
            return charts
        density *= 0.95
    raise ValueError(f"{len(patches)} patches do not fit a lightmap of {size} texels a side")


def mended(light: Array, charts: Iterable[Chart]) -> Array:
    """Gives the gutters, and texels buried in other things, the light of the nearest lit texel."""
    result = np.zeros_like(light)
    for chart in charts:
        texels = light[chart.region()]
        dark = texels.max(axis=-1) <= 1e-5
        if not dark.all():
            texels = texels[
                tuple(ndimage.distance_transform_edt(dark, return_distances=False, return_indices=True))
            ]
        result[chart.region(GUTTER)] = np.pad(texels, ((GUTTER,) * 2, (GUTTER,) * 2, (0, 0)), mode="edge")
    return result


def softened(light: Array, charts: Iterable[Chart]) -> Array:
    """Blurs each chart by itself, which hides the steps in a shadow's edge."""
    result = light.copy()
    for chart in charts:
        region = chart.region(GUTTER)
        result[region] = ndimage.gaussian_filter(light[region], (0.6, 0.6, 0), mode="nearest")
    return result
