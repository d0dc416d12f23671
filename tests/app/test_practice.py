"""Practice in the real window: the way from a lost game to a puzzle, and panels that keep off the dice."""

from game.engine import Land, Roll, Write
from game.rules import built_in
from game.ui.kit.geometry import Rect
from game.ui.practice.puzzles import ThemePuzzles

WINDOWS = ((800, 600), (1280, 720), (600, 900))


def covered_dice(robot):
    robot.wait_until(lambda: robot.program.stage.loaded)
    robot.wait(1)
    scale, panels = robot.program.interface.style.scale, robot.navigator.running.screen.covered
    dice = [Rect(*robot.program.stage.die_rect(die)) for die in range(robot.match.game.rules.dice)]
    assert panels
    return [die for die in dice for panel in panels if die.overlap(panel.scaled(scale))]


def test_keys_lead_from_a_lost_game_to_its_worst_mistake_a_retry_and_a_puzzle(robot, short_rules):
    ann, bo = [Roll(), Land((6, 6, 6, 1, 1))], [Roll(), Land((6,) * 5)]
    moves = [*ann, Write(1), *bo, Write(1), *ann, Write(0), *bo]
    robot.resume(short_rules(boxes=("sixes", "yatzy")), ["Ann", "Bo"], moves)
    robot.wait_until(lambda: robot.match.study.done)
    robot.press("Down", "Return")
    robot.wait_for_turn()
    robot.wait(0.5)
    robot.press("Right", "Return", "Right", "Down", "Down", "Return")
    assert "Stopping too soon" in robot.words() and "Ann played Write 0 in Yatzy This costs" in robot.words()
    for size in WINDOWS:
        robot.resize(size)
        assert covered_dice(robot) == [], size

    robot.press("Return", "1", "2", "3", "space")
    robot.wait_for_turn()
    assert "No move is better." in robot.words() and robot.match.shown.rolls_left == 1
    robot.press("Down", "Return")
    robot.wait_until(lambda: "Puzzles like this" in robot.words())
    robot.press("Return")
    assert isinstance(robot.navigator.running.sitting, ThemePuzzles) and "Stopping too soon" in robot.words()
    robot.press("Escape", "Up", "Up", "Return")
    assert robot.navigator.title and robot.navigator.games.unfinished() == []


def test_the_longest_hint_keeps_off_six_dice(open_game):
    robot = open_game(large_text=True)
    robot.resume(built_in("maxi"), ["Ann", "ai:casual"], [Roll(), Land((2, 3, 4, 5, 6, 6))])
    robot.press("h")
    robot.wait_until(lambda: robot.top.help.hint)
    for size in WINDOWS:
        robot.resize(size)
        assert covered_dice(robot) == [], size
        layout = robot.top.layout
        assert (
            robot.top.covered[0].bottom <= (layout.hint if layout.roomy else layout.above_dice).bottom + 0.01
        )


def test_a_hint_leaves_the_rivals_face_in_view(robot):
    robot.resume(built_in("classic"), ["Ann", "ai:casual"], [Roll(), Land((2, 3, 4, 4, 6))])
    robot.press("h")
    robot.wait_until(lambda: robot.top.help.hint)
    for size in (*WINDOWS, (480, 1000)):
        robot.resize(size)
        assert covered_dice(robot) == [], size
        face = Rect(*robot.program.stage.head_rect(1)).scaled(1 / robot.program.interface.style.scale)
        assert not face.inset(face.w / 10).overlap(robot.top.covered[0]), size
