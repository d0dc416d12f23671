"""Takes the README's pictures from seeded games in the real window."""

import os
import random
import tempfile
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from game import ai
from game.app.surface import Surface
from game.app.window import Window
from game.engine import Hold, Roll, Write
from game.match.match import Activity
from game.rules import built_in
from game.store import Home, Settings
from game.ui.play.prompts import Tip
from tools.window.display import Hands, virtual_display
from tools.window.robot import Robot

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
_SIZE = (1280, 720)
_FILM_CROP, _FILM_SIZE = (60, 0, 820, 570), (480, 360)
_FILM_FRAME = 0.07


def _picture(robot: Robot) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        robot.photograph(Path(folder, "picture.png"))
        return Image.open(Path(folder, "picture.png")).convert("RGB")


def _keep(robot: Robot, name: str, width: int = 800) -> None:
    picture = _picture(robot).resize((width, width * 9 // 16), Image.Resampling.LANCZOS)
    picture.save(PICTURES / f"{name}.jpg", quality=88, optimize=True)


def _play_until(robot: Robot, done: Callable[[], object]) -> None:
    """Plays the person's seat as the expert would."""
    match = robot.match
    match.study.wait()
    assert match.study.table is not None
    while True:
        robot.wait_until(lambda: done() or not match.animating, 0.1)
        if done():
            return
        state = match.shown
        choice = ai.decide("expert", match.study.table, state, random.Random(0)) if state.faces else None
        move = ai.moves_for(choice, state)[0] if choice else Roll()
        if isinstance(move, Hold):
            match.toggle_hold(move.die)
        else:
            match.write(move.box) if isinstance(move, Write) else match.roll()


def _film(robot: Robot, done: Callable[[], object]) -> None:
    frames = []
    while not done():
        robot.wait(_FILM_FRAME, _FILM_FRAME / 2)
        frames.append(_picture(robot).crop(_FILM_CROP).resize(_FILM_SIZE, Image.Resampling.LANCZOS))
    both = Image.new("RGB", (_FILM_SIZE[0], 2 * _FILM_SIZE[1]))
    both.paste(frames[0])
    both.paste(frames[-1], (0, _FILM_SIZE[1]))
    palette = both.quantize(255, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    duration = round(1000 * _FILM_FRAME)
    first.save(
        PICTURES / "throw.gif", save_all=True, append_images=rest, duration=duration, loop=0, optimize=True
    )


def _bruno(robot: Robot) -> None:
    robot.start(built_in("classic"), ["Ann", "ai:casual"], seed=3)
    match = robot.match
    _play_until(robot, lambda: match.shown.round >= 7 and match.waiting and sum(match.shown.held) == 3)
    robot.wait(1.0, 0.05)
    _keep(robot, "choice", 1280)
    _play_until(robot, lambda: match.shown.turn == 1 and match.activity is Activity.THROWING)
    robot.wait(0.4, 0.05)  # until the cup has reached him
    _film(
        robot,
        lambda: (
            match.aimed_box is not None or (any(match.shown.held) and match.activity is Activity.THROWING)
        ),
    )


def _company(robot: Robot) -> None:
    robot.navigator.change_settings(theme="cabin")
    robot.start(built_in("maxi"), ["Ann", "ai:orderly", "ai:novice", "ai:chaser"], seed=2)
    match = robot.match
    _play_until(robot, lambda: match.shown.round >= 4 and match.waiting and sum(match.shown.held) == 2)
    robot.wait(1.0, 0.05)
    _keep(robot, "company")


def _take_pictures(robot: Robot) -> None:
    robot.hands.move(*_SIZE)
    _bruno(robot)
    _company(robot)
    robot.navigator.change_settings(
        theme="midnight", last_players=("Ann", "ai:champion"), last_rules="classic"
    )
    robot.navigator.show_title()
    robot.wait(8, 0.05)
    _keep(robot, "menu")
    robot.click("map")
    robot.hands.move(*_SIZE)
    robot.wait(1)
    _keep(robot, "tour")


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, virtual_display(1300, 740) as name:
        os.environ.update(DISPLAY=name, ALSOFT_DRIVERS="null")
        settings = Settings(quality="high", tips_seen=tuple(Tip), rules_chosen=True)
        window = Window(Surface(_SIZE))
        robot = Robot(window, Hands(name), Home(Path(folder), Home.locate().tables), settings)
        try:
            _take_pictures(robot)
        finally:
            robot.program.close()
            window.destroy()


if __name__ == "__main__":
    main()
