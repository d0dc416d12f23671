import errno
import os

import pytest
from panda3d.core import FrameBufferProperties, GamepadButton, GraphicsPipe, WindowProperties

from game.engine import Land, Roll
from game.rules import house_rules
from game.store import Games, Settings, load_settings, save_settings
from game.ui.screens.pause import Pause
from game.ui.screens.title import Title

THROWN = [Roll(), Land((4, 4, 2, 6, 6))]


def type_text(robot, text):
    for char in text:
        robot.window.win.get_input_device(0).keystroke(ord(char))
    robot.wait()


def open_players(robot):
    robot.click("custom")
    robot.press("Down", "Right")


@pytest.mark.parametrize("name", ["Åsa", "Дмитрий", "小明", "{name} %s", "../a\\b", "hm 12"])
def test_a_name_is_typed_shown_saved_and_loaded(robot, home, name):
    open_players(robot)
    robot.click("name:0")
    type_text(robot, f"\x01{name}\x1b")
    robot.click("start")
    assert name in robot.words()
    robot.press("space")
    robot.navigator.show_title()
    robot.click("continue")
    assert robot.match.game.players[0].name == name == Games(home).latest().game.players[0].name


def test_keys_that_are_shortcuts_type_in_a_name(robot):
    open_players(robot)
    robot.click("name:0")
    robot.press("m", "space", "h", "1", "x", "BackSpace")
    robot.click("start")
    assert robot.match.game.players[0].name == "m h1" and not robot.navigator.settings.muted


def test_a_new_game_keeps_the_unfinished_one(robot, short_rules, home):
    robot.resume(short_rules(), ["Ann"], THROWN)
    first = robot.match.saved.id
    robot.start(short_rules(), ["Bo"])
    assert "unfinished game is kept" in robot.words()
    robot.press("space")
    robot.navigator.show_title()
    robot.click("saved")
    for _double_click in range(2):
        robot.click(f"doom:{first}")
    assert len(Games(home).unfinished()) == 2
    second = Games(home).unfinished()[0].id
    robot.click(f"doom:{second}")
    robot.click(f"delete:{second}")
    assert len(Games(home).unfinished()) == 1
    robot.click(f"resume:{first}")
    assert robot.match.shown.faces == (4, 4, 2, 6, 6)


def test_continue_comes_first_when_a_game_is_unfinished(robot, short_rules):
    robot.resume(short_rules(), ["Ann"], THROWN)
    robot.start(short_rules(), ["Bo"])  # left unplayed
    robot.navigator.show_title()
    robot.press("Return")
    assert robot.match.game.moves == tuple(THROWN)


def test_settings_take_effect_and_last(robot, home):
    robot.click("settings")
    robot.press("Down", "Right", "Up", "Left", "Down", "Down", "Return", "Up", "Right", "Right")
    settings = load_settings(home)
    assert (settings.speed, settings.large_text, settings.language) == ("fast", True, "sv")
    assert "Inställningar" in robot.words() and robot.program.interface.style.large_text


def test_a_change_keeps_what_another_copy_has_saved(robot, home):
    save_settings(home, Settings(speed="fast"))
    robot.press("m")
    assert load_settings(home) == Settings(speed="fast", muted=True)


def test_a_quick_game_keeps_the_familys_seats(open_game):
    robot = open_game(last_players=("Ann", "Bo", "ai:novice"))
    robot.click("opponent")
    robot.click("play")
    assert [player.name for player in robot.match.game.players] == ["Ann", "ai:careful"]
    assert robot.navigator.settings.last_players == ("Ann", "Bo", "ai:careful")


def test_house_rules_made_on_the_screen_are_saved_and_played(robot, home):
    robot.click("custom")
    robot.click("rules:6")
    robot.click("edit")
    robot.click("name")
    type_text(robot, "Sunday")
    robot.click("rolls")
    robot.click("saved_rolls")
    robot.click("save")
    [rules] = house_rules(home.rules).found.values()
    assert (rules.name, rules.rolls, rules.saved_rolls, len(rules.boxes)) == (
        "Sunday",
        4,
        True,
        12,
    )
    robot.click("start")
    assert robot.match.game.rules == rules


