"""The two ways of drawing a frame: everything afresh for a GPU, and in two layers for a software renderer."""

from typing import NamedTuple

from panda3d.core import (
    AntialiasAttrib,
    CallbackData,
    DepthTestAttrib,
    Mat4,
    NodePath,
    PTA_LVecBase4f,
)

from game.scene.render.effects import add_glow, add_lens
from game.scene.render.materials import BACKGROUND, FOREGROUND, FRINGES, FUR_SHELLS
from game.scene.render.passes import Passes, Size, make_sheet
from game.scene.render.shadows import Shadows
from game.scene.render.textures import EXACT, SMOOTH

_FULL = {
    "lit": "surface",
    "shell": "surface SHELL",
    "baked": "surface BAKED",
    "glow": "surface GLOW",
    "die": "surface DIE",
}
_QUICK = {"lit": "quick", "baked": "quick BAKED", "glow": "quick GLOW", "die": "surface DIE QUICK"}
_QUICK |= {f"{shading} fringe": f"{recipe} FRINGE" for shading, recipe in _QUICK.items()}
_QUICK_AND_FAR = {"lit": "quick", "baked": "quick BAKED FAR", "glow": "quick GLOW FAR"}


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
            FOREGROUND | BACKGROUND | FUR_SHELLS,
            _FULL,
            AntialiasAttrib.make(AntialiasAttrib.M_multisample),
        )
        add_lens(passes, picture, scene.focus)

    def prepare(self, still_changed: bool) -> None:
        """Nothing is kept from frame to frame."""


class LayeredPainter:
    """The background is small and soft, and is kept while the camera rests. The table is drawn over it."""

    RECIPES = ("quick", "quick SKINNED")

    def __init__(self, passes: Passes, scene: Scene, size: Size, fine: bool) -> None:
        self._camera = scene.camera
        self._pictured: tuple[Mat4, Mat4] | None = None
        self._stale = True
        scene.shadows.add_cover_pass(passes, 448 if fine else 256)

        rows = min(size[1] // 2, 400) if fine else min(size[1] * 2 // 5, 320)
        small = max(rows * size[0] // size[1], 1), max(rows, 1)
        first_kept = len(passes.pictures)
        room = passes.picture(small, colour_bits=16, depth=True)
        passes.view(room.buffer, scene.camera, scene.still, BACKGROUND, _QUICK_AND_FAR)
        glow = add_glow(passes, room, rows=48)
        kept = passes.picture(small)
        sheet = passes.filter(kept.buffer, "keep")
        sheet.set_shader_input("picture", room.colour, EXACT)
        sheet.set_shader_input("glow", glow, SMOOTH)
        kept.buffer.get_active_display_region(0).set_draw_callback(self._keep)
        self._kept = [picture.buffer for picture in passes.pictures[first_kept:]]

        background = passes.picture(small, depth=True)
        background.buffer.disable_clears()
        sheet = passes.filter(background.buffer, "restore")
        sheet.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_always))
        sheet.set_depth_write(True)
        sheet.set_shader_input(scene.root.get_shader_input("lights"))
        sheet.set_shader_input("picture", kept.colour, EXACT)
        sheet.set_shader_input("depth_map", room.depth, EXACT)
        passes.view(background.buffer, scene.camera, scene.moving, BACKGROUND, _QUICK_AND_FAR)

        table = passes.view(passes.window, scene.camera, scene.root, FOREGROUND | FRINGES, _QUICK)
        table.set_clear_depth_active(True)
        # It comes after the solid things, so that what they hide costs next to nothing.
        backdrop = passes.own(make_sheet("backdrop"))
        backdrop.reparent_to(scene.root)
        backdrop.set_depth_test(True)
        backdrop.set_bin("backdrop", 0)
        backdrop.set_shader_input("picture", background.colour, SMOOTH)

    def prepare(self, still_changed: bool) -> None:
        view = Mat4(self._camera.get_mat()), Mat4(self._camera.node().get_lens().get_projection_mat())
        self._stale |= still_changed or view != self._pictured
        self._pictured = view
        for buffer in self._kept:
            buffer.active = self._stale

    def _keep(self, drawing: CallbackData) -> None:
        """A frame may be prepared and never drawn, as in a minimised window."""
        drawing.upcall()
        self._stale = False
