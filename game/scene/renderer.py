"""Turns the state of the camera and the pieces into a frame."""

from collections.abc import Sequence

from panda3d.core import ATS_none, GraphicsOutput, NodePath, Point3, RenderState, Texture, TransformState

from game.scene.furniture import Furniture
from game.scene.layers import order_dice, shut_in_cup
from game.scene.meshes import BLENDED
from game.scene.painters import FreshPainter, StoredPainter
from game.scene.pieces import Cup, Die
from game.scene.screen import Screen
from game.scene.shaders import program
from game.scene.shadows import Shadow
from game.scene.sprites import Sprite, Sprites
from game.scene.view import Size, View
from game.scene.wardrobe import Wardrobe, drop_if_uploaded, load_texture

_BOUNCED_SHARE = 0.5


class Renderer:
    def __init__(self, window: GraphicsOutput, root: NodePath, cup: Cup, dice: Sequence[Die]) -> None:
        Texture.set_textures_power_2(ATS_none)
        # Every pixel is painted, so clearing them first would be wasted time.
        window.disable_clears()
        self._window, self._root, self._cup, self._dice = window, root, cup, dice
        root.set_attrib(BLENDED)
        root.set_depth_test(False)
        root.set_depth_write(False)
        root.set_shader_input("cup", cup.middle)
        sheet = load_texture("sprites.png")
        self._screen = Screen(window)
        self._furniture = Furniture(sheet)
        self._cup_shadow = Shadow(root, cup.middle, cylinder=True)
        self._dice_shadows = [Shadow(root, die.path, cylinder=False) for die in dice]
        self._sprites = Sprites(root, sheet)
        self._textures: dict[str, Texture] = {}
        self._look: tuple[str, str] | None = None
        self._painter: StoredPainter | FreshPainter | None = None

    def draw(
        self, look: tuple[str, str], size: Size, view: View, destination: View, sprites: Sequence[Sprite]
    ) -> None:
        """Readies the next frame. `look` is the theme and the quality."""
        if not self._painter or look != self._look or size != self._painter.size:
            self._painter = self._restart(*look)
        eye = Point3(*view.stance.eye)
        self._cup.refresh(self._wardrobe, eye)
        # The cup's shadow is large, so on low a blot stands in for it.
        blotted = self._wardrobe.quality == "low"
        self._cup_shadow.refresh(eye, hidden=blotted)
        self._screen.blot(self._cup_shadow.box(view, size) if blotted else None, size)
        self._draw_dice(eye)
        self._sprites.draw(sprites, view.stance)
        self._painter.paint(view, destination)
        TransformState.garbage_collect()
        RenderState.garbage_collect()

    def settle(self) -> None:
        """To be called between any two frames, so that nothing out of sight is drawn twice."""
        if self._painter:
            self._painter.settle()
            for texture in self._textures.values():
                drop_if_uploaded(texture, self._window.get_gsg())

    def destroy(self) -> None:
        if self._painter:
            self._painter.destroy()
        self._screen.destroy()

    def _draw_dice(self, eye: Point3) -> None:
        for die in self._dice:
            die.place()
        cup = self._cup.path
        places, eye_by_cup = (
            [die.path.get_pos(cup) for die in self._dice],
            cup.get_relative_point(self._root, eye),
        )
        layers = order_dice(places, eye_by_cup)
        for die, shadow, place, layer in zip(self._dice, self._dice_shadows, places, layers, strict=True):
            shadow.refresh(eye, hidden=die.hidden or self._cup.holds(die))
            if die.hidden or shut_in_cup(place, eye_by_cup):
                die.path.hide()
                continue
            die.refresh(self._wardrobe, eye)
            die.path.set_bin("fixed", layer)
            die.path.show()

    def _restart(self, theme: str, quality: str) -> StoredPainter | FreshPainter:
        if self._painter:
            self._painter.destroy()
        if (theme, quality) != self._look:
            self._look = theme, quality
            self._wardrobe = Wardrobe(theme, quality, self._textures)
            self._furniture.dress(self._wardrobe)
            self._root.set_shader(program("plain_piece" if quality == "low" else "piece"))
            felt = self._wardrobe.materials["felt"].light
            self._root.set_shader_input("bounce", tuple(0.12 + _BOUNCED_SHARE * level for level in felt))
        if quality == "high":
            return FreshPainter(self._window, self._screen, self._furniture, self._root)
        return StoredPainter(
            self._window, self._screen, self._furniture, self._root, smooth=quality == "medium"
        )
