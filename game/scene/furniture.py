"""Everything that stands still: the table, the tray and the props."""

from panda3d.core import NodePath, Point3, SamplerState, Texture

from game.scene import plan
from game.scene.shaders import program
from game.scene.solid import BODY_SORT, RECEIVER_SORT, Solid, load_model
from game.scene.sprites import Shape, Sprite, Sprites
from game.scene.view import Stance
from game.scene.wardrobe import Wardrobe, load_texture

_GROUND = ("table", "felt")


class Furniture:
    def __init__(self, sheet: Texture) -> None:
        self.root = NodePath("furniture")
        self.root.set_shader(program("still"))
        lightmap = load_texture("lightmap.jpg")
        lightmap.set_wrap_u(SamplerState.WM_clamp)
        lightmap.set_wrap_v(SamplerState.WM_clamp)
        self.root.set_shader_input("lightmap", lightmap)
        self._solids = {}
        for name, mesh in (load_model("props") | load_model("tray") | load_model("table")).items():
            # The ground goes last, so that it isn't shaded where something stands on it.
            solid = Solid(self.root, name, mesh, BODY_SORT if name in _GROUND else RECEIVER_SORT)
            solid.path.set_shader_input("lightmapped", float(name in _GROUND))
            self._solids[name] = solid
        self._sprites = Sprites(self.root, sheet)

    def dress(self, wardrobe: Wardrobe) -> None:
        self.root.set_shader_input("bounce", (0.16, 0.11, 0.07))
        for name, solid in self._solids.items():
            wardrobe.dress(solid.path, wardrobe.materials[name])

    def face(self, stance: Stance, fringed: bool) -> None:
        """Readies what depends on where the camera stands."""
        for solid in self._solids.values():
            solid.outline(Point3(*stance.eye) if fringed else None)
        x, y, z = plan.CANDLE
        flame = [
            Sprite(Shape.GLOW, (x, y, z), 3.6, (0.5, 0.27, 0.08, 0.0)),
            Sprite(Shape.FLAME, (x, y, z + 0.2), 0.74, (1.0, 0.62, 0.16, 0.8), squash=0.85),
            Sprite(Shape.FLAME, (x, y, z + 0.1), 0.54, (1.0, 0.96, 0.8, 0.6), squash=0.85),
        ]
        self._sprites.draw(flame, stance)
