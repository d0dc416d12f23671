"""Plays the real window with real input, in time that passes only when it says so."""

import time
from collections.abc import Callable, Hashable, Sequence
from functools import reduce
from pathlib import Path

from panda3d.core import Filename

from game.app.program import Program
from game.app.repaint import FRAMES_AFTER_A_RESIZE
from game.app.window import Window
from game.engine import Game, Move, seat_players
from game.match.match import Match
from game.rules import RuleSet
from game.store import Home, Settings
from game.ui.kit.fonts import Fonts
from game.ui.kit.geometry import Rect
from game.ui.kit.layer import Layer
from game.ui.play.shortcuts import BoxControl
from tools.window.display import Hands

_PATIENCE = 60.0


class Robot:
    def __init__(
        self, window: Window, hands: Hands, home: Home, settings: Settings, speak: str | None = None
    ) -> None:
        self.window, self.hands = window, hands
        self.program = Program(home, settings, window, Fonts(), speak)
        window.draw()  # like the game's menu: shaders compile only once a frame has made the context current
        self.program.theatre.build()
        self.navigator = self.program.navigator
        self.window_id = window.win.get_window_handle().get_int_handle()
        hands.focus(self.window_id)
        hands.move(0, 0)
        self.navigator.show_title()
        self.resize(settings.window_size)

    @property
    def match(self) -> Match:
        assert self.navigator.match is not None
        return self.navigator.match

    @property
    def top(self) -> Layer:
        assert self.program.interface.top is not None
        return self.program.interface.top

    def start(self, rules: RuleSet, names: Sequence[str], seed: int | None = 1) -> None:
        self.navigator.seed = seed
        self.navigator.start_game(rules, seat_players(names))
        self.wait(0.5)

    def resume(
        self, rules: RuleSet, names: Sequence[str], moves: Sequence[Move], seed: int | None = 1
    ) -> None:
        """Continues a saved game that has come this far."""
        game = reduce(Game.play, moves, Game.new(rules, seat_players(names)))
        self.navigator.resume_game(self.navigator.games.new(game, seed).id)
        self.wait(0.75)

    # Time

    def wait(self, seconds: float = 0.0, frame: float = 0.25) -> None:
        self.window.poll()
        self.program.step(min(seconds, frame))
        while (seconds := seconds - frame) > 0:
            self.program.step(min(seconds, frame))

    def wait_until(self, condition: Callable[[], object], frame: float = 0.25) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError("the game has stalled")
            self.wait(frame, frame)
            time.sleep(0.004)  # for the threads that think

    def wait_for_turn(self) -> None:
        self.wait_until(lambda: self.navigator.pages or not self.match.animating, 0.5)

    # Input

    def press(self, *keys: str) -> None:
        for key in keys:
            self.hands.key(key)
            self.wait()

    def click_at(self, x: float, y: float) -> None:
        self.hands.move(x, y)
        self.hands.button(True)
        self.hands.button(False)
        self.wait()

    def click(self, key: Hashable) -> None:
        """Clicks a control of the top layer, by its key."""
        rect = self.rect_of(key)
        self.click_at(rect.cx, rect.cy)

    def click_box(self, box: int) -> None:
        self.click(BoxControl(box))

    def click_die(self, die: int) -> None:
        rect = Rect(*self.program.stage.die_rect(die))
        self.click_at(rect.cx, rect.cy)

    def grab_cup(self) -> Rect:
        cup = Rect(*self.program.stage.cup_rect())
        self.hands.move(cup.cx, cup.cy)
        self.hands.button(True)
        self.wait()
        return cup

    def resize(self, size: tuple[int, int]) -> None:
        self.hands.resize(self.window_id, size)
        self.wait_until(lambda: self.program.interface.style.size == size, 0.01)
        self.wait(0.5)

    # Looking

    def rect_of(self, key: Hashable) -> Rect:
        self.wait()
        rects = {control.key: control.rect for control in self.top.controls()}
        return rects[key].scaled(self.program.interface.style.scale)

    def words(self) -> str:
        self.wait()
        layers = (layer for layer in self.program.interface.layers if layer.visible)
        return " ".join(line.text for layer in layers for line in layer.lettering())

    def photograph(self, path: Path) -> None:
        self.wait_until(lambda: self.program.stage.loaded)
        for _frame in range(FRAMES_AFTER_A_RESIZE):
            self.window.draw()
        self.window.win.save_screenshot(Filename.from_os_specific(str(path)))
