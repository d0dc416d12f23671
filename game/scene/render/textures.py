"""Makes textures from files, and the few that need none."""

import random
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Literal

from panda3d.core import ATS_none, Filename, PNMImage, SamplerState, StringStream, Texture

from game.resources import resource
from game.scene.render.memory import close_the_shared_heap

Filter = Literal[0, 1, 2, 3, 4, 5, 6, 7, 8]  # SamplerState.FT_...

_NOISE_SIDE = 32
_decoding: list[Future[Texture]] = []


def decode(name: str, file: bytes, mipmaps: bool = True, path: Path | None = None) -> Texture:
    """Makes a texture that is empty until `finish_decoding`.

    No copy is kept once a driver has it, so a second driver gets it only if there is a path to read again.
    """
    texture = Texture(name)
    _decoding.append(_decoders().submit(_fill, texture, file, mipmaps, path))
    return texture


def finish_decoding() -> list[Texture]:
    return [_decoding.pop().result() for _each in range(len(_decoding))]


def shipped(name: str) -> Texture:
    path = resource(name)
    return decode(name, path.read_bytes(), path=path)


@cache
def _decoders() -> ThreadPoolExecutor:
    """Decoding is half of the work of loading a room, and Panda3D lets other threads run meanwhile."""
    close_the_shared_heap()
    # It sets each reader up when that is first used, without a lock. Two threads at once can crash it.
    for name in ("dot.jpg", "dot.png"):
        file = StringStream()
        PNMImage(1, 1).write(file, name)
        _fill(Texture(), file.data, mipmaps=True, path=None)
    return ThreadPoolExecutor(2, "pictures")


def _fill(texture: Texture, file: bytes, mipmaps: bool, path: Path | None) -> Texture:
    image = PNMImage()
    if not image.read(StringStream(file)):
        raise OSError(f"a picture of the game's is damaged: {texture.name}")
    texture.auto_texture_scale = ATS_none
    texture.load(image)
    texture.keep_ram_image = False
    if path:
        texture.filename = texture.fullpath = Filename.from_os_specific(str(path))
    if mipmaps:  # or it would be sent to the driver again when a sampler first asks for them
        texture.minfilter = SamplerState.FT_linear_mipmap_linear
    return texture


@cache
def plain(level: int) -> Texture:
    texture = Texture("plain")
    texture.setup_2d_texture(1, 1, Texture.T_unsigned_byte, Texture.F_rgba)
    texture.set_ram_image(bytes([level] * 4))
    return texture


@cache
def noise() -> Texture:
    """A block of random levels, which tiles. Fur grows from it."""
    texture = Texture("noise")
    texture.setup_3d_texture(
        _NOISE_SIDE, _NOISE_SIDE, _NOISE_SIDE, Texture.T_unsigned_byte, Texture.F_luminance
    )
    texture.set_ram_image(random.Random(0).randbytes(_NOISE_SIDE**3))
    texture.minfilter = texture.magfilter = SamplerState.FT_linear
    return texture


def sampler(shrunk: Filter, enlarged: Filter = SamplerState.FT_linear, tiles: bool = False) -> SamplerState:
    state = SamplerState()
    state.minfilter, state.magfilter = shrunk, enlarged
    # Only the finest filtering takes the renderer's degree of anisotropy.
    state.anisotropic_degree = 0 if shrunk == SamplerState.FT_linear_mipmap_linear else 1
    state.wrap_u = state.wrap_v = SamplerState.WM_repeat if tiles else SamplerState.WM_clamp
    return state


SMOOTH = sampler(SamplerState.FT_linear)
EXACT = sampler(SamplerState.FT_nearest, SamplerState.FT_nearest)
