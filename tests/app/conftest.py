"""The real window on a private X display, worked with real key and pointer events."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.app.surface import NoWindow, Surface
from game.app.window import Window
from game.store import Home, Settings
from tools.benchmarks.soak import SCREEN
from tools.window.display import Hands, virtual_display, xvfb_is_installed
from tools.window.robot import Robot


@pytest.fixture(scope="session")
def display():
    if not xvfb_is_installed():
        pytest.skip("Xvfb is not installed, so there is no display to open the window on")
    with virtual_display(*SCREEN) as name, pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", name)
        patch.setenv("ALSOFT_DRIVERS", "null")
        try:
            window = Window(Surface((800, 600)))
        except NoWindow:
            pytest.skip("the virtual display has no OpenGL")
        yield window, Hands(name)
        window.destroy()


@pytest.fixture(scope="session")
def tables(tmp_path_factory):
    return tmp_path_factory.mktemp("tables")


@pytest.fixture
def home(tables):
    return Home(Home.locate().folder, tables)


@pytest.fixture
def open_game(display, home):
    robots = []

    def open_game(**settings):
        while robots:
            robots.pop().program.close()
        robots.append(Robot(*display, home, Settings(**{"window_size": (980, 720), **settings})))
        return robots[0]

    yield open_game
    for robot in robots:
        robot.hands.button(False)
        robot.wait()
        robot.program.close()


@pytest.fixture
def robot(open_game):
    return open_game()


@pytest.fixture
def launch(display):
    """Starts the program as a player does, in a process of its own."""
    processes = []

    def launch(*arguments, prelude="", **environment):
        code = f"import sys\n{prelude}\nfrom game.cli import main\nsys.exit(main())"
        command = [sys.executable, "-c", code, *arguments]
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        processes.append(
            subprocess.Popen(command, cwd=Path(__file__).parents[2], env=os.environ | environment, **output)
        )
        return processes[-1]

    yield launch
    for process in processes:
        process.kill()
        process.communicate()
