"""The two ways of drawing a frame: afresh for a GPU, and over a kept picture for a software renderer."""

import math
from typing import NamedTuple

from panda3d.core import (
    AntialiasAttrib,
    CallbackData,
    DepthTestAttrib,
    Mat4,
    NodePath,
    Point3,
    PTA_LMatrix4f,
    PTA_LVecBase4f,
    SamplerState,
    Texture,
    Vec4,
    invert,
)

from game.scene.plan import TABLE_RADIUS
from game.scene.render.effects import add_glow, add_lens
from game.scene.render.materials import BACKGROUND, FRINGES, FUR_SHELLS, MOVING, PIECE_FRINGES, STILL
from game.scene.render.passes import Passes, Picture, Size
from game.scene.render.programs import live_input
from game.scene.render.shadows import Shadows
from game.scene.render.textures import EXACT, SMOOTH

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
    Point3(TABLE_RADIUS * math.cos(n * math.tau / 16), TABLE_RADIUS * math.sin(n * math.tau / 16), 1)
    for n in range(16)
]


class Scene(NamedTuple):
    root: NodePath
    still: NodePath
    moving: NodePath
    camera: NodePath
    shadows: Shadows
    focus: PTA_LVecBase4f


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
        self._pictured: Mat4 | None = None
        self._stale = True
        self._to_place, self._table_top = PTA_LMatrix4f.empty_array(1), live_input()
        scene.shadows.add_cover_pass(passes, 352 if fine else 256)
        first = len(passes.pictures)
        kept = self._add_kept_picture(passes, scene, size, fine)
        self._keeping = [picture.buffer for picture in passes.pictures[first:]]

        for recipe in ("restore", "restore TABLE"):
            sheet = passes.filter(passes.window, recipe)
            sheet.set_state(scene.root.get_state().compose(sheet.get_state()))
            _show_with_depth(sheet, kept.colour, kept.depth, EXACT)
            sheet.set_shader_inputs(to_place=self._to_place, table_top=self._table_top)
        passes.view(passes.window, scene.camera, scene.moving, BACKGROUND, _LIVE)
        # Even a still thing's fringes come last, to lie over a rival behind it.
        fringes = FRINGES if fine else PIECE_FRINGES
        passes.view(passes.window, scene.camera, scene.root, MOVING | fringes, _LIVE | _FRINGES)

    def prepare(self, still_changed: bool) -> None:
        view = (
            self._camera.get_top().get_mat(self._camera) * self._camera.node().get_lens().get_projection_mat()
        )
        if view != self._pictured:
            self._pictured, still_changed = view, True
            self._to_place[0] = invert(view)
            corners = [view.xform(Vec4(point, 1)) for point in _TABLE_OUTLINE]
            top = max(corner.y / corner.w if corner.w > 0 else -1 for corner in corners)
            self._table_top[0] = (min(max(top, -1), 1), 0, 0, 0)
        self._stale |= still_changed
        for buffer in self._keeping:
            buffer.active = self._stale

    def _add_kept_picture(self, passes: Passes, scene: Scene, size: Size, fine: bool) -> Picture:
        """The room is out of focus, so it is drawn small. The table is drawn over it at full size."""
        rows = max(min(size[1] // 2, 400) if fine else min(size[1] * 2 // 5, 320), 1)
        small = max(rows * size[0] // size[1], 1), rows
        room = passes.picture(small, colour_bits=16, depth=True)
        passes.view(room.buffer, scene.camera, scene.still, BACKGROUND, _KEPT)
        glow = add_glow(passes, room, rows=48)
        soft = passes.picture(small)
        sheet = passes.filter(soft.buffer, "keep")
        sheet.set_shader_input("picture", room.colour, EXACT)
        sheet.set_shader_input("glow", glow, SMOOTH)

        kept = passes.picture(size, depth=True)
        kept.buffer.disable_clears()
        _show_with_depth(passes.filter(kept.buffer, "enlarge"), soft.colour, room.depth, SMOOTH)
        mask = STILL if fine else STILL | FRINGES
        passes.view(kept.buffer, scene.camera, scene.still, mask, _KEPT | _KEPT_FRINGES).set_draw_callback(
            self._keep
        )
        return kept

    def _keep(self, drawing: CallbackData) -> None:
        """A frame may be prepared and never drawn, as in a minimised window."""
        drawing.upcall()
        self._stale = False


def _show_with_depth(sheet: NodePath, colour: Texture, depth: Texture, sampler: SamplerState) -> None:
    sheet.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_always))
    sheet.set_depth_write(True)
    sheet.set_shader_input("picture", colour, sampler)
    sheet.set_shader_input("depth_map", depth, EXACT)
