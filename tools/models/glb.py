"""Writes a model as binary glTF."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import pygltflib as gl
from numpy.typing import NDArray

from tools.models.mesh import Array, Model

_COMPONENTS = {"float32": gl.FLOAT, "uint16": gl.UNSIGNED_SHORT}
_KINDS = {1: gl.SCALAR, 2: gl.VEC2, 3: gl.VEC3, 4: gl.VEC4}


# Linear red, green and blue, and the roughness.
Finish = tuple[float, float, float, float]


def write(path: Path, model: Model, finishes: Mapping[str, Finish] | None = None) -> None:
    """A part named `pencil/gloss.lacquer` is the node `pencil` in the material `gloss.lacquer`."""
    document = gl.GLTF2(scene=0)
    nodes: dict[str, list[gl.Primitive]] = {}
    blob = bytearray()

    def store(values: NDArray, kind: str = "float32") -> int:
        data = np.ascontiguousarray(values, kind)
        document.bufferViews.append(gl.BufferView(buffer=0, byteOffset=len(blob), byteLength=data.nbytes))
        blob.extend(data.tobytes() + bytes(-data.nbytes % 4))
        document.accessors.append(
            gl.Accessor(
                bufferView=len(document.bufferViews) - 1,
                componentType=_COMPONENTS[kind],
                count=len(data),
                type=_KINDS[data.shape[1]],
                min=data.min(axis=0).tolist(),
                max=data.max(axis=0).tolist(),
            )
        )
        return len(document.accessors) - 1

    for index, (name, mesh) in enumerate(model.items()):
        node, _, material = name.rpartition("/")
        attributes = gl.Attributes(
            POSITION=store(_y_up(mesh.positions)),
            NORMAL=store(_y_up(mesh.normals)),
            TEXCOORD_0=store(mesh.uvs * (1, -1) + (0, 1)),
            COLOR_0=store(mesh.light),
        )
        indices = store(mesh.triangles.reshape(-1, 1), "uint16")
        *colour, roughness = (finishes or {}).get(material, (1.0, 1.0, 1.0, 0.5))
        surface = gl.PbrMetallicRoughness(
            baseColorFactor=[*colour, 1.0],
            metallicFactor=float(material.startswith("metal")),
            roughnessFactor=roughness,
        )
        document.materials.append(gl.Material(name=material, pbrMetallicRoughness=surface))
        primitive = gl.Primitive(attributes=attributes, indices=indices, material=index)
        nodes.setdefault(node or path.stem, []).append(primitive)
    document.meshes = [gl.Mesh(primitives=primitives) for primitives in nodes.values()]
    document.nodes = [gl.Node(name=name, mesh=index) for index, name in enumerate(nodes)]
    document.scenes = [gl.Scene(nodes=list(range(len(nodes))))]
    document.buffers.append(gl.Buffer(byteLength=len(blob)))
    document.set_binary_blob(bytes(blob))
    document.save_binary(str(path))


def _y_up(vectors: Array) -> Array:
    return vectors[:, (0, 2, 1)] * (1, 1, -1)
