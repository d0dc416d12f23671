"""Builds a room and bakes its light: `python -m tools.rooms.make club`, in a Python that has Blender."""

import argparse
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import numpy as np
from PIL import Image

from game.resources import resource
from tools.rooms import atlas, bake
from tools.rooms.design import DRINK, TABLE_TOP, Design, Lamp, Part
from tools.rooms.export import ModelFile, Surface, kind
from tools.rooms.photograph import Viewpoint, photograph
from tools.rooms.shapes import Array, Paint, Patch, Shape, lathe, linear, to_linear

LIGHT_RANGE = 4  # the light that a white texel of the lightmap stands for


def _tray() -> Shape:
    """A stand-in for the dice tray, which is not part of a room but shades its table."""
    corner = 6.75 / np.cos(np.pi / 8)
    return lathe([(corner, TABLE_TOP), (corner, 1.2), (0, 1.2)], Paint("matte", "907858"), 8).turned(22.5)


def _lightmap(
    design: Design, charts: dict[Patch, atlas.Chart], unseen: list[Patch], size: int, samples: int
) -> Array:
    tints = {name: to_linear(np.asarray(image)).mean(axis=(0, 1)) for name, image in design.textures.items()}
    lit = [Surface(patch, patch.triangles(), chart.uvs(size, 0)) for patch, chart in charts.items()]
    raw = bake.light_on(lit, [Surface.whole(patch) for patch in unseen], design.lamps, tints, size, samples)
    # The denoiser expects light times colour, and a colour for each chart keeps the charts apart.
    guide, random = np.full_like(raw, 0.5), np.random.default_rng(0)
    for chart in charts.values():
        guide[chart.region(atlas.GUTTER)] = random.uniform(0.4, 0.9)
    light = bake.denoised(atlas.mended(raw, charts.values()) * guide, guide) / guide
    code, strength = design.ambient
    return atlas.softened(light, charts.values()) + linear(code) * strength


def write_room(design: Design, folder: Path, size: int, samples: int) -> None:
    nodes = {"still": bake.seen(design.still.patches)}
    for name, part in design.moving.items():
        nodes[name] = [Surface.whole(patch) for patch in part.shape.at(*part.origin).patches]
    # What glows lets the light through, as a lamp's shade and the view from a window do.
    solid = [each for node in nodes.values() for each in node if kind(each.patch.material) != "glow"]
    lit = [each.patch for each in solid if len(each.triangles)]
    unseen = [each.patch for each in solid if not len(each.triangles)] + list(_tray().patches)
    charts = dict(zip(lit, atlas.lay_out(lit, size), strict=True))

    light = _lightmap(design, charts, unseen, size, samples)
    levels = np.interp(light / LIGHT_RANGE, to_linear(np.arange(256)), np.arange(256))
    Image.fromarray(levels[::-1].round().astype(np.uint8)).save(
        folder / "light.jpg", quality=97, subsampling=0
    )

    room = ModelFile(design.textures)
    for name, surfaces in nodes.items():
        drawn = [
            replace(each, light_uvs=charts[each.patch].uvs(size, 0.5)) if each.patch in charts else each
            for each in surfaces
            if len(each.triangles)
        ]
        room.add(name, drawn, design.moving[name].origin if name in design.moving else (0, 0, 0))
    room.save(folder / "room.glb")


def write_loose_things(design: Design, folder: Path) -> None:
    model = ModelFile({name: image.reduce(2) for name, image in design.textures.items()})
    parts = {"chair": Part(design.chair), "drink": Part(design.drink, DRINK), "trophy": design.trophy}
    for name, part in parts.items():
        model.add(name, [Surface.whole(patch) for patch in part.shape.at(*part.origin).patches], part.origin)
    model.save(folder / "loose.glb")
    view = Viewpoint((7, -30, 11), (0, 0, 3.9), 9.2, (256, 256))
    lamps = [Lamp((-16, -18, 20), "fff4e0", 1.0, 30, 8), Lamp((20, -6, 8), "d8e4ff", 0.5, 22, 5)]
    photograph(design.trophy.shape, view, lamps, ("fff4e8", 0.4), 16).save(
        folder / "trophy.png", optimize=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("room", help="the name of a script in tools/rooms that has a design()")
    parser.add_argument("--size", type=int, default=1024, help="the lightmap's side in texels")
    parser.add_argument("--samples", type=int, default=24, help="rays for each texel")
    parser.add_argument(
        "--no-bake", action="store_true", help="make only the chair, the drink and the trophy"
    )
    arguments = parser.parse_args()
    design = import_module(f"tools.rooms.{arguments.room}").design()
    folder = resource(f"models/rooms/{arguments.room}")
    folder.mkdir(exist_ok=True)
    write_loose_things(design, folder)
    if not arguments.no_bake:
        write_room(design, folder, arguments.size, arguments.samples)


if __name__ == "__main__":
    main()
