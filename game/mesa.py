"""The few OpenGL calls that save Mesa's software renderer time and memory, and that Panda3D lacks."""

import ctypes
import sys
from collections.abc import Iterable
from functools import cache

from panda3d.core import GraphicsOutput, Texture

Box = tuple[int, int, int, int]  # left, bottom, right and top, in pixels

_TEXTURE, _BOUND_TEXTURE = 0x0DE1, 0x8069
_RGBA, _BGRA, _BYTES = 0x1908, 0x80E1, 0x1401
_READ_BUFFER, _BOUND_READ_BUFFER, _BOUND_DRAW_BUFFER = 0x8CA8, 0x8CAA, 0x8CA6
_COLOUR_AND_DEPTH, _NEAREST = 0x4100, 0x2600


def draws(window: GraphicsOutput) -> bool:
    return sys.platform == "linux" and window.get_gsg().get_driver_renderer().startswith("llvmpipe")


def flush() -> None:
    """Sends the driver what has been drawn so far. Panda3D does that only as a frame ends."""
    _gl().glFlush()


def release_compiler() -> None:
    """It holds 10 MiB, and comes back by itself for the next new shader."""
    _gl().glReleaseShaderCompiler()


class QuickCopy:
    """Mesa copies a buffer as plain memory, with no shader, if its bytes lie as the window's do.

    So the buffer must be drawn upside down, and have as many bits of depth as the window.
    """

    def __init__(self, buffer: GraphicsOutput, colour: Texture) -> None:
        self._buffer, self._colour = buffer, colour
        self._name = 0  # OpenGL's, for the buffer

    def begin_drawing(self) -> None:
        """For a draw callback that comes before all else in the buffer."""
        if self._name:
            return
        self._name, driver = _ask(_BOUND_DRAW_BUFFER), self._buffer.get_gsg()
        texture = self._colour.prepare_now(0, driver.get_prepared_objects(), driver)
        gl, before = _gl(), _ask(_BOUND_TEXTURE)
        gl.glBindTexture(_TEXTURE, texture.get_native_id())
        # Blue comes first in a window. A texture gets that order only with a format that names no size.
        gl.glTexImage2D(_TEXTURE, 0, _RGBA, *self._buffer.size, 0, _BGRA, _BYTES, None)
        gl.glBindTexture(_TEXTURE, before)

    def paste(self, boxes: Iterable[Box], x: int = 0, y: int = 0) -> None:
        """For a draw callback of the window. The buffer's lower left corner comes to lie at `x` and `y`."""
        gl, before, height = _gl(), _ask(_BOUND_READ_BUFFER), self._buffer.get_y_size()
        gl.glBindFramebuffer(_READ_BUFFER, self._name)
        for left, bottom, right, top in boxes:
            source = (left, height - bottom, right, height - top)
            gl.glBlitFramebuffer(
                *source, x + left, y + bottom, x + right, y + top, _COLOUR_AND_DEPTH, _NEAREST
            )
        gl.glBindFramebuffer(_READ_BUFFER, before)


@cache
def _gl() -> ctypes.CDLL:
    """Panda3D draws through this same library."""
    return ctypes.CDLL("libGL.so.1")


def _ask(what: int) -> int:
    answer = ctypes.c_int()
    _gl().glGetIntegerv(what, ctypes.byref(answer))
    return answer.value
