"""A full-size picture of everything still, with its depth, for a software renderer.

Its edges are smoothed after the camera stops, by averaging pictures that are a fraction of a pixel apart.
"""

from collections.abc import Mapping

from panda3d.core import Camera, ColorBlendAttrib, NodePath, RenderAttrib, Vec2

from game.scene.render.background import Background, follow
from game.scene.render.materials import STILL
from game.scene.render.passes import Passes, Seldom, Size
from game.scene.render.textures import EXACT

_SHIFTS = (Vec2(0.125, 0.375), Vec2(-0.125, -0.375), Vec2(-0.375, 0.125), Vec2(0.375, -0.125))  # in pixels
_FRAMES_BETWEEN = 2  # so that no run of frames is slow
FRAMES_TO_SMOOTH = 1 + (len(_SHIFTS) - 1) * (_FRAMES_BETWEEN + 1)


class KeptPicture:
    def __init__(
        self,
        passes: Passes,
        still: NodePath,
        camera: "NodePath[Camera]",
        size: Size,
        background: Background,
        recipes: Mapping[str, str],
    ) -> None:
        self._camera, self.size = camera, size
        self._eye = passes.eye(still)
        latest, mean = passes.picture(size, depth_bits=24), passes.picture(size)
        latest.buffer.disable_clears()
        background.lay_down(passes, latest.buffer, "enlarge KEPT", smooth=True)
        passes.view(latest.buffer, self._eye, still, STILL, recipes)
        self._adding = passes.filter(mean.buffer, "copy")
        self._adding.set_shader_input("picture", latest.colour, EXACT)
        self.colour, self.depth = mean.colour, latest.depth
        self._drawing = Seldom(passes, [latest, mean])
        self._count = self._waited = 0

    @property
    def smooth(self) -> bool:
        """Whether it has been drawn for the last time."""
        return self._count == len(_SHIFTS) and not self._drawing.due

    def forget(self) -> None:
        self._count = 0

    def prepare(self, moving: bool) -> None:
        """Keeping a picture costs more than drawing it, so nothing is kept while the camera moves."""
        self._waited += not self._drawing.due
        if not moving and (
            not self._count or (self._count < len(_SHIFTS) and self._waited > _FRAMES_BETWEEN)
        ):
            lens = follow(self._eye, self._camera)
            lens.film_offset = lens.film_offset + _SHIFTS[self._count] * (lens.film_size.y / self.size[1])
            self._count, self._waited, self._drawing.due = self._count + 1, 0, True
            self._adding.set_attrib(_blend(1 / self._count))
        self._drawing.prepare(held_back=moving)


def _blend(share: float) -> RenderAttrib:
    return ColorBlendAttrib.make(
        ColorBlendAttrib.M_add,
        ColorBlendAttrib.O_constant_color,
        ColorBlendAttrib.O_one_minus_constant_color,
        (share, share, share, share),
    )
