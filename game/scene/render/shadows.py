"""The key light's view of everything that casts a shadow."""

from panda3d.core import (
    Camera,
    CullFaceAttrib,
    Mat4,
    NodePath,
    OrthographicLens,
    Point3,
    PTA_LMatrix4f,
    RenderState,
    Vec3,
)

from game.scene.render import textures
from game.scene.render.materials import CASTS_SHADOW
from game.scene.render.passes import Passes

# The ball that holds the table and everyone at it. shaders/shadow.glsl has its width too.
_CENTRE, _RADIUS = Point3(0, 2, 3), 22.0
_CASTERS = {
    prefix + shading: f"caster{switch}"
    for shading in ("soft", "shiny", "die")
    for prefix, switch in (("", ""), ("skinned ", " SKINNED"))
}


class Shadows:
    def __init__(self, scene: NodePath) -> None:
        self._scene = scene
        self._lens = OrthographicLens()
        self._lens.set_film_size(2 * _RADIUS)
        self._lens.set_near_far(-_RADIUS, _RADIUS)
        self._eye = scene.attach_new_node(Camera("key light", self._lens))
        self._to_map = PTA_LMatrix4f.empty_array(1)
        scene.set_shader_input("to_shadow_map", self._to_map)
        scene.hide(CASTS_SHADOW)

    def aim(self, toward_light: Vec3) -> None:
        self._eye.set_pos(_CENTRE)
        self._eye.look_at(_CENTRE - toward_light, Vec3.forward())
        to_unit = Mat4.scale_mat(0.5) * Mat4.translate_mat(0.5, 0.5, 0.5)
        self._to_map[0] = self._scene.get_mat(self._eye) * self._lens.get_projection_mat() * to_unit

    def add_pass(self, passes: Passes, side: int) -> None:
        picture = passes.picture((side, side), colour_bits=0, depth=True)
        region = passes.view(picture.buffer, self._eye, self._scene, CASTS_SHADOW, _CASTERS)
        region.camera.node().initial_state = RenderState.make(CullFaceAttrib.make(CullFaceAttrib.M_cull_none))
        self._scene.set_shader_input("shadow_map", picture.depth, textures.EXACT)
