"""The scene's roots and its camera, and the passes that draw them at each quality."""

from panda3d.core import (
    ATS_none,
    Camera,
    ConfigVariableInt,
    GraphicsOutput,
    NodePath,
    PerspectiveLens,
    RenderState,
    Texture,
    TransformState,
    TransparencyAttrib,
    Vec3,
    Vec4,
)

from game import mesa
from game.scene.render import textures
from game.scene.render.lighting import Lighting, LightInputs
from game.scene.render.materials import BACKGROUND, MOVING, STILL, show_only
from game.scene.render.memory import release_freed_memory, release_large_blocks_at_once
from game.scene.render.painters import FreshPainter, KeepingPainter, Scene
from game.scene.render.passes import Passes, Size, make_sheet
from game.scene.render.programs import live_input, require_support
from game.scene.render.quality import is_software
from game.scene.render.shadows import Shadows

_NEAR, _FAR = 2.0, 250.0
_FRAMES_TO_LET_GO = 8  # by then the table is laid, and the driver has freed what the last change replaced


class Renderer:
    """Models go under `still`, under `moving`, or under `distant` if they move beyond the table."""

    def __init__(self, window: GraphicsOutput, quality: str, fade: float = 1.0) -> None:
        require_support(window, ())
        release_large_blocks_at_once()
        Texture.set_textures_power_2(ATS_none)
        # Mesa's software renderer speckles a texture that it filters anisotropically.
        ConfigVariableInt("texture-anisotropic-degree").value = 1 if is_software(window) else 8
        # Every pixel is painted, so clearing them first would be wasted time.
        window.disable_clears()
        window.set_clear_color((0, 0, 0, 1))
        self._window, self.quality = window, quality
        self._scene = NodePath("scene")
        self._scene.set_shader_input("noise", textures.noise())
        self.still = self._scene.attach_new_node("still")
        self.moving = self._scene.attach_new_node("moving")
        self.distant = self.moving.attach_new_node("distant")
        for root, mask in ((self._scene, MOVING), (self.still, STILL), (self.moving, MOVING)):
            show_only(root, mask)
            root.set_shader_input("is_still", float(mask == STILL))
        show_only(self.distant, BACKGROUND)
        self._curtain = make_sheet("curtain")
        self._curtain.reparent_to(self.moving)
        self._curtain.set_transparency(TransparencyAttrib.M_alpha)
        self._curtain.set_depth_test(True)
        self._curtain.set_bin("unsorted", 0)
        lens = PerspectiveLens()
        lens.set_near_far(_NEAR, _FAR)
        self.camera = self._scene.attach_new_node(Camera("camera", lens))
        self.focus = 30.0  # the distance that is sharpest
        self.fade = fade  # the picture's brightness, from 0 to 1
        self.spotlight = 0.0  # from 0 to 1, how dark it is away from the tray
        # Pixels (left, top, width, height) that something opaque will cover, and that need not be drawn.
        self.covered: tuple[float, float, float, float] | None = None
        self._focus, self._hole = live_input(), live_input()
        self._lights, self._shadows = LightInputs(self._scene), Shadows(self._scene)
        self._curtain.set_shader_input("focus", self._focus)
        self.set_lighting(Lighting())
        self._passes = Passes(window)
        self._frames_since_change, self.was_lit = 0, False
        self._built: tuple[Size, str] | None = None
        self.prepare(0.0)
        require_support(window, self._painter.hardest_recipes)

    @property
    def spares_covered(self) -> bool:
        """Whether what covers it may be drawn first, provided that it is given the nearest depth."""
        return self.quality != "high"

    def set_lighting(self, lighting: Lighting) -> None:
        self._lights.set(lighting)
        self._shadows.aim(Vec3(*lighting.key.position))
        self.still_changed()

    def set_quality(self, quality: str) -> None:
        self.quality = quality

    def still_changed(self) -> None:
        """To be called after a change to anything under `still`."""
        self._still_changed = True

    def prepare(self, dt: float) -> None:
        """To be called before each frame, once the camera is in its place."""
        size = max(self._window.get_x_size(), 1), max(self._window.get_y_size(), 1)
        if (size, self.quality) != self._built:
            self._build(size)
        self._passes.set_dark(not self.fade)
        if self.fade:
            self._prepare_picture(size, dt)
        elif self.was_lit:  # not for the first table, which is wanted quickly and has memory to spare
            self._send_pictures()
        TransformState.garbage_collect()
        RenderState.garbage_collect()

    def _send_pictures(self) -> None:
        """Sent all in one frame, a whole table's pictures would be in memory twice."""
        for texture in textures.finish_decoding():
            texture.prepare(self._window.get_gsg().get_prepared_objects())
        self._let_go()

    def _let_go(self) -> None:
        if mesa.draws(self._window):
            mesa.release_compiler()
        release_freed_memory()

    def _prepare_picture(self, size: Size, dt: float) -> None:
        self.was_lit = True
        textures.finish_decoding()
        lens = self.camera.node().get_lens()
        self._focus[0] = (self.focus / lens.near, self.focus / lens.far, self.fade, self.spotlight)
        left, top, width, height = self.covered or (0, 0, 0, 0)
        edges = left / size[0], 1 - (top + height) / size[1], (left + width) / size[0], 1 - top / size[1]
        self._hole[0] = Vec4(*(min(max(2 * edge - 1, -1), 1) for edge in edges))
        self._curtain.show() if self.fade < 1 or self.spotlight else self._curtain.hide()
        self._lights.advance(dt)
        self._painter.prepare(self._still_changed)
        self._frames_since_change = 0 if self._still_changed else self._frames_since_change + 1
        self._still_changed = False
        if self._frames_since_change == _FRAMES_TO_LET_GO:
            self._let_go()

    def destroy(self) -> None:
        self._passes.destroy()
        self._scene.get_children().detach()

    def _build(self, size: Size) -> None:
        self._built = size, self.quality
        self._still_changed = True
        self._passes.destroy()
        self._shadows.forget_maps()
        self._passes = passes = Passes(self._window)
        scene = Scene(
            self._scene, self.still, self.moving, self.camera, self._shadows, self._focus, self._hole
        )
        self._painter = (
            FreshPainter(passes, scene, size)
            if self.quality == "high"
            else KeepingPainter(passes, scene, size, fine=self.quality == "medium")
        )
