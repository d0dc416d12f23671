"""The part of making a room that needs Blender: what can be seen, and how much light falls on it."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import bpy
import numpy as np
from mathutils.bvhtree import BVHTree

from tools.rooms import blender
from tools.rooms.design import EYE, Lamp
from tools.rooms.export import ROUGHNESS, Surface, flat, joined_triangles
from tools.rooms.shapes import Array, Patch

# The corners of the space that the camera keeps within.
EYES = np.array([EYE, *product((-13, 13), (-30, -5), (4, 26))], float)

# Kind of material -> its shares of diffuse and mirrored light. The eye hardly moves, so highlights are baked.
_FINISHES = {"metal": (0.55, 0.9), "gloss": (1.0, 0.14)}


def seen(patches: Sequence[Patch]) -> list[Surface]:
    """Each patch with those of its triangles that the camera may see."""
    whole = [Surface.whole(patch) for patch in patches]
    tree = BVHTree.FromPolygons(flat([p.points for p in patches]).tolist(), joined_triangles(whole).tolist())
    random = np.random.default_rng(0)
    surfaces = []
    for surface in whole:
        corners = surface.patch.points.reshape(-1, 3)[surface.triangles]
        normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
        facing = np.einsum("tk,tek->te", normals, EYES - corners[:, :1]) > 0
        pairs = np.argwhere(facing)
        if len(pairs):
            triangle, eye = pairs[random.integers(len(pairs), size=160)].T
            spots = np.einsum("sc,sck->sk", random.dirichlet((0.5,) * 3, len(eye)), corners[triangle])
            rays = spots - EYES[eye]
            lengths = np.linalg.norm(rays, axis=1) - 0.02
            if all(tree.ray_cast(*ray)[0] for ray in zip(EYES[eye], rays, lengths, strict=True)):
                facing[:] = False
        surfaces.append(Surface(surface.patch, surface.triangles[facing.any(axis=1)]))
    return surfaces


def _material(name: str, target: bpy.types.Image) -> bpy.types.Material:
    """White to the bake, so that it records light alone, and coloured to the light that bounces off it."""
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    nodes, link = material.node_tree.nodes, material.node_tree.links.new
    colour, bounce, diffuse, mirror, both, choice, path, image = (
        nodes.new(f"ShaderNode{node}")
        for node in [
            "Attribute",
            "BsdfDiffuse",
            "BsdfDiffuse",
            "BsdfAnisotropic",
            "AddShader",
            "MixShader",
            "LightPath",
            "TexImage",
        ]
    )
    colour.attribute_name = "albedo"
    for shader, share in zip((diffuse, mirror), _FINISHES.get(name, (1, 0)), strict=True):
        shader.inputs["Color"].default_value = (share, share, share, 1)
    mirror.inputs["Roughness"].default_value = ROUGHNESS[name]
    link(colour.outputs["Color"], bounce.inputs["Color"])
    link(diffuse.outputs[0], both.inputs[0])
    link(mirror.outputs[0], both.inputs[1])
    link(path.outputs["Is Camera Ray"], choice.inputs[0])
    link(bounce.outputs[0], choice.inputs[1])
    link(both.outputs[0], choice.inputs[2])
    link(choice.outputs[0], nodes["Material Output"].inputs["Surface"])
    image.image, nodes.active = target, image
    return material


def _pixels(image: bpy.types.Image) -> Array:
    values = np.empty(len(image.pixels), np.float32)
    image.pixels.foreach_get(values)
    return values.reshape(*image.size, 4)[..., :3].astype(float)


def light_on(
    lit: Sequence[Surface],
    unseen: Sequence[Surface],
    lamps: Sequence[Lamp],
    tints: Mapping[str, Array],
    size: int,
    samples: int,
) -> Array:
    """The raw lightmap, bottom row first. `tints` are the mean colours of the materials' textures."""
    scene = blender.fresh_scene(EYE, samples)
    target = bpy.data.images.new("light", size, size, float_buffer=True)
    material = partial(_material, target=target)
    blender.add_mesh(unseen, tints, material)
    bpy.context.view_layer.objects.active = room = blender.add_mesh(lit, tints, material)
    room.select_set(True)
    for lamp in lamps:
        blender.add_lamp(lamp)
    scene.render.bake.view_from = "ACTIVE_CAMERA"
    bpy.ops.object.bake(type="COMBINED", margin=0)
    return _pixels(target)


def denoised(light: Array, guide: Array) -> Array:
    """The denoiser keeps the edges that `guide` has."""
    scene = blender.fresh_scene(EYE, 1)
    scene.use_nodes = True
    scene.render.resolution_x = scene.render.resolution_y = len(light)
    scene.render.image_settings.file_format = "OPEN_EXR"
    nodes, link = scene.node_tree.nodes, scene.node_tree.links.new
    nodes.remove(nodes["Render Layers"])
    denoiser = nodes.new("CompositorNodeDenoise")
    denoiser.prefilter, denoiser.quality = "NONE", "BALANCED"
    for socket, picture in (("Image", light), ("Albedo", guide)):
        source = nodes.new("CompositorNodeImage")
        source.image = bpy.data.images.new(socket, *picture.shape[:2], float_buffer=True)
        source.image.pixels.foreach_set(np.insert(picture, 3, 1, axis=2).astype(np.float32).ravel())
        link(source.outputs["Image"], denoiser.inputs[socket])
    link(denoiser.outputs[0], nodes["Composite"].inputs[0])
    with TemporaryDirectory() as folder:
        scene.render.filepath = str(Path(folder, "light.exr"))
        bpy.ops.render.render(write_still=True)
        return _pixels(bpy.data.images.load(scene.render.filepath))
