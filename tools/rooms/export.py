"""Writes patches as binary glTF, with one primitive for each material."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import numpy as np
import pygltflib as gl
from numpy.typing import NDArray
from PIL import Image

from tools.rooms.design import Point
from tools.rooms.shapes import Array, Patch

ROUGHNESS = {"matte": 0.75, "cloth": 0.95, "gloss": 0.3, "metal": 0.38, "glow": 1.0}
_GLARE = "KHR_materials_emissive_strength"


@dataclass(frozen=True)
class Surface:
    """A patch as it is drawn: the triangles that are kept, and their place in the lightmap."""

    patch: Patch
    triangles: NDArray[np.int64]
    light_uvs: Array | None = None

    @staticmethod
    def whole(patch: Patch) -> "Surface":
        return Surface(patch, patch.triangles())


def kind(material: str) -> str:
    return material.partition(".")[0]


def flat(grids: Sequence[Array]) -> Array:
    return np.concatenate([grid.reshape(-1, grid.shape[-1]) for grid in grids])


def joined_triangles(surfaces: Sequence[Surface]) -> NDArray[np.int64]:
    starts = np.cumsum([0] + [surface.patch.points[..., 0].size for surface in surfaces])
    return np.concatenate(
        [surface.triangles + start for surface, start in zip(surfaces, starts, strict=False)]
    )


def _y_up(vectors: Array) -> Array:
    return vectors[..., (0, 2, 1)] * (1, 1, -1)


class ModelFile:
    def __init__(self, textures: Mapping[str, Image.Image]) -> None:
        self._textures = textures
        self._document = gl.GLTF2(scene=0, scenes=[gl.Scene()], extensionsUsed=[_GLARE])
        self._document.samplers.append(gl.Sampler(magFilter=gl.LINEAR, minFilter=gl.LINEAR_MIPMAP_LINEAR))
        self._blob = bytearray()

    def add(self, name: str, surfaces: Sequence[Surface], origin: Point = (0, 0, 0)) -> None:
        primitives = [
            self._primitive([surface for surface in surfaces if surface.patch.material == material], origin)
            for material in sorted({surface.patch.material for surface in surfaces})
        ]
        document, index = self._document, len(self._document.nodes)
        document.meshes.append(gl.Mesh(name=name, primitives=primitives))
        document.nodes.append(
            gl.Node(name=name, mesh=index, translation=_y_up(np.array(origin, float)).tolist())
        )
        document.scenes[0].nodes.append(index)

    def save(self, path: Path) -> None:
        self._document.buffers = [gl.Buffer(byteLength=len(self._blob))]
        self._document.set_binary_blob(bytes(self._blob))
        self._document.save_binary(str(path))

    def _primitive(self, surfaces: Sequence[Surface], origin: Point) -> gl.Primitive:
        used, indices = np.unique(joined_triangles(surfaces), return_inverse=True)
        patches = [surface.patch for surface in surfaces]
        colours = np.insert(flat([patch.colours for patch in patches])[used].clip(0, 1), 3, 1, axis=1)
        attributes = gl.Attributes(
            POSITION=self._accessor(_y_up(flat([patch.points for patch in patches])[used] - origin)),
            NORMAL=self._accessor(_y_up(flat([patch.normals for patch in patches])[used])),
            TEXCOORD_0=self._accessor(flat([patch.uvs for patch in patches])[used] * (1, -1) + (0, 1)),
            COLOR_0=self._accessor(colours),
        )
        if light_uvs := [surface.light_uvs for surface in surfaces if surface.light_uvs is not None]:
            attributes.TEXCOORD_1 = self._accessor(flat(light_uvs)[used] * (1, -1) + (0, 1))
        return gl.Primitive(
            attributes=attributes,
            indices=self._accessor(indices.reshape(-1, 1)),
            material=self._material(patches[0].material),
        )

    def _material(self, name: str) -> int:
        document = self._document
        if name not in (material.name for material in document.materials):
            finish = gl.PbrMetallicRoughness(
                metallicFactor=float(kind(name) == "metal"), roughnessFactor=ROUGHNESS[kind(name)]
            )
            if name in self._textures:
                jpeg = BytesIO()
                self._textures[name].convert("RGB").save(jpeg, "JPEG", quality=86, optimize=True)
                finish.baseColorTexture = gl.TextureInfo(index=len(document.textures))
                document.textures.append(gl.Texture(source=len(document.images), sampler=0))
                view = self._view(jpeg.getvalue())
                document.images.append(gl.Image(name=name, mimeType="image/jpeg", bufferView=view))
            glare = {_GLARE: {"emissiveStrength": 2.2}} if name == "glow.lamp" else {}
            document.materials.append(gl.Material(name=name, pbrMetallicRoughness=finish, extensions=glare))
        return [material.name for material in document.materials].index(name)

    def _view(self, data: bytes) -> int:
        views = self._document.bufferViews
        views.append(gl.BufferView(buffer=0, byteOffset=len(self._blob), byteLength=len(data)))
        self._blob += data + bytes(-len(data) % 4)
        return len(views) - 1

    def _accessor(self, values: NDArray) -> int:
        whole = values.dtype.kind == "i"
        data = np.ascontiguousarray(values, np.uint16 if whole else np.float32)
        accessor = gl.Accessor(
            bufferView=self._view(data.tobytes()),
            componentType=gl.UNSIGNED_SHORT if whole else gl.FLOAT,
            count=len(data),
            type=gl.SCALAR if whole else f"VEC{data.shape[1]}",
        )
        accessor.min, accessor.max = data.min(axis=0).tolist(), data.max(axis=0).tolist()
        self._document.accessors.append(accessor)
        return len(self._document.accessors) - 1
