"""Pictures drawn out of sight, and the two ways of filling one: with a view of the scene or with a filter."""

from collections.abc import Callable, Mapping, Sequence
from typing import cast

import numpy as np
from panda3d.core import (
    BitMask32,
    CallbackNode,
    Camera,
    DepthTestAttrib,
    DisplayRegion,
    FrameBufferProperties,
    Geom,
    GeomNode,
    GraphicsBuffer,
    GraphicsOutput,
    GraphicsPipe,
    NodePath,
    OmniBoundingVolume,
    PerspectiveLens,
    PythonCallbackObject,
    RenderAttrib,
    RenderState,
    ShaderAttrib,
    Texture,
    WindowProperties,
)

from game import mesa
from game.i18n import _
from game.scene.render.geometry import make_quads, square
from game.scene.render.materials import SHADING
from game.scene.render.programs import ShadersUnavailable, program

Size = tuple[int, int]

_NIGHT = (0.05, 0.04, 0.035, 1.0)
_FIRST_SORT = -100


def make_sheet(recipe: str, shape: Geom | None = None) -> NodePath:
    """A shader that covers the picture, behind everything else."""
    sheet = NodePath(GeomNode(recipe))
    sheet.node().add_geom(shape or square())
    sheet.node().set_bounds(OmniBoundingVolume())
    sheet.node().set_final(True)
    sheet.set_shader(program(recipe))
    sheet.set_depth_test(False)
    sheet.set_depth_write(False)
    return sheet


def _round_a_hole() -> Geom:
    """Four quads that cover the picture but for its middle, which shaders/hole.glsl moves into place."""
    boxes = np.array([(-1, -1, 1, -0.5), (-1, 0.5, 1, 1), (-1, -0.5, -0.5, 0.5), (0.5, -0.5, 1, 0.5)])
    corners = boxes[:, [(0, 1), (2, 1), (2, 3), (0, 3)]].reshape(-1, 2)
    return make_quads({"vertex": np.insert(corners, 2, 0, axis=1)})


class Passes:
    """Makes the steps of a frame in the order that they are drawn, and removes them all together."""

    def __init__(self, window: GraphicsOutput) -> None:
        self.window = window
        self.pictures: list[Picture] = []
        self._eyes: list[NodePath] = []
        self._dark = False
        self._flushes: list[NodePath] = []
        self._regions: list[DisplayRegion] = []

    def picture(self, size: Size, colour_bits: int = 8, depth_bits: int = 0, samples: int = 0) -> "Picture":
        sort = self.window.sort + _FIRST_SORT + len(self.pictures)
        self.pictures.append(Picture(self.window, sort, size, colour_bits, depth_bits, samples))
        return self.pictures[-1]

    def view(
        self,
        output: GraphicsOutput,
        eye: "NodePath[Camera]",
        scene: NodePath,
        mask: BitMask32,
        recipes: Mapping[str, str],
        *attributes: RenderAttrib,
    ) -> DisplayRegion:
        """Draws the scene through the eye's lens, with a shader for each kind of shading."""
        camera = Camera("view", eye.node().get_lens())
        camera.scene, camera.camera_mask, camera.tag_state_key = scene, mask, SHADING
        for shading, recipe in recipes.items():
            camera.set_tag_state(shading, RenderState.make(ShaderAttrib.make(program(recipe))))
        # A camera that starts below the top of the graph would miss the inputs there.
        start = NodePath("start")
        start.set_state(scene.get_top().get_state())
        start.set_shader_input("half_size", (output.get_x_size() / 2, output.get_y_size() / 2))
        for attribute in attributes:
            start.set_attrib(attribute)
        camera.initial_state = start.get_state()
        return self._region(output, eye.attach_new_node(camera))

    def filter(self, output: GraphicsOutput, recipe: str, shape: Geom | None = None) -> NodePath:
        """Covers the output. The shader's inputs are set on the node that is returned."""
        sheet = make_sheet(recipe, shape)
        self._region(output, sheet.attach_new_node(Camera("filter")))
        return sheet

    def ground(self, output: GraphicsOutput, recipe: str, scene: NodePath) -> NodePath:
        """A filter that writes depth too, has the scene's inputs, and leaves out the pixels of its `hole`."""
        sheet = self.filter(output, recipe, _round_a_hole())
        sheet.set_state(scene.get_state().compose(sheet.get_state()))
        sheet.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_always))
        sheet.set_depth_write(True)
        sheet.set_shader_input("hole", (0.0, 0.0, 0.0, 0.0))
        return sheet

    def then(self, output: GraphicsOutput, action: Callable[[], object]) -> None:
        """A step of its own, since what is drawn within a callback upsets Panda3D's later vertex arrays."""
        self._region(output, NodePath()).set_draw_callback(lambda _drawing: action())

    def start_painting(self) -> None:
        """Mesa's threads paint the steps so far, and don't stand idle until the last vertex is placed."""
        if mesa.draws(self.window):
            self.then(self.window, mesa.flush)

    def start_painting_early(self, scene: NodePath) -> None:
        """The same within each view of the scene, before what is drawn late."""
        if mesa.draws(self.window):
            flush = CallbackNode("flush")
            flush.draw_callback = PythonCallbackObject(lambda _drawing: mesa.flush())
            self._flushes.append(scene.attach_new_node(flush))
            self._flushes[-1].set_bin("painting starts", 0)

    def eye(self, scene: NodePath) -> "NodePath[Camera]":
        """A camera with a lens of its own, which is removed with the passes."""
        eye = scene.get_top().attach_new_node(Camera("eye", PerspectiveLens()))
        self._eyes.append(eye)
        return eye

    def set_dark(self, dark: bool) -> None:
        """In the dark no step is drawn, and the window is only cleared."""
        self.window.set_clear_color_active(dark)
        if dark != self._dark:
            self._dark = dark
            for region in self._regions:
                region.active = not dark
            for picture in self.pictures:
                picture.buffer.active = not dark

    def destroy(self) -> None:
        for region in self._regions:
            camera = region.camera
            region.clear_draw_callback()
            region.window.remove_display_region(region)
            if camera:
                cast(Camera, camera.node()).scene = NodePath()
                camera.remove_node()
        for node in (*self._eyes, *self._flushes):
            node.remove_node()
        for picture in self.pictures:
            picture.buffer.clear_render_textures()
            self.window.engine.remove_window(picture.buffer)
            # A shader that is no longer used still holds on to its last inputs.
            picture.colour.release_all()
            picture.depth.release_all()

    def _region(self, output: GraphicsOutput, camera: NodePath) -> DisplayRegion:
        region = output.make_display_region()
        # Under the interface, and in the order of making.
        region.sort = _FIRST_SORT + len(self._regions)
        region.camera = camera
        self._regions.append(region)
        return region


