import pytest

from game.engine import Game, seat_players
from game.match.thinker import Thinker
from game.store import Games, Home
from tools.window.offstage import offstage_match


class Told(list):
    """The events that a match has told."""

    def of(self, kind):
        return [event for event in self if isinstance(event, kind)]


@pytest.fixture
def home():
    return Home.locate()


@pytest.fixture
def told():
    return Told()


@pytest.fixture
def thinker(home):
    thinker = Thinker(home.tables)
    yield thinker
    thinker.close()


@pytest.fixture
def resume(home, told, thinker):
    def resume(saved=None, speed="normal", hear=None):
        return offstage_match(home, saved or Games(home).unfinished()[0], thinker, hear or told.append, speed)

    return resume


@pytest.fixture
def begin(home, resume, short_rules):
    def begin(names="Ann", seed=1, moves=(), speed="normal", hear=None, **changes):
        game = Game.new(short_rules(**changes), seat_players(names.split(",")))
        for move in moves:
            game = game.play(move)
        return resume(Games(home).new(game, seed), speed, hear)

    return begin
