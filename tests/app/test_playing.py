import ctypes
import time
from unittest.mock import ANY

import pytest
from Xlib import X

from game.engine import Hold, Land, Phase, Roll, Write
from game.match.match import Activity
from game.store import Games, History
from game.ui.kit.geometry import Rect
from game.ui.screens.pause import Pause
from game.ui.screens.result import ResultPage
from tools.benchmarks.soak import Monkey

THROWN = [Roll(), Land((4, 4, 2, 6, 6))]


def test_a_whole_game_with_the_mouse_alone(robot, home):
    robot.click("play")
    robot.wait(0.5)
    assert "Yatzy" in robot.window.properties.title
    assert [player.name for player in robot.match.game.players] == ["You", "ai:casual"]
    for box in range(13):
        robot.wait_for_turn()
        robot.click("roll")
        robot.wait_for_turn()
        robot.wait(0.5)
        robot.click_die(box % 5)
        kept = robot.match.shown.faces[box % 5]
        robot.click("roll")
        robot.click_at(400, 300)
        robot.wait_for_turn()
        state = robot.match.shown
        assert state.held == tuple(die == box % 5 for die in range(5)) and state.faces[box % 5] == kept
        robot.click_box(box)
        if not state.options[box]:
            robot.wait(0.35)
            robot.click_box(box)
        assert robot.match.shown.cards[0].scores[box] == state.options[box]
        robot.click_at(400, 300)
    robot.wait_for_turn()
    robot.wait(0.5)
    totals = robot.match.shown.totals
    assert isinstance(robot.top, ResultPage) and str(max(totals)) in robot.words()
    assert [seat.total for seat in History(home).games()[0].seats] == list(totals)
    robot.click("again")
    assert robot.match.game.moves == ()


@pytest.mark.parametrize("base", ["scandinavian", "wild", "forced"])
def test_a_whole_game_with_the_keys_alone(robot, short_rules, base):
    robot.start(short_rules(base, ("fours", "yatzy", "chance")), ["Ann", "ai:champion"])
    for _round in range(3):
        robot.wait_for_turn()
        robot.press("space", "space")
        robot.wait_for_turn()
        robot.press("2", "5")
        assert robot.match.shown.held == (False, True, False, False, True)
        topmost, points = next(iter(robot.match.shown.options.items()))
        robot.press("Down", *["Return"] * (1 if points else 2))
        assert robot.match.shown.cards[0].scores[topmost] == points
        robot.press("space")
    robot.wait_for_turn()
    robot.press("space")
    assert isinstance(robot.top, ResultPage)
    robot.press("Return")
    assert robot.match.game.moves == ()


def test_a_press_counts_where_it_was_made_though_the_pointer_has_gone(robot, short_rules):
    def press_and_leave(rect, let_go=True):
        robot.hands.move(rect.cx, rect.cy)
        robot.hands.button(True)
        if let_go:
            robot.hands.button(False)
        robot.hands.move(200, 100)
        robot.wait()

    robot.resume(short_rules(), ["Ann"], THROWN)
    press_and_leave(Rect(*robot.program.stage.die_rect(2)))
    assert robot.match.shown.loose_dice == (0, 1, 3, 4)
    press_and_leave(robot.rect_of("roll"))
    robot.wait_for_turn()
    assert robot.match.shown.rolls_left == 1
    robot.wait(1)
    press_and_leave(Rect(*robot.program.stage.cup_rect()), let_go=False)
    assert robot.match.activity is Activity.SHAKING


def test_two_clicks_on_roll_spend_one_roll(robot, short_rules):
    robot.start(short_rules(), ["Ann"])
    roll = robot.rect_of("roll")
    for _click in range(3):
        robot.click_at(roll.cx, roll.cy)
        robot.wait(0.09)
    robot.wait_for_turn()
    assert robot.match.shown.rolls_left == 2


def test_the_settings_give_no_fourth_roll(robot, short_rules):
    robot.resume(short_rules(), ["Ann"], THROWN * 3)
    robot.press("Escape")
    robot.click("settings")
    robot.press("Escape", "Escape", "space")
    assert robot.match.game.moves == tuple(THROWN * 3)
    assert "No rolls are left" in robot.words()


def test_a_click_on_the_hint_closes_it_and_throws_nothing(robot, short_rules):
    robot.resume(short_rules(), ["Ann"], THROWN)
    for across in range(1, 10):
        robot.press("h")
        robot.wait(0.5)
        [panel] = robot.top.covered
        robot.click_at(panel.x + panel.w * across / 10, panel.bottom - 5)
        assert robot.match.game.moves == tuple(THROWN) and not robot.top.help.hint_wanted


def test_the_hint_names_the_best_move(robot, short_rules, home):
    robot.resume(short_rules(), ["Ann"], [Roll(), Land((2, 3, 4, 5, 6))])
    robot.press("h")
    robot.wait_until(lambda: "Write 40 in Large Straight" in robot.words())
    assert Games(home).latest().hints == 1


