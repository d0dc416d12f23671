"""The two ways of drawing a frame: afresh for a GPU, and over a kept picture for a software renderer."""

from typing import NamedTuple, cast

from panda3d.core import AntialiasAttrib, Camera, Mat4, NodePath, PTA_LVecBase4f

from game import mesa
from game.scene.render.background import Background, view_matrix
from game.scene.render.effects import add_lens
from game.scene.render.kept import KeptPicture
from game.scene.render.materials import (
    BACKGROUND,
    BLOTS,
    DISTANT_FRINGES,
    FRINGES,
    FUR_SHELLS,
    MOVING,
    PIECE_FRINGES,
    STILL,
)
from game.scene.render.passes import Passes, Size
from game.scene.render.programs import with_skinned
from game.scene.render.restoring import PatchingRestorer, Restorer
from game.scene.render.shadows import Shadows

_MOST_PIXELS_FOR_FOUR_SAMPLES = 2560 * 1600
_FULL = {
    "lit": "surface",
    "shell": "surface SHELL",
    "baked": "surface BAKED",
    "glow": "surface GLOW",
    "die": "surface DIE",
    "wild die": "surface DIE WILD",
}
_QUICK = {
    "lit": "quick",
    "baked": "quick BAKED",
    "glow": "quick GLOW",
    "die": "surface DIE QUICK",
    "wild die": "surface DIE WILD QUICK",
}


class Scene(NamedTuple):
    root: NodePath
    still: NodePath
    moving: NodePath
    camera: "NodePath[Camera]"
    shadows: Shadows
    focus: PTA_LVecBase4f
    hole: PTA_LVecBase4f


class FreshPainter:
    """Draws everything in every frame, pixel by pixel and multisampled."""

    def __init__(self, passes: Passes, scene: Scene, size: Size) -> None:
        self.hardest_recipes = ("surface SHELL SKINNED", "surface BAKED", "surface DIE", "finish")
        scene.shadows.add_depth_pass(passes)
        samples = 4 if size[0] * size[1] <= _MOST_PIXELS_FOR_FOUR_SAMPLES else 2
        picture = passes.picture(size, colour_bits=16, depth_bits=24, samples=samples)
        passes.view(
            picture.buffer,
            scene.camera,
            scene.root,
            STILL | MOVING | BACKGROUND | FUR_SHELLS,
            with_skinned(_FULL),
            AntialiasAttrib.make(AntialiasAttrib.M_multisample),
        )
        add_lens(passes, picture, scene.focus)

    def prepare(self, still_changed: bool) -> None:
        """Nothing is kept from frame to frame."""


class KeepingPainter:
    """Keeps a picture of what is still, with its depth, for as long as the camera rests."""

    def __init__(self, passes: Passes, scene: Scene, size: Size, fine: bool) -> None:
        self._scene = scene
        self._view: Mat4 | None = None
        recipes = _quick("SHADED" if fine else "")
        self.hardest_recipes = (recipes["skinned lit"], recipes["die"])
        if fine:
            scene.shadows.add_cover_pass(passes)
        rows = min(size[1] // 2, 400) if fine else min(size[1] * 2 // 5, 320)
        self._background = Background(passes, scene.still, scene.camera, size, rows)
        self._kept = KeptPicture(passes, scene.still, scene.camera, size, self._background, _quick("KEPT"))

        self._room = self._background.lay_down(passes, passes.window, "enlarge", smooth=fine)
        self._room.set_shader_input("hole", scene.hole)
        restorer = PatchingRestorer if mesa.draws(passes.window) else Restorer
        self._restorer = restorer(passes, scene.root, self._kept, scene.shadows if fine else None, scene.hole)
        passes.start_painting()
        passes.view(
            passes.window, scene.camera, scene.moving, BACKGROUND | DISTANT_FRINGES, _quick("DISTANT")
        )
        passes.start_painting_early(scene.moving)
        mask = STILL | MOVING | (FRINGES if fine else PIECE_FRINGES | BLOTS)
        live = passes.view(passes.window, scene.camera, scene.root, mask, recipes)
        passes.start_painting()
        self._live = cast(Camera, live.camera.node())

    def prepare(self, still_changed: bool) -> None:
        view = view_matrix(self._scene.camera)
        moving = view != self._view and not still_changed
        if still_changed:
            self._background.forget()
        if moving or still_changed:
            self._view = view
            self._kept.forget()
            self._restorer.aim(view)
        self._background.prepare(view, moving)
        self._kept.prepare(moving)
        self._live.scene = self._scene.root if moving else self._scene.moving
        self._restorer.prepare(moving)
        self._room.show() if moving else self._room.hide()


def _quick(switch: str) -> dict[str, str]:
    recipes = {
        shading + fringe.lower(): f"{recipe} {switch}{fringe}"
        for shading, recipe in _QUICK.items()
        for fringe in ("", " FRINGE")
    }
    return with_skinned(recipes)
