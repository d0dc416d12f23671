"""Help names the keys that the player has set."""

import pytest

from game.engine import Land, Roll
from game.rules import built_in
from game.ui.kit.actions import Device
from game.ui.screens.learn import Learn
from tests.ui.menus import Menus

THROWN = [Roll(), Land((1, 2, 3, 4, 6))]


@pytest.mark.parametrize(
    ("moves", "own", "words"),
    [
        ([], {}, "Press ROLL or Space."),
        ([], {"roll": "f"}, "Press ROLL or F."),
        ([], {"hint": "space"}, "Your turn"),
        (THROWN, {}, "press 1 to 5,"),
        (THROWN, {"die_1": "q", "mute": "5"}, "press Q 2 3 4 –,"),
        (THROWN * 3, {"down": "s"}, "use S and Enter."),
    ],
)
def test_a_tip(sit, moves, own, words):
    assert words in sit(built_in("classic"), moves, own_keys=own).words


def test_a_tip_on_a_gamepad(sit):
    player = sit(built_in("classic"), own_buttons={"roll": "rshoulder"})
    player.interface.act(None, Device.GAMEPAD)
    player.wait(1)
    assert "Press A or RB to roll." in player.words


def test_the_hints_button(sit, short_rules):
    player = sit(short_rules(boxes=("chance",)), THROWN, own_keys={"why_not": "q"})
    player.press("h")
    assert "Another move? (Q)" in player.words


def test_the_page_of_controls(fonts):
    menus = Menus(fonts, own_keys={"roll": "h", "pause": "p"}, own_buttons={"mute": "lshoulder"})
    menus.open(Learn(menus, built_in("classic")))
    menus.tab(3)
    rows = ("the cup H X", "Hint Hint – Y", "↓ ↑ Enter ↓ ↑ A", "button P Start", "Mute Settings M LB")
    assert [row for row in rows if row not in menus.words] == []
