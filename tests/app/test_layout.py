"""Nothing overlaps or is cut off, in any window, language or text size."""

from dataclasses import replace
from itertools import combinations, product

import pytest

from game import i18n
from game.engine import Land, Roll, Write
from game.rules import Box, built_in, limits
from game.ui.kit.style import Style
from game.ui.play.layout import Layout

SIX_SEATS = ["Åsa", "ai:novice", "Дмитрий", "ai:expert", "小明", "ai:champion"]
WINDOWS = [(800, 600), (600, 900), (1280, 720), (1400, 586)]
THROWN = [Roll(), Land((4, 4, 2, 6, 6))]
LOOKS = [("en", False), ("sv", True), ("de", True)]


def longest_card(**changes):
    rules = built_in("maxi")
    patterns = {"odd": "all_odd", "even": "all_even", "run": "run_of_four", "round": "round_run"}
    more = (Box(name, name.title(), pattern, 20) for name, pattern in patterns.items())
    rules = replace(rules, boxes=(*rules.boxes, *more), extra_bonus=100, clock=30, **changes)
    assert len(rules.rows) == limits.MAX_BOXES
    return rules


def faults(robot):
    robot.wait(0.5)
    lines = [line for line in robot.top.lettering() if line.text]
    bounds = robot.program.interface.style.bounds
    cut = [
        line.text
        for line in lines
        if line.cut or not bounds.contains(line.rect.right, line.rect.y) or line.rect.x < 0
    ]
    return cut + [(a.text, b.text) for a, b in combinations(lines, 2) if a.rect.overlap(b.rect)]


def faults_in_each_tab(robot):
    found = []
    for tab in range(max(1, len(robot.top.tab_labels()))):
        robot.top.show_tab(tab)
        robot.top.invalidate()
        robot.wait_until(lambda: i18n._("Working it out…") not in robot.words())
        found += faults(robot)
    return found


@pytest.mark.parametrize(("language", "large_text"), LOOKS)
def test_the_longest_card_fits(open_game, language, large_text):
    i18n.set_language(language)
    robot = open_game(large_text=large_text, win_meter=True)
    widest = {"columns": (1, 2, 3, 10), "column_orders": ("down", "free", "up", "free")}
    for seats, changes in ((6, {"forced_order": True}), (3, {}), (1, {}), (6, widest)):
        robot.resume(longest_card(**changes), SIX_SEATS[:seats], [Roll(), Land((4, 4, 2, 6, 6, 1))])
        for size in WINDOWS:
            robot.resize(size)
            assert faults(robot) == [], size


@pytest.mark.parametrize(("language", "large_text"), LOOKS)
def test_the_hint_fits(open_game, language, large_text):
    i18n.set_language(language)
    robot = open_game(large_text=large_text, win_meter=True)
    for seats in (6, 2):
        robot.resume(built_in("yacht"), SIX_SEATS[:seats], THROWN)
        robot.press("h")
        robot.wait_until(lambda: robot.top.help.hint)
        for size in WINDOWS:
            robot.resize(size)
            assert faults(robot) == [], size


@pytest.mark.parametrize(("language", "large_text"), LOOKS)
@pytest.mark.parametrize("size", WINDOWS[:2])
def test_the_pages_fit(open_game, short_rules, language, large_text, size):
    i18n.set_language(language)
    robot = open_game(large_text=large_text, window_size=size, last_rules="yacht")
    turn = [Roll(), Land((1, 2, 3, 4, 6)), Write(0)]
    robot.resume(short_rules(boxes=("chance",)), SIX_SEATS[::2], (turn * 3)[:-1])
    robot.wait_until(lambda: robot.match.study.table)
    robot.click_box(0)
    robot.wait_for_turn()
    found = faults(robot)
    robot.click("review")
    found += faults_in_each_tab(robot)
    robot.start(built_in("yacht"), SIX_SEATS)
    robot.press("space")
    robot.navigator.show_title()
    found += faults(robot)
    for path in (["saved"], ["custom"], ["custom", "edit"], ["learn"], ["statistics"], ["settings"]):
        robot.navigator.show_title()
        for key in path:
            robot.wait()
            robot.click(key)
        found += faults_in_each_tab(robot)
    assert found == []


@pytest.mark.parametrize(
    "size", [*WINDOWS, (3440, 1440), (3840, 2160), (1080, 1920), (900, 900), (5120, 1440)]
)
def test_no_panel_covers_another(size):
    style = Style(size, large_text=True)
    for seats, rows in product(range(1, 7), (2, 15, 30)):
        layout = Layout.of(style, seats, rows)
        foot = [layout.card, layout.roll, layout.prompt, layout.ask, layout.clock]
        for rects in ([layout.view, *foot], [layout.menu, layout.hint, *foot]):
            assert not any(a.inset(0.01).overlap(b) for a, b in combinations(rects, 2))
        assert layout.card.overlap(style.bounds) == pytest.approx(layout.card)
        assert min(layout.view.w, layout.view.h) > 300
