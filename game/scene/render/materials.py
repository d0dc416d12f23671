"""What a surface is made of, and which of the passes draw it.

A mesh is tagged with its kind of shading and not given a shader. Each pass's camera turns the tag into the
shader for that pass, so the quality can change without touching any model.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from panda3d.core import (
    BitMask32,
    BoundingBox,
    ColorAttrib,
    CullBinManager,
    Geom,
    GeomNode,
    NodePath,
    Point3,
    SamplerState,
    Texture,
    TransparencyAttrib,
)

from game.scene.render import textures
from game.scene.render.fringes import make_fringes
from game.scene.render.geometry import Mesh, make_geom

SHADING = "shading"
# Which passes draw a node. BACKGROUND is the room beyond the table.
STILL, MOVING, BACKGROUND, CASTS_SHADOW, FUR_SHELLS, BLOTS = map(BitMask32.bit, range(6))
FRINGES, PIECE_FRINGES, DISTANT_FRINGES = map(BitMask32.bit, range(6, 9))

# What is drawn between Panda3D's bins for the solid and the see-through.
for _order, _bin in enumerate(("painting starts", "late", "table", "outlines"), 21):
    CullBinManager.get_global_ptr().add_bin(_bin, CullBinManager.BT_fixed, _order)

_SHELLS = 12
_MOST_TRIANGLES_WITH_FRINGES = 4000  # a finer mesh is for a GPU, which multisamples
_LIMB_REACH = 7.0  # how far a pose may take a skin beyond where it was modelled
_FINE = textures.sampler(SamplerState.FT_linear_mipmap_linear, tiles=True)
_QUICK = textures.sampler(SamplerState.FT_linear_mipmap_nearest, tiles=True)
_COARSE = textures.sampler(SamplerState.FT_nearest_mipmap_nearest, SamplerState.FT_nearest, tiles=True)


class Kind(NamedTuple):
    shine: float = 0.0  # how much it mirrors, where varnish is 1
    metal: float = 0.0
    sheen: float = 0.0  # light caught by fibres at the outline
    wrap: float = 0.0  # how far light creeps round into the shade
    glint: float = 0.0
    fur: float = 0.0


KINDS = {
    "matte": Kind(shine=0.25, wrap=0.1),
    "gloss": Kind(shine=1.0, wrap=0.1),
    "metal": Kind(shine=1.0, metal=1.0),
    "fur": Kind(sheen=1.0, wrap=0.45, fur=1.0),
    "cloth": Kind(sheen=0.6, wrap=0.25),
    "eye": Kind(shine=0.8, wrap=0.6, glint=1.0),
    "glass": Kind(shine=2.0),
    "glow": Kind(),
}


@dataclass(frozen=True)
class Material:
    kind: str
    colour: tuple[float, ...] = (1.0, 1.0, 1.0, 1.0)  # in linear light
    roughness: float = 1.0
    colour_map: Texture | None = None
    palette: Sequence[tuple[float, ...]] | None = None  # colours a grey colour map; see shaders/palette.glsl
    normal_map: Texture | None = None
    relief: float = 1.0
    light_map: Texture | None = None
    see_through: bool = False
    two_sided: bool = False


def show_only(path: NodePath, mask: BitMask32) -> None:
    path.hide(BitMask32.lower_on(9))
    path.show_through(mask)


def make_surface(name: str, mesh: Mesh, material: Material, far: bool = False) -> NodePath:
    path, geom = NodePath(GeomNode(name)), make_geom(mesh)
    path.node().add_geom(geom)
    path.set_attrib(ColorAttrib.make_vertex())
    apply_material(path, material)
    shading = _shading(material)
    skinned = "skinned " if mesh.skin else ""
    path.set_tag(SHADING, skinned + shading)
    if mesh.skin:
        points = mesh.columns["vertex"]
        low, high = points.min(axis=0) - _LIMB_REACH, points.max(axis=0) + _LIMB_REACH
        path.node().set_bounds(BoundingBox(Point3(*low), Point3(*high)))
        path.node().set_final(True)
    if material.two_sided:
        path.set_two_sided(True)
    if far:
        show_only(path, BACKGROUND)
    if material.see_through:
        path.set_transparency(TransparencyAttrib.M_alpha)
        path.set_depth_write(False)
    elif not far:
        if shading == "baked":
            path.set_bin("table", 1)
        elif shading == "lit":
            path.show_through(CASTS_SHADOW)
        if len(mesh.triangles) <= _MOST_TRIANGLES_WITH_FRINGES:
            _add_fringes(path, make_fringes(mesh), FRINGES)
        if material.kind == "fur" and shading == "lit":
            _grow_fur(path, geom, f"{skinned}shell")
    return path


def apply_material(path: NodePath, material: Material) -> None:
    kind = KINDS[material.kind]
    relief = material.relief if material.normal_map else 0.0
    dark, bright, accent = material.palette or [(0.0, 0.0, 0.0)] * 3
    path.set_shader_inputs(
        dark=(*dark, bool(material.palette)),
        bright=bright,
        accent=accent,
        base_colour=material.colour,
        finish=(max(material.roughness, 0.08), kind.shine, kind.metal, relief),
        fibres=(kind.sheen, kind.wrap, kind.glint, kind.fur),
    )
    colours = material.colour_map or textures.plain(255)
    path.set_shader_input("colour_map", colours, _FINE)
    path.set_shader_input("quick_colour_map", colours, _QUICK)
    path.set_shader_input("coarse_colour_map", colours, _COARSE)
    path.set_shader_input("normal_map", material.normal_map or textures.plain(128), _FINE)
    if material.light_map:
        path.set_shader_input("light_map", material.light_map, textures.SMOOTH)


def cast_no_shadow(model: NodePath) -> None:
    for path in (model, *model.find_all_matches("**/+GeomNode")):
        path.hide(CASTS_SHADOW)


def draw_late(model: NodePath) -> None:
    """After the other solid things, which may hide it. Mesa paints those while its vertices are placed."""
    for path in model.find_all_matches("**/+GeomNode"):
        if not (path.has_bin() or path.has_transparency()):
            path.set_bin("late", 0)


def soften_outline(surface: NodePath, mesh: Mesh) -> None:
    """For a part of the background that may move, and is then drawn outside the room's blurred picture."""
    _add_fringes(surface, make_fringes(mesh, borders=True), DISTANT_FRINGES)


def _shading(material: Material) -> str:
    if material.kind == "glow":
        return "glow"
    return "baked" if material.light_map else "lit"


def _add_fringes(surface: NodePath, strips: Geom, mask: BitMask32) -> None:
    if strips.is_empty():
        return
    fringes = surface.attach_new_node(GeomNode("fringes"))
    fringes.node().add_geom(strips)
    show_only(fringes, mask)
    fringes.set_tag(SHADING, f"{surface.get_tag(SHADING)} fringe")
    fringes.set_transparency(TransparencyAttrib.M_alpha)
    fringes.set_depth_write(False)
    fringes.set_two_sided(True)
    fringes.set_bin("outlines", 0)


def _grow_fur(skin: NodePath, geom: Geom, shading: str) -> None:
    """Copies of the skin, each a little further out, on which only the hairs are drawn."""
    coat = skin.attach_new_node("coat")
    show_only(coat, FUR_SHELLS)
    coat.set_tag(SHADING, shading)
    coat.set_transparency(TransparencyAttrib.M_alpha)
    for layer in range(1, _SHELLS + 1):
        shell = coat.attach_new_node(GeomNode("shell"))
        shell.node().add_geom(geom)
        shell.set_shader_input("shell", layer / _SHELLS)
        shell.set_bin("outlines", layer)
