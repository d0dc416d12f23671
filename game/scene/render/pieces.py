"""How the dice, the cup and the tray look. Whoever makes one poses its `node`."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from panda3d.core import NodePath, Texture, Vec4

from game.resources import resource
from game.scene.plan import CUP_HALF_HEIGHT, CUP_MIDDLE, CUP_OUTER_RADIUS
from game.scene.render import textures
from game.scene.render.geometry import square
from game.scene.render.materials import PIECE_FRINGES, SHADING, Material, apply_material, cast_no_shadow
from game.scene.render.models import load_model
from game.scene.render.programs import live_input
from game.scene.render.sprites import overlay

PLAIN_TONE = 0.6  # a pattern runs from the dark colour at 0 to the light one here, and on to the accent at 1

_HELD, _HELD_WILD = "f5b800 ffd21a 24160a", "f5b800 ffd21a 47157a"


@dataclass(frozen=True)
class PieceLook:
    """Each is sRGB codes: a dark colour, a light one, and the accent of the lines, stitches or pips."""

    felt: str = "0a3a26 21744c b0a860"
    wood: str = "3c170a a85c2c f0cc80"
    leather: str = "1e0e08 8a4c28 e6c890"
    lining: str = "600c12 b82830"
    dice: str = "eee2c8 f6eedc 17110e"
    wild_dice: str = "4a1d8a 7a3fc4 fff3d6"


def _palette(codes: str) -> np.ndarray:
    """Dark, light and accent. The last colour given stands for those left out."""
    levels = textures.screen_levels(codes)
    return levels[np.minimum(range(3), len(levels) - 1)]


@cache
def _die_colours(codes: str) -> list[Vec4]:
    return [Vec4(*textures.linear(levels), 0) for levels in _palette(codes)]


@lru_cache(maxsize=6)
def _coloured(pattern: str, codes: str) -> Texture:
    """One grey pattern serves every look."""
    tones = np.linspace(0, 1, 256)
    shades = [np.interp(tones, (0, PLAIN_TONE, 1), levels) for levels in _palette(codes).T[::-1]]
    table = np.rint(255 * np.stack([*shades, np.ones(256)], axis=1)).astype(np.uint8)
    return textures.from_texels(table.take(textures.texels(textures.shipped(pattern))[..., 0], axis=0))


def _load(name: str, parent: NodePath) -> NodePath:
    model = load_model(resource(f"models/pieces/{name}.glb"))
    model.reparent_to(parent)
    return model


def apply_look(model: NodePath, look: PieceLook) -> None:
    """Colours those of a model's materials that are named here."""
    patterns = {
        "cloth.printed_felt": ("felt.jpg", look.felt, 1.0),
        "cloth.felt": ("cloth.jpg", look.felt, 1.0),
        "cloth.lining": ("cloth.jpg", look.lining, 1.0),
        "gloss.inlaid_wood": ("moulding.jpg", look.wood, 0.34),
        "gloss.wood": ("timber.jpg", look.wood, 0.34),
        "gloss.leather": ("leather.jpg", look.leather, 0.48),
    }
    for name, (pattern, codes, roughness) in patterns.items():
        for surface in model.find_all_matches(f"**/{name}"):
            grain = _leather_grain() if name == "gloss.leather" else None
            colours = _coloured(pattern, codes)
            kind = name.partition(".")[0]
            apply_material(surface, Material(kind, roughness=roughness, colour_map=colours, normal_map=grain))


@cache
def _leather_grain() -> Texture:
    return textures.shipped("leather-normals.jpg")


class TrayModel:
    def __init__(self, parent: NodePath, look: PieceLook) -> None:
        self.node = _load("tray", parent)
        felt = self.node.find("**/cloth.printed_felt")
        cast_no_shadow(felt)
        felt.set_bin("table", 0)
        self.set_look(look)

    def set_look(self, look: PieceLook) -> None:
        apply_look(self.node, look)


class _Piece:
    """Something that stands on the table, with a contact shadow and a mark round its foot."""

    def __init__(self, name: str, parent: NodePath, body: tuple[float, float, float, float]) -> None:
        """`body` is the height of its middle, its half width and half height, and its corners' radius."""
        self.node = _load(name, parent)
        for fringes in self.node.find_all_matches("**/fringes"):
            fringes.show_through(PIECE_FRINGES)
        # Hover, advised, and the height of the ground.
        self._mark = live_input()
        self.node.set_shader_input("mark", self._mark)
        contact = overlay(self.node, "contact", 0)
        contact.node().add_geom(square())
        contact.set_shader_input("body", body)

    def set_ground(self, height: float) -> None:
        """The height of what lies under it."""
        self._mark[0] = (self._mark[0][0], self._mark[0][1], height, 0.0)

    def set_mark(self, hover: float, advised: float = 0.0) -> None:
        """Each is from 0 to 1."""
        self._mark[0] = (hover, advised, self._mark[0][2], 0.0)


class CupModel(_Piece):
    def __init__(self, parent: NodePath, look: PieceLook) -> None:
        super().__init__("cup", parent, (CUP_MIDDLE, CUP_OUTER_RADIUS, CUP_HALF_HEIGHT, CUP_OUTER_RADIUS))
        self.set_look(look)

    def set_look(self, look: PieceLook) -> None:
        apply_look(self.node, look)


class DieModel(_Piece):
    def __init__(self, parent: NodePath, look: PieceLook) -> None:
        super().__init__("die", parent, (0.0, 0.5, 0.5, 0.16))
        self._held = self._sides = 0.0
        self._stars: frozenset[int] | None = None
        # shaders/die.glsl says what the rows are.
        self._paint = live_input(4)
        body = self.node.find("**/gloss.die")
        body.set_tag(SHADING, "die")
        body.find("fringes").set_tag(SHADING, "die fringe")
        body.set_shader_input("paint", self._paint)
        self.set_look(look)

    def set_look(self, look: PieceLook) -> None:
        self._look = look
        self._repaint()

    def set_held(self, share: float) -> None:
        if share != self._held:
            self._held = share
            self._repaint()

    def set_sides(self, dimmed: float) -> None:
        """From 0 to 1. Dim sides leave no doubt which face is on top."""
        if dimmed != self._sides:
            self._sides = dimmed
            self._repaint()

    def set_stars(self, faces: Collection[int] | None) -> None:
        """The faces that show a star. A die with none is not wild."""
        self._stars = frozenset(faces) if faces else None
        self._repaint()

    def _repaint(self) -> None:
        plain, held = (self._look.wild_dice, _HELD_WILD) if self._stars else (self._look.dice, _HELD)
        for index, (start, end) in enumerate(zip(_die_colours(plain), _die_colours(held), strict=True)):
            self._paint[index] = start + (end - start) * self._held
        self._paint[3] = (
            sum(2 ** (face - 1) for face in self._stars or ()),
            bool(self._stars),
            self._sides,
            0.0,
        )
