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
from game.scene import THEMES
from game.store import Home, Settings
from tools.window.display import Hands, virtual_display
from tools.window.robot import Robot

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
_SIZE = (1280, 720)
_GIF_SIZE = (512, 288)
_GIF_FRAME = 0.06


def _picture(robot: Robot) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        robot.photograph(Path(folder, "picture.png"))
        return Image.open(Path(folder, "picture.png")).convert("RGB")


def _keep(robot: Robot, name: str, width: int = 800) -> None:
    picture = _picture(robot).resize((width, width * 9 // 16), Image.Resampling.LANCZOS)
    picture.save(PICTURES / f"{name}.jpg", quality=86, optimize=True)


def _play_until(robot: Robot, done: Callable[[], object]) -> None:
    """Plays the person's seat as the expert would."""
    match = robot.match
    robot.wait_until(lambda: match.study.table, 0)
    assert match.study.table is not None
    while True:
        robot.wait_until(lambda: done() or not match.animating)
        if done():
            return
        state = match.shown
        choice = ai.decide("expert", match.study.table, state, random.Random(0)) if state.faces else None
        move = ai.moves_for(choice, state)[0] if choice else Roll()
        if isinstance(move, Hold):
            match.toggle_hold(move.die)
        else:
            match.write(move.box) if isinstance(move, Write) else match.roll()


def _film_a_throw(robot: Robot) -> None:
    frames = [_picture(robot)]
    robot.match.roll()
    while robot.match.animating:
        robot.wait(_GIF_FRAME)
        frames.append(_picture(robot))
    robot.wait(0.5)
    small = [frame.resize(_GIF_SIZE, Image.Resampling.LANCZOS) for frame in (*frames, _picture(robot))]
    both_ends = Image.new("RGB", (_GIF_SIZE[0], 2 * _GIF_SIZE[1]))
    both_ends.paste(small[0])
    both_ends.paste(small[-1], (0, _GIF_SIZE[1]))
    palette = both_ends.quantize(192, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in small)
    durations = [500, *[round(1000 * _GIF_FRAME)] * (len(rest) - 1), 1300]
    first.save(
        PICTURES / "throw.gif", save_all=True, append_images=rest, duration=durations, loop=0, optimize=True
    )


def _take_pictures(robot: Robot) -> None:
    themes = list(THEMES)
    robot.hands.move(*_SIZE)
    robot.wait(1)
    _keep(robot, "menu")

    robot.start(built_in("classic"), ["Ann", "ai:casual"], seed=3)
    match = robot.match
    _play_until(robot, lambda: match.shown.round == 4 and match.waiting)
    robot.wait(5)
    _film_a_throw(robot)
    _play_until(robot, lambda: match.shown.round >= 7 and match.waiting and sum(match.shown.held) == 3)
    robot.wait(0.5)
    _keep(robot, "choice", 1280)
    _play_until(robot, lambda: match.shown.finished)
    robot.wait_until(lambda: match.reactions.moment, 0.05)
    robot.wait(0.8, 0.05)
    _keep(robot, "win")

    robot.navigator.change_settings(theme=themes[1])
    robot.start(built_in("wild"), ["Ann", "ai:champion"], seed=2)
    match = robot.match

    def worth_a_picture() -> bool:
        deciding = match.activity is Activity.THINKING and sum(match.shown.held) > 1
        return deciding and match.shown.round > 4 and match.reactions.remark is not None

    _play_until(robot, worth_a_picture)
    robot.program.stage.finish()
    robot.wait()
    _keep(robot, "opponent")


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, virtual_display(1300, 740) as name:
        os.environ.update(DISPLAY=name, ALSOFT_DRIVERS="null")
        settings = Settings(quality="high", tips_seen=("roll", "hold", "write", "hint"))
        window = Window(Surface(_SIZE))
        robot = Robot(window, Hands(name), Home(Path(folder), Home.locate().tables), settings)
        try:
            _take_pictures(robot)
        finally:
            robot.program.close()
            window.destroy()


if __name__ == "__main__":
    main()
