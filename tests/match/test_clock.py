import pytest

from game.engine import Land, Roll, Write
from game.match import events
from tools.window.offstage import run_until

THROWN = [Roll(), Land((4, 4, 2, 6, 6))]


def test_at_zero_the_dice_go_in_the_topmost_open_box(begin, told):
    match = begin(clock=12, moves=[*THROWN, Write(0), *THROWN])
    assert run_until(match, lambda: not match.waiting) == pytest.approx(12, abs=0.05)
    run_until(match, lambda: match.waiting)
    assert match.shown.card.scores == (8, 12, None, None, None)
    assert [tick.left for tick in told.of(events.ClockTicked)] == list(range(11, 0, -1))
    assert len(told.of(events.TimeRanOut)) == 1
    assert match.clock_left == 12


def test_a_player_who_has_not_thrown_throws_once(begin):
    match = begin(clock=2)
    run_until(match, lambda: match.shown.card.written)
    assert [type(move) for move in match.game.moves] == [Roll, Land, Write]
    assert match.game.moves[-1] == Write(0)


def test_the_clock_stands_while_dice_move(begin):
    match = begin(clock=12)
    match.update(0.5)
    match.grab_cup(0, 0)
    for _frame in range(10):
        match.update(0.2)
    match.release_cup()
    run_until(match, lambda: match.waiting)
    assert match.clock_left == 11.5


@pytest.mark.parametrize("seconds", [0.02, 0.3, 4.9, 11.9])
def test_resuming_gives_no_time_back(begin, resume, seconds):
    match = begin(clock=12, moves=THROWN)
    run_until(match, lambda: match.clock_left <= 12 - seconds, 0.01)
    assert match.clock_left - 0.26 <= resume().clock_left <= match.clock_left
