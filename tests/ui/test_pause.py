"""No page behind the pause menu gives away a throw that is in the air."""

from dataclasses import replace

from game import physics
from game.rules import built_in
from game.store import History
from game.ui.screens.pause import Pause
from tests.ui.test_profile import answered_at_once


def test_fairness_counts_a_throw_once_it_has_landed(sit, monkeypatch):
    player = sit(built_in("classic"), seed=None)
    monkeypatch.setattr(player.thinker, "ask", answered_at_once)
    player.press("space")
    for words in ("You: 0 dice", "You: 5 dice"):
        player.screen.pause()
        player.wait(1)
        next(each for each in player.interface.top.controls() if each.key == "learn").activate()
        player.interface.top.show_tab(2)
        player.wait(1)
        assert words in player.words
        player.settle()


def test_a_throw_that_has_ended_the_game_lands_in_place_of_a_pause(sit, monkeypatch):
    throw = physics.throw_dice
    monkeypatch.setattr(physics, "throw_dice", lambda *args: replace(throw(*args), faces=(4,) * 5))
    player = sit(built_in("generala"), names="Ann,Bo")
    player.press("space")
    assert len(History(player.home).games()) == 1 and not player.match.shown.faces
    player.press("escape")
    assert player.match.shown.faces == (4,) * 5 and not isinstance(player.interface.top, Pause)
