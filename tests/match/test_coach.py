import threading

from game import ai
from game.engine import Land, Roll, Write, computer, seat_players
from game.match.cast import seat_names
from game.match.coach import Coach
from game.match.thinker import Thinker
from tools.window.offstage import run_until

SIXES = [Roll(), Land((6, 6, 6, 6, 6))]


def test_a_hint_marks_the_game_once_and_ends_with_the_position(begin):
    match = begin(moves=SIXES)
    coach = Coach(match)
    assert coach.hint() == [] and match.ledger.saved.hints == 0
    for _ask in range(3):
        coach.toggle_hint()
    run_until(match, coach.hint)
    assert coach.hint()[0].text == "Write 50 in Yatzy"
    match.toggle_hold(0)
    assert coach.hint() and match.ledger.saved.hints == 1
    match.write(3)
    assert coach.hint() == []


def test_only_a_costly_move_is_warned_of(begin):
    match = begin(moves=SIXES)
    run_until(match, lambda: match.study.table)
    coach = Coach(match)
    assert coach.warning(Write(3)) is None and match.ledger.saved.hints == 0
    assert coach.warning(Write(0)) > 40 and coach.warning(Roll()) > 30


def test_the_meter_favours_the_seat_with_five_alike(begin):
    match = begin("Ann,Bo", moves=SIXES)
    coach = Coach(match)
    run_until(match, coach.win_chances)
    assert coach.win_chances()[0] > 0.8


def test_other_rules_call_off_a_study_that_can_be_taken_up_again(home, short_rules, monkeypatch):
    first, second = short_rules(), short_rules(rolls=2)
    get_table, carry_on = ai.get_table, threading.Event()
    monkeypatch.setattr(ai, "get_table", lambda *arguments: carry_on.wait() and get_table(*arguments))
    thinker = Thinker(home.tables)
    dropped = thinker.study(first)
    thinker.study(second)
    again = thinker.study(first)
    carry_on.set()
    while again.table is None:
        carry_on.wait()
    thinker.close()
    assert again is not dropped and again.table.rules == first
    assert ai.stored_par(second, home.tables) is None


def test_a_throw_calls_off_the_study_of_rules_that_were_only_looked_at(begin, home, short_rules, monkeypatch):
    match, looked_at = begin(), short_rules(rolls=2)
    own = match.study
    run_until(match, lambda: own.table is not None and match.may_roll)
    get_table, carry_on = ai.get_table, threading.Event()
    monkeypatch.setattr(ai, "get_table", lambda *arguments: carry_on.wait() and get_table(*arguments))
    match.thinker.study(looked_at)
    match.roll()
    carry_on.set()
    assert match.study is own
    match.thinker._solver.submit(int).result()
    assert ai.stored_par(looked_at, home.tables) is None


def test_no_two_seats_share_a_name():
    players = (*seat_players(["Otto"]), computer("expert"), computer("expert"), computer("novice"))
    assert seat_names(players) == ["Otto", "Otto 2", "Otto 3", "Pippa"]
