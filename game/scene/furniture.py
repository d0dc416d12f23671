"""Everything that stands still: the table, the tray and the props."""

import math

from panda3d.core import NodePath, Point3, SamplerState, Texture

from game.scene import layers, plan
from game.scene.geometry import empty_node, fill
from game.scene.meshes import BLENDED, load_model
from game.scene.shaders import program
from game.scene.sprites import Shape, Sprite, Sprites
from game.scene.view import Stance
from game.scene.wardrobe import Wardrobe, load_texture

_GROUND = ("table", "felt")
_BOUNCE = (0.3, 0.19, 0.11)


class Furniture:
    def __init__(self, sheet: Texture) -> None:
        self.root = NodePath("furniture")
        self.root.set_shader(program("still"))
        lightmap = load_texture("lightmap.jpg")
        lightmap.set_wrap_u(SamplerState.WM_clamp)
        lightmap.set_wrap_v(SamplerState.WM_clamp)
        self.root.set_shader_input("lightmap", lightmap)
        self.root.set_shader_input("bounce", _BOUNCE)
        self.root.set_attrib(BLENDED)
        self._meshes = load_model("props") | load_model("tray") | load_model("table")
        self._parts, self._fringes = {}, {}
        for name, mesh in self._meshes.items():
            part = self._parts[name] = empty_node(self.root, name)
            fill(part, mesh.vertices, mesh.triangles)
            # The ground goes last, so that it isn't shaded where something stands on it.
            part.set_bin("fixed", layers.GROUND if name in _GROUND else layers.PROPS)
            part.set_shader_input("lightmapped", float(name in _GROUND))
            self._fringes[name] = empty_node(part, "fringe")
            self._fringes[name].set_bin("fixed", layers.FRINGES)
        self._faced: Stance | None = None
        self._sprites = Sprites(self.root, sheet)

    def dress(self, wardrobe: Wardrobe) -> None:
        for name, part in self._parts.items():
            wardrobe.dress(part, wardrobe.materials[name])

    def face(self, stance: Stance) -> None:
        """Readies what depends on where the camera stands."""
        if stance == self._faced:
            return
        self._faced = stance
        for name, mesh in self._meshes.items():
            fill(self._fringes[name], mesh.vertices, mesh.fringe(mesh.facing(Point3(*stance.eye))))
        self._sprites.draw(_flame(stance), stance)


def _flame(stance: Stance) -> list[Sprite]:
    x, y, z = plan.CANDLE
    (across, up), (tip_across, tip_up) = stance.on_film([(x, y, z), (x, y, z + 1)])
    lean = math.atan2(across - tip_across, tip_up - up)
    return [
        Sprite(Shape.GLOW, (x, y, z), 3.8, (0.4, 0.21, 0.06, 0.0)),
        Sprite(Shape.FLAME, (x, y, z + 0.22), 0.66, (1.0, 0.62, 0.16, 0.8), angle=lean),
        Sprite(Shape.FLAME, (x, y, z + 0.1), 0.46, (1.0, 0.96, 0.8, 0.6), angle=lean),
    ]