def test_the_cup_follows_the_hand_and_pours_when_let_go(robot, short_rules):
    robot.start(short_rules(), ["Ann"])
    cup = robot.grab_cup()
    robot.hands.move(cup.cx - 150, cup.cy)
    robot.wait(1.0, 0.05)
    assert robot.match.activity is Activity.SHAKING and robot.program.stage.cup_rect()[0] < cup.x - 80
    robot.hands.button(False)
    robot.wait_for_turn()
    assert (robot.match.shown.rolls_left, robot.match.shown.phase) == (2, Phase.CHOOSING)


def test_losing_focus_with_the_cup_in_hand_ends_the_throw(robot, short_rules):
    robot.start(short_rules(), ["Ann"])
    robot.grab_cup()
    robot.wait(0.5)
    robot.hands.focus(None)
    robot.wait_for_turn()
    assert (robot.match.shown.rolls_left, robot.match.shown.phase) == (2, Phase.CHOOSING)


def test_losing_focus_stops_the_clock_and_hides_dice_and_card(robot, short_rules):
    robot.resume(short_rules("mania"), ["Ann"], THROWN)
    die = robot.program.stage.die_rect(0)
    robot.hands.focus(None)
    robot.wait()
    left = robot.match.clock_left
    robot.wait(20)
    assert isinstance(robot.top, Pause) and robot.match.clock_left == left
    assert "Fours" not in robot.words()
    assert robot.program.stage.die_at(die[0] + die[2] / 2, die[1] + die[3] / 2) is None


def test_equal_totals_are_a_draw_on_screen_and_in_the_statistics(robot, short_rules, home):
    robot.resume(short_rules(boxes=("chance",)), ["Ann", "Bo"], [*THROWN, Write(0), *THROWN], seed=None)
    robot.wait_until(lambda: robot.match.study.done)
    robot.click_box(0)
    robot.wait_until(lambda: robot.navigator.pages)  # the result waits for the review
    robot.wait()
    assert all(words in robot.words() for words in ("A draw", "points lost", "Achievement"))
    robot.click("title")
    robot.click("statistics")
    robot.wait_until(lambda: "Bonus rate" in robot.words())
    robot.press("Right", "Down", "Down", "Down", "Down", "Return")
    robot.wait_until(lambda: "= Par" in robot.words())
    record = History(home).statistics("Ann")
    assert (record.games, record.draws, len(record.lost_over_time)) == (1, 1, 1)


def test_the_room_comes_to_rest_and_a_key_wakes_it(robot, short_rules):
    robot.resume(short_rules(), ["Ann", "ai:casual"], THROWN)
    assert all(robot.program.step(0.02) for _pass in range(5))
    robot.wait(36)
    assert not any(robot.program.step(0.02) for _pass in range(50))
    robot.hands.key("1")
    robot.window.poll()
    assert robot.program.step(0.02)


def test_a_key_that_comes_while_a_frame_is_painted_is_in_time_for_the_next(robot, short_rules):
    robot.resume(short_rules(), ["Ann"], THROWN)
    last = robot.window.win.make_display_region()
    last.sort = 1000
    last.set_draw_callback(lambda _drawing: robot.hands.key("1"))
    robot.window.draw()
    last.clear_draw_callback()
    robot.window.win.remove_display_region(last)
    robot.program.step(0.0)
    assert robot.match.shown.held[0]


def a_release_is_waiting():
    """On the window's own connection. A busy machine may read it apart from the press that follows."""
    current_display = ctypes.CDLL("libGL.so.1").glXGetCurrentDisplay
    current_display.restype = ctypes.c_void_p
    event = ctypes.create_string_buffer(256)
    return ctypes.CDLL("libX11.so.6").XCheckTypedEvent(
        ctypes.c_void_p(current_display()), X.KeyRelease, event
    )


@pytest.mark.parametrize("key", ["space", "1"])
def test_a_held_key_acts_once(robot, short_rules, key):
    robot.resume(short_rules(), ["Ann"], THROWN)
    with robot.hands.holding(key):
        robot.wait(3)
        time.sleep(0.9)  # until the server repeats it
        assert not a_release_is_waiting()
        robot.wait(3)
    assert robot.match.game.moves[2:] == ((Roll(), ANY) if key == "space" else (Hold(0),))


def test_the_window_is_drawn_again_for_a_while_after_it_comes_back(robot):
    robot.hands.focus(None)
    robot.wait(2)
    robot.hands.focus(robot.window_id)
    robot.wait(0.2)
    assert any(robot.program.step(0.1) for _pass in range(5))


def test_random_input_breaks_nothing(robot, short_rules):
    monkey = Monkey(robot, seed=1)
    for rules in (short_rules("mania"), short_rules("wild"), short_rules("tournament")):
        assert monkey.play(rules).state.finished
