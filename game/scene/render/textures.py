"""Makes textures from files and from arrays."""

import random
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray
from panda3d.core import ATS_none, PNMImage, SamplerState, StringStream, Texture

from game.resources import resource

_FORMATS = {1: Texture.F_luminance, 3: Texture.F_rgb, 4: Texture.F_rgba}
_NOISE_SIDE = 32


def decode(file: bytes) -> Texture:
    image, texture = PNMImage(), Texture()
    if not image.read(StringStream(file)):
        raise OSError("a picture among the game's models is damaged")
    texture.auto_texture_scale = ATS_none
    texture.load(image)
    return texture


def shipped(name: str) -> Texture:
    return decode(resource(f"models/pieces/{name}").read_bytes())


def texels(texture: Texture) -> NDArray[np.uint8]:
    """Rows from the bottom, of blue, green and red, or of grey."""
    return np.frombuffer(texture.get_ram_image(), np.uint8).reshape(texture.y_size, texture.x_size, -1)


def from_texels(rows: NDArray[np.uint8]) -> Texture:
    texture = Texture()
    height, width, channels = rows.shape
    texture.setup_2d_texture(width, height, Texture.T_unsigned_byte, _FORMATS[channels])
    texture.set_ram_image(rows.tobytes())
    return texture


@cache
def plain(level: int) -> Texture:
    return from_texels(np.full((1, 1, 4), level, np.uint8))


@cache
def noise() -> Texture:
    """A block of random levels, which tiles. Fur grows from it."""
    texture = Texture("noise")
    texture.setup_3d_texture(*[_NOISE_SIDE] * 3, Texture.T_unsigned_byte, Texture.F_luminance)
    texture.set_ram_image(random.Random(0).randbytes(_NOISE_SIDE**3))
    texture.minfilter = texture.magfilter = SamplerState.FT_linear
    return texture


def sampler(shrunk: int, enlarged: int = SamplerState.FT_linear, tiles: bool = False) -> SamplerState:
    state = SamplerState()
    state.minfilter, state.magfilter = shrunk, enlarged
    state.wrap_u = state.wrap_v = SamplerState.WM_repeat if tiles else SamplerState.WM_clamp
    return state


SMOOTH = sampler(SamplerState.FT_linear)
EXACT = sampler(SamplerState.FT_nearest, SamplerState.FT_nearest)


def screen_levels(codes: str) -> NDArray[np.float64]:
    """A row of red, green and blue from 0 to 1 for each sRGB code, such as `ffd41c`."""
    return np.frombuffer(bytes.fromhex(codes.replace("#", "")), np.uint8).reshape(-1, 3) / 255


def linear(levels: Sequence[float]) -> tuple[float, ...]:
    return tuple(v / 12.92 if v < 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels)
