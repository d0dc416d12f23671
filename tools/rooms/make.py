"""Builds a room and bakes its light: `python -m tools.rooms.make club`, in a Python that has Blender."""

import argparse
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import numpy as np
from PIL import Image

from game.resources import resource
from tools.rooms import atlas, bake
from tools.rooms.design import TABLE_TOP, Design, MovingPart
from tools.rooms.export import ModelFile, Surface, kind
from tools.rooms.shapes import Array, Paint, Patch, lathe, linear, to_linear

LIGHT_RANGE = 4  # the light that a white texel of the lightmap stands for


def _tray() -> tuple[Patch, ...]:
    """A stand-in for the dice tray, which is not part of a room but shades its table."""
    corner = 6.75 / np.cos(np.pi / 8)
    outline = [(corner, TABLE_TOP), (corner, 1.4), (0, 1.4)]
    return lathe(outline, Paint("matte", "5a4a30"), 8).turned(22.5).patches


def _lightmap(
    design: Design, lit: list[Surface], unseen: list[Surface], size: int, samples: int
) -> tuple[Array, list[atlas.Chart]]:
    charts = atlas.lay_out([surface.patch for surface in lit], size)
    tints = {
        name: to_linear(image.convert("RGB")).mean(axis=(0, 1)) for name, image in design.textures.items()
    }
    placed = [
        replace(surface, light_uvs=chart.uvs(size, 0)) for surface, chart in zip(lit, charts, strict=True)
    ]
    light = atlas.mended(bake.light_on(placed, unseen, design.lamps, tints, size, samples), charts)
    guide, random = np.zeros_like(light), np.random.default_rng(0)
    for chart in charts:
        guide[chart.region(atlas.GUTTER)] = random.uniform(0.3, 0.9, 3)
    code, strength = design.ambient
    # The denoiser expects light times colour, and a colour for each chart keeps the charts apart.
    return bake.denoised(light * guide, guide) / np.maximum(guide, 0.3) + linear(code) * strength, charts


def make(design: Design, folder: Path, size: int, samples: int) -> None:
    parts = {"still": MovingPart(design.still, (0, 0, 0)), **design.parts}
    owned = [(name, patch) for name, part in parts.items() for patch in part.shape.at(*part.pivot).patches]
    surfaces = bake.seen(design.still.patches)
    surfaces += [Surface(patch, patch.triangles()) for _name, patch in owned[len(surfaces) :]]
    # What glows lets the light through, as a lamp's shade and the view from a window do.
    solid = [index for index, each in enumerate(surfaces) if kind(each.patch.material) != "glow"]
    lit = [index for index in solid if len(surfaces[index].triangles)]
    whole = {index: Surface(surfaces[index].patch, surfaces[index].patch.triangles()) for index in solid}
    shown = [whole.pop(index) for index in lit]
    unseen = [*whole.values(), *(Surface(patch, patch.triangles()) for patch in _tray())]
    light, charts = _lightmap(design, shown, unseen, size, samples)
    for index, chart in zip(lit, charts, strict=True):
        surfaces[index] = replace(surfaces[index], light_uvs=chart.uvs(size, 0.5))

    folder.mkdir(parents=True, exist_ok=True)
    levels = np.interp(light / LIGHT_RANGE, to_linear(np.arange(256)), np.arange(256))
    Image.fromarray(levels[::-1].round().astype(np.uint8)).save(
        folder / "light.jpg", quality=96, subsampling=0
    )
    room = ModelFile(design.textures)
    for name, part in parts.items():
        own = [
            each
            for each, (owner, _) in zip(surfaces, owned, strict=True)
            if owner == name and len(each.triangles)
        ]
        room.add(name, own, part.pivot)
    room.save(folder / "room.glb")
    chair = ModelFile(design.textures)
    chair.add("chair", [Surface(patch, patch.triangles()) for patch in design.chair.patches])
    chair.save(folder / "chair.glb")
    print(f"{sum(len(each.triangles) for each in surfaces)} triangles in {len(charts)} charts")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("room", help="the name of a script in tools/rooms that has a design()")
    parser.add_argument("--size", type=int, default=1024, help="the lightmap's side in texels")
    parser.add_argument("--samples", type=int, default=48, help="rays for each texel")
    arguments = parser.parse_args()
    design = import_module(f"tools.rooms.{arguments.room}").design()
    make(design, resource(f"models/rooms/{arguments.room}"), arguments.size, arguments.samples)


if __name__ == "__main__":
    main()
