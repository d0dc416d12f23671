"""The two ways of drawing a frame: afresh for a GPU, and over a kept picture for a software renderer."""

import math
from typing import NamedTuple

import numpy as np
from panda3d.core import (
    AntialiasAttrib,
    DepthTestAttrib,
    Geom,
    GraphicsOutput,
    Mat4,
    NodePath,
    PTA_LVecBase4f,
    Vec4,
    invert,
)

from game.scene.plan import TABLE_RADIUS
from game.scene.render.background import Background, view_matrix
from game.scene.render.effects import add_lens
from game.scene.render.geometry import make_quads
from game.scene.render.materials import BACKGROUND, FRINGES, FUR_SHELLS, MOVING, PIECE_FRINGES, STILL
from game.scene.render.passes import Passes, Seldom, Size
from game.scene.render.programs import live_input, live_matrix
from game.scene.render.shadows import Shadows
from game.scene.render.textures import EXACT

_FULL = {
    "lit": "surface",
    "shell": "surface SHELL",
    "baked": "surface BAKED",
    "glow": "surface GLOW",
    "die": "surface DIE",
}
_LIVE = {"lit": "quick", "baked": "quick BAKED", "glow": "quick GLOW", "die": "surface DIE QUICK"}
_KEPT = {"lit": "quick KEPT", "baked": "quick BAKED KEPT", "glow": "quick GLOW KEPT"}
_FRINGES = {f"{shading} fringe": f"{recipe} FRINGE" for shading, recipe in _LIVE.items()}
_KEPT_FRINGES = {f"{shading} fringe": f"{recipe} FRINGE" for shading, recipe in _KEPT.items()}

# No shadow is seen on anything still that is further away than these.
_TABLE_OUTLINE = [
    Vec4(TABLE_RADIUS * math.cos(n * math.tau / 16), TABLE_RADIUS * math.sin(n * math.tau / 16), 1, 1)
    for n in range(16)
]


class Scene(NamedTuple):
    root: NodePath
    still: NodePath
    moving: NodePath
    camera: NodePath
    shadows: Shadows
    focus: PTA_LVecBase4f
    hole: PTA_LVecBase4f


class FreshPainter:
    RECIPES = (*_FULL.values(), "surface SKINNED", "finish")

    def __init__(self, passes: Passes, scene: Scene, size: Size) -> None:
        scene.shadows.add_depth_pass(passes)
        picture = passes.picture(size, colour_bits=16, depth=True, samples=4)
        passes.view(
            picture.buffer,
            scene.camera,
            scene.root,
            STILL | MOVING | BACKGROUND | FUR_SHELLS,
            _FULL,
            AntialiasAttrib.make(AntialiasAttrib.M_multisample),
        )
        add_lens(passes, picture, scene.focus)

    def prepare(self, still_changed: bool) -> None:
        """Nothing is kept from frame to frame."""


class KeepingPainter:
    """Keeps a picture of what is still, with its depth, for as long as the camera rests."""

    RECIPES = ("quick", "quick SKINNED")

    def __init__(self, passes: Passes, scene: Scene, size: Size, fine: bool) -> None:
        self._camera = scene.camera
        self._view: Mat4 | None = None
        self._to_place, self._table_top = live_matrix(), live_input()
        # Even a still thing's fringes come last, to lie over a rival behind it.
        self._live_mask = MOVING | (FRINGES if fine else PIECE_FRINGES)
        scene.shadows.add_cover_pass(passes, 352 if fine else 256)
        rows = min(size[1] // 2, 400) if fine else min(size[1] * 2 // 5, 320)
        self._background = Background(passes, scene.still, scene.camera, size, rows)

        def lay_down(output: GraphicsOutput, recipe: str) -> NodePath:
            sheet = passes.filter(output, recipe, _round_a_hole())
            sheet.set_state(scene.root.get_state().compose(sheet.get_state()))
            sheet.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_always))
            sheet.set_depth_write(True)
            sheet.set_shader_input("hole", scene.hole if output == passes.window else (0.0, 0.0, 0.0, 0.0))
            return sheet

        kept = passes.picture(size, depth=True)
        kept.buffer.disable_clears()
        self._background.feed(lay_down(kept.buffer, "enlarge KEPT"), smooth=True)
        mask = STILL if fine else STILL | FRINGES
        passes.view(kept.buffer, scene.camera, scene.still, mask, _KEPT | _KEPT_FRINGES)
        self._keeping = Seldom([kept])

        self._room = lay_down(passes.window, "enlarge")
        self._background.feed(self._room, smooth=fine)
        self._bands = [lay_down(passes.window, recipe) for recipe in ("restore", "restore TABLE")]
        for band in self._bands:
            band.set_shader_input("picture", kept.colour, EXACT)
            band.set_shader_input("depth_map", kept.depth, EXACT)
            band.set_shader_inputs(to_place=self._to_place, table_top=self._table_top)
        passes.view(passes.window, scene.camera, scene.moving, BACKGROUND, _LIVE)
        live = passes.view(passes.window, scene.camera, scene.root, self._live_mask, _LIVE | _FRINGES)
        self._live = live.camera.node()

    def prepare(self, still_changed: bool) -> None:
        view = view_matrix(self._camera)
        # Keeping a picture costs more than drawing it, so it waits until the camera has stopped.
        moving = view != self._view and not still_changed
        if still_changed:
            self._background.forget()
        if moving or still_changed:
            self._view, self._keeping.due = view, True
            self._to_place[0] = invert(view)
            corners = [view.xform(corner) for corner in _TABLE_OUTLINE]
            top = max(corner.y / corner.w if corner.w > 0 else -1 for corner in corners)
            self._table_top[0] = (min(max(top, -1), 1), 0, 0, 0)
        self._background.prepare(view, moving)
        self._keeping.prepare(held_back=moving)
        self._live.camera_mask = self._live_mask | STILL if moving else self._live_mask
        for sheet, shown in ((self._room, moving), *((band, not moving) for band in self._bands)):
            sheet.show() if shown else sheet.hide()


def _round_a_hole() -> Geom:
    """Four quads that cover the picture but for its middle, which shaders/hole.glsl moves into place."""
    boxes = np.array([(-1, -1, 1, -0.5), (-1, 0.5, 1, 1), (-1, -0.5, -0.5, 0.5), (0.5, -0.5, 1, 0.5)])
    corners = boxes[:, [(0, 1), (2, 1), (2, 3), (0, 3)]].reshape(-1, 2)
    return make_quads({"vertex": np.insert(corners, 2, 0, axis=1)})
