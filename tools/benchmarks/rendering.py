"""What drawing costs, beside panda3d-simplepbr and panda3d-gltf: `python -m tools.benchmarks.rendering`.

Each measurement is a process of its own. It draws the club room, Bruno and a throw offscreen at 1280x720,
with no interface. CPU time counts all the renderer's threads. The contenders take turns, and the table gives
the median of the rounds.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import gltf
import psutil
import simplepbr
from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    AmbientLight,
    Filename,
    GraphicsOutput,
    NodePath,
    Point3,
    Quat,
    Spotlight,
    load_prc_file_data,
)

from game.physics import throw_dice
from game.resources import resource
from game.scene.render import QUALITIES, CupModel, DieModel, Lighting, TrayModel, load_model
from game.scene.render.kept import FRAMES_TO_SMOOTH
from game.scene.render.textures import finish_decoding
from tools.preview import Preview

SIZE = (1280, 720)
CONTENDERS = (*QUALITIES, "simplepbr")
_DICE = 5
_FRAMES, _FEW_FRAMES = 40, 4
_CHOOSING, _WATCHING, _TARGET = Point3(0, -13.6, 12.8), Point3(0, -13.5, 19.5), Point3(0, 8, 2)
_DEGREES = 62
_SEAT = (0, 14, 0)
_ROOM, _RIVAL = "rooms/club/room", "rivals/bruno-light"

Figures = dict[str, float]


def _milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def _frame_ms(window: GraphicsOutput, prepare: Callable[[float], object], frames: int) -> float:
    """The mean of that many frames, each prepared with the share of them that has passed."""
    # Reading a pixel back waits until the renderer's threads have finished the frame.
    probe = window.make_display_region(0, 0.002, 0, 0.003)
    probe.active = False

    def draw() -> None:
        for number in range(1, frames + 1):
            prepare(number / frames)
            window.engine.render_frame()
            probe.get_screenshot()

    return _milliseconds(draw) / frames


def _thrower(cup_and_dice: Sequence[NodePath]) -> Callable[[float], None]:
    throw = throw_dice(_DICE, random.Random(1))

    def pose(share: float) -> None:
        for piece, row in zip(cup_and_dice, throw.poses_at(share * throw.duration), strict=True):
            piece.set_pos_quat(tuple(row[:3]), Quat(*row[3:]))

    return pose


def measure(quality: str) -> Figures:
    memory, start = psutil.Process().memory_info().rss, time.process_time()
    shown = Preview(SIZE, quality)
    renderer, window = shown.renderer, shown.window
    shown.look(_CHOOSING, _TARGET, _DEGREES)
    shown.add_room("club")
    shown.add(resource(f"models/{'rivals/bruno' if quality == 'high' else _RIVAL}.glb"), _SEAT)
    TrayModel(renderer.still, shown.piece_look)
    pieces = [kind(renderer.moving, shown.piece_look).node for kind in (CupModel, *[DieModel] * _DICE)]
    _frame_ms(window, renderer.prepare, 1)
    figures = {"first frame": 1000 * (time.process_time() - start)}
    pose, frames = _thrower(pieces), _FEW_FRAMES if quality == "high" else _FRAMES

    def throwing(share: float) -> None:
        pose(share)
        renderer.prepare(1 / 30)

    def sitting_up(share: float) -> None:
        shown.look(_CHOOSING + (_WATCHING - _CHOOSING) * share, _TARGET, _DEGREES)
        renderer.prepare(1 / 30)

    # The first move compiles the shaders that a camera at rest does not need.
    _frame_ms(window, sitting_up, 1)
    figures["camera moving"] = _frame_ms(window, sitting_up, frames // 2)
    _frame_ms(window, lambda _share: sitting_up(0), 1 if quality == "high" else FRAMES_TO_SMOOTH + 1)
    figures["throw"] = _frame_ms(window, throwing, frames)
    figures["Python"] = statistics.mean(_milliseconds(lambda: renderer.prepare(0.01)) for _call in range(200))
    figures["memory"] = (psutil.Process().memory_info().rss - memory) / 2**20
    paths = [resource(f"models/{name}.glb") for name in (_ROOM, _RIVAL)]
    return figures | {"reading models": _milliseconds(lambda: _read(paths))}


def _read(paths: Iterable[Path]) -> None:
    for path in paths:
        load_model(path)
    finish_decoding()


def measure_simplepbr() -> Figures:
    """The same meshes, camera and throw, with one shadow-casting lamp, no lightmap and no antialiasing."""
    load_prc_file_data(
        "", f"load-display p3headlessgl\naudio-library-name null\nwin-size {SIZE[0]} {SIZE[1]}"
    )
    base = ShowBase(windowType="offscreen")
    simplepbr.init(msaa_samples=0, max_lights=1, enable_shadows=True)
    lamp = base.render.attach_new_node(Spotlight("lamp"))
    lamp.set_pos(*Lighting().key.position)
    lamp.look_at(0, 0, 0)
    lamp.node().get_lens().set_fov(70)
    lamp.node().set_shadow_caster(True, 1024, 1024)
    for light in (lamp, base.render.attach_new_node(AmbientLight("room"))):
        base.render.set_light(light)

    def add(name: str) -> NodePath:
        path = Filename.from_os_specific(str(resource(f"models/{name}.glb")))
        return base.render.attach_new_node(gltf.load_model(path))

    reading = _milliseconds(lambda: (add(_ROOM), add(_RIVAL).set_pos(_SEAT)))
    add("pieces/tray")
    pose = _thrower([add(f"pieces/{name}") for name in ("cup", *["die"] * _DICE)])
    base.cam.set_pos(_CHOOSING)
    base.cam.look_at(_TARGET)
    base.camLens.set_min_fov(_DEGREES)
    base.taskMgr.step()
    _frame_ms(base.win, pose, 1)
    return {"throw": _frame_ms(base.win, pose, _FEW_FRAMES), "reading models": reading}


def _in_own_process(contender: str, cold: bool = False) -> Figures:
    command = [sys.executable, "-m", "tools.benchmarks.rendering", "--only", contender]
    environment = os.environ | {"MESA_SHADER_CACHE_DISABLE": str(cold).lower()}
    return json.loads(subprocess.run(command, env=environment, capture_output=True, check=True).stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", choices=CONTENDERS, help="measure one contender once, and print JSON")
    options = parser.parse_args()
    if options.only:
        print(json.dumps(measure_simplepbr() if options.only == "simplepbr" else measure(options.only)))
        return
    rounds = [{name: _in_own_process(name) for name in CONTENDERS} for _ in range(options.rounds)]
    for name in CONTENDERS:
        for figure in rounds[0][name]:
            values = [results[name][figure] for results in rounds]
            unit = "MiB added" if figure == "memory" else "ms of CPU"
            spread = f"({min(values):.2f} to {max(values):.2f})"
            print(f"{name:10} {figure:15} {statistics.median(values):8.2f} {unit} {spread}")
    ratio = statistics.median(
        results["medium"]["throw"] / results["simplepbr"]["throw"] for results in rounds
    )
    print(f"medium takes {ratio:.0%} of simplepbr's time in a throw")
    cold = _in_own_process("medium", cold=True)
    print(f"medium with no shader cache: first frame {cold['first frame']:.0f} ms")


if __name__ == "__main__":
    main()
