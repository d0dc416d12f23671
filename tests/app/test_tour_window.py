import random
from itertools import groupby

from game.career.tour.route import table_called
from game.store.profiles import Profiles
from game.ui.spoken.reading import reading_of
from game.ui.tour.sitting import sit_at
from tools.benchmarks.tour_robot import play_game


def test_a_game_of_the_tour_continues_in_its_room_and_ends_in_stars(open_game, monkeypatch):
    robot = open_game(quality="low", speed="fast", theme="cabin")
    rooms = []
    monkeypatch.setattr(robot.program.stage, "set_room", rooms.append)
    sit_at(robot.navigator, table_called("night_train"))
    robot.wait(0.5)
    assert "like a return ticket" in robot.words()
    robot.press("Return", "space")
    robot.navigator.show_title()
    robot.click("saved")
    assert not any(str(control.key).startswith("doom") for control in robot.top.controls())
    robot.press("Escape")
    robot.click("continue")
    assert [room for room, _calls in groupby(rooms)] == ["midnight", "cabin", "midnight"]
    assert not robot.navigator.pages

    play_game(robot, "expert", random.Random(1))
    assert "perfect play." in robot.words() and robot.navigator.tour.wait().stars >= 1
    assert "Star earned: Lose at most" in " ".join(reading_of(robot.top).lines)  # before it lights up
    robot.click("name")
    robot.press("j", "o")
    robot.click("save")
    assert Profiles(robot.navigator.home).current.name.lower() == "jo"
    assert "Add your name" not in robot.words()
    name = Profiles(robot.navigator.home).current.name
    assert name in [line.text for line in robot.navigator.running.screen.lettering()]
    robot.click("review")
    assert name in robot.words()
    robot.click("sit:replay")
    assert robot.match.is_practice and rooms[-1] == robot.navigator.table_room == "midnight"
    robot.navigator.show_title()
    assert robot.navigator.tour.wait().stars >= 1
