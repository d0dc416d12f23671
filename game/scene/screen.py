"""Offscreen buffers, and the display region that copies their pictures to the window."""

from collections.abc import Sequence

import numpy as np
from panda3d.core import (
    Camera,
    DisplayRegion,
    FrameBufferProperties,
    GraphicsBuffer,
    GraphicsOutput,
    GraphicsPipe,
    NodePath,
    OrthographicLens,
    SamplerState,
    Texture,
    WindowProperties,
)

from game.i18n import _
from game.scene.geometry import empty_node, fill_quads
from game.scene.shaders import ShadersUnavailable, program
from game.scene.sprites import PREMULTIPLIED
from game.scene.view import Size, make_camera

Box = tuple[float, float, float, float]  # left, top, right and bottom in pixels

_COLUMNS = (("vertex", 3), ("uv", 2))
_BLOT_DARKNESS = 0.5
_NIGHT = (0.02, 0.014, 0.01, 1.0)


def _make_buffer(window: GraphicsOutput) -> GraphicsBuffer:
    """Somewhere to draw out of sight, just before the window is drawn."""
    wanted = FrameBufferProperties()
    wanted.set_rgb_color(True)
    wanted.set_rgba_bits(8, 8, 8, 8)
    wanted.set_depth_bits(24)
    driver = window.get_gsg()
    buffer = window.get_engine().make_output(
        window.get_pipe(),
        "table",
        window.get_sort() - 1,
        wanted,
        WindowProperties(size=window_size(window)),
        GraphicsPipe.BF_refuse_window | GraphicsPipe.BF_resizeable,
        driver,
        window,
    )
    if not isinstance(buffer, GraphicsBuffer):
        message = _("The graphics driver ({driver}) can't draw into a texture.")
        raise ShadersUnavailable(message.format(driver=driver.get_driver_renderer()))
    buffer.set_clear_color(_NIGHT)
    buffer.set_clear_color_active(True)
    buffer.set_clear_depth_active(True)
    buffer.set_active(False)
    return buffer


def window_size(window: GraphicsOutput) -> Size:
    """Never nought, as a minimised window's may be."""
    return max(window.get_x_size(), 1), max(window.get_y_size(), 1)


def add_region(output: GraphicsOutput, scene: NodePath, sort: int) -> DisplayRegion:
    region = output.make_display_region()
    region.set_sort(sort)
    region.set_camera(make_camera(scene))
    return region


def remove_region(region: DisplayRegion) -> None:
    region.get_camera().remove_node()
    region.get_window().remove_display_region(region)


class Screen:
    """Covers the window with pictures, touching no pixel twice."""

    def __init__(self, window: GraphicsOutput) -> None:
        self.buffer = _make_buffer(window)
        root = NodePath("screen")
        root.set_shader(program("backdrop"))
        root.set_depth_test(False)
        root.set_depth_write(False)
        root.set_two_sided(True)
        lens = OrthographicLens()
        lens.set_film_size(2, 2)
        lens.set_near_far(-1, 1)
        self._region = window.make_display_region()
        self._region.set_sort(0)
        self._region.set_camera(root.attach_new_node(Camera("screen", lens)))
        self._layers = [empty_node(root, "front"), empty_node(root, "back")]
        self._blot = empty_node(root, "blot")
        self._blot.set_bin("fixed", 0)
        self._blot.set_attrib(PREMULTIPLIED)
        self._blot.set_shader_input("picture", _blot_texture())
        self._shown: tuple[object, ...] = ()

    def destroy(self) -> None:
        remove_region(self._region)
        self.buffer.get_engine().remove_window(self.buffer)

    def blot(self, box: Box | None, size: Size) -> None:
        """Darkens a soft oval. Mesa draws an upright rectangle of texture without a shader."""
        fill_quads(
            self._blot, _COLUMNS, [_quad(part, box, size) for part in _on_screen(box, size)] if box else []
        )

    def show(self, pictures: Sequence[tuple[Texture, Box]], size: Size, smooth: bool) -> None:
        """One or two pictures, the front one first, each stretched over its box."""
        shown = (*pictures, size, smooth)
        if shown == self._shown:
            return
        self._shown = shown
        hidden: list[Box] = []
        sampler = SamplerState()
        sampler.minfilter = sampler.magfilter = SamplerState.FT_linear if smooth else SamplerState.FT_nearest
        sampler.wrap_u = sampler.wrap_v = SamplerState.WM_clamp
        self._layers[-1].node().remove_all_geoms()
        for layer, (picture, box) in zip(self._layers, pictures, strict=False):
            parts = _on_screen(box, size)
            for hole in hidden:
                parts = [piece for part in parts for piece in _without(part, hole)]
            hidden.append(box)
            fill_quads(layer, _COLUMNS, [_quad(part, box, size) for part in parts])
            layer.set_shader_input("picture", picture, sampler)


def _on_screen(box: Box, size: Size) -> list[Box]:
    left, top, right, bottom = max(box[0], 0), max(box[1], 0), min(box[2], size[0]), min(box[3], size[1])
    return [(left, top, right, bottom)] if left < right and top < bottom else []


def _quad(part: Box, whole: Box, size: Size) -> list[tuple[float, ...]]:
    """The corners of one part of a picture that is stretched over the whole box."""
    (x0, y0, x1, y1), (left, top, right, bottom) = part, whole
    return [
        (
            2 * x / size[0] - 1,
            0,
            1 - 2 * y / size[1],
            (x - left) / (right - left),
            (bottom - y) / (bottom - top),
        )
        for x, y in ((x0, y0), (x1, y0), (x1, y1), (x0, y1))
    ]


def _blot_texture() -> Texture:
    side = 256
    along = np.linspace(-1, 1, side)
    cover = np.clip((1 - np.hypot(along, along[:, None])) / 0.55, 0, 1)
    texels = np.zeros((side, side, 4), np.uint8)
    texels[..., 3] = _BLOT_DARKNESS * 255 * cover * cover * (3 - 2 * cover)
    texture = Texture("blot")
    texture.setup_2d_texture(side, side, Texture.T_unsigned_byte, Texture.F_rgba)
    texture.set_ram_image(texels.tobytes())
    texture.minfilter = texture.magfilter = SamplerState.FT_nearest
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return texture


def _without(box: Box, hole: Box) -> list[Box]:
    left, top, right, bottom = box
    x0, y0, x1, y1 = max(hole[0], left), max(hole[1], top), min(hole[2], right), min(hole[3], bottom)
    if x0 >= x1 or y0 >= y1:
        return [box]
    around = [(left, top, right, y0), (left, y1, right, bottom), (left, y0, x0, y1), (x1, y0, right, y1)]
    return [part for part in around if part[0] < part[2] and part[1] < part[3]]
