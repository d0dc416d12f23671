"""The title and the pages over it, worked with no window. It is also their shell."""

from dataclasses import replace
from itertools import combinations
from types import SimpleNamespace

from game.career.tour.stored import progress_of
from game.rules import BUILT_IN
from game.scene import ROOMS, piece_sets
from game.store import Games, Home, Settings
from game.store.profiles import Profiles
from game.ui.bindings import KEYS
from game.ui.kit.interface import Interface
from game.ui.kit.page import Page
from game.ui.kit.style import Style
from game.ui.play.layout import Layout
from game.ui.screens.title import Title


class StoredTour:
    def __init__(self, home):
        self._home = home
        self.reload()

    def reload(self):
        self.progress = progress_of(self._home, Profiles(self._home).current)

    def wait(self):
        return self.progress


class Menus:
    named_rules = table_room = None
    rooms = ROOMS
    piece_sets = piece_sets()

    def __init__(self, fonts, size=(1280, 720), large_text=False, **settings):
        self.home, self.settings = Home.locate(), Settings(**settings)
        self.games = Games(self.home)
        self.thinker = SimpleNamespace(browse=lambda rules: SimpleNamespace(table=None))  # solves nothing
        self.interface = Interface(fonts, Style(size, large_text, reduced_motion=True), lambda: None)
        self.notices, self.started = [], None
        self.tour, self.seated = StoredTour(self.home), None
        self.open(Title(self))

    def change_settings(self, **changes):
        self.settings = replace(self.settings, **changes)

    def open(self, page):
        self.interface.add(page)
        self._show_top()

    def close(self, page):
        self.interface.remove(page)
        self._show_top()

    def _show_top(self):
        for layer in self.interface.layers:
            layer.visible = layer is self.top
        self.top.invalidate()

    def tell(self, notice, once=False):
        self.notices.append(notice)

    def start_game(self, rules, players):
        self.started = rules, players

    def sit_down(self, saved, sitting):
        self.seated = saved, sitting

    def beside_card(self):
        return Layout.of(self.interface.style, 4, 16).table

    def leave(self):
        pass

    def play(self, cue):
        pass

    def say(self, seat, text, mood=None, bubble=True):
        pass

    def quit(self):
        raise SystemExit

    @property
    def top(self):
        return self.interface.top

    @property
    def keys(self):
        self.interface.update(1)
        return [control.key for control in self.top.controls()]

    @property
    def words(self):
        self.interface.update(1)
        return " ".join(line.text for line in self.top.lettering())

    def click(self, *keys, across=0.6):
        for key in keys:
            if isinstance(self.top, Page):
                self.top.reveal(key)
            self.top.invalidate()
            assert key in self.keys
            [rect] = [c.rect.scaled(self.interface.style.scale) for c in self.top.controls() if c.key == key]
            self.interface.point((rect.x + rect.w * across, rect.cy))
            self.interface.press()
            self.interface.release()

    def tab(self, index):
        self.click("tabs", across=(index + 0.5) / len(self.top.tab_labels()))

    def press(self, *keys):
        for key in keys:
            self.interface.act(KEYS[key].action)

    def type(self, key, text):
        self.click(key)
        for char in text:
            self.interface.type(char)

    def faults(self):
        """The lines that are cut short or run into each other."""
        self.interface.update(1)
        lines = [line for line in self.top.lettering() if line.text]
        overlaps = [(a.text, b.text) for a, b in combinations(lines, 2) if a.rect.overlap(b.rect)]
        return [line.text for line in lines if line.cut] + overlaps

    def faults_to_the_end(self):
        found = self.faults()
        for _page in range(2):
            self.press("page_down")
            found += self.faults()
        return found


def tile(rules_id):
    return f"rules:{BUILT_IN.index(rules_id)}"


def write_rules(name, text):
    Home.locate().rules.mkdir(parents=True, exist_ok=True)
    (Home.locate().rules / f"{name}.toml").write_text(text)
