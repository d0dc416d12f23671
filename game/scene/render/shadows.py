"""The key light's view of everything that casts a shadow."""

from panda3d.core import (
    Camera,
    ColorBlendAttrib,
    CullFaceAttrib,
    Mat4,
    NodePath,
    OrthographicLens,
    Point3,
    RenderAttrib,
    Texture,
    Vec3,
    Vec4,
)

from game.scene.render import textures
from game.scene.render.materials import CASTS_SHADOW
from game.scene.render.passes import Passes, Picture
from game.scene.render.programs import live_matrix, with_skinned

# The ball that holds the table and everyone at it. shaders/shadow.glsl has its width too.
_CENTRE, _RADIUS = Point3(0, 2, 3), 18.0
_DEPTH_SIDE, _COVER_SIDE, _STIRRED_SIDE = 2048, 320, 64


class Shadows:
    def __init__(self, scene: NodePath) -> None:
        self._scene = scene
        self._lens = OrthographicLens()
        self._lens.set_film_size(2 * _RADIUS)
        self._lens.set_near_far(-_RADIUS, _RADIUS)
        self._eye = scene.attach_new_node(Camera("key light", self._lens))
        self._to_map = live_matrix()
        scene.set_shader_input("to_shadow_map", self._to_map)

    def aim(self, toward_light: Vec3) -> None:
        self._eye.set_pos(_CENTRE)
        self._eye.look_at(_CENTRE - toward_light, Vec3.forward())
        to_unit = Mat4.scale_mat(0.5) * Mat4.translate_mat(0.5, 0.5, 0.5)
        self._to_map[0] = self._scene.get_mat(self._eye) * self._lens.get_projection_mat() * to_unit

    @property
    def to_map_and_height(self) -> Mat4:
        """From the room to a place on the map, with the height left as it is."""
        matrix = Mat4(self._to_map[0])
        matrix.set_col(2, Vec4(0, 0, 1, 0))
        return matrix

    def forget_maps(self) -> None:
        for name in ("shadow_map", "coarse_shadow_map", "sharp_shadow_map"):
            self._scene.clear_shader_input(name)

    def add_depth_pass(self, passes: Passes) -> None:
        """How far the light gets, from which a GPU works out shadows that soften with distance."""
        picture = passes.picture((_DEPTH_SIDE, _DEPTH_SIDE), colour_bits=0, depth_bits=24)
        self._view(passes, picture, CullFaceAttrib.make(CullFaceAttrib.M_cull_none))
        self._scene.set_shader_input("shadow_map", picture.depth, textures.EXACT)

    def add_cover_pass(self, passes: Passes) -> None:
        """What is covered, and from what height. It is blurred once, so that one look gives a soft shadow."""
        sharp, soft = passes.picture((_COVER_SIDE, _COVER_SIDE)), passes.picture((_COVER_SIDE, _COVER_SIDE))
        sharp.buffer.set_clear_color((0, 0, 0, 0))
        sharp.buffer.set_clear_color_active(True)
        self._view(passes, sharp, ColorBlendAttrib.make(ColorBlendAttrib.M_max))
        passes.filter(soft.buffer, "blur").set_shader_input("picture", sharp.colour, textures.EXACT)
        self._scene.set_shader_input("sharp_shadow_map", sharp.colour, textures.EXACT)
        self._scene.set_shader_input("shadow_map", soft.colour, textures.SMOOTH)
        self._scene.set_shader_input("coarse_shadow_map", soft.colour, textures.EXACT)

    def add_stirred_pass(self, passes: Passes) -> Texture:
        """A coarse map of where the shadows of moving things may fall. It follows the cover pass."""
        picture = passes.picture((_STIRRED_SIDE, _STIRRED_SIDE))
        sharp = self._scene.get_shader_input("sharp_shadow_map").get_texture()
        passes.filter(picture.buffer, "stirred").set_shader_input("picture", sharp, textures.EXACT)
        return picture.colour

    def _view(self, passes: Passes, picture: Picture, attribute: RenderAttrib) -> None:
        casters = with_skinned(dict.fromkeys(("lit", "die", "wild die"), "caster"))
        passes.view(picture.buffer, self._eye, self._scene, CASTS_SHADOW, casters, attribute)
