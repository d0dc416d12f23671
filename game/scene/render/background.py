"""A small, soft picture of the room beyond the table, for a software renderer.

It shows a little more than the camera does. While the camera moves it is warped by its depth, and it is drawn
again only when the view runs off it.
"""

from panda3d.core import Camera, GraphicsOutput, Lens, Mat4, NodePath, Point3, Vec4, invert

from game.scene.render.effects import add_glow
from game.scene.render.geometry import CORNERS
from game.scene.render.materials import BACKGROUND
from game.scene.render.passes import Passes, Seldom, Size
from game.scene.render.programs import live_matrix
from game.scene.render.textures import EXACT, SMOOTH

_MARGIN = 1.16
_LONGEST_WARP = 2.5  # how far the eye may move, in dice, before the furniture's edges would tear
_USUAL_DISTANCE = 55.0
_RECIPES = {"lit": "quick KEPT", "baked": "quick BAKED KEPT FAR", "glow": "quick GLOW KEPT"}


def view_matrix(camera: "NodePath[Camera]") -> Mat4:
    """From the room to the camera's picture."""
    return camera.get_top().get_mat(camera) * camera.node().get_lens().get_projection_mat()


def follow(eye: "NodePath[Camera]", camera: "NodePath[Camera]", margin: float = 1.0) -> Lens:
    """Gives another camera the same view, or a wider one."""
    lens, copy = camera.node().get_lens(), eye.node().get_lens()
    eye.set_transform(camera.get_transform())
    copy.film_size = lens.film_size * margin
    copy.focal_length, copy.film_offset = lens.focal_length, lens.film_offset
    copy.set_near_far(lens.near, lens.far)
    return copy


class Background:
    def __init__(
        self, passes: Passes, still: NodePath, camera: "NodePath[Camera]", size: Size, rows: int
    ) -> None:
        self._camera, self._scene = camera, still.get_top()
        self._eye = passes.eye(still)
        self._from_view, self._to_view = live_matrix(), live_matrix()
        self._pictured: Mat4 | None = None
        rows = max(round(rows * _MARGIN), 1)
        small = max(rows * size[0] // size[1], 1), rows
        first = len(passes.pictures)
        self._sharp = passes.picture(small, colour_bits=16, depth_bits=24)
        passes.view(self._sharp.buffer, self._eye, still, BACKGROUND, _RECIPES)
        glow = add_glow(passes, self._sharp, rows=56, bits=8)
        self._soft = passes.picture(small)
        sheet = passes.filter(self._soft.buffer, "soft_room")
        sheet.set_shader_input("picture", self._sharp.colour, SMOOTH)
        sheet.set_shader_input("glow", glow, SMOOTH)
        self._drawing = Seldom(passes, passes.pictures[first:])

    def lay_down(self, passes: Passes, output: GraphicsOutput, recipe: str, smooth: bool) -> NodePath:
        sheet = passes.ground(output, recipe, self._scene)
        sheet.set_shader_input("picture", self._soft.colour, SMOOTH if smooth else EXACT)
        sheet.set_shader_input("depth_map", self._sharp.depth, EXACT)
        sheet.set_shader_inputs(from_view=self._from_view, to_view=self._to_view)
        return sheet

    def forget(self) -> None:
        self._pictured = None

    def prepare(self, view: Mat4, moving: bool) -> None:
        if moving and self._pictured is not None:
            self._aim_warp(view)
            if not self._covers_view():
                self.forget()
        if self._pictured is None or (not moving and view != self._pictured):
            follow(self._eye, self._camera, _MARGIN)
            self._pictured, self._drawing.due = view, True
            self._aim_warp(view)
        self._drawing.prepare()

    def _aim_warp(self, view: Mat4) -> None:
        from_view = invert(view) * view_matrix(self._eye)
        self._to_view[0] = invert(from_view)
        # The first guess is that everything lies at the usual distance.
        usual = Point3()
        self._camera.node().get_lens().project(Point3(0, _USUAL_DISTANCE, 0), usual)
        self._guess = Mat4.scale_mat(1, 1, 0) * Mat4.translate_mat(0, 0, usual.z) * from_view
        self._from_view[0] = self._guess

    def _covers_view(self) -> bool:
        corners = [self._guess.xform(Vec4(x, y, 0, 1)) for x, y in CORNERS.tolist()]
        inside = all(max(abs(corner.x), abs(corner.y)) < corner[3] for corner in corners)
        return inside and self._eye.get_distance(self._camera) < _LONGEST_WARP
