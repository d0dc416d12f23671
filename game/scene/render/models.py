"""Turns a glTF file into nodes. Bones are plain nodes too: moving one moves the skin."""

from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from panda3d.core import (
    CS_yup_right,
    CS_zup_right,
    Mat4,
    NodePath,
    NodeVertexTransform,
    PandaNode,
    Quat,
    Texture,
    TransformState,
    TransformTable,
    UserVertexTransform,
    VertexTransform,
)

from game.scene.plan import TABLE_RADIUS
from game.scene.render import textures
from game.scene.render.geometry import Mesh
from game.scene.render.glb import Entry, Glb
from game.scene.render.materials import KINDS, Material, make_surface, soften_outline
from game.scene.render.programs import MOST_BONES

_TO_Z_UP = Mat4.convert_mat(CS_yup_right, CS_zup_right)
_TO_Y_UP = Mat4.convert_mat(CS_zup_right, CS_yup_right)
_PICTURES = "pictures"
_CLEAR_GLASS = 0.12
_UNDER_THE_TABLE = -4.0


def load_model(path: Path, lightmap: Path | None = None) -> NodePath:
    """The lightmap lights those meshes that have a second set of texture coordinates."""
    file, decode = Glb(Path(path)), partial(textures.decode, str(path))
    light_map = decode(Path(lightmap).read_bytes(), mipmaps=False) if lightmap else None
    pictures = [decode(file.picture(index)) for index in range(len(file.document.get("images", ())))]
    model = _Model(Path(path).stem, file, pictures, light_map).root
    model.set_python_tag(_PICTURES, [*pictures, light_map] if light_map else pictures)
    return model


def discard_model(model: NodePath) -> None:
    """For good, and copies with it. Panda3D's caches would hold its pictures until the next are loaded."""
    for picture in model.get_python_tag(_PICTURES) or ():
        picture.release_all()
    model.remove_node()


def _z_up(rows: NDArray) -> NDArray:
    return rows[:, (0, 2, 1)] * np.array((1, -1, 1), np.float32)


