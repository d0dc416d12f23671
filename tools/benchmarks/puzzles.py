"""How soon the next puzzle is on the screen, beside mining it when it is asked for."""

import os
import random
import statistics
import tempfile
import time
from pathlib import Path

from game import ai
from game.app.surface import Surface
from game.app.window import Window
from game.career.practice.mining import Miner
from game.career.practice.themes import Theme
from game.rules import built_in
from game.store import Home, Settings
from game.ui.practice.puzzles import ThemePuzzles
from tools.window.display import Hands, virtual_display
from tools.window.robot import Robot

PUZZLES = 40
_SIZE = (1280, 720)


def _shown(robot: Robot) -> list[float]:
    sitting = ThemePuzzles(robot.navigator, None)
    robot.wait_until(lambda: robot.program.stage.loaded and robot.match.study.done)
    robot.window.draw()
    seconds = []
    for _puzzle in range(PUZZLES):
        start = time.process_time()
        sitting.next()
        robot.wait()
        robot.window.draw()
        seconds.append(time.process_time() - start)
        assert robot.program.stage.loaded and robot.match.waiting
    return seconds


def _mined(table: ai.Table) -> list[float]:
    rng, seconds = random.Random(1), []
    miner = Miner(table, rng)
    for _puzzle in range(PUZZLES):
        theme, start = rng.choice(list(Theme)), time.process_time()
        while not any(puzzle.theme is theme for puzzle in miner.next_game()):
            pass
        seconds.append(time.process_time() - start)
    return seconds


def main() -> None:
    tables = Home.locate().tables
    results = {"mined when asked for, not yet drawn": _mined(ai.get_table(built_in("classic"), tables))}
    with tempfile.TemporaryDirectory() as folder, virtual_display(1300, 740) as name:
        os.environ.update(DISPLAY=name, ALSOFT_DRIVERS="null")
        window = Window(Surface(_SIZE))
        robot = Robot(window, Hands(name), Home(Path(folder), tables), Settings(quality="low"))
        try:
            results["from the bank, with its first frame"] = _shown(robot)
        finally:
            robot.program.close()
            window.destroy()
    print(f"{PUZZLES} puzzles of mixed themes, in ms of CPU  median  slowest")
    for way, seconds in results.items():
        print(f"{way:40} {1000 * statistics.median(seconds):7.0f} {1000 * max(seconds):8.0f}")


if __name__ == "__main__":
    main()
