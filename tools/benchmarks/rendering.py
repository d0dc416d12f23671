"""What drawing the table costs, beside panda3d-simplepbr: `python -m tools.benchmarks.rendering`.

Each measurement is a process of its own, drawing offscreen at 1280x720. CPU time counts all the renderer's
threads. The contenders take turns, and the table gives the median of the rounds.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable

import psutil
from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    AmbientLight,
    Filename,
    NodePath,
    Quat,
    Spotlight,
    TextureStage,
    load_prc_file_data,
)

from game.physics import Throw, throw_dice
from game.resources import resource
from game.scene import Table, plan
from game.scene.shots import Shot, frame
from game.scene.themes import DEFAULT_THEME, materials
from game.scene.wardrobe import load_texture

SIZE = (1280, 720)
STAGE = (0, 64, 860, 576)
FRAMES = 60
CONTENDERS = ("low", "medium", "simplepbr")
DICE = range(plan.DICE)
_SETTINGS = "load-display p3headlessgl\ndepth-bits 0\naudio-library-name null\nnotify-level fatal"


class Bench:
    def __init__(self, depth: bool) -> None:
        load_prc_file_data("", f"{_SETTINGS}\nwin-size {SIZE[0]} {SIZE[1]}\nframebuffer-depth {int(depth)}")
        self.base = ShowBase(windowType="offscreen")
        # Reading a pixel back waits until the renderer's threads have finished the frame.
        self._probe = self.base.win.make_display_region(0, 0.002, 0, 0.002)
        self._probe.set_active(False)
        self.draw()

    def draw(self) -> None:
        self.base.graphicsEngine.render_frame()
        self._probe.get_screenshot()

    def frame_ms(self, prepare: Callable[[float], object], frames: int = FRAMES) -> float:
        """The mean of that many frames, each prepared with the share of them that has passed."""
        start = time.process_time()
        for number in range(frames):
            prepare(number / (frames - 1))
            self.draw()
        return (time.process_time() - start) * 1000 / frames


def measure_table(quality: str, throw: Throw) -> dict[str, float]:
    bench = Bench(depth=False)
    for region in bench.base.win.get_display_regions():
        region.set_active(False)
    memory, start = psutil.Process().memory_info().rss, time.process_time()
    table = Table(bench.base.win, DEFAULT_THEME, quality)
    table.set_stage(*STAGE)
    table.update(0)
    bench.draw()
    figures = {"first frame": (time.process_time() - start) * 1000}

    def throwing(share: float) -> None:
        table.show_poses(DICE, throw.poses_at(share * throw.duration))
        table.update(throw.duration / FRAMES)

    # The first turn compiles the shaders that the first frame did not need; the second is the one reported.
    for _turn in range(2):
        figures["throw"] = bench.frame_ms(throwing)
        table.show_dice(throw.faces, [False] * plan.DICE, 0.5)
        closing = bench.frame_ms(lambda _share: table.update(1 / 40), 20)
        table.gather(DICE, throw.poses_at(0), 0.5)
        figures["camera moving"] = (closing + bench.frame_ms(lambda _share: table.update(1 / 40), 20)) / 2
    return figures | {"memory": (psutil.Process().memory_info().rss - memory) / 2**20}


def measure_simplepbr(throw: Throw) -> dict[str, float]:
    """The same models, textures, camera and throw, with one shadow-casting lamp and no antialiasing."""
    import simplepbr

    bench = Bench(depth=True)
    base = bench.base
    simplepbr.init(msaa_samples=0, max_lights=1, enable_shadows=True)
    lamp = base.render.attach_new_node(Spotlight("lamp"))
    lamp.set_pos(*plan.LAMP)
    lamp.look_at(0, 0, 0)
    lamp.node().get_lens().set_fov(70)
    lamp.node().set_shadow_caster(True, 1024, 1024)
    room = base.render.attach_new_node(AmbientLight("room"))
    room.node().set_color((0.2, 0.2, 0.2, 1))
    for light in (lamp, room):
        base.render.set_light(light)
    for name in ("table", "tray", "props"):
        _textured(name).reparent_to(base.render)
    pieces = [_textured(name).copy_to(base.render) for name in ["cup"] + ["die"] * plan.DICE]
    frame(Shot.WIDE, STAGE, SIZE).aim(base.cam, SIZE)
    base.taskMgr.step()

    def throwing(share: float) -> None:
        for piece, row in zip(pieces, throw.poses_at(share * throw.duration), strict=True):
            piece.set_pos_quat(tuple(row[:3]), Quat(*row[3:]))

    bench.frame_ms(throwing, 3)
    return {"throw": bench.frame_ms(throwing, FRAMES // 3)}


def _textured(name: str) -> NodePath:
    import gltf

    model = NodePath(gltf.load_model(Filename.from_os_specific(str(resource(f"models/{name}.glb")))))
    stage = TextureStage("pattern")
    stage.set_texcoord_name("0")
    for part in model.find_all_matches("**/+GeomNode"):
        material, _, level = part.get_parent().get_name().partition(".")
        if level in ("", "medium"):
            part.set_texture(stage, load_texture(materials(DEFAULT_THEME)[material].texture), 1)
        else:
            part.remove_node()
    return model


def _in_own_process(contender: str, cold: bool = False) -> dict[str, float]:
    command = [sys.executable, "-m", "tools.benchmarks.rendering", "--only", contender]
    environment = os.environ | {"MESA_SHADER_CACHE_DISABLE": str(cold).lower()}
    return json.loads(subprocess.run(command, env=environment, capture_output=True, check=True).stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", choices=CONTENDERS, help="measure one contender once, and print JSON")
    options = parser.parse_args()
    if options.only:
        throw = throw_dice(plan.DICE, random.Random(1))
        peer = options.only == "simplepbr"
        print(json.dumps(measure_simplepbr(throw) if peer else measure_table(options.only, throw)))
        return
    rounds = [{name: _in_own_process(name) for name in CONTENDERS} for _ in range(options.rounds)]
    for name in CONTENDERS:
        for figure in rounds[0][name]:
            values = [results[name][figure] for results in rounds]
            unit = "MiB added" if figure == "memory" else "ms of CPU"
            spread = f"({min(values):.1f} to {max(values):.1f})"
            print(f"{name:10} {figure:14} {statistics.median(values):7.1f} {unit} {spread}")
    ratio = statistics.median(
        results["medium"]["throw"] / results["simplepbr"]["throw"] for results in rounds
    )
    print(f"medium takes {ratio:.0%} of simplepbr's time in a throw")
    cold = _in_own_process("medium", cold=True)
    print(f"no shader cache: first frame {cold['first frame']:.0f} ms, {cold['memory']:.0f} MiB added")


if __name__ == "__main__":
    main()
