"""Puts shapes and lamps into a Blender scene."""

from collections.abc import Callable, Mapping, Sequence

import bpy
import numpy as np
from mathutils import Vector

from tools.rooms.design import Lamp, Point
from tools.rooms.export import ROUGHNESS, Surface, flat, joined_triangles, kind
from tools.rooms.shapes import Array, linear


def fresh_scene(eye: Point, samples: int) -> bpy.types.Scene:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    scene = bpy.context.scene
    scene.camera = _place(bpy.data.cameras.new("eye"), eye)
    scene.render.engine = "CYCLES"
    cycles = scene.cycles
    cycles.samples, cycles.max_bounces, cycles.sample_clamp_indirect = samples, 2, 3
    cycles.use_adaptive_sampling = cycles.use_denoising = False
    cycles.sampling_pattern = "TABULATED_SOBOL"  # the denoiser takes blue noise for detail
    return scene


def _place(data: bpy.types.ID, at: Point = (0, 0, 0)) -> bpy.types.Object:
    thing = bpy.data.objects.new(data.name, data)
    thing.location = at
    bpy.context.scene.collection.objects.link(thing)
    return thing


def aim(thing: bpy.types.Object, target: Point) -> None:
    thing.rotation_euler = (Vector(target) - thing.location).to_track_quat("-Z", "Y").to_euler()


def add_mesh(
    surfaces: Sequence[Surface], tints: Mapping[str, Array], material: Callable[[str], bpy.types.Material]
) -> bpy.types.Object:
    """Its colours, times their material's tint, are the attribute `albedo`. `material` dresses each kind."""
    patches, triangles = [surface.patch for surface in surfaces], joined_triangles(surfaces)
    mesh = bpy.data.meshes.new("shapes")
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
        mesh.materials.append(material(name))
    slots = [kinds.index(kind(patch.material)) for patch in patches]
    mesh.polygons.foreach_set("material_index", np.repeat(slots, [len(each.triangles) for each in surfaces]))
    return _place(mesh)


def add_lamp(lamp: Lamp) -> None:
    light = bpy.data.lights.new("lamp", "SPOT" if lamp.towards else "POINT")
    light.color, light.shadow_soft_size = linear(lamp.code), lamp.radius
    light.energy = lamp.light * (2 * np.pi * lamp.reach) ** 2
    thing = _place(light, lamp.at)
    if lamp.towards:
        light.spot_size, light.spot_blend = np.radians(lamp.cone), 0.8
        aim(thing, lamp.towards)
