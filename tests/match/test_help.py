from game.engine import Land, Roll, Write, computer, seat_players
from game.match.cast import seat_names
from game.match.help import Help
from tools.window.offstage import run_until

SIXES = [Roll(), Land((6, 6, 6, 6, 6))]


def test_a_hint_marks_the_game_once_and_ends_with_the_position(begin, thinker):
    match = begin(moves=SIXES)
    help = Help(match, thinker)
    for _ask in range(3):
        help.toggle_hint()
    assert help.hint == () and match.saved.hints == 0
    run_until(match, lambda: help.update(False) or help.hint)
    assert help.hint[0].text == "Write 50 in Yatzy"
    match.toggle_hold(0)
    help.update(False)
    assert help.hint and match.saved.hints == 1
    match.write(3)
    assert help.hint == ()


def test_only_a_costly_move_is_warned_of(begin, thinker):
    match = begin(moves=SIXES)
    run_until(match, lambda: match.study.done)
    help = Help(match, thinker)
    assert help.warn(Write(3)) is None and match.saved.hints == 0
    assert help.warn(Write(0)) > 40 and help.warn(Roll()) > 30


def test_the_meter_favours_the_seat_with_five_alike(begin, thinker):
    match = begin("Ann,Bo", moves=SIXES)
    help = Help(match, thinker)
    run_until(match, lambda: help.update(True) or help.win_chances)
    assert help.win_chances[0] > 0.8


def test_no_two_seats_share_a_name():
    players = (*seat_players(["Otto"]), computer("expert"), computer("expert"), computer("novice"))
    assert seat_names(players) == ["Otto", "Otto 2", "Otto 3", "Pippa"]
