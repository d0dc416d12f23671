import numpy as np
import pytest
from panda3d.core import (
    FrameBufferProperties,
    GraphicsEngine,
    GraphicsPipe,
    GraphicsPipeSelection,
    WindowProperties,
)

from game.scene import Table


class Studio:
    """Offscreen windows that share one OpenGL context, so that the shaders are compiled once."""

    def __init__(self, pipe):
        self.engine = GraphicsEngine(pipe)
        self._pipe, self._open = pipe, []
        self._host = self._window((16, 16), 0, GraphicsPipe.BF_refuse_window)
        self.engine.open_windows()

    @property
    def works(self):
        return bool(self._host and self._host.get_gsg().get_supports_glsl())

    def table(self, size=(640, 360), stage=(0, 32, 430, 288), theme="club", quality="medium", depth_bits=0):
        flags = GraphicsPipe.BF_refuse_window | GraphicsPipe.BF_resizeable
        window = self._window(size, depth_bits, flags, self._host.get_gsg(), self._host)
        table = Table(window, theme, quality)
        table.set_stage(*stage)
        self._open.append((table, window))
        return table

    def _window(self, size, depth_bits, *rest):
        wanted = FrameBufferProperties()
        wanted.set_rgba_bits(8, 8, 8, 0)
        wanted.set_depth_bits(depth_bits)
        return self.engine.make_output(self._pipe, "test", 0, wanted, WindowProperties(size=size), *rest)

    def window_of(self, table):
        return next(window for each, window in self._open if each is table)

    def picture(self, table, dt=0.0):
        """The next frame, as rows from the top of red, green and blue."""
        table.update(dt)
        self.engine.render_frame()
        shot = self.window_of(table).get_screenshot()
        pixels = np.frombuffer(shot.get_ram_image_as("RGB"), np.uint8)
        return pixels.reshape(shot.get_y_size(), shot.get_x_size(), 3)[::-1].astype(int)

    def clear(self):
        while self._open:
            table, window = self._open.pop()
            table.destroy()
            self.engine.remove_window(window)


@pytest.fixture(scope="session")
def _studio():
    pipe = GraphicsPipeSelection.get_global_ptr().make_module_pipe("p3headlessgl")
    studio = Studio(pipe) if pipe and pipe.is_valid() else None
    if not (studio and studio.works):
        pytest.skip("no offscreen OpenGL (on Debian: libegl1, libegl-mesa0 and libgl1-mesa-dri)")
    yield studio
    studio.engine.remove_all_windows()


@pytest.fixture
def studio(_studio):
    yield _studio
    _studio.clear()
