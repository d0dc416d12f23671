"""Writes a model as binary glTF."""

from pathlib import Path

import numpy as np
import pygltflib as gl
from numpy.typing import NDArray

from game.scene.themes import DEFAULT_THEME, materials
from tools.models.mesh import Array, Mesh, Model, unit

_COMPONENTS = {"float32": gl.FLOAT, "uint16": gl.UNSIGNED_SHORT}
_KINDS = {1: gl.SCALAR, 2: gl.VEC2, 3: gl.VEC3, 4: gl.VEC4}


def write(path: Path, model: Model) -> None:
    document = gl.GLTF2(scene=0, scenes=[gl.Scene(nodes=list(range(len(model))))])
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
        tangents, handedness = _tangents(mesh)
        attributes = gl.Attributes(
            POSITION=store(_y_up(mesh.positions)),
            NORMAL=store(_y_up(mesh.normals)),
            TANGENT=store(np.column_stack([_y_up(tangents), handedness])),
            TEXCOORD_0=store(mesh.uvs * (1, -1) + (0, 1)),
            COLOR_0=store(mesh.light),
        )
        indices = store(mesh.triangles.reshape(-1, 1), "uint16")
        document.materials.append(_material(name.partition(".")[0]))
        document.meshes.append(
            gl.Mesh(primitives=[gl.Primitive(attributes=attributes, indices=indices, material=index)])
        )
        document.nodes.append(gl.Node(name=name, mesh=index))
    document.buffers.append(gl.Buffer(byteLength=len(blob)))
    document.set_binary_blob(bytes(blob))
    document.save_binary(str(path))


def _material(name: str) -> gl.Material:
    """Plain colours for other viewers; the game dresses each part by its name."""
    look = materials(DEFAULT_THEME)[name]
    surface = gl.PbrMetallicRoughness(
        baseColorFactor=[*look.light, 1.0], metallicFactor=look.metal, roughnessFactor=look.roughness
    )
    return gl.Material(name=name, pbrMetallicRoughness=surface)


def _y_up(vectors: Array) -> Array:
    return vectors[:, (0, 2, 1)] * (1, 1, -1)


def _tangents(mesh: Mesh) -> tuple[Array, Array]:
    a, b, c = mesh.positions[mesh.triangles.T]
    ua, ub, uc = mesh.uvs[mesh.triangles.T]
    (u1, v1), (u2, v2) = (ub - ua).T[..., None], (uc - ua).T[..., None]
    side = np.sign(u1 * v2 - u2 * v1)
    along_u, along_v = np.zeros((2, *mesh.positions.shape))
    np.add.at(along_u, mesh.triangles, (((b - a) * v2 - (c - a) * v1) * side)[:, None])
    np.add.at(along_v, mesh.triangles, (((c - a) * u1 - (b - a) * u2) * side)[:, None])
    along_u += (3e-9, 2e-9, 1e-9)  # where the texture is pinched to a point, any direction will do
    tangents = unit(along_u - mesh.normals * np.sum(along_u * mesh.normals, axis=1, keepdims=True))
    return tangents, np.where(np.sum(np.cross(mesh.normals, tangents) * along_v, axis=1) < 0, -1.0, 1.0)
