"""Draws models as the game would, without a window: `python -m tools.preview models/rivals/bruno.glb`.

From Python, a model can be posed first:

    preview = Preview()
    preview.add("models/rivals/bruno.glb").find("**/head").set_h(20)
    preview.look((0, -26, 12), (0, 0, 6))
    preview.save("bruno.png")
"""

import argparse
import atexit
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from panda3d.core import (
    FrameBufferProperties,
    GraphicsEngine,
    GraphicsOutput,
    GraphicsPipe,
    GraphicsPipeSelection,
    NodePath,
    Point3,
    Quat,
    WindowProperties,
    load_prc_file_data,
)
from PIL import Image

from game.physics.faces import upright
from game.scene.render import QUALITIES, CupModel, DieModel, PieceLook, Renderer, TrayModel, load_model
from game.scene.render.kept import FRAMES_TO_SMOOTH

_PLAYERS_EYE, _PLAYERS_TARGET = (0.0, -21.0, 14.0), (0.0, 4.0, 2.0)
_ACROSS_THE_TABLE = (0.0, 14.0, 0.0)


class NoOffscreenDriver(Exception):
    pass


def _buffer(pipe: GraphicsPipe, size: tuple[int, int], *host: Any) -> GraphicsOutput:
    wanted = FrameBufferProperties()
    wanted.set_rgba_bits(8, 8, 8, 0)
    wanted.depth_bits = 24
    flags = GraphicsPipe.BF_refuse_window | (GraphicsPipe.BF_resizeable if host else 0)
    engine = GraphicsEngine.get_global_ptr()
    buffer = engine.make_output(pipe, "preview", 0, wanted, WindowProperties(size=size), flags, *host)
    engine.open_windows()
    return buffer


@cache
def _host() -> GraphicsOutput:
    load_prc_file_data("", "notify-level-egldisplay fatal")
    pipe = GraphicsPipeSelection.get_global_ptr().make_module_pipe("p3headlessgl")
    host = _buffer(pipe, (16, 16)) if pipe and pipe.is_valid() else None
    if not host:
        raise NoOffscreenDriver("no offscreen OpenGL (on Debian: libegl1, libegl-mesa0 and libgl1-mesa-dri)")
    atexit.register(host.engine.remove_all_windows)  # Panda3D crashes on a draw callback that outlives Python
    return host


def offscreen_window(size: tuple[int, int]) -> GraphicsOutput:
    """They all share one OpenGL context, so that the shaders are compiled once."""
    return _buffer(_host().pipe, size, _host().gsg, _host())


def next_frame(window: GraphicsOutput) -> NDArray[np.uint8]:
    """Rows from the top, of red, green and blue."""
    window.engine.render_frame()
    shot = window.get_screenshot()
    return np.frombuffer(shot.get_ram_image_as("RGB").get_data(), np.uint8).reshape(
        shot.y_size, shot.x_size, 3
    )[::-1]


class Preview:
    def __init__(self, size: tuple[int, int] = (960, 540), quality: str = "high") -> None:
        self.window = offscreen_window(size)
        self.renderer = Renderer(self.window, quality)
        self.piece_look = PieceLook()
        self.look(_PLAYERS_EYE, _PLAYERS_TARGET)

    def add(
        self, model: str | Path, at: Sequence[float] = (0, 0, 0), lightmap: Path | None = None
    ) -> NodePath:
        node = load_model(Path(model), lightmap)
        node.reparent_to(self.renderer.still if lightmap else self.renderer.moving)
        node.set_pos(*at)
        self.renderer.still_changed()
        return node

    def add_room(self, name: str) -> None:
        from game.scene.rooms import Room

        self.room = Room(name, self.renderer)
        self.room.update(1.0)
        self.piece_look = self.room.look

    def add_pieces(self) -> list[DieModel]:
        """The tray, the cup, and a die for each face. Two are held, and the first and the last are wild."""
        TrayModel(self.renderer.still, self.piece_look)
        self.renderer.still_changed()
        self.cup = CupModel(self.renderer.moving, self.piece_look)
        self.cup.node.set_pos(3.0, 2.2, 0.2)
        dice = [DieModel(self.renderer.moving, self.piece_look) for _ in range(6)]
        for face, die in enumerate(dice, 1):
            die.node.set_pos_quat((1.45 * (face - 3.5), -2.0 - 0.5 * (face % 2), 0.5), Quat(*upright(face)))
            die.set_held(face in (4, 6))
            die.set_stars([1] if face in (1, 6) else None)
        return dice

    def look(
        self, eye: Sequence[float] | Point3, target: Sequence[float] | Point3, degrees: float = 47.0
    ) -> None:
        """The angle is from the top of the picture to its bottom."""
        camera = self.renderer.camera
        camera.set_pos(*eye)
        camera.look_at(*target)
        lens = camera.node().get_lens()
        lens.set_film_size(self.window.get_x_size() / self.window.get_y_size(), 1)
        lens.focal_length = 0.5 / np.tan(np.radians(degrees / 2))
        self.renderer.focus = (Point3(*eye) - Point3(*target)).length()

    def picture(self) -> NDArray[np.uint8]:
        """Once it has settled, which takes some frames below high."""
        for _frame in range(0 if self.renderer.quality == "high" else FRAMES_TO_SMOOTH):
            self.renderer.prepare(0.0)
            self.window.engine.render_frame()
        self.renderer.prepare(0.0)
        return next_frame(self.window)

    def save(self, path: str | Path) -> None:
        Image.fromarray(self.picture()).save(path, compress_level=1)

    def close(self) -> None:
        self.renderer.destroy()
        self.window.engine.remove_window(self.window)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    point: dict[str, Any] = {"type": float, "nargs": 3, "metavar": ("X", "Y", "Z")}
    parser.add_argument("models", nargs="*", type=Path, help="glb files")
    parser.add_argument("--at", **point, default=_ACROSS_THE_TABLE, help="where the models stand")
    parser.add_argument("--lightmap", type=Path, help="for the models")
    parser.add_argument("--room", help="a room's id")
    parser.add_argument("--pieces", action="store_true", help="add the tray, the cup and dice")
    parser.add_argument("--eye", **point, default=_PLAYERS_EYE)
    parser.add_argument("--target", **point, default=_PLAYERS_TARGET)
    parser.add_argument(
        "--degrees", type=float, default=47.0, help="from the top of the picture to its bottom"
    )
    parser.add_argument("--quality", choices=QUALITIES, default="high")
    parser.add_argument("--size", type=int, nargs=2, default=(960, 540), metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--output", "-o", type=Path, default=Path("preview.png"))
    options = parser.parse_args()
    preview = Preview(tuple(options.size), options.quality)
    if options.room:
        preview.add_room(options.room)
    if options.pieces:
        preview.add_pieces()
    for model in options.models:
        preview.add(model, options.at, options.lightmap)
    preview.look(options.eye, options.target, options.degrees)
    preview.save(options.output)


if __name__ == "__main__":
    main()