class Picture:
    def __init__(
        self, window: GraphicsOutput, sort: int, size: Size, colour_bits: int, depth_bits: int, samples: int
    ) -> None:
        wanted = FrameBufferProperties()
        wanted.rgb_color, wanted.float_color = colour_bits > 0, colour_bits > 8
        wanted.set_rgba_bits(*[colour_bits] * 4)
        wanted.depth_bits, wanted.multisamples = depth_bits, samples
        driver, flags = window.get_gsg(), GraphicsPipe.BF_refuse_window | GraphicsPipe.BF_resizeable
        buffer = window.engine.make_output(
            window.pipe, "picture", sort, wanted, WindowProperties(size=size), flags, driver, window
        )
        if not isinstance(buffer, GraphicsBuffer):
            message = _("The graphics driver ({driver}) can't draw into a texture.")
            raise ShadersUnavailable(message.format(driver=driver.get_driver_renderer()))
        self.buffer, self.size, self.colour, self.depth = buffer, size, Texture("colour"), Texture("depth")
        buffer.disable_clears()
        if colour_bits:
            buffer.add_render_texture(self.colour, GraphicsOutput.RTM_bind_or_copy, GraphicsOutput.RTP_color)
        if depth_bits:
            buffer.add_render_texture(self.depth, GraphicsOutput.RTM_bind_or_copy, GraphicsOutput.RTP_depth)
            buffer.set_clear_depth_active(True)
            buffer.set_clear_color_active(colour_bits > 0)
            buffer.set_clear_color(_NIGHT)


class Seldom:
    """Pictures that are drawn only when they are due."""

    def __init__(self, passes: Passes, pictures: Sequence[Picture]) -> None:
        self.due = True
        self._buffers = [picture.buffer for picture in pictures]
        passes.then(self._buffers[-1], self._drawn)

    def prepare(self, held_back: bool = False) -> None:
        for buffer in self._buffers:
            buffer.active = self.due and not held_back

    def _drawn(self) -> None:
        """Only now are they done: a frame may be prepared and never drawn, as in a minimised window."""
        self.due = False
        self.prepare()
