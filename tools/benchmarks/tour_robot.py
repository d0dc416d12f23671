"""A robot plays the whole Tour in the real window, from the title to the ending.

It works the pages by keys. To save time, its moves go straight to the match and throws are skipped.
"""

import argparse
import os
import random
import tempfile
from collections.abc import Callable
from pathlib import Path

from game.app.surface import Surface
from game.app.window import Window
from game.career.tour.progress import TourProgress
from game.career.tour.stored import progress_of
from game.store import Home, Settings
from game.store.profiles import Profiles
from game.ui.tour.ending import Ending
from game.ui.tour.result_page import TourResultPage
from game.ui.tour.story_page import StoryPage
from tools.window.display import Hands, virtual_display
from tools.window.offstage import play_turn
from tools.window.robot import Robot

_SIZE = (1280, 720)


def play_game(robot: Robot, level: str, rng: random.Random) -> None:
    """As that rival would, until the result is up. The screen catches up once a round."""
    match = robot.match
    robot.wait_until(lambda: match.study.table)
    while not match.shown.finished:
        play_turn(match, level, rng)
        robot.wait(0.25)
    robot.wait_until(lambda: robot.navigator.pages)


def play_tour(robot: Robot, level: str, seed: int, look: Callable[[str], None]) -> TourProgress:
    """`look` is called with a name at each screen that is worth a picture."""
    rng, navigator, seen = random.Random(seed), robot.navigator, set()
    robot.click("tour")
    while not isinstance(navigator.room_screen, Ending):
        robot.wait(0.5)
        table = robot.match.game.setup.table
        if isinstance(robot.top, StoryPage):
            if table not in seen:
                seen.add(table)
                look(f"{len(seen):02}-{table}")
            robot.press("Return")
        play_game(robot, level, rng)
        if not isinstance(robot.top, TourResultPage):
            raise AssertionError(f"{table} ended in {robot.top}")
        progress = navigator.tour.wait()
        print(
            f"game {len(progress.games)}, {table}: {robot.match.shown.totals}, {progress.stars} stars",
            flush=True,
        )
        robot.wait(2.5)
        if len(progress.trophies) > len(progress.before(robot.match.saved.id).trophies):
            look(f"trophy-{table}")
        robot.press("Return")
    step = 0
    while isinstance(navigator.room_screen, Ending):
        look(f"ending-{(step := step + 1)}")
        robot.press("Return")
    look("map")
    return progress_of(navigator.home, Profiles(navigator.home).current)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="champion", help="the rival whose moves it makes")
    parser.add_argument(
        "--pictures", type=Path, help="a folder for each table's first screen, and the ending"
    )
    parser.add_argument("--home", type=Path, help="keep the games there, and go on from those that it holds")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, virtual_display(1400, 1000) as name:
        os.environ.update(DISPLAY=name, ALSOFT_DRIVERS="null")
        home, window = Home(options.home or Path(folder), Home.locate().tables), Window(Surface(_SIZE))
        settings = Settings(window_size=_SIZE, quality="low", speed="fast", confirm_writes=False)
        robot = Robot(window, Hands(name), home, settings)

        def look(picture: str) -> None:
            if options.pictures:
                robot.wait_until(lambda: robot.program.stage.loaded)
                robot.wait(1)
                robot.photograph(options.pictures / f"{picture}.png")

        try:
            progress = play_tour(robot, options.level, 1, look)
        finally:
            robot.program.close()
            window.destroy()
    print(f"won the final after {len(progress.games)} games, with {progress.stars} stars")


if __name__ == "__main__":
    main()
