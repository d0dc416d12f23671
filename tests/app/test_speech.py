"""The game by ear and keyboard."""

import sys
from unittest.mock import Mock

import pytest

from game.app.narration import introduction
from game.app.voices import NoVoice, SystemVoice
from game.engine import Land, Roll
from game.store import Settings
from game.ui.spoken.reading import reading_of

THROWN = [Roll(), Land((4, 4, 2, 6, 6))]
# Pressing these would leave the menus, or change what the next control does.
NOT_PAGES = ("quit", "back", "title", "play", "start", "save", "resume", "continue")


class Ear:
    """Stands in for a voice."""

    def __init__(self):
        self.said, self.speaking = [], False

    def say(self, words, interrupt):
        self.said.append((words, interrupt))

    def heard(self):
        words, self.said = [words for words, _interrupt in self.said], []
        return words


@pytest.fixture
def ear(robot):
    robot.program.narration.voice = ear = Ear()
    robot.wait()
    return ear


def test_keys_read_out_the_dice_the_boxes_and_the_totals(robot, ear, short_rules):
    robot.resume(short_rules(), ["Ann", "Bo"], THROWN)
    ear.heard()
    robot.press("4", "d", "b", "t")
    assert ear.said == [
        ("Held: 6", True),
        ("4 4 2 6 6. Held: 6. 2 rolls left", True),
        ("Chance 22, Sixes 12, Fours 8. 0 in Large Straight, Yatzy", True),
        ("Round 1 of 5. Ann 0, Bo 0. Toward the bonus: 0 of 63", True),
    ]


def test_closing_a_page_says_whose_turn_it_is(robot, ear, short_rules):
    robot.resume(short_rules(), ["Ann"], THROWN)
    robot.press("Escape")
    ear.heard()
    robot.press("Escape")
    assert ear.heard()[0] == "Your turn. Round 1 of 5"


def test_nothing_is_said_of_a_throw_before_it_lands(robot, ear, short_rules):
    robot.start(short_rules(), ["Ann"])
    ear.heard()
    robot.press("space", "d")
    assert ear.heard() == ["The dice are still rolling."]
    robot.wait_for_turn()
    assert ear.heard()[0] == " ".join(map(str, robot.match.shown.faces)) + ". 2 rolls left"


def test_a_rivals_turn_is_told_and_then_yours(robot, ear, short_rules):
    robot.resume(
        short_rules(boxes=("sixes", "chance")), ["ai:expert", "Ann"], [Roll(), Land((6, 6, 6, 6, 2))] * 3
    )
    robot.wait_for_turn()
    heard = ear.heard()
    assert heard.index("Otto wrote 24 in Sixes. Total 24") < heard.index("Your turn. Round 1 of 2")


def test_the_clock_stands_while_the_dice_are_read_out_and_a_pause_hides_them(robot, ear, short_rules):
    robot.resume(short_rules("mania"), ["Ann"], THROWN)
    ear.speaking = True
    robot.press("d")
    left = robot.match.clock_left
    robot.wait(3)
    assert robot.match.clock_left == left
    ear.speaking = False
    robot.wait(1)
    assert robot.match.clock_left == left - 1
    ear.heard()
    robot.press("Escape", "d", "b")
    assert not any("4 4 2" in words or "Chance" in words for words in ear.heard())


def silent_controls(robot, seen):
    """Of the top page's every tab, and of each page that one of its controls opens."""
    page, silent = robot.top, []
    seen.add(type(page))
    for tab in range(max(1, len(getattr(page, "tab_labels", list)()))):
        if tab:
            page.show_tab(tab)
            page.invalidate()
        robot.wait()
        words = reading_of(page).controls
        silent += [
            (type(page).__name__, key) for key, said in words.items() if not any(map(str.isalnum, said))
        ]
        for key in words:
            control = next((each for each in page.controls() if each.key == key), None)
            if (
                control
                and control.activate
                and not control.adjust
                and key not in NOT_PAGES
                and not str(key).startswith("sit:")
                and robot.top is page
            ):
                control.activate()
                page.invalidate()
                robot.wait()
                if robot.navigator.pages and type(robot.top) not in seen:
                    silent += silent_controls(robot, seen)
                while (
                    robot.navigator.pages
                    and robot.top is not page
                    and page in (*robot.navigator.pages, robot.navigator.title)
                ):
                    robot.navigator.close(robot.navigator.pages[-1])
    return silent


def test_no_control_on_any_screen_is_silent(robot, short_rules):
    seen = set()
    robot.resume(short_rules(boxes=("chance",)), ["Ann"], THROWN)
    robot.press("Down", "Return")
    robot.wait_for_turn()
    silent = silent_controls(robot, seen)
    robot.resume(short_rules(), ["Ann"], THROWN)
    silent += [key for key, said in reading_of(robot.top).controls.items() if not said]
    robot.press("Escape")
    silent += silent_controls(robot, seen)
    robot.navigator.show_title()
    silent += silent_controls(robot, seen)
    assert silent == []
    assert len(seen) >= 12


def test_without_a_voice_the_game_says_so_and_goes_on(robot, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    with pytest.raises(NoVoice):
        SystemVoice()
    robot.press("v")
    assert "No screen reader or system voice" in robot.words() and not robot.navigator.settings.speak


def test_print_gives_a_line_for_each_utterance_at_once(launch):
    process = launch("--speak", "print", "--players", "Ann", "--size", "800x600")
    lines = [process.stdout.readline() for _line in range(3)]
    assert lines[1:] == ["Classic: Ann\n", "Your turn. Round 1 of 13\n"]


def test_the_introduction_names_the_keys_that_the_player_has_set():
    assert introduction(Settings(own_keys={"read_dice": "f1", "speech": "space"})) == (
        "Speech is on. F1 reads the dice, B the boxes, T the totals, R the screen. Space turns it off."
    )


@pytest.mark.parametrize("failure", [ValueError("Invalid or unsupported backend"), RuntimeError()])
def test_a_system_on_which_no_voice_answers_has_no_voice(monkeypatch, failure):
    library = Mock(PrismError=OSError)
    library.Context().create_best.side_effect = failure
    monkeypatch.setitem(sys.modules, "prism", library)
    with pytest.raises(NoVoice):
        SystemVoice()
