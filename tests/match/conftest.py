import pytest

from game.engine import Game, seat_players
from game.match.thinker import Thinker
from game.store import Games, Home
from tools.window.offstage import offstage_match


@pytest.fixture
def home():
    return Home.locate()


@pytest.fixture
def calls():
    """What the table and the speakers were told."""
    return []


@pytest.fixture
def resume(home, calls):
    thinker = Thinker(home.tables)

    def resume(saved=None, speed="normal", hear=None):
        hear = hear or (lambda *call: calls.append(call))
        return offstage_match(home, saved or Games(home).unfinished()[0], thinker, hear, speed)

    yield resume
    thinker.close()


@pytest.fixture
def begin(home, resume, short_rules):
    def begin(names="Ann", seed=1, moves=(), speed="normal", hear=None, **changes):
        game = Game.new(short_rules(**changes), seat_players(names.split(",")))
        for move in moves:
            game = game.play(move)
        return resume(Games(home).new(game, seed), speed, hear)

    return begin
