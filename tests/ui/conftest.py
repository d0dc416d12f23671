"""The play screen with no window: a real match and interface, over a table that only keeps dice in a row."""

from dataclasses import replace
from functools import reduce

import pytest

from game.engine import Game, seat_players
from game.match.match import Match
from game.match.pace import pace_for
from game.match.thinker import Thinker
from game.store import Games, Home, Settings
from game.ui.bindings import GAMEPAD, KEYS
from game.ui.kit.actions import Device
from game.ui.kit.fonts import Fonts
from game.ui.kit.interface import Interface
from game.ui.kit.style import Style
from game.ui.play.screen import PlayScreen
from game.ui.play.shortcuts import BoxControl
from game.ui.play.sitting import Sitting
from tools.window.offstage import run_until


class RowOfDice:
    def __init__(self, count):
        self.order = list(range(count))

    def dice_from_left(self):
        return self.order

    def die_rect(self, die):
        return (100 + 60 * self.order.index(die), 500, 55, 55)

    def highlight(self, die, cup, advised):
        self.advised = advised

    def hand_at(self, x, y):
        return (0, 0)

    def die_at(self, x, y):
        return None

    def cup_at(self, x, y):
        return False


class Seated:
    """A player at the screen. It is also the screen's shell."""

    show_title = quit = None

    def __init__(self, fonts, game, settings, seed):
        self.home, self.settings, self.cues = Home.locate(), settings, []
        self.thinker, self.table = Thinker(self.home.tables), RowOfDice(game.rules.dice)
        self.interface = Interface(fonts, Style((1280, 720)), lambda: None)
        games = Games(self.home)
        self.match = Match(games, games.new(game, seed), self.thinker, pace_for("normal", False))
        self.screen = PlayScreen(Sitting(self), self.match, self.table, self.interface.style)
        for layer in (self.screen, *self.screen.overlays):
            self.interface.add(layer)
        self.match.open([self.screen.hear])
        self.wait(0.3)

    @property
    def device(self):
        return self.interface.device

    def open(self, page):
        self.interface.add(page)

    def play(self, cue):
        self.cues.append(cue)

    def change_settings(self, **changes):
        self.settings = replace(self.settings, **changes)

    def wait(self, seconds=0.0):
        self.match.update(seconds)
        self.screen.intent.advance(seconds)
        self.interface.update(seconds)

    def settle(self):
        run_until(self.match, lambda: not self.match.animating)
        self.wait()

    def press(self, *keys):
        for key in keys:
            device, meaning = (Device.KEYS, KEYS[key]) if key in KEYS else (Device.GAMEPAD, GAMEPAD[key])
            self.interface.act(meaning.action, device, meaning.shortcut)
            self.wait()

    def click(self, key):
        [rect] = [control.rect for control in self.screen.controls() if control.key == key]
        self.interface.point((rect.cx, rect.cy))
        self.interface.press()
        self.interface.release()
        self.wait()

    @property
    def boxes(self):
        return [control.key.box for control in self.screen.controls() if isinstance(control.key, BoxControl)]

    @property
    def words(self):
        return " ".join(line.text for layer in self.interface.layers for line in layer.lettering())


@pytest.fixture(scope="session")
def fonts():
    return Fonts()


@pytest.fixture
def sit(fonts):
    everyone = []

    def sit(rules, moves=(), names="Ann", seed=1, **settings):
        game = reduce(Game.play, moves, Game.new(rules, seat_players(names.split(","))))
        everyone.append(Seated(fonts, game, Settings(**settings), seed))
        return everyone[-1]

    yield sit
    for seated in everyone:
        seated.thinker.close()
