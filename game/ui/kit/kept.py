"""Paints an opaque sheet once and then only copies it, which costs a software renderer less."""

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

from game.ui.kit.geometry import Rect

_WAITING = "to be kept"


def keep(parent: NodePath, face: NodePath, pixels: Rect) -> None:
    """The face must be opaque over those pixels. It is drawn as usual until a `KeptSheet` takes it."""
    holder = parent.attach_new_node("kept sheet")
    holder.set_tag(_WAITING, " ".join(map(str, pixels)))
    face.reparent_to(holder)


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
        self._taken: tuple[NodePath, NodePath] | None = None  # the face, and the copy that is in its place

    def update(self) -> None:
        """To be called when the interface has changed."""
        if holder := self._interface.find(f"*/*/={_WAITING}"):
            self._take(holder)
        if self._taken:
            copy = self._taken[1]
            fading = any(node.get_sa() < 1 for node in copy.ancestors)
            copy.set_transparency(TransparencyAttrib.M_alpha if fading else TransparencyAttrib.M_none)

    def _take(self, holder: NodePath) -> None:
        pixels = Rect(*map(float, holder.get_tag(_WAITING).split()))
        holder.clear_tag(_WAITING)
        self._give_back()
        if buffer := self._buffer_of((max(1, int(pixels.w)), max(1, int(pixels.h)))):
            face, card = holder.get_child(0), CardMaker("copy")
            face.reparent_to(self._easel)
            card.set_frame(pixels.x, pixels.right, -pixels.bottom, -pixels.y)
            copy = holder.attach_new_node(card.generate())
            copy.set_texture(self._picture)
            self._taken = face, copy
            self._lens.set_film_size(pixels.w, pixels.h)
            self._lens.set_film_offset(pixels.cx, -pixels.cy)
            buffer.active = True

    def close(self) -> None:
        if self._buffer:
            self._buffer.remove_all_display_regions()
            self._buffer.clear_render_textures()
            self._window.engine.remove_window(self._buffer)
            self._picture.release_all()
            self._buffer = None

    def _give_back(self) -> None:
        """The last sheet may still be fading out."""
        if self._taken:
            face, copy = self._taken
            face.reparent_to(copy.get_parent()) if copy.has_parent() else face.remove_node()
            copy.remove_node()
            self._taken = None

    def _buffer_of(self, size: tuple[int, int]) -> GraphicsBuffer | None:
        """None if the driver can't draw into a texture."""
        if self._buffer and tuple(self._buffer.size) == size:
            return self._buffer
        self.close()
        window, wanted = self._window, FrameBufferProperties()
        wanted.rgb_color = True
        wanted.set_rgba_bits(8, 8, 8, 0)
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
        return self._buffer

    def _painted(self, _drawing: CallbackData) -> None:
        assert self._buffer is not None
        self._buffer.active = False