def test_a_broken_rule_file_is_told_and_stops_nothing(open_game, home):
    home.rules.mkdir(parents=True)
    (home.rules / "odd.toml").write_text("rols = 4")
    robot = open_game()
    assert isinstance(robot.top, Title) and "odd.toml" in robot.words() and "rolls" in robot.words()
    robot.wait(30)
    robot.click("custom")
    robot.press("Next")
    robot.wait(1)
    assert "odd.toml" in robot.words()


def test_with_a_full_disk_the_game_goes_on_and_says_so(robot, short_rules, monkeypatch):
    def refuse(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    robot.start(short_rules(), ["Ann"])
    robot.press("space", "space")
    for key in "12":
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", refuse)
            robot.press(key)
            assert "can't save" in robot.words()
            robot.wait(20)
            assert "Not saved" in robot.words()
            robot.press("Escape")
            assert "its last moves are lost" in robot.words()
            robot.press("Escape")
        robot.press("5")
        assert "Not saved" not in robot.words()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        robot.press("3")
    robot.navigator.show_title()
    assert robot.navigator.games.latest().game.state.held == (True, True, True, False, False)


def test_enter_after_a_name_removes_no_seat(robot):
    robot.click("custom")
    robot.top.show_tab(1)
    robot.top.invalidate()
    robot.click("name:0")
    type_text(robot, "Ann")
    robot.press("Return", "Return")
    assert [player.name for player in robot.match.game.players] == ["Ann", "ai:casual"]


@pytest.mark.parametrize("page", ["custom", "learn", "statistics", "settings"])
def test_the_arrows_reach_every_control(robot, page):
    robot.click(page)
    for tab in range(len(robot.top.tab_labels())):
        robot.top.show_tab(tab)
        robot.top.invalidate()
        robot.wait()
        reached, unexplored = {"tabs"}, ["tabs"]
        while unexplored:
            start = robot.top.focus = unexplored.pop()
            for key in ["Down"] if robot.top.focused().adjust else ["Down", "Right"]:
                robot.top.focus = start
                robot.top.reveal_focus()
                # A long page scrolls before the focus moves on.
                for _press in range(20):
                    if robot.top.focus == start:
                        robot.press(key)
                unexplored += {robot.top.focus} - reached
                reached.add(robot.top.focus)
        assert reached == {control.key for control in robot.top.controls()}


@pytest.fixture
def gamepad(robot):
    """Simulated: a second window's input device, attached as a gamepad would be."""
    window, flags = robot.window, GraphicsPipe.BF_require_window
    properties = WindowProperties(size=(1, 1), origin=(1390, 990))
    spare = window.win.engine.make_output(window.pipe, "pad", 1, FrameBufferProperties(), properties, flags)
    device = spare.get_input_device(0)
    robot.program.inputs.attach_gamepad(device)
    robot.wait()
    robot.hands.focus(robot.window_id)
    robot.wait()

    def press(*buttons):
        for button in buttons:
            device.button_down(getattr(GamepadButton, button)())
            device.button_up(getattr(GamepadButton, button)())
            robot.wait()

    yield press
    window.win.engine.remove_window(spare)


def test_a_turn_and_a_pause_by_gamepad(robot, gamepad, short_rules):
    robot.start(short_rules(), ["Ann"])
    gamepad("face_a", "face_x")
    robot.wait_for_turn()
    gamepad("dpad_right", "dpad_right", "face_a")
    assert robot.match.shown.held == (False, True, False, False, False)
    gamepad("start")
    assert isinstance(robot.top, Pause)
    gamepad("face_b", "dpad_up", "face_a")
    assert robot.match.shown.card.scores[4] == sum(robot.match.game.moves[1].faces)


def test_a_name_by_gamepad(robot, gamepad):
    robot.click("custom")
    gamepad("dpad_down", "dpad_right")
    gamepad("dpad_down", "dpad_down", "face_a", "face_a", "dpad_right", "face_a", "face_b")
    robot.click("start")
    assert robot.match.game.players[0].name == "Ab"


def test_a_gamepad_does_nothing_while_another_program_is_in_front(robot, gamepad, short_rules):
    robot.start(short_rules(), ["Ann"])
    robot.hands.focus(None)
    robot.wait()
    gamepad("face_x")
    assert robot.match.game.moves == ()
