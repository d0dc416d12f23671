"""Random clicks, keys, shakes, resizes and skips in the real window, game after game."""

import argparse
import os
import random
import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import psutil

from game import ai
from game.app.surface import Surface
from game.app.window import Window
from game.career.tour.route import tables
from game.career.tour.stored import progress_of
from game.engine import LEVELS, Game, Mode
from game.rules import BUILT_IN, RuleSet, built_in
from game.store import Home, Settings, read_game
from game.store.profiles import Profiles
from game.ui.tour.sitting import sit_at
from tools.window.display import Hands, virtual_display
from tools.window.robot import Robot

SCREEN = (1400, 1000)
_SIZES = ((800, 600), (600, 900), (1280, 720), (1400, 586), (900, 900), (1024, 768))
_KEYS = (
    "Return",
    "Down",
    "Up",
    "Left",
    "Right",
    "Tab",
    "space",
    "h",
    "1",
    "2",
    "3",
    "4",
    "5",
    "BackSpace",
    "a",
)
_NAMES = ("Åsa", "Дмитрий", "小明", "{name}", "a/b\\c")
_STALL = 1500  # actions in which nothing is written


class Monkey:
    def __init__(self, robot: Robot, seed: int) -> None:
        self.actions = 0
        self._robot, self._rng = robot, random.Random(seed)
        self._weights: dict[Callable[[], object], float] = {
            lambda: robot.press("space"): 26,
            lambda: robot.press(self._rng.choice(_KEYS)): 18,
            lambda: robot.wait(self._rng.random()): 18,
            lambda: robot.press(*["Down"] * self._rng.randint(1, 3), "Return", "Return"): 12,
            self._click_a_control: 18,
            self._click_anywhere: 8,
            lambda: robot.click_die(
                self._rng.randrange(robot.match.game.rules.dice if robot.navigator.match else 5)
            ): 4,
            self._shake: 1.5,
            self._lose_focus: 0.3,
            lambda: robot.press("Escape"): 0.4,
            lambda: robot.resize(self._rng.choice(_SIZES)): 0.4,
            robot.window.draw: 5,
        }

    def play(self, rules: RuleSet) -> Game:
        robot, rng = self._robot, self._rng
        rivals = [
            f"ai:{rng.choice(LEVELS)}" for _seat in range(rng.choice((0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 4)))
        ]
        names = rng.sample(_NAMES, rng.choice((1, 1, 1, 1, 1, 1, 2))) + rivals
        rng.shuffle(names)
        robot.start(rules, names, rng.randrange(1 << 30))
        return self._play_to_the_end()

    def play_on_the_tour(self) -> Game:
        """At any table, open or not. The game must count once, and no star may go."""
        robot, home, table = self._robot, self._robot.navigator.home, self._rng.choice(tables())
        profile = Profiles(home).current
        before = progress_of(home, profile)
        sit_at(robot.navigator, table, with_story=False)
        robot.wait(0.5)
        game = self._play_to_the_end()
        after = progress_of(home, profile)
        kept = all(before.at(each).stars <= after.at(each).stars for each in tables())
        if not kept or after.at(table).games != before.at(table).games + 1:
            raise AssertionError(f"{table.id} went from {before.at(table)} to {after.at(table)}")
        return game

    def _play_to_the_end(self) -> Game:
        """Wherever the random input leads, it is brought back to this game."""
        robot, rng = self._robot, self._rng
        if not robot.match.game.moves:
            robot.wait_for_turn()
            robot.match.roll()  # or leaving would discard it
        game_id, match = robot.match.saved.id, robot.match
        cards, idle = match.shown.cards, 0
        while not match.game.state.finished:
            if robot.navigator.match is not match and rng.random() < 0.2:
                robot.navigator.resume_game(game_id)
                if robot.navigator.match is None:
                    raise AssertionError(f"game {game_id} did not open again: {robot.words()}")
                match = robot.match
            elif robot.navigator.pages and rng.random() < 0.2:
                robot.press("Escape")
            self._act()
            if (running := robot.navigator.match) and running.saved.id == game_id:
                match = running  # random input may have left the game and continued it
            idle = idle + 1 if match.shown.cards == cards else 0
            cards = match.shown.cards
            if idle > _STALL:
                raise AssertionError(f"stalled in {match.activity}, under {robot.top}")
        robot.wait_until(lambda: robot.navigator.pages or robot.navigator.match is not match)
        for _action in range(12):
            self._act()
        return match.game

    def _act(self) -> None:
        robot = self._robot
        # Deleting the game that is being counted would end the run, not test it.
        if not any(str(control.key).startswith("delete:") for control in robot.top.controls()):
            self._rng.choices(list(self._weights), list(self._weights.values()))[0]()
        else:
            robot.press("Escape")
        self.actions += 1
        match = robot.navigator.match
        if match and match.waiting and match.game.setup.mode is not Mode.PRACTICE:  # which is not saved
            # Reading the file replays each move through the engine.
            saved = read_game(robot.navigator.home.games / f"{match.saved.id}.json")
            if not saved.game.state == match.game.state == match.shown:
                raise AssertionError("the screen, the game and the save differ")

    def _click_a_control(self) -> None:
        controls = self._robot.top.controls()
        if controls and ((control := self._rng.choice(controls)).key != "menu" or self._rng.random() < 0.03):
            rect = control.rect.scaled(self._robot.program.interface.style.scale)
            self._robot.click_at(rect.cx, rect.cy)

    def _click_anywhere(self) -> None:
        self._robot.click_at(*(self._rng.uniform(0, side) for side in self._robot.window.size))

    def _shake(self) -> None:
        robot = self._robot
        robot.grab_cup()
        for _swing in range(self._rng.randrange(8)):
            robot.hands.move(*(self._rng.uniform(0, side) for side in SCREEN))
            robot.wait(0.08)
        if self._rng.random() < 0.2:
            self._lose_focus()
        robot.hands.button(False)
        robot.wait()

    def _lose_focus(self) -> None:
        for window in (None, self._robot.window_id):
            self._robot.hands.focus(window)
            self._robot.wait()


def soak(robot: Robot, rule_sets: Sequence[RuleSet], games: int, seed: int, tour_every: int = 4) -> None:
    monkey, played, memory = Monkey(robot, seed), Counter[str](), []
    for number in range(games):
        # Random input may choose high, where a software renderer takes seconds over each frame.
        robot.navigator.change_settings(quality="auto")
        if number % tour_every == tour_every - 1:
            played[monkey.play_on_the_tour().setup.mode.value] += 1
        else:
            played[monkey.play(rule_sets[number % len(rule_sets)]).rules.id] += 1
        memory.append(psutil.Process().memory_info().rss >> 20)
        if number % 10 == 9:
            print(
                f"{number + 1} games, {monkey.actions} actions, {min(memory[-10:])}–{max(memory[-10:])} MiB"
            )
    print("no crash, stall or illegal state:", dict(played))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tour-every", type=int, default=4, help="one game in this many is of the Tour")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, virtual_display(*SCREEN) as name:
        os.environ.update(DISPLAY=name, ALSOFT_DRIVERS="null")
        home, rule_sets = Home(Path(folder), Home.locate().tables), [built_in(each) for each in BUILT_IN]
        for rules in rule_sets:
            ai.get_table(rules, home.tables)
        window = Window(Surface(_SIZES[0]))
        robot = Robot(window, Hands(name), home, Settings(window_size=_SIZES[0]))
        try:
            soak(robot, rule_sets, arguments.games, arguments.seed, arguments.tour_every)
        finally:
            robot.program.close()
            window.destroy()


if __name__ == "__main__":
    main()
