"""Writes painted parts and their bones as skinned binary glTF."""

import io
from pathlib import Path

import numpy as np
import pygltflib as gl
from numpy.typing import NDArray
from PIL import Image

from tools.rivals.bake import Atlas
from tools.rivals.fields import Array
from tools.rivals.parts import Part, Rigged, mirrored

_ROUGHNESS = {"fur": 0.9, "cloth": 0.9, "matte": 0.8, "gloss": 0.3, "metal": 0.3, "eye": 0.1}
_COMPONENTS = {"float32": gl.FLOAT, "uint16": gl.UNSIGNED_SHORT, "uint8": gl.UNSIGNED_BYTE}
_KINDS = {1: gl.SCALAR, 2: gl.VEC2, 3: gl.VEC3, 4: gl.VEC4, 16: gl.MAT4}


def _y_up(vectors: Array) -> Array:
    return vectors[..., (0, 2, 1)] * (1, 1, -1)


class _File:
    def __init__(self) -> None:
        self.document = gl.GLTF2(
            scene=0, samplers=[gl.Sampler(magFilter=gl.LINEAR, minFilter=gl.LINEAR_MIPMAP_LINEAR)]
        )
        self.blob = bytearray()

    def _view(self, data: bytes) -> int:
        self.document.bufferViews.append(
            gl.BufferView(buffer=0, byteOffset=len(self.blob), byteLength=len(data))
        )
        self.blob.extend(data + bytes(-len(data) % 4))
        return len(self.document.bufferViews) - 1

    def array(self, values: NDArray, kind: str = "float32", bounded: bool = False) -> int:
        data = np.ascontiguousarray(values, kind)
        accessor = gl.Accessor(
            bufferView=self._view(data.tobytes()),
            componentType=_COMPONENTS[kind],
            count=len(data),
            type=_KINDS[data.shape[1]],
        )
        if bounded:
            accessor.min, accessor.max = data.min(axis=0).tolist(), data.max(axis=0).tolist()
        self.document.accessors.append(accessor)
        return len(self.document.accessors) - 1

    def texture(self, name: str, picture: Image.Image, quality: int) -> int:
        stream = io.BytesIO()
        picture.save(stream, "JPEG", quality=quality, subsampling=0, optimize=True)
        self.document.images.append(
            gl.Image(name=name, bufferView=self._view(stream.getvalue()), mimeType="image/jpeg")
        )
        self.document.textures.append(gl.Texture(sampler=0, source=len(self.document.images) - 1))
        return len(self.document.textures) - 1


def write(path: Path, model: Rigged, atlas: Atlas, with_normals: bool) -> None:
    file = _File()
    document = file.document
    colours = file.texture(f"{path.stem}-colours", atlas.colours, 90)
    normals = file.texture(f"{path.stem}-normals", atlas.normals, 78) if with_normals else None
    pieces = list(zip(model.parts, atlas.uvs, strict=True))
    pieces += [(mirrored(part), uvs) for part, uvs in pieces if part.twin]
    primitives, names = [], model.bone_names
    for kind in sorted({part.material for part in model.parts}):
        surface = gl.PbrMetallicRoughness(
            baseColorTexture=gl.TextureInfo(index=colours),
            metallicFactor=float(kind == "metal"),
            roughnessFactor=_ROUGHNESS[kind],
        )
        material = gl.Material(name=f"{kind}.rival", pbrMetallicRoughness=surface)
        if normals is not None and kind in ("fur", "cloth"):
            material.normalTexture = gl.NormalMaterialTexture(index=normals)
        primitives.append(_primitive(file, [piece for piece in pieces if piece[0].material == kind], names))
        primitives[-1].material = len(document.materials)
        document.materials.append(material)
    document.meshes.append(gl.Mesh(name="rival", primitives=primitives))
    _add_skeleton(file, model)
    document.buffers.append(gl.Buffer(byteLength=len(file.blob)))
    document.set_binary_blob(bytes(file.blob))
    document.save_binary(str(path))


def _add_skeleton(file: _File, model: Rigged) -> None:
    bones, parents, names = model.bones, model.parents, model.bone_names
    document, count = file.document, len(names)
    for name in names:
        offset = bones[name] - (bones[parents[name]] if name in parents else 0)
        children = [names.index(child) for child, parent in parents.items() if parent == name]
        document.nodes.append(gl.Node(name=name, translation=_y_up(offset).tolist(), children=children))
    unbind = np.tile(np.eye(4), (count, 1, 1))
    unbind[:, 3, :3] = -_y_up(np.array([bones[name] for name in names]))
    document.skins.append(
        gl.Skin(joints=list(range(count)), inverseBindMatrices=file.array(unbind.reshape(-1, 16)))
    )
    document.nodes += [gl.Node(name="skin", mesh=0, skin=0), gl.Node(name="rival", children=[0, count])]
    document.scenes.append(gl.Scene(nodes=[count + 1]))


def _primitive(file: _File, pieces: list[tuple[Part, Array]], names: list[str]) -> gl.Primitive:
    parts = [part for part, _ in pieces]
    starts = np.cumsum([0] + [len(part.mesh.points) for part in parts])
    triangles = np.vstack([part.mesh.triangles + start for part, start in zip(parts, starts, strict=False)])
    uvs = np.vstack([uvs for _, uvs in pieces])
    joints, weights = _strongest(np.vstack([_weights(part, names) for part in parts]))
    attributes = gl.Attributes(
        POSITION=file.array(_y_up(np.vstack([part.mesh.points for part in parts])), bounded=True),
        NORMAL=file.array(_y_up(np.vstack([part.mesh.normals for part in parts]))),
        TEXCOORD_0=file.array(uvs),
        JOINTS_0=file.array(joints, "uint8"),
        WEIGHTS_0=file.array(weights),
    )
    if parts[0].material == "fur":
        pile = np.concatenate([part.pile(part.mesh.points) for part in parts])
        attributes.COLOR_0 = file.array(np.column_stack([np.ones((len(pile), 3)), pile.clip(0, 1)]))
    return gl.Primitive(attributes=attributes, indices=file.array(triangles.reshape(-1, 1), "uint16"))


def _weights(part: Part, names: list[str]) -> Array:
    table = np.zeros((len(part.mesh.points), len(names)))
    for bone, weight in part.skin(part.mesh.points).items():
        table[:, names.index(bone)] = weight
    return table


def _strongest(table: Array) -> tuple[NDArray[np.int64], Array]:
    joints = np.argsort(-table, axis=1, kind="stable")[:, :4]
    weights = np.take_along_axis(table, joints, axis=1)
    return joints * (weights > 0), weights / weights.sum(axis=1, keepdims=True)
