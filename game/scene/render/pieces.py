"""The models of the dice, the cup and the tray. Whoever makes one poses its `node`."""

from collections.abc import Collection
from functools import cache

from panda3d.core import NodePath, Texture, Vec4

from game.resources import resource
from game.scene.plan import CUP_HALF_HEIGHT, CUP_MIDDLE, CUP_OUTER_RADIUS
from game.scene.render import textures
from game.scene.render.geometry import square
from game.scene.render.looks import DiceLook, Finish, PieceLook, palette
from game.scene.render.materials import (
    BLOTS,
    PIECE_FRINGES,
    SHADING,
    Material,
    apply_material,
    cast_no_shadow,
    draw_late,
    show_only,
)
from game.scene.render.models import load_model
from game.scene.render.programs import live_input
from game.scene.render.sprites import overlay

_HELD, _HELD_WILD = "f2ac00 ffd41c 24160a", "f2ac00 ffd41c 47157a"
# The kind of material, and its roughness.
_FINISHES: dict[Finish, tuple[str, float]] = {
    "gloss": ("gloss", 0.2),
    "satin": ("gloss", 0.46),
    "matte": ("matte", 0.7),
    "cloth": ("cloth", 1.0),
    "metal": ("metal", 0.34),
}
_patterns: dict[str, Texture] = {}


def _pattern(name: str) -> Texture:
    if name not in _patterns:
        _patterns[name] = textures.shipped(f"models/pieces/{name}.jpg")
    return _patterns[name]


def discard_patterns() -> None:
    """For when no piece is left. Panda3D's caches would hold them until the next table is loaded."""
    for pattern in _patterns.values():
        pattern.release_all()
    _patterns.clear()


def _material(finish: Finish, pattern: str, codes: str, normals: str = "") -> Material:
    kind, roughness = _FINISHES[finish]
    return Material(
        kind,
        roughness=roughness,
        colour_map=_pattern(pattern),
        palette=palette(codes),
        normal_map=_pattern(normals) if normals else None,
    )


def apply_look(model: NodePath, look: PieceLook) -> None:
    """Colours those of a model's materials that are named here."""
    cup, felt = look.cup, look.felt
    parts: dict[str, tuple[Finish, str, str, str]] = {
        "cloth.printed_felt": ("cloth", f"felt/{felt.pattern}", felt.colours, ""),
        "cloth.felt": ("cloth", "cloth", felt.colours, ""),
        "cloth.lining": ("cloth", "cloth", cup.lining, ""),
        "gloss.cup": (cup.finish, f"cup/{cup.pattern}", cup.colours, f"cup/{cup.pattern}-normals"),
        "gloss.inlaid_wood": ("gloss", "moulding", look.wood, ""),
        "gloss.wood": ("gloss", "timber", look.wood, ""),
    }
    for name, recipe in parts.items():
        for surface in model.find_all_matches(f"**/{name}"):
            apply_material(surface, _material(*recipe))


def _load(name: str, parent: NodePath) -> NodePath:
    model = load_model(resource(f"models/pieces/{name}.glb"))
    model.reparent_to(parent)
    return model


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
        self._hover = self._advised = self._ground = 0.0
        self._mark = live_input()
        self.node.set_shader_input("mark", self._mark)
        for recipe in ("contact", "contact BLOT"):
            patch = overlay(self.node, recipe)
            patch.node().add_geom(square())
            patch.set_shader_input("body", body)
            patch.set_bin("table", 2)  # under the fringes
        show_only(patch, BLOTS)

    def set_ground(self, height: float) -> None:
        """The height of what lies under it."""
        if height != self._ground:
            self._ground = height
            self._mark[0] = (self._hover, self._advised, height, 0.0)

    def set_mark(self, hover: float, advised: float = 0.0) -> None:
        """Each is from 0 to 1."""
        if hover != self._hover or advised != self._advised:
            self._hover, self._advised = hover, advised
            self._mark[0] = (hover, advised, self._ground, 0.0)


class CupModel(_Piece):
    def __init__(self, parent: NodePath, look: PieceLook) -> None:
        super().__init__("cup", parent, (CUP_MIDDLE, CUP_OUTER_RADIUS, CUP_HALF_HEIGHT, CUP_OUTER_RADIUS))
        self.set_look(look)

    def set_look(self, look: PieceLook) -> None:
        apply_look(self.node, look)


@cache
def _die_colours(codes: str) -> list[Vec4]:
    return [Vec4(red, green, blue, 0) for red, green, blue in palette(codes)]


class DieModel(_Piece):
    def __init__(self, parent: NodePath, look: PieceLook) -> None:
        super().__init__("die", parent, (0.0, 0.5, 0.5, 0.16))
        self._held = self._sides = 0.0
        self._stars: frozenset[int] = frozenset()
        self._paint = live_input(5)  # shaders/die.glsl says what the rows are
        self._body = self.node.find("**/gloss.die")
        self._body.set_shader_input("paint", self._paint)
        draw_late(self.node)  # its pixels are dear, and the cup often hides them
        self.set_look(look)

    def set_look(self, look: PieceLook) -> None:
        self._look = look.dice
        self._dress()

    def set_stars(self, faces: Collection[int] | None) -> None:
        """The faces that show a star. A die with none is not wild."""
        self._stars = frozenset(faces or ())
        self._dress()

    def set_held(self, share: float) -> None:
        if share != self._held:
            self._held = share
            self._repaint()

    def set_sides(self, dimmed: float) -> None:
        """From 0 to 1. Dim sides leave no doubt which face is on top."""
        if dimmed != self._sides:
            self._sides = dimmed
            self._repaint()

    def _dress(self) -> None:
        """Wild dice keep one pattern and finish in every set, so that they are always known."""
        look, shading = self._look, "wild die" if self._stars else "die"
        self._body.set_tag(SHADING, shading)
        self._body.find("fringes").set_tag(SHADING, f"{shading} fringe")
        cut = DiceLook() if self._stars else look
        apply_material(self._body, _material(cut.finish, f"dice/{cut.pattern}", look.colours))
        self._paint[4] = (look.pips == "round", look.pips == "diamond", look.pips == "square", 0.0)
        self._repaint()

    def _repaint(self) -> None:
        plain, held = (self._look.wild, _HELD_WILD) if self._stars else (self._look.colours, _HELD)
        for index, (start, end) in enumerate(zip(_die_colours(plain), _die_colours(held), strict=True)):
            self._paint[index] = start + (end - start) * self._held
        starred = sum(2 ** (face - 1) for face in self._stars)
        self._paint[3] = (starred, self._sides, self._held, 0.0)
