import math
from dataclasses import replace
from functools import cache

import pytest
from panda3d.core import NodePath

from game.cast import character
from game.engine import Rival
from game.match import events
from game.match.seating import bearings
from game.rules import built_in
from game.scene.stage.figure import load_puppet
from game.scene.stage.tabletop import Tabletop
from game.store import Home
from tools.strip import Rehearsal

FRAME = 1 / 30


@pytest.fixture(scope="session")
def record(tmp_path_factory):
    """Plays a game of a few boxes, and gives the events of each frame."""
    tables = tmp_path_factory.mktemp("tables")

    @cache
    def record(players, rules="classic", boxes=("sixes", "chance"), seed=1, speed="normal", **changes):
        whole = built_in(rules)
        short = replace(whole, boxes=tuple(box for box in whole.boxes if box.id in boxes), **changes)
        frames = [[]]
        home = Home(tmp_path_factory.mktemp("home"), tables)
        rehearsal = Rehearsal(home, short, players, lambda event: frames[-1].append(event), seed, speed)
        while not rehearsal.over:
            rehearsal.step(FRAME)
            frames.append([])
        rehearsal.close()
        return frames

    return record


class Replay:
    """The tabletop and the puppets, with no window and no acting."""

    def __init__(self, frames, model=None):
        self._frames = frames
        game = frames[0][0].game
        self.tabletop = tabletop = Tabletop(bearings(game.players), game.rules.dice)
        tabletop.open(game.state)
        self.space, self.puppets, self.thrown, self.last = NodePath("table"), [], [], None
        for player, place in zip(game.players, tabletop.places, strict=True):
            if isinstance(player, Rival):
                node, puppet, _measures = load_puppet(
                    model or character(player.id), tabletop.hands[place], False
                )
                node.reparent_to(self.space)

                puppet.pose(math.inf)
                self.puppets.append(puppet)

    def __iter__(self):
        """Each frame's events, once they have been shown."""
        for frame in self._frames:
            for event in frame:
                self.tabletop.hear(event)
                self.last = event
                if isinstance(event, events.DiceMoved | events.DiceLanded):
                    self.thrown = [self.tabletop.dice[die] for die in getattr(event, "dice", ())]
            self.tabletop.advance(FRAME)
            for puppet in self.puppets:
                puppet.pose(FRAME)
            yield frame


@pytest.fixture
def replay(record):
    return lambda *arguments, model=None, **options: Replay(record(*arguments, **options), model)
