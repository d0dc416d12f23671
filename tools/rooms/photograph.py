"""Pictures of shapes, taken with Blender: the trophies' portraits and the Tour's map."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import bpy
import numpy as np
from PIL import Image

from tools.rooms import blender
from tools.rooms.design import Lamp, Point
from tools.rooms.export import ROUGHNESS, Surface
from tools.rooms.shapes import Array, Shape, linear, unit


@dataclass(frozen=True)
class Viewpoint:
    eye: Point
    target: Point
    width: float  # of what is seen, at the target
    size: tuple[int, int]

    @property
    def zoom(self) -> float:
        return float(np.linalg.norm(np.subtract(self.target, self.eye))) / self.width

    def _axes(self) -> Array:
        ahead = unit(np.subtract(self.target, self.eye, dtype=float))
        right = unit(np.cross(ahead, (0, 0, 1)))
        return np.array([right, np.cross(ahead, right), ahead])

    def on_ground(self, shares: Array) -> Array:
        """The points at z = 0 that lie at these shares of the picture, which count from its top left."""
        film = (shares - 0.5) * (1, self.size[1] / self.size[0]) / self.zoom
        rays = np.insert(film, 2, 1, axis=-1) @ self._axes()
        return self.eye - rays * self.eye[2] / rays[..., 2:]


def _material(kind: str) -> bpy.types.Material:
    material = bpy.data.materials.new(kind)
    material.use_nodes = True
    tree = material.node_tree
    colour, finish = tree.nodes.new("ShaderNodeAttribute"), tree.nodes["Principled BSDF"].inputs
    colour.attribute_name = "albedo"
    finish["Base Color"].default_value = (0, 0, 0, 1)
    tree.links.new(colour.outputs["Color"], finish["Emission Color" if kind == "glow" else "Base Color"])
    finish["Emission Strength"].default_value = 1.3 * (kind == "glow")
    finish["Metallic"].default_value = 0.85 * (kind == "metal")
    finish["Specular IOR Level"].default_value = 0.5 * (kind in ("metal", "gloss"))
    finish["Roughness"].default_value = ROUGHNESS[kind]
    material.cycles.emission_sampling = "NONE"
    return material


def photograph(
    shape: Shape, view: Viewpoint, lamps: Sequence[Lamp], sky: tuple[str, float], samples: int
) -> Image.Image:
    """With nothing behind the shape. `sky` is the colour and the strength of the light from all round."""
    scene = blender.fresh_scene(view.eye, samples)
    blender.aim(scene.camera, view.target)
    camera = scene.camera.data
    camera.lens, camera.clip_end = camera.sensor_width * view.zoom, 2000
    scene.world = bpy.data.worlds.new("sky")
    scene.world.color = linear(sky[0]) * sky[1]
    blender.add_mesh([Surface.whole(patch) for patch in shape.patches], {}, _material)
    for lamp in lamps:
        blender.add_lamp(lamp)
    scene.cycles.use_denoising, scene.render.film_transparent = True, True
    scene.cycles.denoising_prefilter, scene.cycles.denoising_quality = "FAST", "BALANCED"
    scene.view_settings.view_transform = "Standard"
    scene.render.resolution_x, scene.render.resolution_y = view.size
    with TemporaryDirectory() as folder:
        scene.render.filepath = str(Path(folder, "picture.png"))
        bpy.ops.render.render(write_still=True)
        with Image.open(scene.render.filepath) as picture:
            return picture.copy()
