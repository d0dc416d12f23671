"""What real desktops do: other layouts, scaling, panels, touchpads and gamepads."""

import shutil
import subprocess

import pytest
from Xlib import X, Xatom
from Xlib.ext import xtest

from game.app.desktop import gamepads
from game.app.desktop.placement import Area, fitted
from game.app.repaint import Repaint
from game.engine import Land, Roll
from game.store import load_settings
from tests.app.test_launch import focus_new_window, wait_for

THROWN = [Roll(), Land((4, 4, 2, 6, 6))]
# By their place on an American keyboard.
CODES = {"1": 10, "h": 43, "m": 58, ";": 47, "e": 26, "=": 21, "shift": 50}
SONY, MICROSOFT, DUALSENSE, SERIES_X = 0x054C, 0x045E, 0x0CE6, 0x0B13


@pytest.fixture
def layout(robot):
    if not shutil.which("setxkbmap"):
        pytest.skip("setxkbmap is not installed")

    def strike(*places):
        for event, order in ((X.KeyPress, places), (X.KeyRelease, places[::-1])):
            for place in order:
                xtest.fake_input(robot.hands.x, event, CODES[place])
        robot.hands.x.sync()
        robot.wait()

    def use(name):
        strike("shift")  # the server takes the test keyboard's layout at its first key
        subprocess.run(["setxkbmap", name], check=True)
        strike("shift")
        return strike

    yield use
    use("us")


@pytest.mark.parametrize("name", ["us", "fr", "ru"])
def test_a_digit_holds_its_die_on_every_layout_with_or_without_shift(robot, short_rules, layout, name):
    robot.resume(short_rules(), ["Ann"], THROWN)
    strike, held = layout(name), []
    for places in (["1"], ["shift", "1"]):
        strike(*places)
        held.append(robot.match.shown.held[0])
    assert held == [True, False]


@pytest.mark.parametrize(
    ("name", "place", "mutes"), [("ru", "m", True), ("fr", ";", True), ("fr", "m", False)]
)
def test_m_mutes_where_the_layout_has_it_or_else_where_it_would_be(robot, layout, name, place, mutes):
    layout(name)(place)
    assert robot.navigator.settings.muted == mutes


def test_a_dead_key_composes_a_name(robot, layout):
    robot.click("custom")
    robot.press("Down", "Right")
    robot.click("name:0")
    strike = layout("se")
    strike("="), strike("e")
    robot.click("start")
    assert robot.match.game.players[0].name == "é"


def test_a_gentle_swipe_scrolls_a_little_and_a_notch_a_line(robot):
    scrolled = []
    robot.top.scroll = scrolled.append
    for pause in [1.0] + [1 / 120] * 39 + [0.25] * 2:
        robot.wait(pause)
        robot.hands.button(True, 5), robot.hands.button(False, 5)
        robot.wait()
    assert sum(scrolled[:40]) == pytest.approx(4.2, abs=0.1) and scrolled[40:] == [1, 1]


def test_a_player_gives_roll_a_key_of_their_own(robot, short_rules, home):
    robot.click("settings")
    robot.press("Left")
    for key in ("own_keys", "role:roll"):
        robot.click(key)
    robot.press("Return")
    assert "Enter keeps its meaning" in robot.words()
    robot.press("Return", "h")
    assert load_settings(home).own_keys == {"roll": "h"}
    robot.start(short_rules(), ["Ann"])
    robot.press("h")
    assert robot.match.game.moves[0] == Roll()


@pytest.fixture
def desktop(display):
    """Sets what a window manager and a desktop's settings would."""
    x = display[1].x
    root, names = x.screen().root, []

    def say(name, kind, bits, value):
        names.append(x.intern_atom(name))
        root.change_property(names[-1], kind, bits, value)
        x.sync()

    yield say
    for name in names:
        root.delete_property(name)
    x.sync()


def opened_size(display, launch):
    launch()
    hands = focus_new_window(display)
    geometry = wait_for(lambda: hands.x.get_input_focus().focus.get_geometry())
    return geometry.width, geometry.height


def test_the_window_and_its_frame_fit_the_work_area_of_a_small_screen(display, launch, desktop):
    desktop("_NET_WORKAREA", Xatom.CARDINAL, 32, [0, 32, 1024, 568])
    assert opened_size(display, launch) == (1008, 520)


def test_the_window_grows_with_the_systems_scaling(display, launch, desktop):
    desktop("RESOURCE_MANAGER", Xatom.STRING, 8, b"Xft.dpi:\t102\n")
    assert opened_size(display, launch) == (1360, 765)


def test_the_title_bar_stays_on_the_screen():
    assert fitted((2560, 1440), Area(0, 0, 1920, 984), 2.0) == Area(16, 80, 1888, 888)
    assert fitted((1280, 720), Area(60, 0, 1860, 1080), 1.0) == Area(350, 196, 1280, 720)


@pytest.mark.parametrize(
    ("system", "vendor", "product", "bottom", "start"),
    [
        ("win32", SONY, DUALSENSE, 1, 9),
        ("darwin", SONY, DUALSENSE, 1, 9),
        ("darwin", MICROSOFT, SERIES_X, 0, 11),
    ],
)
def test_a_pads_bottom_button_chooses_and_its_menu_button_pauses(system, vendor, product, bottom, start):
    names = gamepads.button_names(system, vendor, product)
    assert (names.index("face_a"), names.index("start")) == (bottom, start)
    assert gamepads.button_names("linux", vendor, product) == []


def test_an_xbox_pads_hat_on_a_mac_is_turned_back():
    def as_panda_reads(value):
        ways = {
            "left": 5 <= value <= 7,
            "right": 1 <= value <= 3,
            "down": 3 <= value <= 5,
            "up": value in (7, 0, 1),
        }
        return {way for way, pushed in ways.items() if pushed}

    ways = [
        gamepads.hat_ways("darwin", MICROSOFT, SERIES_X, as_panda_reads(value))
        for value in (0, 1, 3, 5, 7, 8)
    ]
    assert ways == [set(), {"up"}, {"right"}, {"down"}, {"left"}, {"up", "left"}]
    assert gamepads.hat_ways("darwin", SONY, DUALSENSE, as_panda_reads(0)) == {"up"}


def test_a_resize_is_followed_by_three_frames_at_once():
    repaint = Repaint()
    repaint.window_changed()
    repaint.window_resized()
    assert [repaint.is_due(0.01, True) for _pass in range(4)] == [True, True, True, False]
