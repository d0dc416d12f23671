"""Lays the kept picture down in the window, with this frame's shadows and firelight.

A shader can do it for every pixel. Mesa is far quicker at copying, so there the shader draws a copy once, and
then only patches the tiles that differ from it.
"""

import math
from typing import cast

import numpy as np
from numpy.typing import NDArray
from panda3d.core import (
    DepthTestAttrib,
    Geom,
    GeomNode,
    GraphicsOutput,
    Mat4,
    NodePath,
    PTA_LVecBase4f,
    Vec4,
    invert,
)

from game import mesa
from game.scene.plan import TABLE_RADIUS
from game.scene.render.geometry import CORNERS, make_quads
from game.scene.render.kept import KeptPicture
from game.scene.render.passes import Passes, Seldom, Size
from game.scene.render.programs import live_input, live_matrix
from game.scene.render.shadows import Shadows
from game.scene.render.textures import EXACT, SMOOTH

_TILES_ON_THE_SHORT_SIDE = 22
_BLOCK = 4  # Mesa paints squares of this many pixels

# No shadow is seen on anything still that is further away than these.
_TABLE_OUTLINE = [
    Vec4(TABLE_RADIUS * math.cos(n * math.tau / 16), TABLE_RADIUS * math.sin(n * math.tau / 16), 1, 1)
    for n in range(16)
]


class Restorer:
    """Draws in two bands, since only the one that holds the table has shadows to look for."""

    def __init__(
        self, passes: Passes, root: NodePath, kept: KeptPicture, shadows: Shadows | None, hole: PTA_LVecBase4f
    ) -> None:
        self._passes, self._root, self._kept, self._shadows, self._hole = passes, root, kept, shadows, hole
        self._to_map, self._table_top = live_matrix(), live_input()
        self._bands = self._add_bands(passes.window, "")

    def aim(self, view: Mat4) -> None:
        if self._shadows:
            self._to_map[0] = invert(view) * self._shadows.to_map_and_height
        self._table_top[0] = (_top_of_table(view) if self._shadows else -1, 0, 0, 0)

    def prepare(self, moving: bool) -> None:
        _show(self._bands, not moving)

    def _add_bands(self, output: GraphicsOutput, switch: str) -> list[NodePath]:
        recipes = ("restore", "restore SHADED") if self._shadows else ("restore",)
        bands = [self._passes.ground(output, recipe + switch, self._root) for recipe in recipes]
        for band in bands:
            band.set_shader_input("picture", self._kept.colour, EXACT)
            band.set_shader_input("depth_map", self._kept.depth, EXACT)
            band.set_shader_inputs(to_map_and_height=self._to_map, table_top=self._table_top, hole=self._hole)
        return bands


class PatchingRestorer(Restorer):
    """For Mesa. Until the kept picture is smooth, a copy would not last long enough to pay."""

    def __init__(
        self, passes: Passes, root: NodePath, kept: KeptPicture, shadows: Shadows | None, hole: PTA_LVecBase4f
    ) -> None:
        super().__init__(passes, root, kept, shadows, hole)
        window = passes.window
        self._copy = passes.picture(kept.size, depth_bits=window.get_fb_properties().depth_bits)
        self._copy.buffer.disable_clears()
        copy = mesa.QuickCopy(self._copy.buffer, self._copy.colour)
        passes.then(self._copy.buffer, copy.begin_drawing)
        for band in self._add_bands(self._copy.buffer, " STILL"):
            band.set_two_sided(True)
            band.set_shader_input("hole", (0.0, 0.0, 0.0, 0.0))
        self._drawing = Seldom(passes, [self._copy])
        self._boxes: list[mesa.Box] = []  # what is copied; none while the bands are in use
        self._cut_round: Vec4 | None = None
        passes.then(window, lambda: copy.paste(self._boxes))
        self._patches = self._add_bands(window, " PATCHES")
        for patches in self._patches:  # a tile may reach under the card, which is pasted first
            patches.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_less))
            patches.set_depth_write(False)
        if shadows:
            self._patches[-1].set_shader_input("stirred_map", shadows.add_stirred_pass(passes), SMOOTH)

    def prepare(self, moving: bool) -> None:
        copying = self._kept.smooth and not moving
        if not copying:
            self._drawing.due, self._cut_round, self._boxes = True, None, []
        elif Vec4(*self._hole[0]) != self._cut_round:
            self._cut_round = Vec4(*self._hole[0])
            self._cut(self._cut_round)
        self._drawing.prepare(held_back=not copying)
        _show(self._bands, not (copying or moving))
        _show(self._patches, copying)

    def _cut(self, hole: Vec4) -> None:
        width, height = size = self._copy.size
        left, bottom, right, top = (
            round((edge + 1) / 2 * side) for edge, side in zip(hole, size * 2, strict=True)
        )
        self._boxes = [
            (0, 0, width, bottom),
            (0, top, width, height),
            (0, bottom, left, top),
            (right, bottom, width, top),
        ]
        tiles = _tiles(size)
        tiles = tiles[~((tiles[:, :2] >= (left, bottom)) & (tiles[:, 2:] <= (right, top))).all(axis=1)]
        places = 2 * tiles / (size * 2) - 1
        shaded = places[:, 1] < self._table_top[0][0]
        for patches, own in zip(self._patches, (~shaded, shaded), strict=False):
            cast(GeomNode, patches.node()).set_geom(0, _as_quads(places[own]))


def _show(sheets: list[NodePath], shown: bool) -> None:
    for sheet in sheets:
        sheet.show() if shown else sheet.hide()


def _top_of_table(view: Mat4) -> float:
    corners = [view.xform(corner) for corner in _TABLE_OUTLINE]
    top = max(corner.y / corner[3] if corner[3] > 0 else -1 for corner in corners)
    return min(max(top, -1), 1)


def _tiles(size: Size) -> NDArray[np.int_]:
    """Each row is a box in pixels. Mesa counts its blocks from the top."""
    side = _BLOCK * max(1, round(min(size) / _TILES_ON_THE_SHORT_SIDE / _BLOCK))
    left, top = (each.ravel() for each in np.meshgrid(range(0, size[0], side), range(size[1], 0, -side)))
    return np.column_stack([left, np.maximum(top - side, 0), np.minimum(left + side, size[0]), top])


def _as_quads(tiles: NDArray[np.floating]) -> Geom:
    corners = np.tile(np.insert(CORNERS, 2, 0, axis=1), (len(tiles), 1))
    return make_quads({"vertex": corners, "tile": np.repeat(tiles, 4, axis=0)})
