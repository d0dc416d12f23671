"""The program as a process: starting, being killed, and failing."""

import json
import time

import pytest
from Xlib import X
from Xlib.protocol.event import ClientMessage

from game.app.frame_watch import FrameWatch
from game.store import Games, Home, load_settings
from game.text import BadInput


def wait_for(condition):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        try:
            if found := condition():
                return found
        except BadInput:
            pass
        time.sleep(0.05)
    raise TimeoutError


def focus_new_window(display):
    window, hands = display
    ours = window.win.get_window_handle().get_int_handle()

    def others():
        children = hands.x.screen().root.query_tree().children
        return [
            child
            for child in children
            if child.id != ours and child.get_attributes().map_state == X.IsViewable
        ]

    hands.focus(wait_for(others)[-1].id)
    return hands


def state():
    return Games(Home.locate()).latest().game.state


def test_a_killed_game_continues_with_the_same_dice_holds_and_rolls(display, launch):
    process = launch("--players", "Ann", "--rules", "yacht", "--size", "800x600")
    wait_for(state)
    hands = focus_new_window(display)
    hands.key("space")
    wait_for(lambda: state().faces)
    hands.key("space")
    hands.key("3")
    before = wait_for(lambda: state().held[2] and state())
    process.kill()
    process.wait()
    time.sleep(0.2)
    launch("--continue", "--size", "800x600")
    focus_new_window(display).key("1")
    assert wait_for(lambda: state().held[0] and state()) == before._replace(
        held=(True, False, True, False, False)
    )


@pytest.mark.parametrize(("size", "kept"), [((1000, 700), (1000, 700)), ((1, 1), (480, 480))])
def test_a_resized_window_closes_cleanly_and_its_size_is_kept(display, launch, size, kept):
    process = launch("--players", "Ann")
    wait_for(state)
    hands = focus_new_window(display)
    window = hands.x.get_input_focus().focus
    hands.resize(window.id, size)
    hands.key("space")
    wait_for(lambda: state().faces)
    close, protocols = map(hands.x.intern_atom, ("WM_DELETE_WINDOW", "WM_PROTOCOLS"))
    window.send_event(ClientMessage(window=window, client_type=protocols, data=(32, [close, 0, 0, 0, 0])))
    hands.x.sync()
    assert process.wait(60) == 0
    assert load_settings(Home.locate()).window_size == kept


def fatal_message(display, process):
    line = wait_for(lambda: (text := process.stderr.readline()).startswith("yatzy:") and text)
    hands = focus_new_window(display)
    wait_for(lambda: (hands.key("Escape"), process.poll() is not None)[1])
    assert process.returncode == 1 and "Traceback" not in process.stderr.read()
    return line


def test_an_unexpected_error_leaves_a_log_and_says_where(display, launch):
    fault = "from game.ui.screens.title import Title; Title.draw = lambda *_: 1 / 0"
    line = fatal_message(display, launch(prelude=fault))
    [log] = Home.locate().logs.iterdir()
    assert str(log) in line and "ZeroDivisionError" in log.read_text()


def test_a_driver_without_shaders_is_named_as_the_cause(display, launch):
    process = launch(MESA_GL_VERSION_OVERRIDE="1.5", MESA_GLSL_VERSION_OVERRIDE="110")
    assert "OpenGL" in fatal_message(display, process) and not Home.locate().logs.exists()


@pytest.mark.parametrize("name", ["", "nonsense"])
def test_without_a_display_there_is_one_line(launch, name):
    process = launch(DISPLAY=name)
    [line] = process.communicate(timeout=60)[1].splitlines()
    assert process.returncode == 2 and "no window could be opened" in line


def test_the_self_check_passes_and_leaves_the_players_files_alone(launch):
    report = json.loads(launch("self-check", "--json").communicate(timeout=90)[0])
    assert len(report["throw"]) == 5 and report["sound"] == "played" and report["solvers"] == 1
    assert not Home.locate().folder.exists()


def test_only_slow_throws_in_a_row_count_as_a_slow_machine():
    def verdicts(*frame_lengths):
        watch = FrameWatch()
        return [[watch.too_slow(dt, frame < 10) for frame in range(11)][-1] for dt in frame_lengths]

    assert verdicts(0.05, 0.05, 0.05) == [False, False, True]
    assert not any(verdicts(0.05, 0.05, 0.02, 0.05, 0.05, 0.03, 0.03, 0.03))


def test_the_menu_is_drawn_before_anything_heavy_is_imported(launch):
    prelude = """
from game.app.program import Program
def tell_what_is_loaded(program):
    heavy = {"numpy", "direct", "game.scene", "game.audio", "game.ai", "game.physics", "subprocess"}
    print(program.navigator.title.opacity, sorted(heavy & set(sys.modules)))
    sys.exit()
Program.tick = tell_what_is_loaded
"""
    assert launch(prelude=prelude).communicate(timeout=60)[0] == "1.0 []\n"