class _Model:
    def __init__(self, name: str, file: Glb, pictures: list[Texture], light_map: Texture | None) -> None:
        self._file, self._pictures, self._light_map = file, pictures, light_map
        self.root = NodePath(name)
        document = self._file.document
        self._nodes = [_node(entry) for entry in document["nodes"]]
        for index in document["scenes"][document.get("scene", 0)]["nodes"]:
            self._nodes[index].reparent_to(self.root)
        for node, entry in zip(self._nodes, document["nodes"], strict=True):
            for child in entry.get("children", ()):
                self._nodes[child].reparent_to(node)
        skins = [self._skin(entry) for entry in document.get("skins", ())]
        for node, entry in zip(self._nodes, document["nodes"], strict=True):
            if "mesh" in entry:
                skin = skins[entry["skin"]] if "skin" in entry else None
                if skin:  # its bones alone place it
                    node.reparent_to(self.root)
                    node.clear_transform()
                for primitive in document["meshes"][entry["mesh"]]["primitives"]:
                    self._add_surfaces(node, primitive, skin)

    def _skin(self, entry: Entry) -> TransformTable:
        """Panda3D multiplies each bone's chain out as it draws, so a pose costs no Python."""
        if len(entry["joints"]) > MOST_BONES:
            raise ValueError(f"the model {self.root.name} has more than {MOST_BONES} bones")
        table = TransformTable()
        for index, unbind in zip(
            entry["joints"], self._file.table(entry["inverseBindMatrices"]), strict=True
        ):
            unbinding = PandaNode("unbind")
            unbinding.set_transform(TransformState.make_mat(_TO_Y_UP * Mat4(*unbind.tolist()) * _TO_Z_UP))
            chain: VertexTransform = UserVertexTransform("model")
            for bone in list(self._nodes[index].ancestors)[-2::-1]:
                chain = NodeVertexTransform(bone.node(), chain)
            table.add_transform(NodeVertexTransform(unbinding, chain))
        return TransformTable.register_table(table)

    def _add_surfaces(self, node: NodePath, primitive: Entry, skin: TransformTable | None) -> None:
        tables = {name: self._file.table(index) for name, index in primitive["attributes"].items()}
        entry = self._file.document["materials"][primitive["material"]] if "material" in primitive else {}
        material = self._material(entry, baked="TEXCOORD_1" in tables)
        mesh = Mesh(_columns(tables), self._file.table(primitive["indices"]).reshape(-1, 3), skin)
        name = entry.get("name", material.kind)
        near = _at_the_table(mesh, node) if self._light_map else np.ones(len(mesh.triangles), bool)
        if near.any():
            make_surface(name, mesh.part(near), material).reparent_to(node)
        if not near.all():
            beyond = mesh.part(~near)
            surface = make_surface(name, beyond, material, far=True)
            surface.reparent_to(node)
            if not node.get_transform().is_identity():  # it has an origin of its own to turn about
                soften_outline(surface, beyond)

    def _material(self, entry: Entry, baked: bool) -> Material:
        kind = next((kind for kind in KINDS if entry.get("name", "").startswith(kind)), "matte")
        surface = entry.get("pbrMetallicRoughness", {})
        *colour, opacity = surface.get("baseColorFactor", (1.0, 1.0, 1.0, 1.0))
        if kind == "glow":
            emission = entry.get("extensions", {}).get("KHR_materials_emissive_strength", {})
            colour = [level * emission.get("emissiveStrength", 1.0) for level in colour]
        return Material(
            kind,
            colour=(*colour, _CLEAR_GLASS if kind == "glass" and opacity == 1 else opacity),
            roughness=surface.get("roughnessFactor", 1.0),
            colour_map=self._texture(surface.get("baseColorTexture")),
            normal_map=self._texture(entry.get("normalTexture")),
            relief=entry.get("normalTexture", {}).get("scale", 1.0),
            light_map=self._light_map if baked and kind != "glass" else None,
            see_through=kind == "glass" or (kind != "fur" and entry.get("alphaMode") == "BLEND"),
            two_sided=entry.get("doubleSided", False),
        )

    def _texture(self, use: Entry | None) -> Texture | None:
        return (
            None if use is None else self._pictures[self._file.document["textures"][use["index"]]["source"]]
        )


def _at_the_table(mesh: Mesh, node: NodePath) -> NDArray[np.bool_]:
    """Which of a room's triangles belong to the table and what stands on it."""
    placing = np.array(node.get_net_transform().get_mat())
    x, y, z = (mesh.columns["vertex"] @ placing[:3, :3] + placing[3, :3]).T
    return ((np.hypot(x, y) < TABLE_RADIUS + 1.5) & (z > _UNDER_THE_TABLE))[mesh.triangles].all(axis=1)


def _columns(tables: dict[str, NDArray]) -> dict[str, NDArray]:
    count = len(tables["POSITION"])
    colours = np.ones((count, 4))
    if "COLOR_0" in tables:
        colours[:, : tables["COLOR_0"].shape[1]] = tables["COLOR_0"]
    columns = {"vertex": _z_up(tables["POSITION"]), "normal": _z_up(tables["NORMAL"]), "color": colours}
    for column, name in (("texcoord", "TEXCOORD_0"), ("light_uv", "TEXCOORD_1")):
        columns[column] = tables.get(name, np.zeros((count, 2))) * (1, -1) + (0, 1)
    if "JOINTS_0" in tables:
        columns |= {"bones": tables["JOINTS_0"], "weights": tables["WEIGHTS_0"]}
    return columns


def _node(entry: Entry) -> NodePath:
    node = NodePath(entry.get("name", "node"))
    if "matrix" in entry:
        node.set_mat(_TO_Y_UP * Mat4(*entry["matrix"]) * _TO_Z_UP)
    elif entry.keys() & {"translation", "rotation", "scale"}:
        (x, y, z), (i, j, k, w) = entry.get("translation", (0, 0, 0)), entry.get("rotation", (0, 0, 0, 1))
        wide, tall, deep = entry.get("scale", (1, 1, 1))
        node.set_pos_quat_scale((x, -z, y), Quat(w, i, -k, j), (wide, deep, tall))
    for key, value in entry.get("extras", {}).items():
        node.set_tag(key, str(value))
    return node
