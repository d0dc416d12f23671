"""Paints an opaque sheet once and then only copies it, which costs a software renderer less."""

from typing import NamedTuple

from panda3d.core import (
    CallbackData,
    Camera,
    CardMaker,
    FrameBufferProperties,
    GraphicsBuffer,
    GraphicsOutput,
    GraphicsPipe,
    NodePath,
    OrthographicLens,
    SamplerState,
    Texture,
    TransparencyAttrib,
    WindowProperties,
)

from game import mesa
from game.ui.kit.geometry import Rect

_WAITING = "to be kept"
_BEFORE_THE_SCENE = -1000


def keep(parent: NodePath, face: NodePath, pixels: Rect) -> None:
    """Marks a face for a `KeptSheet` to take. Until then it is drawn as usual.

    The face must be opaque over those pixels, and nothing of the interface may lie under them.
    """
    holder = parent.attach_new_node("kept sheet")
    holder.set_tag(_WAITING, " ".join(map(str, pixels)))
    face.reparent_to(holder)


class _Taken(NamedTuple):
    face: NodePath
    copy: NodePath  # which stands in its place
    pixels: Rect


class KeptSheet:
    """Holds the picture of the newest such sheet."""

    def __init__(self, window: GraphicsOutput, interface: NodePath) -> None:
        self._window, self._interface = window, interface
        self._buffer: GraphicsBuffer | None = None
        self._picture = Texture("kept sheet")
        self._picture.minfilter = self._picture.magfilter = SamplerState.FT_nearest
        self._picture.wrap_u = self._picture.wrap_v = SamplerState.WM_clamp
        self._lens = OrthographicLens()
        self._lens.set_near_far(-1, 1)
        self._easel = NodePath("easel")
        self._easel.set_state(interface.get_state())
        self._camera = self._easel.attach_new_node(Camera("kept sheet", self._lens))
        self._camera.set_sz(-1)  # a quick copy needs it upside down
        self._taken: _Taken | None = None
        self.covered: Rect | None = None  # its pixels, while nothing shows through them
        self._quick: mesa.QuickCopy | None = None
        self._pasting = window.make_display_region()
        self._pasting.sort, self._pasting.active = _BEFORE_THE_SCENE, False
        self._pasting.set_draw_callback(self._paste)

    def update(self) -> None:
        """To be called when the interface has changed."""
        if holder := self._interface.find(f"*/*/={_WAITING}"):
            self._take(holder)
        self.covered = None
        if self._taken:
            _face, copy, pixels = self._taken
            opaque = self._interface.is_ancestor_of(copy) and all(up.get_sa() == 1 for up in copy.ancestors)
            copy.set_transparency(TransparencyAttrib.M_none if opaque else TransparencyAttrib.M_alpha)
            self.covered = pixels if opaque else None

    def draw_first(self, allowed: bool) -> None:
        """To be called after `update`. For a copy later in the frame, Mesa would first finish the scene."""
        self._pasting.active = bool(allowed and self._quick and self.covered)
        if self._taken:
            self._taken.copy.hide() if self._pasting.active else self._taken.copy.show()

    def close(self) -> None:
        self._pasting.clear_draw_callback()
        self._window.remove_display_region(self._pasting)
        self._drop_buffer()

    def _paste(self, _drawing: CallbackData) -> None:
        if self._quick and self.covered:
            x, y, width, height = map(int, self.covered)
            self._quick.paste([(0, 0, width, height)], x, self._window.get_y_size() - y - height)

    def _take(self, holder: NodePath) -> None:
        pixels = Rect(*map(float, holder.get_tag(_WAITING).split()))
        holder.clear_tag(_WAITING)
        self._give_back()
        if buffer := self._buffer_of((max(1, int(pixels.w)), max(1, int(pixels.h)))):
            face, card = holder.get_child(0), CardMaker("copy")
            face.reparent_to(self._easel)
            card.set_frame(pixels.x, pixels.right, -pixels.bottom, -pixels.y)
            card.set_uv_range((0, 1), (1, 0))
            copy = holder.attach_new_node(card.generate())
            copy.set_texture(self._picture)
            self._taken = _Taken(face, copy, pixels)
            self._lens.set_film_size(pixels.w, pixels.h)
            self._lens.set_film_offset(pixels.cx, pixels.cy)
            buffer.active = True

    def _drop_buffer(self) -> None:
        if self._buffer:
            self._buffer.remove_all_display_regions()
            self._buffer.clear_render_textures()
            self._window.engine.remove_window(self._buffer)
            self._picture.release_all()
            self._buffer = self._quick = None

    def _give_back(self) -> None:
        """The last sheet may still be fading out."""
        if self._taken:
            face, copy, _pixels = self._taken
            face.reparent_to(copy.get_parent()) if copy.has_parent() else face.remove_node()
            copy.remove_node()
            self._taken = None

    def _buffer_of(self, size: tuple[int, int]) -> GraphicsBuffer | None:
        """None if the driver can't draw into a texture."""
        if self._buffer and tuple(self._buffer.size) == size:
            return self._buffer
        self._drop_buffer()
        window, wanted = self._window, FrameBufferProperties()
        wanted.rgb_color = True
        wanted.set_rgba_bits(8, 8, 8, 0)
        wanted.depth_bits = window.get_fb_properties().depth_bits if mesa.draws(window) else 0
        flags, shape = GraphicsPipe.BF_refuse_window | GraphicsPipe.BF_resizeable, WindowProperties(size=size)
        buffer = window.engine.make_output(
            window.pipe, "kept sheet", window.sort - 1, wanted, shape, flags, window.get_gsg(), window
        )
        if isinstance(buffer, GraphicsBuffer):
            buffer.disable_clears()
            buffer.add_render_texture(self._picture, GraphicsOutput.RTM_bind_or_copy)
            painting, after = buffer.make_display_region(), buffer.make_display_region()
            painting.camera, after.sort = self._camera, 1
            after.set_draw_callback(self._painted)
            self._buffer = buffer
            if mesa.draws(window):
                self._copy_quickly(buffer)
        return self._buffer

    def _copy_quickly(self, buffer: GraphicsBuffer) -> None:
        """It is pasted with the nearest depth, so that the scene stays behind it."""
        buffer.set_clear_depth_active(True)
        buffer.set_clear_depth(0.0)
        quick = self._quick = mesa.QuickCopy(buffer, self._picture)
        before = buffer.make_display_region()
        before.sort = -1
        before.set_draw_callback(lambda _drawing: quick.begin_drawing())

    def _painted(self, _drawing: CallbackData) -> None:
        assert self._buffer is not None
        self._buffer.active = False
