"""The part of making a room that needs Blender: what can be seen, and how much light falls on it."""

from collections.abc import Mapping, Sequence
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import bpy
import numpy as np
from mathutils import Vector
from mathutils.bvhtree import BVHTree

from tools.rooms.design import EYE, Lamp
from tools.rooms.export import ROUGHNESS, Surface, flat, joined_triangles, kind
from tools.rooms.shapes import Array, Patch, linear

# The corners of the space that the camera keeps within.
EYES = np.array([EYE, *product((-13, 13), (-30, -5), (4, 26))], float)

# Kind of material -> its shares of diffuse and mirrored light. The eye hardly moves, so highlights are baked.
_FINISHES = {"metal": (0.55, 0.9), "gloss": (1.0, 0.14)}


def seen(patches: Sequence[Patch]) -> list[Surface]:
    """Each patch with those of its triangles that the camera may see."""
    whole = [Surface(patch, patch.triangles()) for patch in patches]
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
        for node in "Attribute BsdfDiffuse BsdfDiffuse BsdfAnisotropic AddShader MixShader LightPath TexImage".split()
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


def _place(data: bpy.types.ID, at: Sequence[float] = (0, 0, 0)) -> bpy.types.Object:
    thing = bpy.data.objects.new(data.name, data)
    thing.location = at
    bpy.context.scene.collection.objects.link(thing)
    return thing


def _mesh(
    surfaces: Sequence[Surface], tints: Mapping[str, Array], target: bpy.types.Image
) -> bpy.types.Object:
    patches, triangles = [surface.patch for surface in surfaces], joined_triangles(surfaces)
    mesh = bpy.data.meshes.new("room")
    mesh.from_pydata(
        flat([patch.points for patch in patches]).tolist(), [], triangles.tolist(), shade_flat=False
    )
    mesh.normals_split_custom_set_from_vertices(flat([patch.normals for patch in patches]).tolist())
    albedo = flat([patch.colours * tints.get(patch.material, 1) for patch in patches]).clip(0, 0.9)
    mesh.attributes.new("albedo", "FLOAT_VECTOR", "POINT").data.foreach_set("vector", albedo.ravel())
    if uvs := [surface.light_uvs for surface in surfaces if surface.light_uvs is not None]:
        mesh.uv_layers.new().data.foreach_set("uv", flat(uvs)[triangles].ravel())
    kinds = list(ROUGHNESS)
    for name in kinds:
        mesh.materials.append(_material(name, target))
    slots = [kinds.index(kind(patch.material)) for patch in patches]
    mesh.polygons.foreach_set("material_index", np.repeat(slots, [len(each.triangles) for each in surfaces]))
    return _place(mesh)


def _light(lamp: Lamp) -> None:
    light = bpy.data.lights.new("lamp", "SPOT" if lamp.towards else "POINT")
    light.color, light.shadow_soft_size = linear(lamp.code), lamp.radius
    light.energy = lamp.light * (2 * np.pi * lamp.reach) ** 2
    thing = _place(light, lamp.at)
    if lamp.towards:
        light.spot_size, light.spot_blend = np.radians(lamp.cone), 0.8
        thing.rotation_euler = (Vector(lamp.towards) - Vector(lamp.at)).to_track_quat("-Z", "Y").to_euler()


def _pixels(image: bpy.types.Image) -> Array:
    values = np.empty(len(image.pixels), np.float32)
    image.pixels.foreach_get(values)
    return values.reshape(*image.size, 4)[..., :3].astype(float)


def _fresh_scene() -> bpy.types.Scene:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    scene.render.threads_mode, scene.render.threads = "FIXED", 1
    scene.camera = _place(bpy.data.cameras.new("eye"), EYE)
    return scene


def light_on(
    lit: Sequence[Surface],
    unseen: Sequence[Surface],
    lamps: Sequence[Lamp],
    tints: Mapping[str, Array],
    size: int,
    samples: int,
) -> Array:
    """The raw lightmap, bottom row first. `tints` are the mean colours of the materials' textures."""
    scene = _fresh_scene()
    scene.render.engine = "CYCLES"
    cycles = scene.cycles
    cycles.samples, cycles.max_bounces, cycles.sample_clamp_indirect = samples, 3, 3
    cycles.use_adaptive_sampling = cycles.use_denoising = False
    cycles.sampling_pattern = "TABULATED_SOBOL"  # the denoiser takes blue noise for detail
    target = bpy.data.images.new("light", size, size, float_buffer=True)
    _mesh(unseen, tints, target)
    bpy.context.view_layer.objects.active = room = _mesh(lit, tints, target)
    room.select_set(True)
    for lamp in lamps:
        _light(lamp)
    scene.render.bake.view_from = "ACTIVE_CAMERA"
    bpy.ops.object.bake(type="COMBINED", margin=0)
    return _pixels(target)


def denoised(light: Array, guide: Array) -> Array:
    """The denoiser keeps the edges that `guide` has."""
    scene = _fresh_scene()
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
